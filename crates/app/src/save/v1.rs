//! Format version 1, which is read and no longer written. Frozen: these types are the format, field
//! for field, in `postcard`, and every number here is the format's own, whatever the game's limits.

use hanoi_core::{Date, Position};
use hanoi_display::Trail;
use heapless::Vec;
use serde::Deserialize;

use super::{
    envelope, packing,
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

#[derive(Deserialize)]
struct Body {
    disks: u8,
    /// The place among the speeds, slowest first.
    watch_speed: u8,
    date: u32,
    helped_day: u32,
    records: Vec<Record, 63>,
    game: Option<Game>,
}

#[derive(Deserialize)]
struct Record {
    /// 16 × mode + disks, or a date.
    puzzle: u32,
    wasted: u32,
    millis: u32,
}

#[derive(Deserialize)]
struct Game {
    mode: u32,
    pegs: u8,
    disks: u8,
    start: u32,
    position: u32,
    moves: u64,
    wasted: u64,
    millis: u32,
    helped: bool,
    history: Vec<u8, 64>,
    trace_distances: Vec<u16, 32>,
    trace_wasteful: u32,
    trace_shift: u8,
}

/// Fills in a blank state. `None` unless every part is in range and agrees with the others.
#[inline(never)] // Or the stack would hold a body of every version at once.
pub fn read(bytes: &[u8], saved: &mut Saved) -> Option<()> {
    envelope::open::<Body>(bytes).as_ref()?.fill(saved)
}

impl Body {
    fn fill(&self, saved: &mut Saved) -> Option<()> {
        saved.disks = Some(self.disks).filter(|disks| (3..=15).contains(disks))?;
        saved.watch_speed = *WatchSpeed::ALL.get(usize::from(self.watch_speed))?;
        if self.date != NO_DATE {
            saved.date = Some(unpack_date(self.date)?);
        }
        enter_records(&self.records, &mut saved.records)?;
        saved.records.days().for_each(|(date, _)| saved.calendar.mark_won(date));
        if self.helped_day != NO_DATE {
            saved.calendar.mark_helped(unpack_date(self.helped_day)?);
        }
        if let Some(game) = &self.game {
            saved.unfinished = Some(game.to_unfinished()?);
        }
        Some(())
    }
}

fn enter_records(list: &[Record], records: &mut Records) -> Option<()> {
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
    Some(())
}

impl Game {
    fn to_unfinished(&self) -> Option<Unfinished> {
        let mut unfinished = Unfinished {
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
            history: self
                .history
                .iter()
                .copied()
                .map(packing::unpack_move)
                .collect::<Option<_>>()?,
            trace: Trace {
                distances: self.trace_distances.clone(),
                wasteful: self.trace_wasteful,
                shift: self.trace_shift,
            },
            trail: Trail::EMPTY,
        };
        unfinished.trail = trail_of(&unfinished)?;
        unfinished.game().is_some().then_some(unfinished)
    }

    fn unpack_position(&self, packed: u32) -> Option<Position> {
        packing::unpack_position(packed, self.pegs, self.disks)
    }
}

/// This format has no trail, so the map shows the moves that can still be undone.
fn trail_of(game: &Unfinished) -> Option<Trail> {
    let (mut position, mut trail) = (game.position, Trail::EMPTY);
    for &(from, to) in game.history.iter().rev() {
        let step = position.play(to, from).ok()?;
        trail.add(position, step);
    }
    Some(trail)
}

fn unpack_date(packed: u32) -> Option<Date> {
    let year = (packed / 10_000).try_into().ok()?;
    Date::new(year, (packed / 100 % 100) as u8, (packed % 100) as u8).ok()
}
