//! Type as data: the glyphs of one size.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use embedded_graphics::prelude::Point;

include!(concat!(env!("OUT_DIR"), "/sheets.rs"));

/// The shade of a pixel that is all ink. None is 0, and 1 and 2 are the edges of smooth type.
pub(crate) const SOLID: u8 = 3;

const ASCII_GLYPHS: u8 = b'~' - b' ' + 1;

/// Glyphs side by side in one strip.
struct Sheet {
    height: u8,
    /// The column at which each glyph starts, and then the strip's width.
    edges: &'static [u16],
    /// Row by row, two bits a pixel, lowest first.
    shades: &'static [u8],
}

#[derive(Clone, Copy)]
enum Glyphs {
    Proportional(&'static Sheet),
    /// ASCII in cells of one size.
    Fixed {
        width: u8,
        height: u8,
        is_set: fn(u8, i32, i32) -> bool,
    },
}

/// Proportional type of one size. Beyond ASCII it has `→ ← ↓ − × · ≤ ⁿ ⁻ ¹ ½ … ◀ ▶ ● ✓ ★ ☆`, and
/// shows anything else as `?`. Only the faces that a program names take up flash.
#[derive(Clone, Copy)]
pub struct Typeface {
    glyphs: Glyphs,
    /// Each pixel is drawn 2^`zoom` times as wide and as tall.
    zoom: u8,
    /// Tells faces apart without reading them.
    id: u8,
}

impl Typeface {
    /// One bit, with capitals 5 pixels tall.
    pub const PIXEL_SMALL: Self = Self::of(0, &PIXEL_SMALL);
    /// One bit, with capitals 7 pixels tall.
    pub const PIXEL_BODY: Self = Self::of(1, &PIXEL_BODY);
    /// The last, doubled.
    pub const PIXEL_TITLE: Self = Self { zoom: 1, ..Self::of(2, &PIXEL_BODY) };
    /// Smoothed, 10 pixels to the em.
    pub const SMOOTH_10: Self = Self::of(3, &SMOOTH_10);
    /// Smoothed, 12 pixels to the em.
    pub const SMOOTH_12: Self = Self::of(4, &SMOOTH_12);
    /// Smoothed, 16 pixels to the em.
    pub const SMOOTH_16: Self = Self::of(5, &SMOOTH_16);
    /// Smoothed, 24 pixels to the em.
    pub const SMOOTH_24: Self = Self::of(6, &SMOOTH_24);

    const fn of(id: u8, sheet: &'static Sheet) -> Self {
        Self { glyphs: Glyphs::Proportional(sheet), zoom: 0, id }
    }

    pub(crate) const fn fixed(width: u8, height: u8, is_set: fn(u8, i32, i32) -> bool) -> Self {
        Self { glyphs: Glyphs::Fixed { width, height, is_set }, zoom: 0, id: 128 + height }
    }

    /// The height of one line.
    #[must_use]
    pub const fn height(self) -> i32 {
        match self.glyphs {
            Glyphs::Proportional(sheet) => (sheet.height as i32) << self.zoom,
            Glyphs::Fixed { height, .. } => height as i32,
        }
    }

    /// Gives `plot` each pixel of `letter` that is mostly ink, from the letter's top left corner, and
    /// returns the columns to the next letter. This is for a chip with no room for a
    /// [`Canvas`](crate::Canvas).
    pub fn plot(self, letter: char, mut plot: impl FnMut(Point)) -> i32 {
        let glyph = self.glyph(letter).unwrap_or(b'?' - b' ');
        for y in 0..self.height() {
            self.each_pixel(glyph, y, |x, shade| {
                if 2 * shade > SOLID {
                    plot(Point::new(x, y));
                }
            });
        }
        self.advance(glyph)
    }

    /// The blank pixels between two lines. Fixed cells have theirs inside.
    pub(crate) const fn leading(self) -> i32 {
        matches!(self.glyphs, Glyphs::Proportional(_)) as i32
    }

    /// The blank columns that end each glyph's advance.
    pub(crate) const fn spacing(self) -> i32 {
        1 << self.zoom
    }

    /// The number of the glyph for `letter`, if there is one.
    pub(crate) fn glyph(self, letter: char) -> Option<u8> {
        match (letter, self.glyphs) {
            (' '..='~', _) => Some(letter as u8 - b' '),
            (_, Glyphs::Fixed { .. }) => None,
            _ => SIGNS.iter().position(|&sign| sign == letter).map(|at| ASCII_GLYPHS + at as u8),
        }
    }

    /// The columns from the start of a glyph to the start of the next.
    pub(crate) fn advance(self, glyph: u8) -> i32 {
        match self.glyphs {
            Glyphs::Proportional(sheet) => (sheet.columns(glyph).len() as i32 + 1) << self.zoom,
            Glyphs::Fixed { width, .. } => width.into(),
        }
    }

    /// Gives `paint` the column and shade of each inked pixel in row `y` of a glyph.
    pub(crate) fn each_pixel(self, glyph: u8, y: i32, mut paint: impl FnMut(i32, u8)) {
        match self.glyphs {
            Glyphs::Proportional(sheet) => {
                let columns = sheet.columns(glyph);
                let first = (y >> self.zoom) as usize * sheet.width() + columns.start;
                for x in 0..columns.len() << self.zoom {
                    let pixel = first + (x >> self.zoom);
                    let shade = sheet.shades[pixel / 4] >> (2 * (pixel % 4)) & 0b11;
                    if shade > 0 {
                        paint(x as i32, shade);
                    }
                }
            }
            Glyphs::Fixed { width, is_set, .. } => {
                let inked = (0..width.into()).filter(|&x| is_set(glyph + b' ', x, y));
                inked.for_each(|x| paint(x, SOLID));
            }
        }
    }
}

/// The faces for large screens, each named for the smooth one that it usually is.
#[derive(Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Family {
    pub size_10: Typeface,
    pub size_12: Typeface,
    pub size_16: Typeface,
    pub size_24: Typeface,
}

impl Family {
    pub const SMOOTH: Self = Self {
        size_10: Typeface::SMOOTH_10,
        size_12: Typeface::SMOOTH_12,
        size_16: Typeface::SMOOTH_16,
        size_24: Typeface::SMOOTH_24,
    };
    pub const PIXEL: Self = Self {
        size_10: Typeface::PIXEL_SMALL,
        size_12: Typeface::PIXEL_BODY,
        size_16: Typeface::PIXEL_BODY,
        size_24: Typeface::PIXEL_TITLE,
    };
}

impl Sheet {
    fn columns(&self, glyph: u8) -> core::ops::Range<usize> {
        let glyph = usize::from(glyph);
        self.edges[glyph].into()..self.edges[glyph + 1].into()
    }

    fn width(&self) -> usize {
        self.edges[self.edges.len() - 1].into()
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Typeface {}

impl Hash for Typeface {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Typeface").field("height", &self.height()).finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Typeface {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Typeface {{ height: {}, .. }}", self.height());
    }
}
