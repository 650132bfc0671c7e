//! What the game offers to play and to read.

pub mod puzzles;
