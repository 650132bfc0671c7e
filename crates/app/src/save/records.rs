//! The best results.

use hanoi_core::{Date, PegCount, fewest_moves};
use heapless::Vec;

use super::latest;
use crate::{
    limits::{FEWEST_DISKS, MOST_DISKS},
    mode::Mode,
};

/// The modes that have a record for each size.
const SIZED_MODES: [Mode; 4] = [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal];
const SIZES: usize = (MOST_DISKS - FEWEST_DISKS + 1) as usize;
/// How many daily results are kept.
pub const DAYS: usize = 16;

/// The two bests stand apart: they may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub wasted: u32,
    pub millis: u32,
}

impl Score {
    /// Three for a perfect game; two for wasting at most a third of what a full stack takes.
    pub fn stars(self, pegs: PegCount, disks: u8) -> u8 {
        match u64::from(self.wasted) {
            0 => 3,
            wasted if 3 * wasted <= fewest_moves(pegs, disks).unwrap_or(0) => 2,
            _ => 1,
        }
    }

    /// What a record counts: moves for a stack, wasted moves for a deal.
    pub fn count(self, mode: Mode, disks: u8) -> u64 {
        let minimum = fewest_moves(mode.pegs(), disks).ok().filter(|_| mode.is_stacked());
        minimum.unwrap_or(0) + u64::from(self.wasted)
    }

    fn best_of(self, other: Self) -> Self {
        Self { wasted: self.wasted.min(other.wasted), millis: self.millis.min(other.millis) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    by_size: [[Option<Score>; SIZES]; SIZED_MODES.len()],
    /// Earliest first.
    days: Vec<(Date, Score), DAYS>,
}

impl Records {
    pub fn best(&self, mode: Mode, disks: u8) -> Option<Score> {
        if let Mode::Daily(date) = mode {
            return self.days().find(|&(day, _)| day == date).map(|(_, score)| score);
        }
        let (row, column) = place(mode, disks)?;
        self.by_size[row][column]
    }

    pub fn is_empty(&self) -> bool {
        self.days.is_empty() && self.by_size.as_flattened().iter().all(Option::is_none)
    }

    /// The daily results, earliest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (Date, Score)> {
        self.days.iter().copied()
    }

    /// Enters a result, and says whether it is a record.
    pub fn enter(&mut self, mode: Mode, disks: u8, score: Score) -> bool {
        let old = self.best(mode, disks);
        let best = old.map_or(score, |old| old.best_of(score));
        match (mode, place(mode, disks)) {
            (Mode::Daily(date), _) => self.enter_day(date, best),
            (_, Some((row, column))) => self.by_size[row][column] = Some(best),
            (_, None) => {}
        }
        self.best(mode, disks) != old
    }

    fn enter_day(&mut self, date: Date, score: Score) {
        match self.days.iter_mut().find(|(day, _)| *day == date) {
            Some((_, kept)) => *kept = score,
            None => latest::insert(&mut self.days, (date, score), |&(day, _)| day),
        }
    }
}

/// The row and column of a mode and size that has a record.
fn place(mode: Mode, disks: u8) -> Option<(usize, usize)> {
    let row = SIZED_MODES.iter().position(|&sized| sized == mode)?;
    let column = usize::from(disks.checked_sub(FEWEST_DISKS)?);
    (column < SIZES).then_some((row, column))
}
