//! One try at one puzzle: the game, its clock and its score.

use hanoi_core::{Error, Move, Position, Wasted};
use hanoi_display::{Sample, Trail};

use crate::{
    exact,
    limits::Game,
    mode::Mode,
    save::{Score, Unfinished},
    trace::Trace,
};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub game: Game,
    pub mode: Mode,
    pub millis: u32,
    /// Hint or Watch was used, so the game sets no record.
    pub helped: bool,
    pub trail: Trail,
    trace: Trace,
}

/// A move that has been made and has yet to be scored.
#[derive(Clone, Copy, Debug)]
pub struct MadeMove {
    pub step: Move,
    wasted_before: Option<Wasted>,
}

impl Attempt {
    pub fn new(mode: Mode, start: Position, goal: Option<Position>) -> Result<Self, Error> {
        let mut game = goal.map_or_else(|| Game::new(start), |goal| Game::between(start, goal))?;
        exact::refine(&mut game);
        Ok(Self {
            game,
            mode,
            millis: 0,
            helped: false,
            trail: Trail::EMPTY,
            trace: Trace::default(),
        })
    }

    /// This is quick: the game may still need a search.
    pub fn resume(saved: &Unfinished) -> Option<Self> {
        let Unfinished { mode, millis, helped, trail, .. } = *saved;
        Some(Self {
            game: saved.game().ok()?,
            mode,
            millis,
            helped,
            trail,
            trace: saved.trace.clone(),
        })
    }

    /// What to save of it; `None` once it is over.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let Self { ref game, mode, millis, helped, trail, .. } = *self;
        (!game.is_solved()).then(|| Unfinished {
            mode,
            start: game.start(),
            position: game.position(),
            moves: game.moves(),
            wasted: self.wasted(),
            millis,
            helped,
            history: game.history().collect(),
            trace: self.trace.clone(),
            trail,
        })
    }

    pub fn wasted(&self) -> u64 {
        self.game.wasted().map_or(0, Wasted::lower_bound)
    }

    /// Lets `change` make a move. This is quick: any search is left to [`Self::score_move`].
    pub fn make_move(
        &mut self,
        change: impl FnOnce(&mut Game) -> Option<Move>,
    ) -> Option<MadeMove> {
        let wasted_before = self.game.wasted();
        Some(MadeMove { step: change(&mut self.game)?, wasted_before })
    }

    /// Finds what the move cost, and adds it to the chart and the map.
    pub fn score_move(&mut self, MadeMove { step, wasted_before }: MadeMove) {
        exact::refine(&mut self.game);
        // Waste that comes to light when a bound turns exact is not this move's, and gets no mark.
        let wasted = matches!(wasted_before, Some(Wasted::Exact(count)) if self.wasted() > count);
        self.trace.note(
            self.game.moves(),
            chart_height(self.game.distance().upper_bound()),
            wasted,
        );
        self.trail.add(self.game.position(), step);
    }

    pub fn reset(&mut self) {
        self.game.reset();
        exact::refine(&mut self.game);
        (self.millis, self.trail, self.trace) = (0, Trail::EMPTY, Trace::default());
        // A hint gives away something about a deal that a reset does not take back.
        if self.mode.is_stacked() {
            self.helped = false;
        }
    }

    /// The result, if it may count as a record.
    pub fn score(&self) -> Option<Score> {
        let wasted = self.game.wasted()?.lower_bound().try_into().ok()?;
        (!self.helped).then_some(Score { wasted, millis: self.millis })
    }

    /// The moves left over the course of the game.
    pub fn chart(&self) -> impl AsRef<[Sample]> {
        self.trace.samples(chart_height(self.game.minimum().upper_bound()), self.game.moves())
    }
}

/// Fifteen disks are never more than 32,767 moves from home.
fn chart_height(distance: u64) -> u16 {
    distance as u16
}
