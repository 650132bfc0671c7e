//! Calls that the app still makes. They go when it has stopped.
#![allow(missing_docs, missing_debug_implementations, clippy::new_without_default)]

use crate::{Dealer, Error, Game, Peg, PegCount, Position};

pub struct FourPegSearch;

impl FourPegSearch {
    pub const fn new() -> Self {
        Self
    }
}

impl Position {
    pub const MAX_FOUR_PEG_DEAL: u8 = 10;
}

impl Dealer {
    pub fn deal_searchable(&mut self, pegs: PegCount, disks: u8) -> Result<Position, Error> {
        self.deal(pegs, disks)
    }
}

impl<const N: usize, const UNDO: usize> Game<N, UNDO> {
    pub fn refine(&mut self, _: &mut FourPegSearch) {}

    pub fn resume(
        start: Position,
        position: Position,
        moves: u64,
        wasted: u64,
        history: impl IntoIterator<Item = (Peg, Peg)>,
    ) -> Result<Self, Error> {
        Self::new(start)?.resumed(position, moves, wasted, history)
    }
}
