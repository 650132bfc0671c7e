//! The menu of lessons.

use core::fmt;

use hanoi_display::{Area, Canvas, Layout, Menu, Row};

use crate::{
    content::{
        Book, Figure, Lesson,
        lessons::{Shot, figure, pages},
        messages,
    },
    io::{Animation, Input},
    ui::{
        Context, Go, Labels, View,
        frame::{self, Frame},
        list::Selection,
    },
};

/// Each book, what it is about, and how its first film makes a cover for it.
const BOOKS: [(&Book, &str, Figure); 8] = [
    (&pages::RULES, "Three rules and a board to try them", figure::board),
    (&pages::PROOF, "Where the count comes from, and why it cannot be beaten", figure::board),
    (&pages::ALTERNATING, "A perfect game with no planning", figure::board),
    (&pages::LARGEST_DISK, "The way home from any position", figure::board),
    (&pages::RECURSION, "The function that calls itself, at work", figure::board),
    (&pages::INDUCTION_STEP, "From one size to the next, and so to all", figure::board),
    (&pages::MAP, "Every position in one triangle", figure::map),
    (&pages::FOUR_PEG_SPLIT, "How one more peg saves nearly every move", figure::board),
];

#[derive(Clone, Debug)]
pub struct Learn {
    selection: Selection,
    /// The end of the selected book's first film.
    cover: Option<Shot>,
}

impl Learn {
    pub fn new(_: &Context) -> Self {
        Self::on_row(0)
    }

    pub fn at(lesson: Lesson) -> Self {
        Self::on_row(BOOKS.iter().position(|(book, ..)| book.practice == Some(lesson)).unwrap_or(0))
    }

    fn on_row(row: usize) -> Self {
        let clip = BOOKS[row].0.pages.first().and_then(|page| page.clip);
        let cover = clip.and_then(|(clip, _)| clip.shot(u32::MAX, Animation::None));
        Self { selection: Selection(row), cover }
    }
}

fn rows() -> [Row<'static>; BOOKS.len()] {
    BOOKS.map(|(book, ..)| Row::new(book.title))
}

/// The areas of the picture and of the list.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let (mut picture, row) = (frame.body, layout.row_height());
    let (width, height) =
        (layout.text().width_of(&"Largest disk") + 10 * layout.gap(), BOOKS.len() as i32 * row);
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
        BOOKS.iter().map(|(book, ..)| book.title).collect()
    }

    fn choose(&mut self, row: usize, context: &Context) -> Go {
        *self = Self::on_row(row);
        let (book, ..) = BOOKS[row];
        let is_too_small = book.needs_films && frame::is_strip(context.layout);
        Go::Read(if is_too_small { &messages::TOO_SMALL } else { book })
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        frame.paint_header(canvas, &"Learn", &"");
        let (picture, list) = areas(&frame, layout);
        canvas.add(&Menu::new(list, layout, &rows(), self.selection.0));
        let (_, about, paint_cover) = BOOKS[self.selection.0];
        if let Some(shot) = &self.cover {
            canvas.within(picture, &|canvas| paint_cover(canvas, picture, layout, shot));
        }
        frame::paint_prompt(canvas, context, frame.footer, about);
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(BOOKS[self.selection.0].0.title)
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, _: &Context) -> fmt::Result {
        let (book, about, _) = BOOKS[self.selection.0];
        write!(f, "{}. {about}.", book.title)
    }
}
