#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

#[cfg(test)]
extern crate std;

mod app;
mod context;
mod controls;
mod debounce;
mod event;
mod fit;
mod input;
mod keyboard;
mod lessons;
mod limits;
mod mode;
mod navigator;
mod save;
mod screens;
mod session;
mod trace;
mod ui;

pub use app::App;
pub use debounce::Debouncer;
pub use event::{Event, Notice};
pub use fit::Fit;
pub use input::{Input, Key};
pub use limits::Game;
pub use save::{LoadError, SAVE_CAPACITY};
