//! The words of the lessons, and the coaches who go on with them in a game.

mod coach;
mod pages;

pub use coach::{Advice, Coach, Correction};
pub use pages::{Book, Page};
