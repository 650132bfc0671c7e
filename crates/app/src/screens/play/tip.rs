//! One thing at a time for a player who has never won, or whose game is not the usual one.

use hanoi_core::Rules;

use crate::session::Session;

#[derive(Clone, Copy, Debug)]
pub enum Tip {
    Flag,
    SmallBoard,
    Arrows,
    Rule,
    Help,
}

impl Tip {
    pub fn now(session: &Session, is_new_player: bool) -> Option<Self> {
        let (game, goal) = (session.game(), session.game().goal());
        let is_stack = goal.peg_count().iter().any(|peg| goal.disks().all(|(_, on)| on == peg));
        match (game.moves(), session.lifted_from()) {
            (0, _) if game.rules() != Rules::Classic => Some(Self::Arrows),
            (0, None) if !is_stack => Some(Self::SmallBoard),
            _ if !is_new_player => None,
            (0, None) => Some(Self::Flag),
            (0..2, Some(_)) => Some(Self::Rule),
            (1, None) => Some(Self::Help),
            _ => None,
        }
    }

    /// The line for a screen whose footer names the keys.
    pub const fn line(self) -> &'static str {
        match self {
            Self::Flag => "Bring every disk to the flag",
            Self::SmallBoard => "Match the small board",
            Self::Arrows => "Move along the arrows",
            Self::Rule => "No disk goes on a smaller one",
            Self::Help => "Try for no wasted moves",
        }
    }

    /// A [`Phrase`](crate::ui::phrase::Phrase) for a screen that has no footer.
    pub const fn with_keys(self) -> &'static str {
        match self {
            Self::Flag => "All disks to the flag!\n{how}",
            Self::Help => "{back} has hints and undo",
            Self::SmallBoard | Self::Arrows | Self::Rule => self.line(),
        }
    }
}
