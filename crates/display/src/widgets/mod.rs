//! Plain values that draw themselves.

pub mod board;
mod board_geometry;
pub mod chart;
pub mod emblem;
pub mod menu;
pub mod readout;
pub mod toolbar;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::{Area, Canvas, Theme, renderer};

/// Something that can draw itself, on a [`Canvas`] or, once [`themed`](Self::themed), on any
/// `DrawTarget`.
pub trait Widget {
    /// Where it stands.
    fn area(&self) -> Area;

    /// Draws it. A scene calls [`Canvas::add`], which calls this.
    fn paint(&self, canvas: &mut Canvas<'_>);

    /// Gives it colours, which makes it a [`Drawable`].
    fn themed<C: PixelColor>(self, theme: &Theme<C>) -> Themed<'_, Self, C>
    where
        Self: Sized,
    {
        Themed { widget: self, theme }
    }
}

/// A widget with its colours. Drawing it writes each pixel of its area once, background included,
/// and none outside.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Themed<'a, W, C> {
    widget: W,
    theme: &'a Theme<C>,
}

impl<W: Widget, C> Dimensions for Themed<'_, W, C> {
    fn bounding_box(&self) -> Rectangle {
        self.widget.area().into()
    }
}

impl<W: Widget, C: PixelColor> Drawable for Themed<'_, W, C> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let area = self.widget.area().intersection(target.bounding_box().into());
        renderer::send(target, self.theme, area, &|canvas| canvas.add(&self.widget))
    }
}
