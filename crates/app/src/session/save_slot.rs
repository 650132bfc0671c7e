//! The save has room for one unfinished game. This decides when it is ours.

use super::attempt::Attempt;
use crate::save::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveSlot {
    /// Another game that has moves stays until this one has too.
    Wanted,
    Ours,
    /// A lesson, a trial or a game played aside leaves the saved one alone.
    LeftAlone,
}

impl SaveSlot {
    /// Keeps the saved game up to date with `attempt`, if it may.
    pub fn update(&mut self, attempt: &Attempt, store: &mut Store) {
        let may_take = !store.saved().has_game_to_lose() || attempt.game.moves() > 0;
        if *self == Self::Wanted && may_take {
            *self = Self::Ours;
        }
        if *self == Self::Ours {
            let unfinished = attempt.unfinished();
            if store.saved().unfinished != unfinished {
                store.edit().unfinished = unfinished;
            }
        }
    }
}
