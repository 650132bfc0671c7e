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
    Trial,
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
    /// Where the disks must end, if not on the last peg.
    pub goal: Option<Position>,
    /// Whether it starts by playing itself.
    pub watch: bool,
    /// Whether it leaves the saved game alone, and so is never saved itself.
    pub is_aside: bool,
    /// Whether it hides how well it is going, and gives no help.
    pub is_blind: bool,
}

/// A game for a study or a class, for [`App::start_trial`](crate::App::start_trial). It sets no
/// record and is not saved.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Trial(pub(crate) NewGame);

impl Trial {
    /// From `start` to the last peg.
    pub const fn new(start: Position) -> Self {
        Self(NewGame { is_aside: true, ..NewGame::new(Mode::Trial, start) })
    }

    /// To this goal instead: any position on three pegs, or any stack on four.
    pub const fn to(self, goal: Position) -> Self {
        Self(NewGame { goal: Some(goal), ..self.0 })
    }

    /// Hides the moves left and wasted and the result's marks. Hint, Undo and Watch do nothing.
    /// The player cannot reach the menu, or play again after the win, until the front end starts
    /// another game.
    pub const fn blind(self) -> Self {
        Self(NewGame { is_blind: true, ..self.0 })
    }
}

impl NewGame {
    pub const fn new(mode: Mode, position: Position) -> Self {
        let is_aside = mode.is_lesson();
        Self { mode, position, goal: None, watch: false, is_aside, is_blind: false }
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
            Self::Trial => "Puzzle",
            Self::Lesson(Lesson::Rules) => "The rules",
            Self::Lesson(Lesson::Alternating) => "Alternating",
            Self::Lesson(Lesson::LargestDisk) => "Largest disk",
        }
    }

    /// Whether games start from a full stack, so that their records count moves, not waste.
    pub const fn is_stacked(self) -> bool {
        matches!(self, Self::Classic | Self::FourPegs)
    }

    /// Whether games come in sizes, each with its record.
    pub const fn has_sizes(self) -> bool {
        matches!(self, Self::Classic | Self::Random | Self::FourPegs | Self::FourPegDeal)
    }

    pub const fn has_records(self) -> bool {
        self.has_sizes() || matches!(self, Self::Daily(_))
    }

    /// The pegs of a mode that has records.
    pub const fn pegs(self) -> PegCount {
        if matches!(self, Self::FourPegs | Self::FourPegDeal) {
            PegCount::Four
        } else {
            PegCount::Three
        }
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
            Self::Random | Self::FourPegDeal => dealt && pegs == self.pegs(),
            Self::Daily(date) => start == Position::daily(date),
            Self::Custom | Self::Trial | Self::Lesson(_) => true,
        }
    }
}
