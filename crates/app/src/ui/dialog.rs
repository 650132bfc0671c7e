//! A question with two answers.

use core::fmt::Display;

use embedded_graphics::prelude::Point;
use hanoi_core::Position;
use hanoi_display::{Area, Canvas, Ink, Layout, Menu, Row};

use super::{frame::Frame, list::Selection, parts, view::Labels};
use crate::io::{Input, PointerLook};

#[derive(Clone, Debug)]
pub struct Dialog {
    title: &'static str,
    /// The harmless answer comes first, under a finger that is pressing Select already.
    answers: [&'static str; 2],
    selection: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    First,
    Second,
    Back,
}

impl Answer {
    pub const fn at(place: usize) -> Self {
        if place == 0 { Self::First } else { Self::Second }
    }
}

/// The areas of the picture, which is empty where it would be too small, the question and the answers.
fn areas(frame: &Frame, layout: Layout) -> [Area; 3] {
    let (row, body) = (layout.row_height(), frame.body);
    let body = body.centered(body.width().min(20 * row), body.height().min(9 * row + 60));
    let mut picture = layout.column(body);
    let answers = picture.cut_bottom(2 * row);
    if picture.height() < 4 * row {
        return [Area::default(), picture, answers];
    }
    let question = picture.cut_bottom(2 * row);
    [picture.inset(0, layout.gap()), question, answers]
}

impl Dialog {
    pub const fn new(title: &'static str, answers: [&'static str; 2]) -> Self {
        Self { title, answers, selection: Selection(0) }
    }

    pub fn input(&mut self, input: Input, layout: Layout) -> Option<Answer> {
        let (frame, rows) = (Frame::new(layout), self.answers.map(Row::new));
        let [.., answers] = areas(&frame, layout);
        let menu = Menu::new(answers, layout, &rows, self.selection.0);
        let chosen = self.selection.in_menu(&menu, rows.len(), input);
        chosen.map(Answer::at).or(frame.is_back(input).then_some(Answer::Back))
    }

    /// Asks with the first of `wordings` that fits. `game` is the position that is at stake.
    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        layout: Layout,
        wordings: &[&dyn Display],
        game: Option<Position>,
    ) {
        let frame = Frame::new(layout);
        let [picture, question, answers] = areas(&frame, layout);
        if let Some(position) = game {
            canvas.add(&parts::picture(picture, layout, position).tight());
        }
        frame.paint_header(canvas, &self.title, &"");
        canvas.within(question, &|canvas| {
            let faces = [layout.text(), layout.caption()];
            let fits = |words: &&&dyn Display| {
                layout.caption().height_of(**words, question.width()) <= question.height()
            };
            if let Some(words) = wordings.iter().find(fits).or(wordings.last()) {
                parts::paint_to_fit(canvas, question, &faces, Ink::TEXT, *words);
            }
        });
        canvas.add(&Menu::new(answers, layout, &self.answers.map(Row::new), self.selection.0));
    }

    pub fn pointer_look(&self, point: Point, layout: Layout) -> PointerLook {
        let frame = Frame::new(layout);
        let [.., answers] = areas(&frame, layout);
        frame.look(point, answers.contains(point))
    }

    pub fn labels(&self) -> Labels {
        Labels::from_array(self.answers)
    }

    pub const fn selected_label(&self) -> &'static str {
        self.answers[self.selection.0]
    }
}
