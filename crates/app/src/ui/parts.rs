//! Small things that more than one screen shows.

use core::fmt::{self, Display, Write};

use hanoi_core::{Date, Position};
use hanoi_display::{Area, BoardView, Canvas, Ink, Layout, Typeface};

/// A board as an illustration, no wider or taller than looks right.
pub fn picture(area: Area, layout: Layout, position: Position) -> BoardView {
    let (width, height) = (area.width(), area.height());
    let area = area.centered(width.min(96.max(3 * height)), height.min(width * 3 / 4));
    BoardView::in_layout(area, layout, position)
}

/// Centred text in the first of `faces` that fits, or else the last.
pub fn paint_to_fit(
    canvas: &mut Canvas<'_>,
    area: Area,
    faces: &[Typeface],
    ink: Ink,
    text: &dyn Display,
) {
    canvas.within(area, &|canvas| {
        let fits = |face: &&Typeface| face.height_of(text, area.width()) <= area.height();
        if let Some(face) = faces.iter().find(fits).or(faces.last()) {
            canvas.text(area, face.centered(ink), text);
        }
    });
}

/// So many stars out of three.
#[derive(Clone, Copy)]
pub struct Stars(pub u8);

impl Stars {
    pub fn width(face: Typeface) -> i32 {
        3 * (face.width_of(&'★') + 1 + face.height() / 8)
    }

    pub fn paint(self, canvas: &mut Canvas<'_>, area: Area, face: Typeface) {
        canvas.within(area, &|canvas| {
            let row = area.centered(Self::width(face), area.height());
            for star in 0..3 {
                let (sign, ink) =
                    if star < self.0 { ('★', Ink::ACCENT) } else { ('☆', Ink::MUTED) };
                canvas.text(row.column(star.into(), 3), face.centered(ink), &sign);
            }
        });
    }
}

impl Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..3).try_for_each(|star| f.write_char(if star < self.0 { '★' } else { '☆' }))
    }
}

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub const fn month_name(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

/// `Dec 25`.
pub struct ShortDate(pub Date);

impl Display for ShortDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", month_name(self.0), self.0.day())
    }
}
