//! Counts of moves.

use core::fmt;

use crate::{
    Error, PegCount, Position, four_pegs, padding::write_padded, position::smallest_disks,
};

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

    /// A bound is exact once it meets a number that the distance cannot be under.
    pub(crate) const fn known_at_least(self, floor: u64) -> Self {
        if self.upper_bound() == floor { Self::Exact(floor) } else { self }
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
