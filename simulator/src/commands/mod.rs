//! One module for each command.

pub mod at;
pub mod check;
pub mod count;
pub mod daily;
pub mod deal;
pub mod distance;
pub mod hint;
pub mod map;
pub mod play;
pub mod puzzles;
pub mod solve;
