//! The fixed-width fonts.

use core::fmt::Display;

use embedded_graphics::{
    image::{GetPixel, ImageRaw},
    mono_font::ascii,
    pixelcolor::BinaryColor,
    prelude::*,
};

use crate::{
    text::{Letters, Pen},
    theme::Ink,
    typeface::Typeface,
};

/// One of the fixed-width ASCII fonts of `embedded-graphics`. The widgets use a [`Typeface`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Font {
    /// 4×6 pixels.
    Tiny,
    /// 5×8.
    Small,
    /// 6×10.
    Medium,
    /// 9×15, bold.
    Large,
    /// 18×30: the large font doubled.
    Huge,
}

impl Font {
    /// The width of a character, with the blank column that follows it.
    #[must_use]
    pub const fn width(self) -> i32 {
        match self {
            Self::Tiny => 4,
            Self::Small => 5,
            Self::Medium => 6,
            Self::Large => 9,
            Self::Huge => 18,
        }
    }

    /// The height of a line.
    #[must_use]
    pub const fn height(self) -> i32 {
        match self {
            Self::Tiny => 6,
            Self::Small => 8,
            Self::Medium => 10,
            Self::Large => 15,
            Self::Huge => 30,
        }
    }

    /// The width of `text` on one line.
    #[must_use]
    pub fn width_of(self, text: &dyn Display) -> i32 {
        Letters::of(text, self.face()).count() as i32 * self.width()
    }

    /// The height of `text` wrapped to `width` pixels.
    #[must_use]
    pub fn height_of(self, text: &dyn Display, width: i32) -> i32 {
        self.face().height_of(text, width)
    }

    /// Lines that start at the left.
    pub const fn left(self, ink: Ink) -> Pen {
        self.face().left(ink)
    }

    /// Centred lines.
    pub const fn centered(self, ink: Ink) -> Pen {
        self.face().centered(ink)
    }

    /// Lines that end at the right.
    pub const fn right(self, ink: Ink) -> Pen {
        self.face().right(ink)
    }

    /// The largest font, up to this one, in which `text` fits on a line `width` pixels long.
    #[must_use]
    pub fn shrunk_to_fit(self, text: &dyn Display, width: i32) -> Self {
        let length = Letters::of(text, self.face()).count() as i32;
        let fits = |font: &Self| *font <= self && length * font.width() - 1 <= width;
        [Self::Huge, Self::Large, Self::Medium, Self::Small]
            .into_iter()
            .find(fits)
            .unwrap_or(Self::Tiny)
    }

    const fn face(self) -> Typeface {
        let is_set: fn(u8, i32, i32) -> bool = match self {
            Self::Tiny => |letter, x, y| Self::Tiny.is_set(letter, x, y),
            Self::Small => |letter, x, y| Self::Small.is_set(letter, x, y),
            Self::Medium => |letter, x, y| Self::Medium.is_set(letter, x, y),
            Self::Large => |letter, x, y| Self::Large.is_set(letter, x, y),
            Self::Huge => |letter, x, y| Self::Huge.is_set(letter, x, y),
        };
        Typeface::fixed(self.width() as u8, self.height() as u8, is_set)
    }

    /// Whether this pixel of a printable letter is inked.
    fn is_set(self, letter: u8, x: i32, y: i32) -> bool {
        // Only the sheets are linked, each sixteen letters wide and starting with the space.
        let sheet: &ImageRaw<'_, BinaryColor> = match self {
            Self::Tiny => &const { ascii::FONT_4X6.image },
            Self::Small => &const { ascii::FONT_5X8.image },
            Self::Medium => &const { ascii::FONT_6X10.image },
            Self::Large | Self::Huge => &const { ascii::FONT_9X15_BOLD.image },
        };
        // In these two sheets a dot is a small cross, which reads as a plus sign.
        if let (Self::Small | Self::Medium, b'.' | b':') = (self, letter) {
            let (x, y) = (x - self.width() / 2 + 1, y - self.height() / 2);
            return matches!((x, y, letter), (0..=1, 1..=2, _) | (0..=1, -2..=-1, b':'));
        }
        // In this one, m passes for H and 0 for 8. An octal digit is a row of three pixels.
        if let (Self::Tiny, b'm' | b'0') = (self, letter) {
            let rows: u32 = if letter == b'm' { 0o07755 } else { 0o75557 };
            return x < 3 && y < 5 && rows >> (14 - 3 * y - x) & 1 == 1;
        }
        let (font, x, y) =
            if self == Self::Huge { (Self::Large, x / 2, y / 2) } else { (self, x, y) };
        let index = i32::from(letter.wrapping_sub(b' '));
        let pixel = Point::new(index % 16 * font.width() + x, index / 16 * font.height() + y);
        sheet.pixel(pixel) == Some(BinaryColor::On)
    }
}
