//! The simulated display.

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

    pub fn background(&self) -> Rgb888 {
        self.theme.color(Ink::BACKGROUND)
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

    pub fn save_png(&self, path: &Path, scale: u32) -> Result<(), Failure> {
        let settings = OutputSettingsBuilder::new().scale(scale).pixel_spacing(0).build();
        let saved = self.display.to_rgb_output_image(&settings).save_png(path);
        saved.map_err(|error| Failure::new(format_args!("{}: {error}", path.display())))
    }
}
