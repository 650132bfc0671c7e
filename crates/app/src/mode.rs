//! The kinds of game.

use hanoi_core::{Date, Peg, PegCount, Position};

use crate::limits::FEWEST_DISKS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Random,
    FourPegs,
    FourPegDeal,
    Daily(Date),
    /// A position of the player's own.
    Custom,
    Lesson(Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Rules,
    Alternating,
    LargestDisk,
}

/// A game about to begin. A mode that shuffles takes only the size of `position`, and deals.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    pub mode: Mode,
    pub position: Position,
    /// Whether it starts by playing itself.
    pub watch: bool,
}

impl NewGame {
    pub const fn new(mode: Mode, position: Position) -> Self {
        Self { mode, position, watch: false }
    }
}

impl Mode {
    /// The mode of a game that begins at `start` and was not dealt.
    pub fn of(start: Position) -> Self {
        let stacked = start.disks().all(|(_, peg)| peg == Peg::A);
        match start.peg_count() {
            _ if !stacked || start.disk_count() < FEWEST_DISKS => Self::Custom,
            PegCount::Three => Self::Classic,
            PegCount::Four => Self::FourPegs,
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Random => "Random",
            Self::FourPegs => "Four pegs",
            Self::FourPegDeal => "4-peg deal",
            Self::Daily(_) => "Daily",
            Self::Custom => "Solver",
            Self::Lesson(Lesson::Rules) => "The rules",
            Self::Lesson(Lesson::Alternating) => "Alternating",
            Self::Lesson(Lesson::LargestDisk) => "Largest disk",
        }
    }

    /// Whether games start from a full stack, so that their records count moves, not waste.
    pub const fn is_stacked(self) -> bool {
        matches!(self, Self::Classic | Self::FourPegs)
    }

    pub const fn is_lesson(self) -> bool {
        matches!(self, Self::Lesson(_))
    }

    pub const fn can_shuffle(self) -> bool {
        matches!(self, Self::Random | Self::FourPegDeal | Self::Lesson(Lesson::LargestDisk))
    }

    /// Whether a game of this mode could have begun at `start`.
    pub fn allows(self, start: Position) -> bool {
        let (pegs, disks) = (start.peg_count(), start.disk_count());
        let dealt = disks >= FEWEST_DISKS
            && start.disks().next_back().is_some_and(|(_, peg)| peg != pegs.last());
        match self {
            Self::Classic | Self::FourPegs => Self::of(start) == self,
            Self::Random => dealt && pegs == PegCount::Three,
            Self::FourPegDeal => {
                dealt && pegs == PegCount::Four && disks <= Position::MAX_FOUR_PEG_DEAL
            }
            Self::Daily(date) => start == Position::daily(date),
            Self::Custom | Self::Lesson(_) => true,
        }
    }
}
