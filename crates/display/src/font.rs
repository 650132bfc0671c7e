//! Fonts, and text broken into lines.

use core::fmt::{self, Display, Write};

use embedded_graphics::{
    image::{GetPixel, ImageRaw},
    mono_font::ascii,
    pixelcolor::BinaryColor,
    prelude::*,
};

use crate::Ink;

/// One of the fixed-width ASCII fonts of `embedded-graphics`.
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
        Letters::of(text).bytes.len() as i32 * self.width()
    }

    /// The height of `text` wrapped to `width` pixels.
    #[must_use]
    pub fn height_of(self, text: &dyn Display, width: i32) -> i32 {
        Letters::of(text).lines(self, width).count() as i32 * self.height()
    }

    /// Lines that start at the left.
    pub const fn left(self, ink: Ink) -> Pen {
        Pen { font: self, ink, halves_before: 0 }
    }

    /// Centred lines.
    pub const fn centered(self, ink: Ink) -> Pen {
        Pen { font: self, ink, halves_before: 1 }
    }

    /// Lines that end at the right.
    pub const fn right(self, ink: Ink) -> Pen {
        Pen { font: self, ink, halves_before: 2 }
    }

    /// The largest font, up to this one, in which `text` fits on a line `width` pixels long.
    #[must_use]
    pub fn shrunk_to_fit(self, text: &dyn Display, width: i32) -> Self {
        let length = Letters::of(text).bytes.len() as i32;
        let fits = |font: &Self| *font <= self && length * font.width() - 1 <= width;
        [Self::Huge, Self::Large, Self::Medium, Self::Small]
            .into_iter()
            .find(fits)
            .unwrap_or(Self::Tiny)
    }

    /// Whether this pixel of a printable letter is inked.
    pub(crate) fn is_set(self, letter: u8, x: i32, y: i32) -> bool {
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

/// A font, an ink and an alignment, made by [`Font::left`], [`Font::centered`] or [`Font::right`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Pen {
    pub(crate) font: Font,
    pub(crate) ink: Ink,
    /// How many halves of a line's spare room go before it.
    pub(crate) halves_before: u8,
}

/// Text as the fonts can show it.
pub(crate) struct Letters {
    bytes: heapless::Vec<u8, 160, u8>,
    pub is_whole: bool,
}

impl Letters {
    pub fn of(text: &dyn Display) -> Self {
        let mut letters = Self { bytes: heapless::Vec::new(), is_whole: true };
        letters.is_whole = write!(letters, "{text}").is_ok();
        letters
    }

    /// Breaks at line ends and spaces, and inside a word only if it is longer than a line.
    pub fn lines(&self, font: Font, width: i32) -> impl Iterator<Item = &[u8]> + Clone {
        let columns = (width.saturating_add(1) / font.width()).max(1) as usize;
        let mut rest = &self.bytes[..];
        core::iter::from_fn(move || next_line(&mut rest, columns))
    }
}

fn next_line<'a>(rest: &mut &'a [u8], columns: usize) -> Option<&'a [u8]> {
    if rest.is_empty() {
        return None;
    }
    let mut end = columns;
    for index in 0..=columns {
        match rest.get(index) {
            Some(b' ') => end = index,
            Some(b'\n') | None => {
                end = index;
                break;
            }
            Some(_) => {}
        }
    }
    let (line, after) = rest.split_at_checked(end)?;
    *rest = if let [b' ' | b'\n', after @ ..] = after { after } else { after };
    Some(line)
}

impl Write for Letters {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            let ascii: &[u8] = match letter {
                ' '..='~' | '\n' => &[letter as u8],
                '½' => b".5",
                _ => b"?",
            };
            ascii.iter().try_for_each(|&byte| self.bytes.push(byte)).map_err(|_| fmt::Error)?;
        }
        Ok(())
    }
}
