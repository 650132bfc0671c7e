//! The usual questions about a position: its goal is the last peg, and the rules are classic.

use crate::{Distance, Error, Goals, Hint, Peg, PegCount, Position, Route, Rules};
use crate::{disk::smallest_disks, four_pegs, misplaced::Misplaced};

impl Position {
    /// The fewest moves that bring every disk to the last peg. [`Route`] takes any other goal.
    #[must_use]
    #[inline]
    pub fn distance(&self) -> Distance {
        match self.peg_count() {
            PegCount::Three => Distance::Exact(Misplaced::find(self, Peg::C).disks),
            PegCount::Four => four_pegs::plan(self, Peg::D, 0).distance,
        }
    }

    /// The best move towards the last peg, and why; `None` when solved.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        match self.peg_count() {
            PegCount::Three => Misplaced::find(self, Peg::C).hint(self, Peg::C),
            PegCount::Four => four_pegs::plan(self, Peg::D, 0).hint,
        }
    }

    /// The chain of goals behind [`hint`](Self::hint).
    pub fn goals(&self) -> Goals {
        Goals::behind(self.hint(), *self, Rules::Classic)
    }

    /// The moves that bring every disk to the last peg.
    pub fn solve(&self) -> Route {
        Route::classic(*self, self.solved(), 0)
    }
}

/// The fewest moves that take a stack of `disks` to another peg: 2^n − 1 on three pegs, the
/// Frame–Stewart number on four.
///
/// # Errors
/// [`Error::TooManyDisks`] past 64.
pub fn fewest_moves(pegs: PegCount, disks: u8) -> Result<u64, Error> {
    if disks > Position::MAX_DISKS {
        return Err(Error::TooManyDisks { limit: Position::MAX_DISKS });
    }
    Ok(match pegs {
        PegCount::Three => smallest_disks(disks),
        PegCount::Four => four_pegs::frame_stewart(disks).into(),
    })
}
