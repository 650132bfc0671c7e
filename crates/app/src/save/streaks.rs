//! Daily deals won on days in a row.

use hanoi_core::Date;

use super::recent::Recent;

/// Only one streak is current. The others are kept so that a few wins under a wrong clock cannot
/// push it out.
const MOST_RUNS: usize = 6;

/// Days in a row, by their [`Date::day_number`].
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub first: u32,
    pub last: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Streaks {
    pub runs: Recent<Run, MOST_RUNS>,
}

impl Streaks {
    /// The days won in a row up to `today`, or up to yesterday while today is still to be won.
    pub fn up_to(&self, today: Date) -> u32 {
        let today = today.day_number();
        let current = self.runs.iter().find(|run| (run.first..=run.last + 1).contains(&today));
        current.map_or(0, |run| run.last.min(today) - run.first + 1)
    }

    /// Adds a day, and joins it to the runs that it touches.
    pub fn extend(&mut self, date: Date) {
        let day = date.day_number();
        let mut joined = Run { first: day, last: day };
        while let Some(run) = self.runs.remove(|run| run.first <= day + 1 && day <= run.last + 1) {
            joined = Run { first: joined.first.min(run.first), last: joined.last.max(run.last) };
        }
        // Scattered wins push out one another, and not a streak.
        self.runs.make_room(|run| run.first == run.last);
        self.runs.push(joined);
    }
}
