//! Format version 1. Frozen: these types are the format, field for field, in `postcard`, and every
//! number here is the format's own, whatever the game's limits become.

use hanoi_core::{Date, Peg, PegCount, Position};
use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{
    records::{Records, Score},
    state::{Saved, WatchSpeed},
    unfinished::Unfinished,
};
use crate::{mode::Mode, trace::Trace};

pub const VERSION: u8 = 1;

/// Modes are saved by their place here, and a daily deal as its date.
const MODES: [Mode; 5] =
    [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal, Mode::Custom];
/// The largest size with a record, for each mode that has them. The smallest is three.
const LARGEST_RECORD: [u8; 4] = [15, 15, 15, 10];
const MOST_DAYS: usize = 16;
/// Dates are the number YYYYMMDD.
const NO_DATE: u32 = 0;

#[derive(Serialize, Deserialize)]
pub struct Body {
    disks: u8,
    /// The place among the speeds, slowest first.
    watch_speed: u8,
    date: u32,
    helped_day: u32,
    records: Vec<Record, 63>,
    game: Option<Game>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    /// 16 × mode + disks, or a date.
    puzzle: u32,
    wasted: u32,
    millis: u32,
}

#[derive(Serialize, Deserialize)]
struct Game {
    mode: u32,
    pegs: u8,
    disks: u8,
    /// Positions take two bits a disk, smallest lowest.
    start: u32,
    position: u32,
    moves: u64,
    wasted: u64,
    millis: u32,
    helped: bool,
    /// Each move is 4 × from + to.
    history: Vec<u8, 64>,
    trace_distances: Vec<u16, 32>,
    trace_wasteful: u32,
    trace_shift: u8,
}

impl Body {
    pub fn of(saved: &Saved) -> Option<Self> {
        let record = |puzzle, Score { wasted, millis }| Record { puzzle, wasted, millis };
        let mut records = Vec::new();
        for ((mode, largest), place) in MODES.into_iter().zip(LARGEST_RECORD).zip(0..) {
            for disks in 3..=largest {
                if let Some(score) = saved.records.best(mode, disks) {
                    records.push(record(16 * place + u32::from(disks), score)).ok()?;
                }
            }
        }
        for (date, score) in saved.records.days() {
            records.push(record(pack_date(date), score)).ok()?;
        }
        Some(Self {
            disks: saved.disks,
            watch_speed: WatchSpeed::ALL.iter().position(|&speed| speed == saved.watch_speed)?
                as u8,
            date: saved.date.map_or(NO_DATE, pack_date),
            helped_day: saved.helped_day.map_or(NO_DATE, pack_date),
            records,
            game: saved.unfinished.as_ref().and_then(Game::of),
        })
    }

    /// `None` unless every part is in range and agrees with the others.
    pub fn into_saved(self) -> Option<Saved> {
        let optional_date =
            |packed| if packed == NO_DATE { Some(None) } else { unpack_date(packed).map(Some) };
        Some(Saved {
            disks: Some(self.disks).filter(|disks| (3..=15).contains(disks))?,
            watch_speed: *WatchSpeed::ALL.get(usize::from(self.watch_speed))?,
            date: optional_date(self.date)?,
            helped_day: optional_date(self.helped_day)?,
            records: read_records(&self.records)?,
            unfinished: match &self.game {
                Some(game) => Some(game.to_unfinished()?),
                None => None,
            },
        })
    }
}

fn read_records(list: &[Record]) -> Option<Records> {
    let mut records = Records::default();
    for &Record { puzzle, wasted, millis } in list {
        let (place, disks) = ((puzzle / 16) as usize, (puzzle % 16) as u8);
        let mode = match LARGEST_RECORD.get(place) {
            Some(&largest) if (3..=largest).contains(&disks) => MODES[place],
            None if records.days().count() < MOST_DAYS => Mode::Daily(unpack_date(puzzle)?),
            _ => return None,
        };
        let is_repeated = records.best(mode, disks).is_some();
        if is_repeated {
            return None;
        }
        records.enter(mode, disks, Score { wasted, millis });
    }
    Some(records)
}

impl Game {
    fn of(game: &Unfinished) -> Option<Self> {
        Some(Self {
            mode: match game.mode {
                Mode::Daily(date) => pack_date(date),
                mode => MODES.iter().position(|&other| other == mode)? as u32,
            },
            pegs: game.start.peg_count().get() as u8,
            disks: game.start.disk_count(),
            start: pack_position(game.start),
            position: pack_position(game.position),
            moves: game.moves,
            wasted: game.wasted,
            millis: game.millis,
            helped: game.helped,
            history: game.history.iter().map(|&(from, to)| 4 * from as u8 + to as u8).collect(),
            trace_distances: game.trace.distances.clone(),
            trace_wasteful: game.trace.wasteful,
            trace_shift: game.trace.shift,
        })
    }

    fn to_unfinished(&self) -> Option<Unfinished> {
        let unpack_move = |&step: &u8| {
            Some((Peg::from_index(usize::from(step / 4))?, Peg::from_index(usize::from(step % 4))?))
        };
        let unfinished = Unfinished {
            mode: match MODES.get(self.mode as usize) {
                Some(&mode) => mode,
                None => Mode::Daily(unpack_date(self.mode)?),
            },
            start: self.unpack_position(self.start)?,
            position: self.unpack_position(self.position)?,
            moves: self.moves,
            wasted: self.wasted,
            millis: self.millis,
            helped: self.helped,
            history: self.history.iter().map(unpack_move).collect::<Option<_>>()?,
            trace: Trace {
                distances: self.trace_distances.clone(),
                wasteful: self.trace_wasteful,
                shift: self.trace_shift,
            },
        };
        unfinished.game().is_some().then_some(unfinished)
    }

    fn unpack_position(&self, packed: u32) -> Option<Position> {
        if self.disks > 15 || packed >> (2 * self.disks) != 0 {
            return None;
        }
        let pegs = (0..self.disks).map(|disk| Peg::ALL[(packed >> (2 * disk) & 0b11) as usize]);
        Position::from_pegs(PegCount::new(self.pegs.into())?, pegs).ok()
    }
}

fn pack_position(position: Position) -> u32 {
    position.disks().rev().fold(0, |packed, (_, peg)| packed << 2 | peg as u32)
}

fn pack_date(date: Date) -> u32 {
    u32::from(date.year()) * 10_000 + u32::from(date.month()) * 100 + u32::from(date.day())
}

fn unpack_date(packed: u32) -> Option<Date> {
    let year = (packed / 10_000).try_into().ok()?;
    Date::new(year, (packed / 100 % 100) as u8, (packed % 100) as u8).ok()
}
