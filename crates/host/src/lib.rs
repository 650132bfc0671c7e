#![doc = include_str!("../README.md")]

pub mod keyboard;
mod painter;
pub mod presets;
mod viewport;
pub mod words;

pub use painter::Painter;
pub use viewport::Viewport;
