//! Exact four-peg distances for up to 15 disks. The crate's README explains the method.

mod gates;
#[cfg(test)]
mod generate;
mod numbering;
mod set;

use core::{fmt, mem};

use crate::{Disk, Distance, Error, Hint, Move, Peg, PegCount, Position};
use numbering::{Pair, Renaming, SMALL_DISKS, large_part, small_part};
use set::Set;

/// The 16 KiB workspace that makes four-peg distances and hints exact, for up to 15 disks out of
/// place. It keeps nothing between uses, so it can be a `static` or live on the stack for one call.
///
/// ```
/// use hanoi_core::{Distance, FourPegSearch, Game, Position};
///
/// let start: Position = "DDDBACCCCCCCAAA".parse()?;
/// let mut search = FourPegSearch::new();
/// assert_eq!(start.solve().refined(&mut search).count(), 46);
///
/// let mut game = Game::<15>::new(start)?;
/// game.refine(&mut search);
/// assert_eq!(game.distance(), Distance::Exact(46));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct FourPegSearch {
    sets: [Set; 2],
}

impl FourPegSearch {
    /// The most disks that may be out of place, not counting those home at the bottom.
    pub const MAX_DISKS: u8 = numbering::DISKS as u8;

    /// An empty workspace.
    #[must_use]
    #[inline]
    pub const fn new() -> Self {
        Self { sets: [Set::EMPTY, Set::EMPTY] }
    }

    /// The fewest moves that gather every disk on `goal`, and the first of them unless there are
    /// none. This always searches. [`Game::refine`](crate::Game::refine) and
    /// [`Route::refined`](crate::Route::refined) search only where they have a bound.
    ///
    /// # Errors
    /// [`Error::NeedsFourPegs`]; [`Error::TooManyDisks`] with more than 15 out of place.
    pub fn shortest(
        &mut self,
        position: &Position,
        goal: Peg,
    ) -> Result<(u64, Option<Move>), Error> {
        if position.peg_count() != PegCount::Four {
            return Err(Error::NeedsFourPegs);
        }
        let Some(largest) = Disk::largest_in(position.set_off(goal)) else { return Ok((0, None)) };
        let too_many = Error::TooManyDisks { limit: Self::MAX_DISKS };
        if largest.get() > Self::MAX_DISKS {
            return Err(too_many);
        }
        // XOR with the goal's number renames the pegs so that the goal is 0.
        let number_of = |peg: Peg| peg as u32 ^ goal as u32;
        let disks = position.up_to(largest.get()).disks();
        let number = disks.rev().fold(0, |number, (_, peg)| number << 2 | number_of(peg));
        let renaming = Renaming::to_lowest(large_part(number));
        let (distance, pair) = self.search(renaming.position(number)).ok_or(too_many)?;
        let is_crossed = |peg| pair.contains(renaming.peg(number_of(peg)));
        let step = position.legal_moves().find(|step| is_crossed(step.from) && is_crossed(step.to));
        Ok((distance.into(), step))
    }

    /// Makes a position's bound exact and its hint a best move, if the search reaches so far. A
    /// bound that proves right keeps its hint.
    pub(crate) fn refine(
        &mut self,
        position: &Position,
        distance: &mut Distance,
        hint: &mut Option<Hint>,
    ) {
        let (Distance::AtMost(bound), Some(hint)) = (*distance, hint) else { return };
        let Ok((moves, Some(step))) = self.shortest(position, hint.target) else { return };
        *distance = Distance::Exact(moves);
        if moves < bound {
            hint.step = step;
        }
    }

    /// Searches outwards from the gates, letting each in at its own distance, until `position` is
    /// one of them or one move away. Returns its distance and the pegs of a best move.
    fn search(&mut self, position: u32) -> Option<(u8, Pair)> {
        let mut groups = gates::groups(large_part(position))?.peekable();
        let neighbours = Pair::ALL.map(|pair| pair.cross(position, SMALL_DISKS).map(small_part));
        let [mut reached, mut spare] = self.sets.each_mut();
        reached.clear();
        for distance in groups.peek()?.distance..u8::MAX {
            while let Some(group) = groups.next_if(|group| group.distance == distance) {
                for &choices in group.gates {
                    reached.insert(group.free.gate(choices));
                }
                if reached.contains(small_part(position)) {
                    return Some((distance, group.free));
                }
            }
            for (pair, neighbour) in Pair::ALL.into_iter().zip(neighbours) {
                if neighbour.is_some_and(|neighbour| reached.contains(neighbour)) {
                    return Some((distance + 1, pair));
                }
            }
            spare.surround(reached);
            mem::swap(&mut reached, &mut spare);
        }
        None
    }
}

impl Default for FourPegSearch {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for FourPegSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FourPegSearch").finish_non_exhaustive()
    }
}
