//! The endless deal that ends each chapter.

use core::{iter, ops::RangeInclusive};

use hanoi_core::{Dealer, Position, Route};

use super::{chapter::Chapter, puzzle::Puzzle};

/// The rarest kind fits one draw in 25, so all of these miss about once in 10^9 deals.
const MOST_DRAWS: usize = 500;

impl Chapter {
    /// A fresh puzzle of this chapter's kind, or its first puzzle if it is not available.
    #[must_use]
    pub fn deal(self, dealer: &mut Dealer) -> Puzzle {
        let draws = if self.is_available() { MOST_DRAWS } else { 0 };
        (0..draws).find_map(|_| self.draw(dealer)).unwrap_or_else(|| self.first().puzzle())
    }

    /// The disks of a deal, and the fewest moves that it may take.
    const fn deal_size(self) -> (u8, RangeInclusive<u8>) {
        match self {
            Self::Gather | Self::Rearrange => (5, 8..=22),
            Self::LongWayRound => (5, 17..=24),
            Self::FourPegs => (7, 12..=22),
            Self::Neighbours | Self::OneWay => (4, 8..=24),
        }
    }

    /// A random start and goal, if they make a puzzle of this chapter's kind.
    fn draw(self, dealer: &mut Dealer) -> Option<Puzzle> {
        let ((disks, lengths), pegs, rules) = (self.deal_size(), self.pegs(), self.rules());
        let scatter = |dealer: &mut Dealer| {
            Position::from_pegs(pegs, iter::repeat_with(|| dealer.peg(pegs)).take(disks.into()))
        };
        let start = scatter(dealer).ok()?;
        let goal = match self {
            Self::Gather => Position::stack(pegs, disks, dealer.peg(pegs)),
            Self::FourPegs => Position::stack(pegs, disks, pegs.last()),
            _ => scatter(dealer),
        };
        let goal = goal.ok()?;
        if self == Self::LongWayRound && !largest_two_swap(start, goal) {
            return None;
        }
        let moves = Route::with_rules(start, goal, rules).ok()?.distance().exact()?;
        let minimum = u8::try_from(moves).ok().filter(|minimum| lengths.contains(minimum))?;
        Some(Puzzle { start, goal, rules, minimum })
    }
}

/// When the two largest disks change places, the largest does best to move twice about half of the
/// time. The player has to work out which half this is.
fn largest_two_swap(start: Position, goal: Position) -> bool {
    let mut trips =
        start.disks().rev().zip(goal.disks().rev()).map(|((_, from), (_, to))| (from, to));
    trips.next().is_some_and(|(from, to)| from != to && trips.next() == Some((to, from)))
}
