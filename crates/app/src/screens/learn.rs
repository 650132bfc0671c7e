//! The menu of lessons.

use hanoi_display::{Area, Canvas, Layout, Menu, Row};

use crate::{
    context::Context,
    input::Input,
    lessons::{Book, Page},
    mode::Lesson,
    ui::{
        Go, View,
        frame::{self, Frame},
        list::Selection,
        parts,
    },
};

const BOOKS: [(Book, &str); 4] = [
    (Book::Lesson(Lesson::Rules), "Three rules and a board to try them"),
    (Book::Proof, "Where the count comes from, and why it cannot be beaten"),
    (Book::Lesson(Lesson::Alternating), "A perfect game with no planning"),
    (Book::Lesson(Lesson::LargestDisk), "The way home from any position"),
];

#[derive(Clone, Debug)]
pub struct Learn {
    selection: Selection,
}

impl Learn {
    pub fn new(_: &Context) -> Self {
        Self { selection: Selection(0) }
    }

    pub fn at(lesson: Lesson) -> Self {
        let row = BOOKS.iter().position(|&(book, _)| book == Book::Lesson(lesson));
        Self { selection: Selection(row.unwrap_or(0)) }
    }
}

fn rows() -> [Row<'static>; BOOKS.len()] {
    BOOKS.map(|(book, _)| Row::new(book.title()))
}

/// The areas of the picture and of the list under it.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let mut list = frame.body;
    let spare = list.height() - BOOKS.len() as i32 * layout.row_height();
    (list.cut_top(if layout.is_compact() { 0 } else { spare }), list)
}

impl View for Learn {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let (layout, frame, rows) = (context.layout, Frame::new(context.layout), rows());
        if frame.is_back(input) {
            return Go::Back;
        }
        let (_, list) = areas(&frame, layout);
        let menu = Menu::new(list, layout, &rows, self.selection.0);
        let chosen = self.selection.in_menu(&menu, rows.len(), input);
        chosen.map_or(Go::Stay, |row| Go::Read(BOOKS[row].0))
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        frame.paint_header(canvas, &"Learn", &"");
        let (picture, list) = areas(&frame, layout);
        canvas.add(&Menu::new(list, layout, &rows(), self.selection.0));
        let (book, about) = BOOKS[self.selection.0];
        canvas.within(picture, &|canvas| {
            if let Some(position) = book.pages().first().and_then(Page::picture) {
                parts::paint_picture(canvas, picture, layout, position);
            }
        });
        frame::paint_prompt(canvas, layout, frame.footer, &about);
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(BOOKS[self.selection.0].0.title())
    }
}
