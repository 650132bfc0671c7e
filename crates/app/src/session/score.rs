//! What a win and a hint do to the records.

use super::attempt::Attempt;
use crate::{
    mode::Mode,
    save::{Score, Store},
};

/// How a finished game stands against the records.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub is_record: bool,
    /// From one to three. A game with help gets one.
    pub stars: u8,
    pub previous_best: Option<Score>,
}

impl Win {
    pub const fn title(self) -> &'static str {
        match self {
            Self { is_record: true, previous_best: Some(_), .. } => "New record!",
            Self { stars: 3, .. } => "Perfect!",
            _ => "Solved!",
        }
    }

    pub fn enter(attempt: &Attempt, store: &mut Store) -> Self {
        let (mode, start, score) = (attempt.mode, attempt.game.start(), attempt.score());
        let previous_best = store.saved().records.best(mode, start.disk_count());
        let is_record = match score {
            Some(score) if mode.has_records() => {
                store.edit().records.enter(mode, start.disk_count(), score)
            }
            _ => false,
        };
        if let Mode::Daily(date) = mode {
            store.edit().calendar.mark_won(date);
        }
        let stars = score.map_or(1, |score| score.stars(start.peg_count(), start.disk_count()));
        Self { is_record, stars, previous_best }
    }
}

/// A daily deal is the same when started afresh, so help with it is remembered.
pub fn remember_help(mode: Mode, store: &mut Store) {
    if let Mode::Daily(date) = mode {
        store.edit().calendar.mark_helped(date);
    }
}

pub fn had_help(mode: Mode, store: &Store) -> bool {
    matches!(mode, Mode::Daily(date) if !store.saved().calendar.is_unhelped(date))
}
