//! What a win and a hint do to the records.

use super::attempt::Attempt;
use crate::{mode::Mode, save::Store};

/// How a finished game stands against the records.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub is_record: bool,
}

impl Win {
    pub fn enter(attempt: &Attempt, store: &mut Store) -> Self {
        let disks = attempt.game.start().disk_count();
        let is_record = match attempt.score() {
            Some(score) => store.edit().records.enter(attempt.mode, disks, score),
            None => false,
        };
        Self { is_record }
    }
}

/// A daily deal is the same when started afresh, so help with it is remembered.
pub fn remember_help(mode: Mode, store: &mut Store) {
    if let Mode::Daily(date) = mode {
        store.edit().helped_day = Some(date);
    }
}

pub fn had_help(mode: Mode, store: &Store) -> bool {
    matches!(mode, Mode::Daily(date) if store.saved().helped_day == Some(date))
}
