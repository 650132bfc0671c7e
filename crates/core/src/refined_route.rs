//! A route that searches at every four-peg move.

use core::{borrow::BorrowMut, iter::FusedIterator};

use crate::{Distance, FourPegSearch, Goals, Hint, Move, PegCount, Position, Route};

/// A [`Route`] that is a shortest one on four pegs too, with up to 15 disks out of place. `S` owns
/// or borrows the [`FourPegSearch`].
#[derive(Clone, Debug)]
#[must_use = "a route does nothing until it is asked for moves"]
pub struct RefinedRoute<S> {
    route: Route,
    search: S,
}

impl Route {
    /// This route, made exact wherever `search` can. On three pegs nothing changes.
    pub fn refined<S: BorrowMut<FourPegSearch>>(mut self, mut search: S) -> RefinedRoute<S> {
        self.refine(search.borrow_mut());
        RefinedRoute { route: self, search }
    }
}

impl<S: BorrowMut<FourPegSearch>> RefinedRoute<S> {
    /// The moves left; a bound only with more than 15 disks out of place on four pegs.
    #[must_use]
    pub fn distance(&self) -> Distance {
        self.route.distance()
    }

    /// The next move and its reason; `None` at the goal.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        self.route.hint()
    }

    /// The chain of goals behind the next move.
    pub fn goals(&self) -> Goals {
        self.route.goals()
    }

    /// The position after the moves taken so far.
    #[must_use]
    pub fn current(&self) -> Position {
        self.route.current()
    }

    /// Skips `moves` moves, or all that are left, like [`Route::advance`].
    pub fn advance(&mut self, moves: u64) -> u64 {
        match self.route.peg_count() {
            PegCount::Three => self.route.advance(moves),
            PegCount::Four => (0..moves).zip(self).count() as u64,
        }
    }

    /// Writes the next moves into `buffer` and returns how many, like [`Route::fill`].
    pub fn fill<T: Copy>(&mut self, buffer: &mut [T], encode: impl Fn(Move) -> T) -> usize {
        match self.route.peg_count() {
            PegCount::Three => self.route.fill(buffer, encode),
            PegCount::Four => {
                buffer.iter_mut().zip(self).map(|(slot, step)| *slot = encode(step)).count()
            }
        }
    }
}

impl<S: BorrowMut<FourPegSearch>> Iterator for RefinedRoute<S> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let step = self.route.next()?;
        self.route.refine(self.search.borrow_mut());
        Some(step)
    }

    fn nth(&mut self, n: usize) -> Option<Move> {
        self.advance(n as u64);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.route.size_hint()
    }
}

impl<S: BorrowMut<FourPegSearch>> FusedIterator for RefinedRoute<S> {}
