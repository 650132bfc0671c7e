//! Sixty short puzzles in six chapters, and each chapter's endless deal.

mod chapter;
mod deal;
mod id;
mod puzzle;
mod table;

pub use chapter::Chapter;
pub use id::{PuzzleId, PuzzleIdError};
pub use puzzle::Puzzle;
