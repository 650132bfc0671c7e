//! The best results.

use hanoi_core::Date;
use heapless::Vec;

use crate::{
    limits::{FEWEST_DISKS, MOST_DISKS},
    mode::Mode,
};

/// The modes that have a record for each size.
pub const SIZED_MODES: [Mode; 4] = [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal];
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
    fn best_of(self, other: Self) -> Self {
        Self { wasted: self.wasted.min(other.wasted), millis: self.millis.min(other.millis) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    by_size: [[Option<Score>; SIZES]; SIZED_MODES.len()],
    /// In the order last won, latest last.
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

    /// The daily results in the order last won, latest last.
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
            (_, None) => return false,
        }
        old != Some(best)
    }

    /// A new day displaces the earliest, so a calendar set backwards keeps the later days.
    fn enter_day(&mut self, date: Date, score: Score) {
        self.days.retain(|&(day, _)| day != date);
        if self.days.is_full() {
            let earliest = self.days().map(|(day, _)| day).min();
            self.days.retain(|&(day, _)| Some(day) != earliest);
        }
        // There is room now.
        let _ = self.days.push((date, score));
    }
}

/// The row and column of a mode and size that has a record.
fn place(mode: Mode, disks: u8) -> Option<(usize, usize)> {
    let row = SIZED_MODES.iter().position(|&sized| sized == mode)?;
    let column = usize::from(disks.checked_sub(FEWEST_DISKS)?);
    (column < SIZES).then_some((row, column))
}
