//! Asks before a new game replaces an unfinished one.

use hanoi_display::{Area, Canvas, Ink, Menu, Row};

use super::{Go, Launch, View, chrome::Frame, list};
use crate::{Input, context::Context};

/// The harmless answer comes first, under a finger that is pressing Select already.
const ROWS: [Row<'_>; 2] = [Row::new("Keep it"), Row::new("Replace it")];

#[derive(Clone, Debug)]
pub struct Confirm {
    launch: Launch,
    selected: usize,
}

impl Confirm {
    pub const fn new(launch: Launch) -> Self {
        Self { launch, selected: 0 }
    }

    fn question_and_menu(&self, frame: &Frame, context: &Context) -> (Area, Menu<'static>) {
        let row = context.layout.row_height();
        let mut area = frame.body.centered(frame.body.width(), frame.body.height().min(5 * row));
        let menu = Menu::new(area.cut_bottom(2 * row), context.layout, &ROWS, self.selected);
        (area, menu)
    }
}

impl View for Confirm {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let (_, menu) = self.question_and_menu(&frame, context);
        match list::choose_row(&menu, ROWS.len(), &mut self.selected, input) {
            true if self.selected == 1 => Go::Replace(self.launch),
            false if !frame.is_back(input) => Go::Stay,
            _ => Go::Back,
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let frame = Frame::new(context.layout);
        frame.paint_header(canvas, &"New game", &"");
        let (question, menu) = self.question_and_menu(&frame, context);
        let pen = context.layout.body().centered(Ink::TEXT);
        canvas.text(question, pen, &"You have an unfinished game.");
        canvas.add(&menu);
    }
}
