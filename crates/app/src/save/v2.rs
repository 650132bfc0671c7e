//! Format version 2. Frozen: these types are the format, field for field, in `postcard`, and every
//! number here is the format's own. Numbers that can be large have a fixed width, lowest byte
//! first, because it is the longest save that has to fit.

use hanoi_core::Date;
use hanoi_display::Trail;
use heapless::Vec;
use postcard::fixint;
use serde::{Deserialize, Serialize};

use super::{
    calendar::{self, Calendar},
    envelope,
    packing::{pack_move, pack_position, unpack_move, unpack_position},
    records::{self, Records},
    state::{Saved, WatchSpeed},
    unfinished::Unfinished,
};
use crate::{
    mode::Mode,
    settings::{Animation, Controls, Settings},
    trace::Trace,
};

pub const VERSION: u8 = 2;

// A choice is saved as its place in one of these.
const MODES: [Mode; 5] =
    [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal, Mode::Custom];
const CONTROLS: [Option<Controls>; 3] = [None, Some(Controls::Cursor), Some(Controls::Direct)];
const ANIMATIONS: [Option<Animation>; 5] = [
    None,
    Some(Animation::None),
    Some(Animation::Fast),
    Some(Animation::Normal),
    Some(Animation::Slow),
];

#[derive(Serialize, Deserialize)]
pub struct Body {
    disks: u8,
    /// The place among the speeds, slowest first.
    watch_speed: u8,
    controls: u8,
    animation: u8,
    is_light: Option<bool>,
    is_muted: bool,
    hides_counts: bool,
    date: Option<Day>,
    /// A bit for each of [`sizes`], lowest first, that has the next of `scores`.
    #[serde(with = "fixint::le")]
    sizes_won: u64,
    scores: Vec<Score, 52>,
    /// Both earliest first.
    days: Vec<(Day, Score), 16>,
    months: Vec<Month, 17>,
    game: Option<Game>,
}

/// The days since 0001-01-01.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Day([u8; 3]);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Score {
    #[serde(with = "fixint::le")]
    wasted: u32,
    #[serde(with = "fixint::le")]
    millis: u32,
}

#[derive(Serialize, Deserialize)]
struct Month {
    /// Twelve times the year, plus the month from zero.
    number: u32,
    /// A bit for each day, the first lowest.
    #[serde(with = "fixint::le")]
    won: u32,
    #[serde(with = "fixint::le")]
    helped: u32,
}

#[derive(Serialize, Deserialize)]
enum Puzzle {
    Mode(u8),
    Daily(Day),
}

#[derive(Serialize, Deserialize)]
struct Game {
    puzzle: Puzzle,
    pegs: u8,
    disks: u8,
    start: u32,
    position: u32,
    moves: u64,
    wasted: u64,
    millis: u32,
    helped: bool,
    /// Two moves to a byte, the earlier in the low half. An odd count leaves a half of zero.
    history: Vec<u8, 32>,
    trace_distances: Vec<[u8; 2], 32>,
    trace_wasteful: u32,
    trace_shift: u8,
    trail: Vec<u8, 46>,
}

fn sizes() -> impl Iterator<Item = (Mode, u8)> {
    MODES[..4].iter().flat_map(|&mode| (3..=15).map(move |disks| (mode, disks)))
}

fn place_in<T: PartialEq>(choices: &[T], choice: &T) -> Option<u8> {
    choices.iter().position(|other| other == choice).map(|place| place as u8)
}

/// Fills in a blank state. `None` unless every part is in range and agrees with the others.
#[inline(never)] // Or the stack would hold a body of every version at once.
pub fn read(bytes: &[u8], saved: &mut Saved) -> Option<()> {
    envelope::open::<Body>(bytes).as_ref()?.fill(saved)
}

impl Body {
    pub fn of(saved: &Saved) -> Option<Self> {
        let Saved { records, settings, .. } = saved;
        let bests = || sizes().map(|(mode, disks)| records.best(mode, disks));
        let month = |&calendar::Month { number, won, helped }| Month { number, won, helped };
        Some(Self {
            disks: saved.disks,
            watch_speed: place_in(&WatchSpeed::ALL, &saved.watch_speed)?,
            controls: place_in(&CONTROLS, &settings.controls)?,
            animation: place_in(&ANIMATIONS, &settings.animation)?,
            is_light: settings.is_light,
            is_muted: settings.is_muted,
            hides_counts: settings.hides_counts,
            date: saved.date.map(Day::of),
            sizes_won: bests().zip(0..).map(|(best, bit)| u64::from(best.is_some()) << bit).sum(),
            scores: bests().flatten().map(Score::of).collect(),
            days: records.days().map(|(date, score)| (Day::of(date), Score::of(score))).collect(),
            months: saved.calendar.months().iter().map(month).collect(),
            game: saved.unfinished.as_ref().and_then(Game::of),
        })
    }

    fn fill(&self, saved: &mut Saved) -> Option<()> {
        let month = |&Month { number, won, helped }| calendar::Month { number, won, helped };
        saved.disks = Some(self.disks).filter(|disks| (3..=15).contains(disks))?;
        saved.watch_speed = *WatchSpeed::ALL.get(usize::from(self.watch_speed))?;
        if let Some(day) = self.date {
            saved.date = Some(day.date()?);
        }
        saved.settings = Settings {
            controls: *CONTROLS.get(usize::from(self.controls))?,
            animation: *ANIMATIONS.get(usize::from(self.animation))?,
            is_light: self.is_light,
            is_muted: self.is_muted,
            hides_counts: self.hides_counts,
        };
        saved.calendar = Calendar::of(self.months.iter().map(month).collect())?;
        if let Some(game) = &self.game {
            saved.unfinished = Some(game.to_unfinished()?);
        }
        self.enter_records(&mut saved.records)
    }

    fn enter_records(&self, records: &mut Records) -> Option<()> {
        if self.sizes_won >> 52 != 0 || self.sizes_won.count_ones() as usize != self.scores.len() {
            return None;
        }
        let won = sizes().zip(0..).filter(|(_, bit)| self.sizes_won >> bit & 1 == 1);
        for (((mode, disks), _), score) in won.zip(&self.scores) {
            records.enter(mode, disks, score.to_live());
        }
        let mut previous = None;
        for (day, score) in &self.days {
            let date = day.date().filter(|&date| previous < Some(date))?;
            records.enter(Mode::Daily(date), 0, score.to_live());
            previous = Some(date);
        }
        Some(())
    }
}

impl Day {
    fn of(date: Date) -> Self {
        let [low, middle, high, _] = date.day_number().to_le_bytes();
        Self([low, middle, high])
    }

    fn date(self) -> Option<Date> {
        let Self([low, middle, high]) = self;
        Date::from_day_number(u32::from_le_bytes([low, middle, high, 0]))
    }
}

impl Score {
    const fn of(records::Score { wasted, millis }: records::Score) -> Self {
        Self { wasted, millis }
    }

    const fn to_live(self) -> records::Score {
        records::Score { wasted: self.wasted, millis: self.millis }
    }
}

impl Game {
    fn of(game: &Unfinished) -> Option<Self> {
        let pack_pair =
            |pair: &[_]| pair.iter().rfold(0, |byte, &step| byte << 4 | pack_move(step));
        Some(Self {
            puzzle: match game.mode {
                Mode::Daily(date) => Puzzle::Daily(Day::of(date)),
                mode => Puzzle::Mode(place_in(&MODES, &mode)?),
            },
            pegs: game.start.peg_count().get() as u8,
            disks: game.start.disk_count(),
            start: pack_position(game.start),
            position: pack_position(game.position),
            moves: game.moves,
            wasted: game.wasted,
            millis: game.millis,
            helped: game.helped,
            history: game.history.chunks(2).map(pack_pair).collect(),
            trace_distances: game.trace.distances.iter().map(|left| left.to_le_bytes()).collect(),
            trace_wasteful: game.trace.wasteful,
            trace_shift: game.trace.shift,
            trail: Vec::from_array(game.trail.to_bytes()),
        })
    }

    fn to_unfinished(&self) -> Option<Unfinished> {
        let halves = self.history.iter().flat_map(|byte| [byte & 0xF, byte >> 4]);
        let unfinished = Unfinished {
            mode: match self.puzzle {
                Puzzle::Mode(place) => *MODES.get(usize::from(place))?,
                Puzzle::Daily(day) => Mode::Daily(day.date()?),
            },
            start: unpack_position(self.start, self.pegs, self.disks)?,
            position: unpack_position(self.position, self.pegs, self.disks)?,
            moves: self.moves,
            wasted: self.wasted,
            millis: self.millis,
            helped: self.helped,
            history: halves.filter(|&half| half != 0).map(unpack_move).collect::<Option<_>>()?,
            trace: Trace {
                distances: self.trace_distances.iter().copied().map(u16::from_le_bytes).collect(),
                wasteful: self.trace_wasteful,
                shift: self.trace_shift,
            },
            trail: Trail::from_bytes(self.trail.as_slice().try_into().ok()?),
        };
        unfinished.game().is_some().then_some(unfinished)
    }
}
