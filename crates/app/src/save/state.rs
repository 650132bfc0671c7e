//! Everything that is saved, as the game uses it. No format depends on its layout.

use hanoi_core::Date;

use super::{calendar::Calendar, records::Records, unfinished::Unfinished};
use crate::{limits::FEWEST_DISKS, settings::Settings};

#[derive(Clone, Debug)]
pub struct Saved {
    /// The size last chosen.
    pub disks: u8,
    pub watch_speed: WatchSpeed,
    /// The date last given, on a board with no clock.
    pub date: Option<Date>,
    pub settings: Settings,
    pub calendar: Calendar,
    pub records: Records,
    pub unfinished: Option<Unfinished>,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            disks: FEWEST_DISKS,
            watch_speed: WatchSpeed(2),
            date: None,
            settings: Settings::default(),
            calendar: Calendar::default(),
            records: Records::default(),
            unfinished: None,
        }
    }
}

impl Saved {
    /// Whether replacing the unfinished game would lose any moves.
    pub fn has_game_to_lose(&self) -> bool {
        self.unfinished.as_ref().is_some_and(|game| game.moves > 0)
    }
}

/// How fast the solution plays itself, in moves a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchSpeed(u8);

impl WatchSpeed {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(4), Self(8), Self(20), Self(50)];

    pub const fn moves_a_second(self) -> u8 {
        self.0
    }

    pub const fn millis_a_move(self) -> u32 {
        1000 / self.0 as u32
    }

    pub fn faster(self) -> Option<Self> {
        Self::ALL.into_iter().find(|other| other.0 > self.0)
    }

    pub fn slower(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|other| other.0 < self.0)
    }
}
