//! The menu of lessons.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Canvas, Layout, Menu, Row};

use super::reader::figure;
use crate::{
    content::{
        Book, Figure, Lesson,
        lessons::{Shot, pages},
    },
    io::{Input, PointerLook},
    ui::{
        Context, Go, Labels, View,
        frame::{self, Frame},
        list::Selection,
    },
};

/// Each book, and what it is about.
const BOOKS: [(&Book, &str); 8] = [
    (&pages::RULES, "Three rules and a board to try them"),
    (&pages::PROOF, "Where the count comes from, and why it cannot be beaten"),
    (&pages::ALTERNATING, "A perfect game with no planning"),
    (&pages::LARGEST_DISK, "The way home from any position"),
    (&pages::RECURSION, "The function that calls itself, at work"),
    (&pages::INDUCTION_STEP, "From one size to the next, and so to all"),
    (&pages::MAP, "Every position in one triangle"),
    (&pages::FOUR_PEG_SPLIT, "How one more peg saves nearly every move"),
];

#[derive(Clone, Debug)]
pub struct Learn {
    selection: Selection,
    /// The end of the selected book's first film.
    cover: Option<(Shot, Figure)>,
}

impl Learn {
    pub fn new(_: &Context) -> Self {
        Self::on_row(0)
    }

    pub fn at(lesson: Lesson) -> Self {
        Self::on_row(BOOKS.iter().position(|(book, _)| book.practice == Some(lesson)).unwrap_or(0))
    }

    fn on_row(row: usize) -> Self {
        let clip = BOOKS[row].0.pages.iter().find_map(|page| page.clip);
        let cover = clip.and_then(|(clip, figure)| Some((clip.last_shot()?, figure)));
        Self { selection: Selection(row), cover }
    }
}

fn rows() -> [Row<'static>; BOOKS.len()] {
    BOOKS.map(|(book, _)| Row::new(book.title))
}

/// The areas of the picture and of the list.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let (mut picture, row) = (frame.body, layout.row_height());
    let (width, height) =
        (layout.text().width_of(&"Largest disk") + 10 * layout.gap(), BOOKS.len() as i32 * row);
    let list = match picture.height() - height {
        _ if layout.is_smooth() && picture.width() > picture.height() => {
            picture.cut_right((picture.width() / 2).clamp(7 * row, 8 * row))
        }
        _ if layout.is_smooth() => layout.column(picture.cut_bottom(height)),
        60.. => picture.cut_bottom(height),
        // A finger cannot scroll, so a list that is too long for it needs the width for two columns.
        ..0 if row > 2 * layout.caption().height() => picture.cut_right(2 * width),
        _ if layout.is_compact() => picture.cut_right(picture.width()),
        _ => picture.cut_right(width),
    };
    (
        if picture.width() < 50 || layout.is_smooth() && picture.height() < 2 * row {
            Area::default()
        } else {
            picture.inset(
                if layout.is_smooth() { picture.width() / 12 } else { layout.gap() },
                layout.gap(),
            )
        },
        list,
    )
}

impl View for Learn {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let (layout, frame, rows) = (context.layout, Frame::new(context.layout), rows());
        if frame.is_back(input) {
            return Go::Back;
        }
        let (mut selection, (_, list)) = (self.selection, areas(&frame, layout));
        let menu = Menu::new(list, layout, &rows, selection.0);
        let chosen = selection.in_menu(&menu, rows.len(), input);
        if selection.0 != self.selection.0 {
            *self = Self::on_row(selection.0);
        }
        chosen.map_or(Go::Stay, |row| self.choose(row, context))
    }

    fn labels(&self, _: &Context) -> Labels {
        BOOKS.iter().map(|(book, _)| book.title).collect()
    }

    fn choose(&mut self, row: usize, _: &Context) -> Go {
        *self = Self::on_row(row);
        Go::Read(BOOKS[row].0)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        frame.paint_header(canvas, &"Learn", &"");
        let (picture, list) = areas(&frame, layout);
        canvas.add(&Menu::new(list, layout, &rows(), self.selection.0));
        canvas.within(picture, &|canvas| match &self.cover {
            Some((shot, Figure::Map)) => figure::paint_map(canvas, picture, shot),
            Some((shot, _)) => figure::paint_board(canvas, picture, layout, shot),
            None => {}
        });
        let (_, about) = BOOKS[self.selection.0];
        frame::paint_prompt(canvas, context, frame.footer, about);
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(BOOKS[self.selection.0].0.title)
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let (layout, frame, rows) = (context.layout, Frame::new(context.layout), rows());
        let menu = Menu::new(areas(&frame, layout).1, layout, &rows, self.selection.0);
        frame.look(point, menu.row_at(point).is_some())
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, _: &Context) -> fmt::Result {
        let (book, about) = BOOKS[self.selection.0];
        write!(f, "{}. {about}.", book.title)
    }
}
