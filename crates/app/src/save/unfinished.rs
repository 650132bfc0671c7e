//! A game in progress, as it is saved.

use hanoi_core::{Peg, PegCount, Position};
use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::Day;
use crate::{Game, MOST_DISKS, UNDO_DEPTH, mode::Mode, session::Session, trace::Trace};

/// Modes are saved by their place here; the daily deal is saved as its [`Day`].
const MODES: [Mode; 5] =
    [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal, Mode::Custom];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    mode: u32,
    pegs: u8,
    disks: u8,
    /// Positions take two bits a disk, smallest lowest.
    start: u32,
    position: u32,
    moves: u64,
    wasted: u64,
    millis: u32,
    assisted: bool,
    /// Each move is 4 × from + to.
    history: Vec<u8, UNDO_DEPTH, u8>,
    trace: Trace,
}

impl Unfinished {
    /// `None` for a game that is over, and for a lesson.
    pub fn of(session: &Session) -> Option<Self> {
        let Session { game, mode, millis, assisted, trace } = session;
        let mode = match *mode {
            _ if game.is_solved() => return None,
            Mode::Daily(date) => Day::from(date).0,
            mode => MODES.iter().position(|&other| other == mode)? as u32,
        };
        let mut history = Vec::new();
        for (from, to) in game.history() {
            history.push(4 * from as u8 + to as u8).ok()?;
        }
        Some(Self {
            mode,
            pegs: game.start().peg_count().get() as u8,
            disks: game.start().disk_count(),
            start: pack(game.start()),
            position: pack(game.position()),
            moves: game.moves(),
            wasted: session.wasted(),
            millis: *millis,
            assisted: *assisted,
            history,
            trace: trace.clone(),
        })
    }

    /// Whether losing it would lose anything.
    pub const fn has_moves(&self) -> bool {
        self.moves > 0
    }

    pub fn position(&self) -> Option<Position> {
        self.unpack(self.position)
    }

    /// The game again, if every part agrees with the others.
    pub fn restore(&self) -> Option<Session> {
        let mode = match MODES.get(self.mode as usize) {
            Some(&mode) => mode,
            None => Mode::Daily(Day(self.mode).date()?),
        };
        let start = self.unpack(self.start)?;
        let history = self.history.iter().map(|&step| (peg(u32::from(step) / 4), peg(step.into())));
        let game = Game::resume(start, self.position()?, self.moves, self.wasted, history).ok()?;
        let sound = mode.allows(start)
            && !game.is_solved()
            && self.history.iter().all(|&step| step < 16)
            && self.trace.covers(self.moves);
        let Self { millis, assisted, .. } = *self;
        sound.then(|| Session { game, mode, millis, assisted, trace: self.trace.clone() })
    }

    fn unpack(&self, packed: u32) -> Option<Position> {
        if self.disks > MOST_DISKS || packed >> (2 * self.disks) != 0 {
            return None;
        }
        let pegs = (0..self.disks).map(|disk| peg(packed >> (2 * disk)));
        Position::from_pegs(PegCount::new(self.pegs.into())?, pegs).ok()
    }
}

fn peg(bits: u32) -> Peg {
    Peg::ALL[bits as usize % 4]
}

fn pack(position: Position) -> u32 {
    position.disks().rev().fold(0, |packed, (_, peg)| packed << 2 | peg as u32)
}
