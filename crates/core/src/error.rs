//! Why a puzzle could not be set up, or a move could not be made.

use core::fmt;

use crate::{Disk, Move, Peg, PegCount, disk::smallest_disks};

/// Why a position, deal, route or game could not be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// More disks than a position, board or deal can have.
    TooManyDisks {
        /// The most that would do.
        limit: u8,
    },
    /// A deal of no disks was asked for.
    EmptyDeal,
    /// Peg D was named in a three-peg puzzle.
    NoSuchPeg(Peg),
    /// The position has fewer disks than this one's number.
    NoSuchDisk(Disk),
    /// The start and the goal have different disks.
    DifferentDisks {
        /// The largest disk, which only one of them has.
        disk: Disk,
    },
    /// The start and the goal have different numbers of pegs.
    DifferentPegs,
    /// The method works on three pegs only.
    NeedsThreePegs,
    /// On four pegs the goal must be one stack: no formula is known for any other.
    ScatteredGoal,
    /// No game leads to the counts and moves given to [`Game::resumed`](crate::Game::resumed).
    ImpossibleGame,
    /// A deal was asked for at a greater distance than this many disks allow.
    TooFar {
        /// The number of disks.
        disks: u8,
    },
    /// The adjacent and the cyclic rules are for three pegs only.
    RulesNeedThreePegs,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyDisks { limit } => write!(f, "too many disks: the limit is {limit}"),
            Self::EmptyDeal => f.write_str("a deal needs at least 1 disk"),
            Self::NoSuchPeg(peg) => MoveError::NoSuchPeg(*peg).fmt(f),
            Self::NoSuchDisk(disk) => write!(f, "there is no disk {disk}"),
            Self::DifferentDisks { disk } => {
                write!(f, "disk {disk} is in only one of the start and the goal")
            }
            Self::DifferentPegs => f.write_str("the start and the goal have different pegs"),
            Self::NeedsThreePegs => f.write_str("this method works on three pegs only"),
            Self::RulesNeedThreePegs => {
                f.write_str("the adjacent and cyclic rules take three pegs only")
            }
            Self::ScatteredGoal => f.write_str("four pegs with a scattered goal have no formula"),
            Self::ImpossibleGame => f.write_str("no game leads to these counts and moves"),
            Self::TooFar { disks } => {
                write!(
                    f,
                    "the greatest distance with that many disks is {}",
                    smallest_disks(*disks)
                )
            }
        }
    }
}

impl core::error::Error for Error {}

impl PegCount {
    #[inline]
    pub(crate) const fn require(self, peg: Peg) -> Result<(), Error> {
        if self.contains(peg) { Ok(()) } else { Err(Error::NoSuchPeg(peg)) }
    }
}

/// The rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// Peg D was named in a three-peg puzzle.
    NoSuchPeg(Peg),
    /// The move starts and ends on this peg.
    SamePeg(Peg),
    /// This peg has no disk to lift.
    EmptyPeg(Peg),
    /// The disk would land on a smaller one.
    OntoSmaller {
        /// The disk that would move.
        disk: Disk,
        /// The smaller disk it would land on.
        onto: Disk,
    },
    /// The move names a disk that is not the top one of its peg.
    NotOnTop {
        /// The disk that was named.
        disk: Disk,
        /// The peg it was to leave.
        peg: Peg,
    },
    /// Under the adjacent rules, the move skips peg B.
    NotAdjacent {
        /// The peg it would leave.
        from: Peg,
        /// The peg it would land on.
        to: Peg,
    },
    /// Under the cyclic rules, the move goes against the direction A, B, C, A.
    WrongWay {
        /// The peg it would leave.
        from: Peg,
        /// The peg it would land on.
        to: Peg,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPeg(peg) => write!(f, "there is no peg {peg} on three pegs"),
            Self::SamePeg(peg) => write!(f, "the move starts and ends on peg {peg}"),
            Self::EmptyPeg(peg) => write!(f, "peg {peg} is empty"),
            Self::OntoSmaller { disk, onto } => {
                write!(f, "disk {disk} cannot go on the smaller disk {onto}")
            }
            Self::NotOnTop { disk, peg } => write!(f, "disk {disk} is not on top of peg {peg}"),
            Self::NotAdjacent { from, to } => write!(f, "pegs {from} and {to} are not adjacent"),
            Self::WrongWay { from, to } => {
                write!(f, "{from}->{to} is the wrong way: disks go only A->B, B->C and C->A")
            }
        }
    }
}

impl core::error::Error for MoveError {}

/// The classic rules, for any container that can name the top disk of a peg.
#[inline]
pub(crate) fn legal_move(
    pegs: PegCount,
    from: Peg,
    to: Peg,
    top: impl Fn(Peg) -> Option<Disk>,
) -> Result<Move, MoveError> {
    if !pegs.contains(from.max(to)) {
        return Err(MoveError::NoSuchPeg(from.max(to)));
    }
    if from == to {
        return Err(MoveError::SamePeg(from));
    }
    let disk = top(from).ok_or(MoveError::EmptyPeg(from))?;
    match top(to) {
        Some(onto) if onto < disk => Err(MoveError::OntoSmaller { disk, onto }),
        _ => Ok(Move { disk, from, to }),
    }
}
