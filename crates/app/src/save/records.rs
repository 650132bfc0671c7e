//! The best results.

use hanoi_core::Position;
use heapless::Vec;
use serde::Serialize;

use super::{Day, take};
use crate::{FEWEST_DISKS, MOST_DISKS, mode::Mode};

/// How many daily results are kept. A new day displaces the earliest, so a calendar set backwards
/// keeps the later days.
const DAYS: usize = 16;
/// Three modes have every size, and the four-peg deal stops at ten.
const SIZES: usize = 3 * (MOST_DISKS - FEWEST_DISKS + 1) as usize
    + (Position::MAX_FOUR_PEG_DEAL - FEWEST_DISKS + 1) as usize;
const SIZED_MODES: [Mode; 4] = [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal];

/// The two bests stand apart: they may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub wasted: u32,
    pub millis: u32,
}

/// A mode and size as one number: 16 × the mode's place in [`SIZED_MODES`] + disks, or a [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Contest(u32);

impl Contest {
    fn new(mode: Mode, disks: u8) -> Option<Self> {
        if let Mode::Daily(date) = mode {
            return Some(Self(Day::from(date).0));
        }
        let most = if mode == Mode::FourPegDeal { Position::MAX_FOUR_PEG_DEAL } else { MOST_DISKS };
        let place = SIZED_MODES.iter().position(|&sized| sized == mode)?;
        (FEWEST_DISKS..=most).contains(&disks).then_some(Self(16 * place as u32 + u32::from(disks)))
    }

    fn parts(self) -> Option<(Mode, u8)> {
        match SIZED_MODES.get((self.0 / 16) as usize) {
            Some(&mode) => Some((mode, (self.0 % 16) as u8)),
            None => Some((Mode::Daily(Day(self.0).date()?), 0)),
        }
    }

    const fn is_daily(self) -> bool {
        self.0 >= 16 * SIZED_MODES.len() as u32
    }
}

/// In the order last won, latest last.
#[derive(Clone, Debug, Serialize)]
pub struct Records(Vec<(Contest, Score), { SIZES + DAYS }, u8>);

impl Records {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn best(&self, mode: Mode, disks: u8) -> Option<Score> {
        let contest = Contest::new(mode, disks)?;
        self.0.iter().find(|(other, _)| *other == contest).map(|&(_, score)| score)
    }

    /// The days that have a result, latest win first.
    pub fn days(&self) -> impl Iterator<Item = Mode> {
        let days = self.0.iter().rev().filter(|(contest, _)| contest.is_daily());
        days.filter_map(|(contest, _)| Some(contest.parts()?.0))
    }

    /// Enters a result, and says whether it is a record.
    pub fn enter(&mut self, mode: Mode, disks: u8, score: Score) -> bool {
        let Some(contest) = Contest::new(mode, disks) else { return false };
        let old = self.best(mode, disks);
        let best = old.map_or(score, |old| Score {
            wasted: old.wasted.min(score.wasted),
            millis: old.millis.min(score.millis),
        });
        let crowded = old.is_none() && contest.is_daily() && self.days().count() == DAYS;
        let days = self.0.iter().map(|(other, _)| *other).filter(|other| other.is_daily());
        let displaced = days.min().filter(|_| crowded).unwrap_or(contest);
        self.0.retain(|(other, _)| *other != displaced);
        // There is room for every size and for `DAYS` days.
        let _ = self.0.push((contest, best));
        old != Some(best)
    }

    pub(super) fn read(&mut self, bytes: &mut &[u8]) -> Option<()> {
        for _ in 0..take::<u32>(bytes)? {
            let contest = Contest(take(bytes)?);
            self.0.push((contest, Score { wasted: take(bytes)?, millis: take(bytes)? })).ok()?;
        }
        Some(())
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_known = |contest: Contest| {
            contest.parts().and_then(|(mode, disks)| Contest::new(mode, disks)) == Some(contest)
        };
        let is_alone = |contest| self.0.iter().filter(|(other, _)| *other == contest).count() == 1;
        self.days().count() <= DAYS
            && self.0.iter().all(|&(contest, _)| is_known(contest) && is_alone(contest))
    }
}
