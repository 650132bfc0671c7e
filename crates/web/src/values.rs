//! The plain values that pass between the game and the page.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use hanoi_app::Fit;
use hanoi_display::{Ink, Theme};
use hanoi_host::presets::{PRESETS, Preset};
use wasm_bindgen::prelude::*;

/// Where the canvas goes, in the monitor's pixels, and how many pixels of its own it has.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
    pub columns: u32,
    pub rows: u32,
}

impl From<Fit> for Placement {
    fn from(fit: Fit) -> Self {
        let Point { x: left, y: top } = fit.picture().top_left;
        let Size { width, height } = fit.picture().size;
        let Size { width: columns, height: rows } = fit.screen();
        Self { left, top, width, height, columns, rows }
    }
}

/// A panel that the game can be shown on.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug)]
pub struct Panel {
    pub name: String,
    pub width: u32,
    pub height: u32,
    pub color: bool,
}

#[wasm_bindgen]
pub fn panels() -> Vec<Panel> {
    let describe = |Preset { name, size, color }| Panel {
        name: name.into(),
        width: size.width,
        height: size.height,
        color,
    };
    PRESETS.map(describe).into()
}

/// What a mouse or finger did.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    Down = "down",
    Move = "move",
    Up = "up",
    Gone = "gone",
}

/// One note of a sound.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub hertz: u16,
    pub millis: u16,
}

/// The theme's colours as CSS variables, so that the page and the game are one picture.
pub fn css_variables(theme: &Theme<Rgb888>) -> String {
    let inks = [
        ("background", Ink::BACKGROUND),
        ("panel", Ink::PANEL),
        ("edge", Ink::EDGE),
        ("text", Ink::TEXT),
        ("muted", Ink::MUTED),
        ("accent", Ink::ACCENT),
        ("cutout", Ink::CUTOUT),
    ];
    let colors =
        inks.map(|(name, ink)| format!("--{name}:#{:06x};", theme.color(ink).into_storage()));
    let is_light = theme.color(Ink::BACKGROUND).g() > theme.color(Ink::TEXT).g();
    format!("{}color-scheme:{}", colors.concat(), if is_light { "light" } else { "dark" })
}
