#![doc = include_str!("../README.md")]

pub mod keyboard;
pub mod presets;
pub mod words;
