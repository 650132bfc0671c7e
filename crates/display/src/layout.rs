//! The fonts and spacing that suit a screen.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::{Area, Font};

/// Fonts and spacing, chosen from a screen's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Layout {
    screen: Area,
    body: Font,
}

impl Layout {
    /// The layout for a screen of this size. Text is designed for 84×48 and up.
    #[must_use]
    pub fn new(size: Size) -> Self {
        let body = match (size.width, size.height) {
            (240.., 200..) => Font::Large,
            (160.., 120..) => Font::Medium,
            (128.., 64..) => Font::Small,
            _ => Font::Tiny,
        };
        Self { screen: Rectangle::new(Point::zero(), size).into(), body }
    }

    /// The whole screen.
    pub const fn screen(&self) -> Area {
        self.screen
    }

    /// Whether every row of pixels counts, so that cards and margins must go.
    #[must_use]
    pub const fn is_compact(&self) -> bool {
        matches!(self.body, Font::Tiny | Font::Small)
    }

    /// The font for menus and reading.
    #[must_use]
    pub const fn body(&self) -> Font {
        self.body
    }

    /// The font for labels and messages.
    #[must_use]
    pub const fn small(&self) -> Font {
        match self.body {
            Font::Tiny | Font::Small => Font::Tiny,
            Font::Medium => Font::Small,
            _ => Font::Medium,
        }
    }

    /// The space between neighbours, which is also the radius of their corners.
    #[must_use]
    pub const fn gap(&self) -> i32 {
        match self.body {
            Font::Tiny | Font::Small => 1,
            Font::Medium => 2,
            _ => 4,
        }
    }

    /// The height of a row in a menu.
    #[must_use]
    pub const fn row_height(&self) -> i32 {
        self.body.height() + self.gap() + !self.is_compact() as i32
    }

    /// The side of an icon beside the body font.
    #[must_use]
    pub const fn icon_size(&self) -> i32 {
        if matches!(self.body, Font::Large) { 10 } else { 5 }
    }
}
