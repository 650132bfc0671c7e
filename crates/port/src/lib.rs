#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod board;
mod controls;
mod game_loop;
mod log;
mod oled;
mod page_buffer;
mod region;
mod saves;
mod scanner;
mod speaker;

pub use board::{Board, Panel};
pub use controls::Control;
pub use game_loop::run;
pub use oled::Oled;
pub use page_buffer::{PageBuffer, Span};
pub use saves::{SaveFailed, Saves};
pub use scanner::Scanner;
pub use speaker::Speaker;
