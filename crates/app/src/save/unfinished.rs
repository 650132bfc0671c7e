//! A game that is waiting to be continued.

use hanoi_core::{Error, Peg, Position};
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
    /// Whether every part agrees with the others. A save is not loaded otherwise.
    pub fn is_possible(&self) -> bool {
        self.mode.allows(self.start)
            && self.trace.covers(self.moves)
            && self.game().as_ref().is_ok_and(|game| !game.is_solved())
    }

    pub fn game(&self) -> Result<Game, Error> {
        let history = self.history.iter().copied();
        Game::resume(self.start, self.position, self.moves, self.wasted, history)
    }
}
