//! The panels that the game is designed for.

use embedded_graphics::{pixelcolor::Rgb888, prelude::Size};
use hanoi_display::Theme;

/// A kind of panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its size.
    pub size: Size,
    /// Whether it has more than one bit a pixel.
    pub color: bool,
}

/// As an SSD1306.
pub const OLED: Preset = Preset { name: "oled", size: Size::new(128, 64), color: false };
/// As a PCD8544.
pub const NOKIA: Preset = Preset { name: "nokia", size: Size::new(84, 48), color: false };
/// As an ST7735.
pub const TFT: Preset = Preset { name: "tft", size: Size::new(160, 128), color: true };
/// As an ST7789.
pub const LCD: Preset = Preset { name: "lcd", size: Size::new(240, 240), color: true };
/// As an ILI9341.
pub const WIDE: Preset = Preset { name: "wide", size: Size::new(320, 240), color: true };
/// As a short SSD1306, which has no room for some modes.
pub const STRIP: Preset = Preset { name: "strip", size: Size::new(128, 32), color: false };
/// As a narrow ST7789, upright.
pub const UPRIGHT: Preset = Preset { name: "upright", size: Size::new(135, 240), color: true };

/// The five common panels.
pub const PRESETS: [Preset; 5] = [OLED, NOKIA, TFT, LCD, WIDE];
/// Those and the two of awkward shape.
pub const PANELS: [Preset; 7] = [OLED, NOKIA, TFT, LCD, WIDE, STRIP, UPRIGHT];

impl Preset {
    /// The theme that a board would use, widened without loss to one pixel type for all presets.
    pub fn theme(self) -> Theme<Rgb888> {
        if self.color { Theme::NIGHT.map(Rgb888::from) } else { Theme::MONO.map(Rgb888::from) }
    }
}
