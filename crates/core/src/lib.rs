#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod board;
mod date;
mod deal;
mod disk;
mod distance;
mod error;
mod four_pegs;
mod game;
mod goals;
mod hint;
mod misplaced;
mod notation;
mod peg;
mod play_time;
mod position;
mod route;
mod solver;
pub mod textbook;

pub use board::Board;
pub use date::{Date, DateError};
pub use deal::Dealer;
pub use disk::{Disk, Move};
pub use distance::{Distance, fewest_moves};
pub use error::{Error, MoveError};
pub use game::{Game, Wasted};
pub use goals::{Goal, Goals, Reason};
pub use hint::Hint;
pub use notation::{Notation, ParseError};
pub use peg::{Peg, PegCount};
pub use play_time::{Pace, PlayTime};
pub use position::Position;
pub use route::Route;
pub use solver::Solver;
