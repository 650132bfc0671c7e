//! Where the panel stands in the window.

use std::iter::repeat_n;

use embedded_graphics::prelude::*;
use winit::dpi::PhysicalPosition;

use crate::desktop::panel::Panel;

/// The panel at the largest whole scale that fits, centred. A window too small for it crops it.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    panel: Size,
    window: Size,
    scale: u32,
    margin: Size,
}

impl Viewport {
    pub fn new(panel: Size, window: Size) -> Self {
        let scale = (window.width / panel.width).min(window.height / panel.height).max(1);
        Self { panel, window, scale, margin: window.saturating_sub(panel * scale) / 2 }
    }

    /// The pixel of the panel under a point of the window. It may be off the panel.
    pub fn locate(self, at: PhysicalPosition<f64>) -> Point {
        let along = |at: f64, margin| ((at - f64::from(margin)) / f64::from(self.scale)).floor();
        Point::new(along(at.x, self.margin.width) as i32, along(at.y, self.margin.height) as i32)
    }

    pub fn is_on_panel(self, point: Point) -> bool {
        (0..self.panel.width as i32).contains(&point.x)
            && (0..self.panel.height as i32).contains(&point.y)
    }

    /// Fills the window's pixels, which are `0x00RRGGBB` row by row.
    pub fn paint(self, panel: &Panel, pixels: &mut [u32]) {
        let (width, scale) = (self.window.width as usize, self.scale as usize);
        let border = panel.background().into_storage();
        let mut lines = pixels.chunks_exact_mut(width);
        lines.by_ref().take(self.margin.height as usize).for_each(|line| line.fill(border));
        let mut enlarged = Vec::with_capacity(width);
        for y in 0..self.panel.height {
            enlarged.clear();
            enlarged.resize(self.margin.width as usize, border);
            panel.row(y).for_each(|color| enlarged.extend(repeat_n(color.into_storage(), scale)));
            enlarged.resize(width, border);
            lines.by_ref().take(scale).for_each(|line| line.copy_from_slice(&enlarged));
        }
        lines.for_each(|line| line.fill(border));
    }
}
