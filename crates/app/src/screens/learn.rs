//! The menu of lessons.

use hanoi_display::{Area, Canvas, Layout, Menu, Row};

use super::{
    Go, View,
    chrome::{self, Frame},
    list,
    pages::{Book, Page},
    reader,
};
use crate::{
    Input,
    context::Context,
    mode::{Lesson, Mode},
};

const LESSONS: [(Book, &str); 4] = [
    (Book::Lesson(Lesson::Rules), "Three rules and a board to try them"),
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

impl Learn {
    fn menu_and_picture(&self, frame: &Frame, layout: Layout) -> (Menu<'static>, Area) {
        let mut body = frame.body;
        let spare = body.height() - ROWS.len() as i32 * layout.row_height();
        let picture = body.cut_top(if layout.is_compact() { 0 } else { spare });
        (Menu::new(body, layout, &ROWS, self.selected), picture)
    }
}

impl View for Learn {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let (menu, _) = self.menu_and_picture(&frame, context.layout);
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
        let (menu, picture) = self.menu_and_picture(&frame, context.layout);
        canvas.add(&menu);
        let (book, about) = LESSONS[self.selected % LESSONS.len()];
        canvas.within(picture, &|canvas| {
            if let Some(position) = book.pages().first().and_then(Page::picture) {
                reader::paint_picture(canvas, picture, context.layout, position);
            }
        });
        chrome::paint_prompt(canvas, context.layout, frame.footer, &about);
    }
}
