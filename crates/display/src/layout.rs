//! The type and spacing that suit a screen.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::{
    area::Area,
    font::Font,
    typeface::{Family, Typeface},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Scale {
    Tiny,
    Small,
    Medium,
    Large,
}

/// Type and spacing, chosen from a screen's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Layout {
    screen: Area,
    scale: Scale,
    family: &'static Family,
    for_fingers: bool,
}

impl Layout {
    /// The layout for a screen of this size. Text is designed for 84×48 and up.
    #[must_use]
    pub fn new(size: Size) -> Self {
        Self::of(Rectangle::new(Point::zero(), size).into(), &Family::SMOOTH)
    }

    /// Like [`new`](Self::new), with only one-bit type at any size, so that the linker can leave
    /// out the smooth faces.
    #[must_use]
    pub fn with_pixel_type(size: Size) -> Self {
        Self::of(Rectangle::new(Point::zero(), size).into(), &Family::PIXEL)
    }

    /// The layout for another area, such as the square inside a round screen, in the same type.
    #[must_use]
    pub fn within(self, area: impl Into<Area>) -> Self {
        Self::of(area.into(), self.family).for_fingers(self.for_fingers)
    }

    fn of(screen: Area, family: &'static Family) -> Self {
        let is_smooth = *family != Family::PIXEL;
        let scale = match (screen.width(), screen.height()) {
            (240.., 200..) if is_smooth => Scale::Large,
            (160.., 120..) if is_smooth => Scale::Medium,
            (128.., 64..) => Scale::Small,
            _ => Scale::Tiny,
        };
        Self { screen, scale, family, for_fingers: false }
    }

    pub(crate) const fn family(&self) -> &'static Family {
        self.family
    }

    /// With rows half as tall again, for a touch screen.
    #[must_use]
    pub const fn for_fingers(self, for_fingers: bool) -> Self {
        Self { for_fingers, ..self }
    }

    pub(crate) const fn is_for_fingers(&self) -> bool {
        self.for_fingers
    }

    /// The whole screen.
    pub const fn screen(&self) -> Area {
        self.screen
    }

    /// Whether every row of pixels counts, so that cards and margins must go.
    #[must_use]
    pub const fn is_compact(&self) -> bool {
        matches!(self.scale, Scale::Tiny | Scale::Small)
    }

    /// The type for labels and messages.
    #[must_use]
    pub const fn caption(&self) -> Typeface {
        match self.scale {
            Scale::Tiny | Scale::Small => Typeface::PIXEL_SMALL,
            Scale::Medium => self.family.size_10,
            Scale::Large => self.family.size_12,
        }
    }

    /// The type for menus and reading.
    #[must_use]
    pub const fn text(&self) -> Typeface {
        match self.scale {
            Scale::Tiny => Typeface::PIXEL_SMALL,
            Scale::Small => Typeface::PIXEL_BODY,
            Scale::Medium => self.family.size_12,
            Scale::Large => self.family.size_16,
        }
    }

    /// The type for a word or figure that is the point of its screen.
    #[must_use]
    pub const fn title(&self) -> Typeface {
        match self.scale {
            Scale::Tiny => Typeface::PIXEL_BODY,
            Scale::Small => Typeface::PIXEL_TITLE,
            Scale::Medium => self.family.size_16,
            Scale::Large => self.family.size_24,
        }
    }

    /// A fixed-width font of about the size of [`text`](Self::text).
    #[must_use]
    pub const fn body(&self) -> Font {
        match self.scale {
            Scale::Tiny => Font::Tiny,
            Scale::Small => Font::Small,
            Scale::Medium => Font::Medium,
            Scale::Large => Font::Large,
        }
    }

    /// A fixed-width font of about the size of [`caption`](Self::caption).
    #[must_use]
    pub const fn small(&self) -> Font {
        match self.scale {
            Scale::Tiny | Scale::Small => Font::Tiny,
            Scale::Medium => Font::Small,
            Scale::Large => Font::Medium,
        }
    }

    /// The space between neighbours, which is also the radius of their corners.
    #[must_use]
    pub const fn gap(&self) -> i32 {
        match self.scale {
            Scale::Tiny | Scale::Small => 1,
            Scale::Medium => 2,
            Scale::Large => 4,
        }
    }

    /// The height of a row in a menu.
    #[must_use]
    pub const fn row_height(&self) -> i32 {
        let height = match self.scale {
            Scale::Tiny => 7,
            Scale::Small => 10,
            Scale::Medium => 13,
            Scale::Large => 20,
        };
        if self.for_fingers { height * 3 / 2 } else { height }
    }

    /// The side of an icon beside the text.
    #[must_use]
    pub const fn icon_size(&self) -> i32 {
        if matches!(self.scale, Scale::Large) { 10 } else { 5 }
    }
}
