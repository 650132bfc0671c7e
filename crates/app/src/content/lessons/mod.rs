//! The words and films of the lessons, and the coaches who go on with them in a game.

mod coach;
mod film;
pub mod pages;

pub use coach::{Advice, Coach, Correction};
pub use film::{Clip, Shot};
