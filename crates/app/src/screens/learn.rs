//! The menu of lessons.

use hanoi_display::{Canvas, Menu, Row, Widget};

use super::{
    Go, View,
    chrome::{self, Frame},
    list,
    pages::Book,
};
use crate::{
    Input,
    context::Context,
    mode::{Lesson, Mode},
};

const LESSONS: [(Book, &str); 4] = [
    (Book::Lesson(Lesson::Rules), "Three rules, then a board to try them on"),
    (Book::Proof, "Where the count comes from, and why it cannot be beaten"),
    (Book::Lesson(Lesson::Alternating), "A perfect game with no planning"),
    (Book::Lesson(Lesson::LargestDisk), "The way home from any position"),
];

const ROWS: [Row<'_>; LESSONS.len()] = [
    Row::new(Mode::Lesson(Lesson::Rules).title()),
    Row::new(Book::Proof.title()),
    Row::new(Mode::Lesson(Lesson::Alternating).title()),
    Row::new(Mode::Lesson(Lesson::LargestDisk).title()),
];

#[derive(Clone, Debug, Default)]
pub struct Learn {
    selected: usize,
}

impl View for Learn {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let menu = Menu::new(frame.body, context.layout, &ROWS, self.selected);
        if frame.is_back(input) {
            Go::Back
        } else if list::choose_row(&menu, ROWS.len(), &mut self.selected, input) {
            Go::Read(LESSONS[self.selected % LESSONS.len()].0)
        } else {
            Go::Stay
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let frame = Frame::new(context.layout);
        frame.paint_header(canvas, &"Learn", &"");
        Menu::new(frame.body, context.layout, &ROWS, self.selected).paint(canvas);
        let (_, about) = LESSONS[self.selected % LESSONS.len()];
        chrome::paint_prompt(canvas, context.layout, frame.footer, &about);
    }
}
