//! The simulated display.

use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{OutputSettingsBuilder, SimulatorDisplay};
use hanoi_app::{App, Fit};
use hanoi_display::{Ink, Theme};
use hanoi_host::presets::Preset;

use crate::failure::Failure;

/// What the screen shows.
pub struct Panel {
    display: SimulatorDisplay<Rgb888>,
    screen: Preset,
    theme: Theme<Rgb888>,
}

impl Panel {
    pub fn new(screen: Preset) -> Self {
        Self { display: SimulatorDisplay::new(screen.size), screen, theme: screen.theme() }
    }

    pub fn size(&self) -> Size {
        self.display.size()
    }

    /// Takes this size, if the game in play fits it.
    pub fn resize(&mut self, size: Size, app: &mut App) {
        if size != self.size() && app.resize(size).is_ok() {
            self.display = SimulatorDisplay::new(size);
            app.invalidate();
        }
    }

    /// Every colour that can appear, in order and once each.
    pub fn palette(&self) -> Vec<Rgb888> {
        let mut colors = Vec::new();
        let light = self.screen.color.then(|| Theme::DAY.map(Rgb888::from));
        for theme in light.into_iter().chain([self.screen.theme()]) {
            let _ = theme.map(|color| {
                colors.push(color);
                color
            });
        }
        colors.sort();
        colors.dedup();
        colors
    }

    /// Brings the picture up to date, and says whether the app sent any pixel.
    pub fn update(&mut self, app: &mut App) -> bool {
        if self.screen.color {
            self.theme = app.color_theme().clone().map(Rgb888::from);
        }
        let Ok(()) = app.draw(&mut self.display, &self.theme);
        app.changed_area().is_some()
    }

    /// The pixels of row `y`, which must be on the panel.
    pub fn row(&self, y: u32) -> impl Iterator<Item = Rgb888> {
        (0..self.size().width).map(move |x| self.display.get_pixel(Point::new(x as i32, y as i32)))
    }

    /// Fills a window's pixels, which are `0x00RRGGBB` in rows of `width`. Each takes the colour of
    /// the one pixel under it, so edges stay sharp at any size.
    pub fn enlarge(&self, fit: Fit, width: usize, pixels: &mut [u32]) {
        let (screen, border) = (self.display.bounding_box(), self.theme.color(Ink::BACKGROUND));
        let columns: Vec<_> = (0..width as i32).map(|x| fit.locate(Point::new(x, 0)).x).collect();
        let (mut enlarged, mut enlarged_row) = (Vec::new(), None);
        for (y, line) in (0..).zip(pixels.chunks_exact_mut(width)) {
            let row = fit.locate(Point::new(0, y)).y;
            if enlarged_row.replace(row) != Some(row) {
                let color =
                    |at| if screen.contains(at) { self.display.get_pixel(at) } else { border };
                enlarged =
                    columns.iter().map(|&x| color(Point::new(x, row)).into_storage()).collect();
            }
            line.copy_from_slice(&enlarged);
        }
    }

    pub fn save_png(&self, path: &Path, scale: u32) -> Result<(), Failure> {
        let settings = OutputSettingsBuilder::new().scale(scale).pixel_spacing(0).build();
        let saved = self.display.to_rgb_output_image(&settings).save_png(path);
        saved.map_err(|error| Failure::in_file(path, error))
    }
}
