//! Asks before a new game replaces an unfinished one.

use hanoi_display::{Area, Canvas, Ink, Menu, Row};

use crate::{
    context::Context,
    input::Input,
    mode::NewGame,
    ui::{Go, View, frame::Frame, list::Selection},
};

/// The harmless answer comes first, under a finger that is pressing Select already.
const ANSWERS: [&str; 2] = ["Keep it", "Replace it"];
const ROWS: [Row<'_>; 2] = [Row::new(ANSWERS[0]), Row::new(ANSWERS[1])];

#[derive(Clone, Debug)]
pub struct Confirm {
    new_game: NewGame,
    selection: Selection,
}

impl Confirm {
    pub const fn new(new_game: NewGame) -> Self {
        Self { new_game, selection: Selection(0) }
    }

    fn question_and_menu(&self, frame: &Frame, context: &Context) -> (Area, Menu<'static>) {
        let row = context.layout.row_height();
        let mut area = frame.body.centered(frame.body.width(), frame.body.height().min(5 * row));
        let menu = Menu::new(area.cut_bottom(2 * row), context.layout, &ROWS, self.selection.0);
        (area, menu)
    }
}

impl View for Confirm {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let (_, menu) = self.question_and_menu(&frame, context);
        match self.selection.in_menu(&menu, ROWS.len(), input) {
            Some(0) => Go::Back,
            Some(_) => Go::Replace(self.new_game),
            None if frame.is_back(input) => Go::Back,
            None => Go::Stay,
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

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(ANSWERS[self.selection.0])
    }
}
