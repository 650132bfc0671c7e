//! What makes something a widget, and drawing one on any target.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::{
    area::Area,
    canvas::Canvas,
    renderer,
    theme::{Ink, Theme},
};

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
        Themed { widget: self, theme, has_background: true }
    }
}

impl Canvas<'_> {
    /// A widget, clipped to its area.
    pub fn add(&mut self, widget: &dyn Widget) {
        self.within(widget.area(), &|canvas| widget.paint(canvas));
    }
}

/// A widget with its colours. Drawing it writes each pixel of its area once, background included,
/// and none outside.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Themed<'a, W, C> {
    widget: W,
    theme: &'a Theme<C>,
    has_background: bool,
}

impl<W, C> Themed<'_, W, C> {
    /// Leaves the background's pixels as they are, to draw over a picture of your own.
    pub fn without_background(self) -> Self {
        Self { has_background: false, ..self }
    }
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
        let scene = |canvas: &mut Canvas<'_>| canvas.add(&self.widget);
        if self.has_background {
            return renderer::send(target, self.theme, area, &scene);
        }
        renderer::each_strip(area, &scene, |strip, inks| {
            let pixels = Rectangle::from(strip).points().zip(inks);
            let inked = pixels.filter(|&(_, &ink)| ink != Ink::BACKGROUND);
            target.draw_iter(inked.map(|(point, &ink)| Pixel(point, self.theme.color(ink))))
        })
    }
}
