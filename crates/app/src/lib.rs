#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

#[cfg(test)]
extern crate std;

mod app;
mod context;
mod debounce;
mod event;
mod input;
mod mode;
mod save;
mod screens;
mod session;
mod trace;

pub use app::App;
pub use debounce::Debouncer;
pub use event::{Event, Notice};
pub use input::{Input, Key};
pub use save::{LoadError, SAVE_CAPACITY};

/// The most disks in a game, on a screen that fits them.
const MOST_DISKS: u8 = 15;
/// The fewest disks that the menus offer.
const FEWEST_DISKS: u8 = 3;
const UNDO_DEPTH: usize = 64;

/// The game as the app plays it: up to 15 disks, and 64 moves to undo.
pub type Game = hanoi_core::Game<{ MOST_DISKS as usize }, UNDO_DEPTH>;
