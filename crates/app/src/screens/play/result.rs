//! The end of a game.

use hanoi_display::{
    Area, Button, Canvas, Chart, Icon, Ink, Layout, Readout, Stat, Toolbar, Value,
};
use heapless::Vec;

use super::pause::Choice;
use crate::{
    context::Context,
    controls,
    input::Input,
    session::{Command, Session, Win},
    ui::{
        frame::{self, Frame},
        list::Selection,
    },
};

/// Milliseconds for the last disk to land and be seen.
const LAST_LOOK: u32 = 900;

const ITEMS: &[(&str, Choice)] = &[
    ("Again", Choice::Apply(Command::Reset)),
    ("Menu", Choice::Quit),
    ("Shuffle", Choice::Apply(Command::Shuffle)),
];

fn items(session: &Session) -> &'static [(&'static str, Choice)] {
    if session.attempt().mode.can_shuffle() { ITEMS } else { &ITEMS[..2] }
}

fn buttons(session: &Session) -> Vec<Button<'static>, 3> {
    items(session).iter().map(|(label, _)| Button::Text(label)).collect()
}

/// The areas of the figures and of the toolbar under them.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let mut body = frame.body;
    let toolbar = if layout.is_compact() {
        body.cut_bottom(frame::line_height(layout))
    } else {
        frame.footer
    };
    (body, toolbar)
}

#[derive(Clone, Debug)]
pub struct ResultView {
    win: Win,
    /// Milliseconds until the result replaces the board.
    delay: u32,
    selection: Selection,
}

impl ResultView {
    pub const fn new(win: Win) -> Self {
        Self { win, delay: LAST_LOOK, selection: Selection(0) }
    }

    pub const fn is_showing(&self) -> bool {
        self.delay == 0
    }

    pub const fn advance(&mut self, millis: u32) {
        self.delay = self.delay.saturating_sub(millis);
    }

    pub fn next_change(&self) -> Option<u32> {
        (!self.is_showing()).then_some(self.delay)
    }

    pub fn selected_label(&self, session: &Session) -> Option<&'static str> {
        items(session).get(self.selection.0).filter(|_| self.is_showing()).map(|&(label, _)| label)
    }

    pub fn input(&mut self, input: Input, session: &Session, context: &Context) -> Option<Choice> {
        if !self.is_showing() {
            // While the board still shows, a press is aimed at that, and only hurries it away.
            if input.is_press() {
                self.delay = 0;
            }
        } else {
            let (frame, buttons) = (Frame::new(context.layout), buttons(session));
            let toolbar =
                Toolbar::new(areas(&frame, context.layout).1, context.layout, &buttons, None);
            if let Some(button) = self.selection.in_toolbar(&toolbar, buttons.len(), input) {
                return Some(items(session)[button].1);
            }
            if frame.is_back(input) {
                return Some(Choice::Quit);
            }
        }
        match input {
            Input::Press(key) => controls::short_cut(key).map(Choice::Apply),
            _ => None,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, session: &Session, context: &Context) {
        let (layout, attempt, game) = (context.layout, session.attempt(), session.game());
        let frame = Frame::new(layout);
        let perfect = game.efficiency() == Some(100);
        let (title, note) = match (self.win.is_record, attempt.helped) {
            (true, _) => ("New record!", if perfect { "perfect" } else { "" }),
            (false, true) => ("Solved", "with help"),
            (false, false) => (if perfect { "Perfect!" } else { "Solved!" }, ""),
        };
        frame.paint_header(canvas, &title, &note);
        let (mut body, toolbar) = areas(&frame, layout);
        canvas.add(&Toolbar::new(toolbar, layout, &buttons(session), Some(self.selection.0)));

        let efficiency = game.efficiency().map_or(Value::Unknown, Value::Percent);
        let stats = [
            Stat::new("Moves", Icon::MOVES, Value::Count(game.moves())).ink(Ink::ACCENT),
            Stat::new("Minimum", Icon::FLAG, game.minimum().into()),
            Stat::new("Efficiency", Icon::STAR, efficiency).ink(if perfect {
                Ink::GOOD
            } else {
                Ink::TEXT
            }),
            Stat::new("Time", Icon::TIME, Value::Time(attempt.millis)),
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
            let mut legend = chart.cut_top(frame::line_height(layout));
            canvas.text(
                legend.cut_left(legend.width() / 2),
                layout.small().left(Ink::MUTED),
                &"Moves left",
            );
            if attempt.wasted() > 0 {
                canvas.text(legend, layout.small().right(Ink::BAD), &"wasted");
            }
        }
        canvas.within(chart, &|canvas| {
            canvas.add(&Chart::new(chart, attempt.chart().as_ref()));
        });
    }
}
