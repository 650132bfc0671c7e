//! The plain values that pass between the game and the page.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use hanoi_display::{Ink, Theme};
use hanoi_host::presets::{PRESETS, Preset};
use wasm_bindgen::prelude::*;

/// A part of the picture, in its own pixels.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
}

impl From<Rectangle> for Patch {
    fn from(Rectangle { top_left, size }: Rectangle) -> Self {
        Self { left: top_left.x, top: top_left.y, width: size.width, height: size.height }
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

/// Something in the game that the page has a part in.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Win = "win",
    Share = "share",
    Link = "link",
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
        ("good", Ink::GOOD),
        ("cutout", Ink::CUTOUT),
    ];
    let colors =
        inks.map(|(name, ink)| format!("--{name}:#{:06x};", theme.color(ink).into_storage()));
    let is_light = theme.color(Ink::BACKGROUND).g() > theme.color(Ink::TEXT).g();
    format!("{}color-scheme:{}", colors.concat(), if is_light { "light" } else { "dark" })
}
