//! How a finished game went: stars, figures, the chart and the map.

use core::fmt::{self, Display};

use hanoi_core::PegCount;
use hanoi_display::{Area, Canvas, Chart, Icon, Ink, Layout, Map, Readout, Stat, Trail, Value};

use crate::{
    mode::Mode,
    session::{Session, Win},
    ui::{
        frame::{self, Frame},
        parts::{self, ShortDate, Stars},
    },
};

pub struct Summary<'a> {
    pub session: &'a Session,
    pub win: Win,
    pub shortest: Option<&'a Trail>,
    pub layout: Layout,
}

/// Which game this was: `Dec 25, 2026` or `Classic 5`.
struct Name(Mode, u8);

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Mode::Daily(date) => write!(f, "{}, {}", ShortDate(date), date.year()),
            mode if mode.has_sizes() => write!(f, "{} {}", mode.title(), self.1),
            _ => Ok(()),
        }
    }
}

impl Summary<'_> {
    pub fn paint(&self, canvas: &mut Canvas<'_>, frame: &Frame, mut body: Area, title: &str) {
        let (layout, gap, attempt) = (self.layout, self.layout.gap(), self.session.attempt());
        let is_roomy = !layout.is_compact() && body.height() >= 140;
        if self.session.is_blind() {
            frame.paint_final_header(canvas, &title);
            let height =
                if is_roomy { Readout::card_height(layout) } else { frame::line_height(layout) };
            canvas.add(&Readout::new(
                body.cut_bottom(height),
                layout,
                &[self.moves(), self.time()],
            ));
            return canvas
                .add(&parts::picture(body.inset(0, gap), layout, attempt.game.position()).tight());
        }
        let name = Name(attempt.mode, attempt.game.start().disk_count());
        frame.paint_header(canvas, &title, if is_roomy { &name } else { &"" });
        if !is_roomy {
            frame.paint_stars(canvas, Stars(self.win.stars));
            return self.paint_small(canvas, body.inset(0, 1));
        }

        let stars = body.cut_top(layout.title().height() + gap);
        Stars(self.win.stars).paint(canvas, stars, layout.title());
        let line = body.cut_top(frame::line_height(layout));
        canvas.within(line, &|canvas| self.paint_previous_best(canvas, line));
        let cards = body.cut_top(Readout::card_height(layout));
        canvas.within(cards, &|canvas| {
            let minimum = Stat::new("Minimum", Icon::FLAG, attempt.game.minimum().into());
            let [_, _, wasted] = *self.session.counts();
            canvas.add(&Readout::new(cards, layout, &[self.moves(), minimum, wasted, self.time()]));
        });
        let _ = body.cut_top(gap);
        let is_upright = body.height() > body.width();
        if self.has_map() {
            let side = (body.height() * 15 / 13).min(body.width() / 2);
            let map =
                if is_upright { body.cut_top(body.height() * 5 / 8) } else { body.cut_left(side) };
            self.paint_map(canvas, map);
            self.paint_legend(canvas, map);
        }
        let _ = body.cut_top(if is_upright { gap } else { 0 });
        let mut chart = body.inset(gap, 0);
        canvas.text(
            chart.cut_top(frame::line_height(layout)),
            layout.caption().right(Ink::MUTED),
            &"Moves left",
        );
        self.paint_chart(canvas, chart);
    }

    fn moves(&self) -> Stat {
        Stat::new("Moves", Icon::MOVES, Value::Count(self.session.game().moves())).ink(Ink::ACCENT)
    }

    fn time(&self) -> Stat {
        Stat::new("Time", Icon::TIME, Value::Time(self.session.attempt().millis))
    }

    fn has_map(&self) -> bool {
        self.session.position().peg_count() == PegCount::Three
    }

    /// The record as it stood before this game: its count and its time.
    fn previous_best(&self) -> Option<(Value, Value)> {
        let (mode, disks) = (self.session.attempt().mode, self.session.position().disk_count());
        self.win
            .previous_best
            .map(|best| (Value::Count(best.count(mode, disks)), Value::Time(best.millis)))
    }

    /// Where there is room for one figure of the record: the one that was beaten, or else the count.
    fn previous_best_in_short(&self) -> Option<(&'static str, Value)> {
        let (attempt, (count, time)) = (self.session.attempt(), self.previous_best()?);
        let wasted_less = attempt
            .score()
            .zip(self.win.previous_best)
            .is_some_and(|(new, old)| new.wasted < old.wasted);
        Some(match (attempt.mode.is_stacked(), wasted_less) {
            (_, false) if self.win.is_record => ("Old time", time),
            (true, true) => ("Old best", count),
            (true, false) => ("Best", count),
            (false, true) => ("Old waste", count),
            (false, false) => ("Least waste", count),
        })
    }

    fn paint_previous_best(&self, canvas: &mut Canvas<'_>, line: Area) {
        let attempt = self.session.attempt();
        let mut paint = |text: &dyn Display| {
            canvas.text(line, self.layout.caption().centered(Ink::MUTED), text)
        };
        let unit = if attempt.mode.is_stacked() { "moves" } else { "wasted" };
        match self.previous_best() {
            _ if attempt.helped => paint(&"With help, so no record"),
            Some((count, time)) => {
                paint(&format_args!("Previous best: {} {unit}, {time}", count.typeset()))
            }
            None if self.win.is_record => paint(&"Your first record here"),
            None => {}
        }
    }

    /// A column of figures over the chart, and the map beside them.
    fn paint_small(&self, canvas: &mut Canvas<'_>, mut body: Area) {
        let (face, gap, attempt) =
            (self.layout.caption(), self.layout.gap(), self.session.attempt());
        if self.has_map() && body.height() >= 24 {
            let side = (body.height() * 15 / 13 + 2).min(body.width() * 3 / 7);
            let is_upright = body.height() > body.width();
            self.paint_map(
                canvas,
                if is_upright {
                    body.cut_top(body.width() * 13 / 15)
                } else {
                    body.cut_right(side)
                },
            );
            let _ = body.cut_right(if is_upright { 0 } else { gap });
        }
        let (moves, time) =
            (Value::Count(attempt.game.moves()).typeset(), Value::Time(attempt.millis));
        let wasted = attempt.game.wasted().map_or(Value::Unknown, Value::from).typeset();
        let best = self.previous_best_in_short().map(|(label, value)| (label, value.typeset()));
        let date = if let Mode::Daily(date) = attempt.mode { Some(ShortDate(date)) } else { None };
        // In the order in which they earn a line.
        let lines: [Option<(&str, &dyn Display)>; 6] = [
            date.as_ref().map(|date| ("Daily", date as _)),
            Some(("Moves", &moves)),
            attempt.helped.then_some(("With help", &"")),
            best.as_ref().map(|(label, value)| (*label, value as _)),
            Some(("Time", &time)),
            Some(("Wasted", &wasted)),
        ];
        let height = face.height() + i32::from(body.height() >= 40);
        let count = (body.height() * 2 / 3 / height).max(3).min(body.height() / height);
        for (label, value) in lines.into_iter().flatten().take(count as usize) {
            let mut line = body.cut_top(height);
            canvas.text(line.cut_right(face.width_of(value)), face.right(Ink::TEXT), value);
            if face.width_of(&label) < line.width() {
                canvas.text(line, face.left(Ink::MUTED), &label);
            }
        }
        let _ = body.cut_top(gap);
        if body.height() >= 8 {
            self.paint_chart(canvas, body);
        }
    }

    fn paint_map(&self, canvas: &mut Canvas<'_>, area: Area) {
        let attempt = self.session.attempt();
        let start = attempt.game.start();
        let map = Map::new(area, start.disk_count()).walked(&attempt.trail).marked(start);
        canvas.add(&self.shortest.map_or(map, |trail| map.shortest(trail)));
    }

    /// Names the map's two routes, in the corners that its triangle leaves free.
    fn paint_legend(&self, canvas: &mut Canvas<'_>, mut map: Area) {
        let face = self.layout.caption();
        let line = map.cut_top(frame::line_height(self.layout)).inset(self.layout.gap(), 0);
        canvas.text(line, face.left(Ink::ACCENT), &"You");
        if self.shortest.is_some() {
            canvas.text(line, face.right(Ink::GOOD), &"Best");
        }
    }

    fn paint_chart(&self, canvas: &mut Canvas<'_>, area: Area) {
        canvas.within(area, &|canvas| {
            canvas.add(&Chart::new(area, self.session.attempt().chart().as_ref()))
        });
    }
}
