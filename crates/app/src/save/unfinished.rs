//! A game that is waiting to be continued.

use hanoi_core::{Peg, Position};
use hanoi_display::Trail;
use heapless::Vec;

use crate::{
    limits::{Game, UNDO_DEPTH},
    mode::Mode,
    trace::Trace,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub mode: Mode,
    pub start: Position,
    pub position: Position,
    pub moves: u64,
    pub wasted: u64,
    pub millis: u32,
    pub helped: bool,
    /// The moves that can be undone, oldest first.
    pub history: Vec<(Peg, Peg), UNDO_DEPTH>,
    pub trace: Trace,
    pub trail: Trail,
}

impl Unfinished {
    /// The game again, if every part agrees with the others.
    pub fn game(&self) -> Option<Game> {
        let history = self.history.iter().copied();
        let game =
            Game::resume(self.start, self.position, self.moves, self.wasted, history).ok()?;
        let possible =
            self.mode.allows(self.start) && !game.is_solved() && self.trace.covers(self.moves);
        possible.then_some(game)
    }
}
