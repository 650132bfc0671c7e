#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::float_arithmetic, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod board;
mod bytes;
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
mod padding;
mod peg;
mod play_time;
mod position;
#[cfg(feature = "four-peg-search")]
mod refined_route;
mod route;
#[cfg(feature = "serde")]
mod serialization;
mod solver;
pub mod textbook;
mod trail;

pub use board::Board;
pub use bytes::BytesError;
pub use date::{Date, DateError};
pub use deal::Dealer;
pub use disk::{Disk, Move};
pub use distance::{Distance, fewest_moves};
pub use error::{Error, MoveError};
#[cfg(feature = "four-peg-search")]
pub use four_pegs::search::FourPegSearch;
pub use game::{Game, Wasted};
pub use goals::{Goal, Goals, Reason};
pub use hint::Hint;
pub use notation::{Notation, ParseError};
pub use peg::{Peg, PegCount};
pub use play_time::{Pace, PlayTime};
pub use position::Position;
#[cfg(feature = "four-peg-search")]
pub use refined_route::RefinedRoute;
pub use route::Route;
pub use solver::Solver;
pub use trail::Trail;
