//! The puzzles: the list of chapters, and each chapter's idea and map.

mod chapters;
mod grid;
mod idea;
mod map;

pub use chapters::Chapters;
pub use map::ChapterMap;
