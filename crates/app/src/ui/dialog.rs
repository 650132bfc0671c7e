//! A question with two answers.

use core::fmt;

use hanoi_core::Position;
use hanoi_display::{Area, Canvas, Ink, Layout, Menu, Row};

use super::{
    frame::Frame,
    list::{Ring, Selection},
    parts,
};
use crate::input::Input;

#[derive(Clone, Debug)]
pub struct Dialog {
    title: &'static str,
    question: &'static str,
    /// The harmless answer comes first, under a finger that is pressing Select already.
    answers: [&'static str; 2],
    selection: Selection,
}

/// The areas of the picture, which is empty where it would be too small, the question and the answers.
fn areas(frame: &Frame, layout: Layout) -> [Area; 3] {
    let (row, body) = (layout.row_height(), frame.body);
    let mut picture = body.centered(body.width().min(20 * row), body.height().min(12 * row));
    let answers = picture.cut_bottom(2 * row);
    if picture.height() < 4 * row {
        return [Area::default(), picture, answers];
    }
    let question = picture.cut_bottom(2 * row);
    [picture.inset(0, layout.gap()), question, answers]
}

impl Dialog {
    pub const fn new(
        title: &'static str,
        question: &'static str,
        answers: [&'static str; 2],
    ) -> Self {
        Self { title, question, answers, selection: Selection(0) }
    }

    /// Once the player has answered, whether it was to go ahead.
    pub fn input(&mut self, input: Input, layout: Layout) -> Option<bool> {
        let (frame, rows) = (Frame::new(layout), self.answers.map(Row::new));
        let [.., answers] = areas(&frame, layout);
        let menu = Menu::new(answers, layout, &rows, self.selection.0);
        let chosen = self.selection.in_menu(&menu, Ring::of(rows.len()), input);
        chosen.map(|row| row == 1).or(frame.is_back(input).then_some(false))
    }

    /// `game` is the position that is at stake.
    pub fn paint(&self, canvas: &mut Canvas<'_>, layout: Layout, game: Option<Position>) {
        let frame = Frame::new(layout);
        let [picture, question, answers] = areas(&frame, layout);
        if let Some(position) = game {
            canvas.add(&parts::picture(picture, layout, position).tight());
        }
        frame.paint_header(canvas, &self.title, &"");
        parts::paint_to_fit(
            canvas,
            question,
            &[layout.text(), layout.caption()],
            Ink::TEXT,
            &self.question,
        );
        canvas.add(&Menu::new(answers, layout, &self.answers.map(Row::new), self.selection.0));
    }

    pub const fn selected_label(&self) -> &'static str {
        self.answers[self.selection.0]
    }
}

impl fmt::Display for Dialog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.question, self.selected_label())
    }
}
