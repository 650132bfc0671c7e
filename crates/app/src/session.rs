//! One game, with its mode, clock and history.

use hanoi_core::{Distance, Error, Position, Wasted};

use crate::{Game, mode::Mode, save::Score, trace::Trace};

#[derive(Clone, Debug)]
pub struct Session {
    pub game: Game,
    pub mode: Mode,
    pub millis: u32,
    /// Hint or Watch was used, so the game sets no record.
    pub assisted: bool,
    pub trace: Trace,
}

impl Session {
    pub fn new(mode: Mode, start: Position) -> Result<Self, Error> {
        Ok(Self {
            game: Game::new(start)?,
            mode,
            millis: 0,
            assisted: false,
            trace: Trace::default(),
        })
    }

    pub fn wasted(&self) -> u64 {
        self.game.wasted().map_or(0, Wasted::lower_bound)
    }

    /// Adds the move just made to the trace.
    /// Waste that comes to light when a bound turns exact is not that move's, and gets no mark.
    pub fn trace_move(&mut self, before: Option<Wasted>) {
        let wasted = matches!(before, Some(Wasted::Exact(count)) if self.wasted() > count);
        let distance = chart_height(self.game.distance());
        self.trace.note(self.game.moves(), distance, wasted);
    }

    pub fn reset(&mut self) {
        self.game.reset();
        (self.millis, self.trace) = (0, Trace::default());
        // A hint gives away something about a deal that a reset does not take back.
        self.assisted &= !self.mode.is_stacked();
    }

    /// The result, if it may count as a record.
    pub fn score(&self) -> Option<Score> {
        let wasted = self.game.wasted()?.lower_bound().try_into().ok()?;
        (!self.assisted).then_some(Score { wasted, millis: self.millis })
    }
}

/// Fifteen disks are never more than 32,767 moves from home.
pub fn chart_height(distance: Distance) -> u16 {
    distance.upper_bound() as u16
}
