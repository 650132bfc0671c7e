//! What each four-peg method answers.

use crate::Move;

/// A way to gather disks on one peg. Splitting off one disk at a time takes under 2^19 moves for
/// 64, so the best way always fits.
#[derive(Clone, Copy)]
pub struct Way {
    pub moves: u32,
    pub first: Option<Move>,
}
