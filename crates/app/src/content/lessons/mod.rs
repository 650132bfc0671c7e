//! The words and films of the lessons, and the coaches who go on with them in a game.

mod book;
mod coach;
mod film;
pub mod pages;

pub use book::{Book, Figure, Page, plain};
pub use coach::{Advice, Coach, Correction};
pub use film::{Clip, Shot};
