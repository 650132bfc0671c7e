//! The simulated display.

use std::convert::Infallible;
use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{OutputSettingsBuilder, SimulatorDisplay};
use hanoi_app::App;
use hanoi_display::{Ink, Theme};

use super::presets::Preset;
use crate::failure::Failure;

/// What the screen shows.
pub struct Panel {
    display: SimulatorDisplay<Rgb888>,
    theme: Theme<Rgb888>,
}

impl Panel {
    pub fn new(screen: Preset) -> Self {
        Self { display: SimulatorDisplay::new(screen.size), theme: screen.theme() }
    }

    pub fn size(&self) -> Size {
        self.display.size()
    }

    pub fn background(&self) -> Rgb888 {
        self.theme.color(Ink::BACKGROUND)
    }

    /// Every colour that can appear, in order and once each.
    pub fn palette(&self) -> Vec<Rgb888> {
        let mut colors = Vec::new();
        let _ = self.theme.clone().map(|color| {
            colors.push(color);
            color
        });
        colors.sort();
        colors.dedup();
        colors
    }

    /// Brings the picture up to date, and says whether the app sent any pixel.
    pub fn update(&mut self, app: &mut App) -> bool {
        let mut target = WriteDetector { display: &mut self.display, written: false };
        let Ok(()) = app.draw(&mut target, &self.theme);
        target.written
    }

    /// The pixels of row `y`, which must be on the panel.
    pub fn row(&self, y: u32) -> impl Iterator<Item = Rgb888> {
        (0..self.size().width).map(move |x| self.display.get_pixel(Point::new(x as i32, y as i32)))
    }

    pub fn save_png(&self, path: &Path, scale: u32) -> Result<(), Failure> {
        let settings = OutputSettingsBuilder::new().scale(scale).pixel_spacing(0).build();
        let saved = self.display.to_rgb_output_image(&settings).save_png(path);
        saved.map_err(|error| Failure::new(format_args!("{}: {error}", path.display())))
    }
}

/// Notes whether anything was drawn.
struct WriteDetector<'a> {
    display: &'a mut SimulatorDisplay<Rgb888>,
    written: bool,
}

impl OriginDimensions for WriteDetector<'_> {
    fn size(&self) -> Size {
        self.display.size()
    }
}

impl DrawTarget for WriteDetector<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.written = true;
        self.display.draw_iter(pixels)
    }
}
