#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

#[cfg(test)]
extern crate std;

mod app;
mod content;
mod context;
mod controls;
mod debounce;
mod edition;
mod event;
mod event_queue;
mod exact;
mod fit;
mod front_end;
mod full_edition;
mod input;
mod keyboard;
mod lessons;
mod limits;
mod mode;
mod navigator;
mod outside_games;
mod save;
mod screens;
#[cfg(test)]
mod seeded;
mod session;
mod settings;
mod small_edition;
mod sound;
mod trace;
mod ui;
mod words;

pub use app::App;
pub use content::puzzles::{Chapter, Puzzle, PuzzleId, PuzzleIdError};
pub use debounce::Debouncer;
pub use edition::Edition;
pub use embedded_graphics;
pub use event::{Event, Notice};
pub use fit::Fit;
pub use full_edition::FullEdition;
pub use hanoi_core::{
    self, Date, Disk, Distance, Error, Move, MoveError, Peg, PegCount, Position, Wasted,
};
pub use hanoi_display::{self, Layout, Theme};
pub use input::{Input, Key};
pub use limits::Game;
pub use mode::Trial;
pub use save::{LoadError, SAVE_CAPACITY};
pub use screens::MenuItem;
pub use settings::{Controls, Prompts};
pub use small_edition::SmallEdition;
pub use sound::{Cue, Tone};
