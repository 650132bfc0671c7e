//! The menu of lessons.

use core::fmt;

use hanoi_display::{Area, Canvas, Layout, Map, Menu, Row};

use crate::{
    context::Context,
    input::Input,
    lessons::{Aside, Book, Shot},
    mode::Lesson,
    settings::Animation,
    ui::{
        Go, View,
        frame::{self, Frame},
        list::{Ring, Selection},
        parts,
    },
};

const BOOKS: [(Book, &str); 8] = [
    (Book::Lesson(Lesson::Rules), "Three rules and a board to try them"),
    (Book::Proof, "Where the count comes from, and why it cannot be beaten"),
    (Book::Lesson(Lesson::Alternating), "A perfect game with no planning"),
    (Book::Lesson(Lesson::LargestDisk), "The way home from any position"),
    (Book::Recursion, "The function that calls itself, at work"),
    (Book::Induction, "From one size to the next, and so to all"),
    (Book::Map, "Every position in one triangle"),
    (Book::FrameStewart, "How one more peg saves nearly every move"),
];
/// How many of them are newer than the cursor controls.
const ADDED: usize = 4;

#[derive(Clone, Debug)]
pub struct Learn {
    selection: Selection,
    /// The end of the selected book's first film.
    cover: Option<(Shot, Aside)>,
}

impl Learn {
    pub fn new(_: &Context) -> Self {
        Self::on_row(0)
    }

    pub fn at(lesson: Lesson) -> Self {
        Self::on_row(BOOKS.iter().position(|&(book, _)| book == Book::Lesson(lesson)).unwrap_or(0))
    }

    fn on_row(row: usize) -> Self {
        let clip = BOOKS[row].0.pages().first().and_then(|page| page.clip);
        let cover = clip.and_then(|clip| Some((clip.shot(u32::MAX, Animation::None)?, clip.aside)));
        Self { selection: Selection(row), cover }
    }
}

fn rows() -> [Row<'static>; BOOKS.len()] {
    BOOKS.map(|(book, _)| Row::new(book.title()))
}

/// The areas of the picture and of the list.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let (mut picture, row) = (frame.body, layout.row_height());
    let (width, height) = (13 * layout.body().width() + 6 * layout.gap(), BOOKS.len() as i32 * row);
    let list = match picture.height() - height {
        60.. => picture.cut_bottom(height),
        // A finger cannot scroll, so a list that is too long for it needs the width for two columns.
        ..0 if row > 2 * layout.caption().height() => picture.cut_right(2 * width),
        _ if layout.is_compact() => picture.cut_right(picture.width()),
        _ => picture.cut_right(width),
    };
    (
        if picture.width() < 50 {
            Area::default()
        } else {
            picture.inset(layout.gap(), layout.gap())
        },
        list,
    )
}

impl View for Learn {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let (layout, frame, rows) = (context.layout, Frame::new(context.layout), rows());
        if frame.is_back(input) {
            return Go::Back;
        }
        let (mut selection, (_, list)) = (self.selection, areas(&frame, layout));
        let ring = Ring::of(rows.len()).with_added(ADDED, context.controls());
        let chosen = selection.in_menu(&Menu::new(list, layout, &rows, selection.0), ring, input);
        if selection.0 != self.selection.0 {
            *self = Self::on_row(selection.0);
        }
        match chosen.map(|row| BOOKS[row].0) {
            Some(book) if book.needs_films() && frame::is_strip(layout) => Go::Read(Book::TooSmall),
            Some(book) => Go::Read(book),
            None => Go::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        frame.paint_header(canvas, &"Learn", &"");
        let (picture, list) = areas(&frame, layout);
        canvas.add(&Menu::new(list, layout, &rows(), self.selection.0));
        match &self.cover {
            Some((shot, Aside::Map)) => {
                canvas.add(&Map::new(picture, shot.position.disk_count()).shortest(&shot.trail))
            }
            Some((shot, _)) => canvas.add(&parts::picture(picture, shot.position).tight()),
            None => {}
        }
        frame::paint_prompt(canvas, context, frame.footer, BOOKS[self.selection.0].1);
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(BOOKS[self.selection.0].0.title())
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, _: &Context) -> fmt::Result {
        let (book, about) = BOOKS[self.selection.0];
        write!(f, "{}. {about}.", book.title())
    }
}
