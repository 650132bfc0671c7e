//! Format version 1, which is read and no longer written. Frozen: the order and types of the fields
//! here are the format, and every number is the format's own, whatever the game's limits.

use hanoi_core::Date;
use hanoi_display::Trail;

use super::{
    fields::Reader,
    packing::{MODES, read_progress, unpack_move},
    records::{Records, Score},
    state::{Saved, WatchSpeed},
    unfinished::Unfinished,
};
use crate::mode::Mode;

pub const VERSION: u8 = 1;

/// The largest size with a record, for each mode that has them. The smallest is three.
const LARGEST_RECORD: [u8; 4] = [15, 15, 15, 10];
const MOST_DAYS: usize = 16;
/// Dates are the number YYYYMMDD.
const NO_DATE: u32 = 0;

/// Fills in a blank state. `None` unless every part is in range.
pub fn read(fields: &mut Reader<'_>, saved: &mut Saved) -> Option<()> {
    saved.disks = fields.take::<u8>().filter(|disks| (3..=15).contains(disks))?;
    saved.watch_speed = fields.choice(&WatchSpeed::ALL)?;
    let (date, helped_day): (u32, u32) = (fields.take()?, fields.take()?);
    if date != NO_DATE {
        saved.date = Some(unpack_date(date)?);
    }
    for _ in 0..fields.count(63)? {
        read_record(fields, &mut saved.records)?;
    }
    saved.records.days().for_each(|(date, _)| saved.calendar.mark_won(date));
    if helped_day != NO_DATE {
        saved.calendar.mark_helped(unpack_date(helped_day)?);
    }
    if fields.take::<bool>()? {
        read_game(fields, &mut saved.unfinished)?;
    }
    Some(())
}

fn read_record(fields: &mut Reader<'_>, records: &mut Records) -> Option<()> {
    // 16 × mode + disks, or a date.
    let puzzle: u32 = fields.take()?;
    let score = Score { wasted: fields.take::<u32>()?, millis: fields.take::<u32>()? };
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
    records.enter(mode, disks, score);
    Some(())
}

fn read_game(fields: &mut Reader<'_>, unfinished: &mut Option<Unfinished>) -> Option<()> {
    // A mode, or a date.
    let puzzle: u32 = fields.take()?;
    let mode = match MODES.get(puzzle as usize) {
        Some(&mode) => mode,
        None => Mode::Daily(unpack_date(puzzle)?),
    };
    let game = unfinished.insert(read_progress(fields, mode)?);
    for _ in 0..fields.count(64)? {
        game.history.push(unpack_move(fields.take()?)?).ok()?;
    }
    for _ in 0..fields.count(32)? {
        game.trace.distances.push(fields.take::<u16>()?).ok()?;
    }
    game.trace.wasteful = fields.take::<u32>()?;
    game.trace.shift = fields.take::<u8>()?;
    game.trail = trail_of(game)?;
    Some(())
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
