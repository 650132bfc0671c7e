//! The best results.

use hanoi_core::{Date, PegCount, fewest_moves};
use heapless::Vec;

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

    /// A new day displaces the earliest, but never one that is later than itself.
    fn enter_day(&mut self, date: Date, score: Score) {
        self.days.retain(|&(day, _)| day != date);
        if self.days.is_full() && self.days[0].0 < date {
            self.days.remove(0);
        }
        let place = self.days.partition_point(|&(day, _)| day < date);
        // With no room even now, this day is the earliest of all, and is the one to go.
        let _ = self.days.insert(place, (date, score));
    }
}

/// The row and column of a mode and size that has a record.
fn place(mode: Mode, disks: u8) -> Option<(usize, usize)> {
    let row = SIZED_MODES.iter().position(|&sized| sized == mode)?;
    let column = usize::from(disks.checked_sub(FEWEST_DISKS)?);
    (column < SIZES).then_some((row, column))
}
