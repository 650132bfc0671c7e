//! A row of buttons.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;

use crate::{area::Area, canvas::Canvas, icon::Icon, layout::Layout, theme::Ink, widget::Widget};

/// What a button of a [`Toolbar`] shows.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Button<'a> {
    /// A word or two.
    Text(&'a dyn Display),
    /// A picture.
    Icon(Icon),
}

impl fmt::Debug for Button<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "Text({text})"),
            Self::Icon(icon) => icon.fmt(f),
        }
    }
}

/// Buttons of equal width, side by side.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Toolbar<'a> {
    area: Area,
    layout: Layout,
    buttons: &'a [Button<'a>],
    selected: Option<usize>,
}

impl<'a> Toolbar<'a> {
    /// The buttons, filling `area`.
    pub fn new(
        area: impl Into<Area>,
        layout: Layout,
        buttons: &'a [Button<'a>],
        selected: Option<usize>,
    ) -> Self {
        Self { area: area.into(), layout, buttons, selected }
    }

    /// The button under `point`.
    #[must_use]
    pub fn button_at(&self, point: Point) -> Option<usize> {
        (0..self.buttons.len())
            .find(|&index| self.area.column(index, self.buttons.len()).contains(point))
    }
}

impl Widget for Toolbar<'_> {
    fn area(&self) -> Area {
        self.area
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let (gap, icon_size) = (self.layout.gap(), self.layout.icon_size());
        for (index, button) in self.buttons.iter().enumerate() {
            let area = self.area.column(index, self.buttons.len()).inset(gap / 2, 0);
            let selected = self.selected == Some(index);
            let (fill, ink) =
                if selected { (Ink::ACCENT, Ink::CUTOUT) } else { (Ink::PANEL, Ink::TEXT) };
            canvas.fill(area, gap + gap / 2, fill);
            match *button {
                Button::Text(text) => canvas.text(area, self.layout.caption().centered(ink), text),
                Button::Icon(icon) => canvas.icon(area.centered(icon_size, icon_size), icon, ink),
            }
        }
    }
}
