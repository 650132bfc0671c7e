//! Commands that would cost the player something earned, and so are asked about first.

use super::{attempt::Attempt, command::Command};
use crate::mode::Mode;

/// A game with this many moves is worth a question.
const MOVES_WORTH_KEEPING: u64 = 10;

/// What is at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    Moves,
    Record,
}

impl Risk {
    pub fn of(command: Command, attempt: &Attempt) -> Option<Self> {
        let Attempt { mode, helped, ref game, .. } = *attempt;
        let is_long = game.moves() >= MOVES_WORTH_KEEPING;
        // A daily deal has no second chance, however young the game.
        let is_record_at_stake =
            mode.has_records() && !helped && (is_long || matches!(mode, Mode::Daily(_)));
        match command {
            _ if game.is_solved() => None,
            Command::Reset if is_long => Some(Self::Moves),
            Command::Shuffle if is_long && mode.can_shuffle() => Some(Self::Moves),
            Command::Hint | Command::Watch if is_record_at_stake => Some(Self::Record),
            _ => None,
        }
    }
}
