//! The best move with its reason.

use core::fmt;

use crate::{Disk, Move, Peg};

/// A best move and the largest disk that it serves. It prints that disk's aim as a sentence;
/// [`Goals`](crate::Goals) has the steps from there to the move. Where the
/// [`Distance`](crate::Distance) is only a bound, the move is one that lowers the bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Hint {
    /// The move to make now.
    pub step: Move,
    /// The largest disk that is not yet home.
    pub largest: Disk,
    /// The peg that disk must reach next. On the way to a scattered goal this can be a stop
    /// short of its home.
    pub target: Peg,
    /// The one peg left for the smaller disks while it moves. `None` if there are no smaller
    /// disks, and on four pegs, where they may share two.
    pub gather_on: Option<Peg>,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Disk {} must reach {}, ", self.largest, self.target)?;
        match self.gather_on {
            _ if self.step.disk == self.largest => f.write_str("and its way is clear."),
            Some(peg) => write!(f, "so the smaller ones gather on {peg}."),
            None => f.write_str("so the smaller ones clear its way."),
        }
    }
}
