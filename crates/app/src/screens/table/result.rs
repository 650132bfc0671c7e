//! The end of a game.

use hanoi_display::{
    Area, Button, Canvas, Chart, Icon, Ink, Layout, Readout, Stat, Toolbar, Value,
};

use super::{Phase, Table};
use crate::{
    Event, Input, Key,
    context::Context,
    screens::{
        Go,
        chrome::{self, Frame},
        list,
    },
    session::chart_height,
};

/// Milliseconds for the last disk to land and be seen.
const LAST_LOOK: u32 = 900;

const BUTTONS: [Button<'_>; 3] =
    [Button::Text(&"Again"), Button::Text(&"Menu"), Button::Text(&"Shuffle")];
const BUTTON_KEYS: [Key; BUTTONS.len()] = [Key::Reset, Key::Back, Key::Shuffle];

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// Milliseconds until the result replaces the board.
    pub delay: u32,
    record: bool,
    selected: usize,
}

impl Table {
    pub(super) fn win(&mut self, context: &mut Context) {
        let (mode, disks) = (self.session.mode, self.position.disk_count());
        let record = self
            .session
            .score()
            .is_some_and(|score| context.edit().records.enter(mode, disks, score));
        context.save_now();
        context.report(Event::Won {
            moves: self.game().moves(),
            millis: self.session.millis,
            record,
        });
        self.phase = Phase::Won(Outcome { delay: LAST_LOOK, record, selected: 0 });
    }

    fn result_buttons(&self) -> &'static [Button<'static>] {
        &BUTTONS[..2 + usize::from(self.session.mode.can_shuffle())]
    }

    /// The toolbar, and the room above it.
    fn result_parts(
        &self,
        outcome: Outcome,
        frame: &Frame,
        layout: Layout,
    ) -> (Toolbar<'static>, Area) {
        let mut body = frame.body;
        let area = if layout.is_compact() {
            body.cut_bottom(chrome::line_height(layout))
        } else {
            frame.footer
        };
        (Toolbar::new(area, layout, self.result_buttons(), Some(outcome.selected)), body)
    }

    pub(super) fn result_input(
        &mut self,
        mut outcome: Outcome,
        input: Input,
        context: &mut Context,
    ) -> Go {
        let frame = Frame::new(context.layout);
        let (toolbar, _) = self.result_parts(outcome, &frame, context.layout);
        // While the board still shows, a press is aimed at that, and only hurries it away.
        let unseen = outcome.delay > 0;
        let count = self.result_buttons().len();
        let chosen = !unseen && list::choose_button(&toolbar, count, &mut outcome.selected, input);
        if input.is_press() {
            outcome.delay = 0;
        }
        self.phase = Phase::Won(outcome);
        let key = match input {
            _ if chosen => BUTTON_KEYS[outcome.selected % BUTTONS.len()],
            _ if frame.is_back(input) && unseen => return Go::Stay,
            _ if frame.is_back(input) => Key::Back,
            Input::Press(key) => key,
            _ => return Go::Stay,
        };
        match key {
            Key::Back => return Go::Back,
            Key::Reset => self.reset(context),
            Key::Shuffle => self.shuffle(context),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn paint_result(
        &self,
        outcome: Outcome,
        canvas: &mut Canvas<'_>,
        context: &Context,
    ) {
        let (layout, game) = (context.layout, self.game());
        let frame = Frame::new(layout);
        let perfect = game.efficiency() == Some(100);
        let (title, note) = match (outcome.record, self.session.assisted) {
            (true, _) => ("New record!", if perfect { "perfect" } else { "" }),
            (false, true) => ("Solved", "with help"),
            (false, false) => (if perfect { "Perfect!" } else { "Solved!" }, ""),
        };
        frame.paint_header(canvas, &title, &note);
        let (toolbar, mut body) = self.result_parts(outcome, &frame, layout);
        canvas.add(&toolbar);

        let efficiency = game.efficiency().map_or(Value::Unknown, Value::Percent);
        let stats = [
            Stat::new("Moves", Icon::MOVES, Value::Count(game.moves())).ink(Ink::ACCENT),
            Stat::new("Minimum", Icon::FLAG, game.minimum().into()),
            Stat::new("Efficiency", Icon::STAR, efficiency).ink(if perfect {
                Ink::GOOD
            } else {
                Ink::TEXT
            }),
            Stat::new("Time", Icon::TIME, Value::Time(self.session.millis)),
        ];
        let height = if layout.is_compact() {
            layout.small().height()
        } else {
            Readout::card_height(layout)
        };
        for pair in [&stats[..2], &stats[2..]] {
            let _ = body.cut_top(layout.gap());
            canvas.add(&Readout::new(body.cut_top(height), layout, pair));
        }

        let mut chart = body.inset(layout.gap() / 2, layout.gap());
        if chart.height() > 60 {
            let mut legend = chart.cut_top(chrome::line_height(layout));
            canvas.text(
                legend.cut_left(legend.width() / 2),
                layout.small().left(Ink::MUTED),
                &"Moves left",
            );
            if self.session.wasted() > 0 {
                canvas.text(legend, layout.small().right(Ink::BAD), &"wasted");
            }
        }
        canvas.within(chart, &|canvas| {
            let samples = self.session.trace.samples(chart_height(game.minimum()), game.moves());
            canvas.add(&Chart::new(chart, &samples));
        });
    }
}
