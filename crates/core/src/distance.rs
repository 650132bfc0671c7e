//! Counts of moves.

use core::fmt;

use crate::padding::write_padded;

/// How many moves are left. It prints as `7`, or as `<=56` for a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Distance {
    /// No solution is shorter. Three pegs always give this.
    Exact(u64),
    /// Following the hints takes at most this many moves, but a shorter way may exist.
    AtMost(u64),
}

impl Distance {
    /// The number, whether exact or a bound.
    #[must_use]
    pub const fn upper_bound(self) -> u64 {
        let (Self::Exact(moves) | Self::AtMost(moves)) = self;
        moves
    }

    /// The number, if it is exact.
    #[must_use]
    pub const fn exact(self) -> Option<u64> {
        if let Self::Exact(moves) = self { Some(moves) } else { None }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(moves) => moves.fmt(f),
            Self::AtMost(moves) => {
                write_padded(f, fmt::Alignment::Right, format_args!("<={moves}"))
            }
        }
    }
}
