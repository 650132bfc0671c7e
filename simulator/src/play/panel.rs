//! The simulated display.

use std::convert::Infallible;
use std::fmt;
use std::path::Path;

use clap::ValueEnum;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{OutputSettingsBuilder, SimulatorDisplay};
use hanoi_app::App;
use hanoi_display::{Ink, Theme};

use crate::failure::Failure;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Screen {
    /// 128×64 in one bit, as an SSD1306
    Oled,
    /// 84×48 in one bit, as a PCD8544
    Nokia,
    /// 160×128 in colour, as an ST7735
    Tft,
    /// 240×240 in colour, as an ST7789
    Lcd,
    /// 320×240 in colour, as an ILI9341
    #[default]
    Wide,
}

impl Screen {
    pub const fn size(self) -> Size {
        match self {
            Self::Oled => Size::new(128, 64),
            Self::Nokia => Size::new(84, 48),
            Self::Tft => Size::new(160, 128),
            Self::Lcd => Size::new(240, 240),
            Self::Wide => Size::new(320, 240),
        }
    }

    /// The theme that a board would use. Widening it to 24 bits loses nothing.
    fn theme(self) -> Theme<Rgb888> {
        match self {
            Self::Oled | Self::Nokia => Theme::MONO.map(Rgb888::from),
            Self::Tft | Self::Lcd | Self::Wide => Theme::NIGHT.map(Rgb888::from),
        }
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// What the screen shows.
pub struct Panel {
    display: SimulatorDisplay<Rgb888>,
    theme: Theme<Rgb888>,
}

impl Panel {
    pub fn new(screen: Screen) -> Self {
        Self { display: SimulatorDisplay::new(screen.size()), theme: screen.theme() }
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
        let mut target = Watched { display: &mut self.display, written: false };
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
struct Watched<'a> {
    display: &'a mut SimulatorDisplay<Rgb888>,
    written: bool,
}

impl OriginDimensions for Watched<'_> {
    fn size(&self) -> Size {
        self.display.size()
    }
}

impl DrawTarget for Watched<'_> {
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
