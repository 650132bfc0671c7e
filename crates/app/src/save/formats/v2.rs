//! Format version 2, which is read and no longer written. Frozen: the order and types of the fields
//! here are the format, and every number is the format's own. Large numbers have a fixed width,
//! lowest byte first.

use hanoi_core::{Date, Trail};

use super::{
    legacy::{MODES, Reader, mark_won, read_counts},
    packing::unpack_history,
};
use crate::{
    content::Mode,
    io::{Animation, Controls, Settings, WatchSpeed},
    save::{records::Score, state::Saved, unfinished::Unfinished},
};

pub const VERSION: u8 = 2;

const CONTROLS: [Option<Controls>; 3] = [None, Some(Controls::Cursor), Some(Controls::Direct)];
const ANIMATIONS: [Option<Animation>; 5] = [
    None,
    Some(Animation::None),
    Some(Animation::Fast),
    Some(Animation::Normal),
    Some(Animation::Slow),
];

/// Three to fifteen disks, in each of four modes.
const SIZES: u8 = 4 * 13;
/// What follows each of these tags is a place in `MODES`, or a day.
const MODE_TAG: u32 = 0;
const DAILY_TAG: u32 = 1;

/// Fills in a blank state. `None` unless every part is in range.
pub fn read(fields: &mut Reader<'_>, saved: &mut Saved) -> Option<()> {
    saved.disks = fields.take::<u8>().filter(|disks| (3..=15).contains(disks))?;
    saved.watch_speed = fields.choice(&WatchSpeed::ALL)?;
    saved.settings = read_settings(fields)?;
    if fields.take::<bool>()? {
        saved.date = Some(read_day(fields)?);
    }
    read_records(fields, saved)?;
    read_calendar(fields, saved)?;
    if fields.take::<bool>()? {
        saved.keep_game(read_game(fields)?);
    }
    Some(())
}

fn read_settings(fields: &mut Reader<'_>) -> Option<Settings> {
    Some(Settings {
        controls: fields.choice(&CONTROLS)?,
        animation: fields.choice(&ANIMATIONS)?,
        is_light: fields.take::<Option<bool>>()?,
        is_muted: fields.take::<bool>()?,
        hides_counts: fields.take::<bool>()?,
    })
}

/// The mode and disks of a size's number.
const fn size(number: u8) -> (Mode, u8) {
    (MODES[number as usize / 13], 3 + number % 13)
}

/// A bit for each size that has a record, then those records, then the daily ones, earliest first.
fn read_records(fields: &mut Reader<'_>, saved: &mut Saved) -> Option<()> {
    let sizes_won = u64::from_le_bytes(fields.fixed()?);
    if sizes_won >> SIZES != 0 || fields.count(SIZES.into())? != sizes_won.count_ones() {
        return None;
    }
    for (mode, disks) in (0..SIZES).filter(|number| sizes_won >> number & 1 == 1).map(size) {
        saved.records.set(mode, disks, read_score(fields)?);
    }
    let mut previous = None;
    for _ in 0..fields.count(16)? {
        let date = read_day(fields).filter(|&date| previous < Some(date))?;
        let score = read_score(fields)?;
        saved.calendar.change_day(date, |day| day.best = Some(score));
        previous = Some(date);
    }
    Some(())
}

fn read_score(fields: &mut Reader<'_>) -> Option<Score> {
    Some(Score::new(u32::from_le_bytes(fields.fixed()?), u32::from_le_bytes(fields.fixed()?)))
}

/// The days since 0001-01-01, in three bytes.
fn read_day(fields: &mut Reader<'_>) -> Option<Date> {
    let [low, middle, high] = fields.fixed()?;
    Date::from_day_number(u32::from_le_bytes([low, middle, high, 0]))
}

/// Months, earliest first: 12 × year + the month from zero, then a bit for each day that was won,
/// and one for each that had help.
fn read_calendar(fields: &mut Reader<'_>, saved: &mut Saved) -> Option<()> {
    let mut previous = None;
    for _ in 0..fields.count(17)? {
        let number = fields.take::<u32>().filter(|&number| previous < Some(number))?;
        let (year, month) = ((number / 12).try_into().ok()?, (number % 12) as u8 + 1);
        let days = |bits: [u8; 4]| {
            let is_set = move |day: &u8| u32::from_le_bytes(bits) >> (day - 1) & 1 == 1;
            (1..=32).filter(is_set).map(move |day| Date::new(year, month, day))
        };
        for date in days(fields.fixed()?) {
            mark_won(saved, date.ok()?);
        }
        for date in days(fields.fixed()?) {
            saved.calendar.mark_helped(date.ok()?);
        }
        previous = Some(number);
    }
    Some(())
}

fn read_game(fields: &mut Reader<'_>) -> Option<Unfinished> {
    let mode = match fields.take()? {
        MODE_TAG => fields.choice(&MODES)?,
        DAILY_TAG => Mode::Daily(read_day(fields)?),
        _ => return None,
    };
    let mut game = read_counts(fields, mode)?;
    game.history = unpack_history(fields.take()?)?;
    let trace = &mut game.progress.trace;
    for _ in 0..fields.count(32)? {
        trace.distances.push(u16::from_le_bytes(fields.fixed()?)).ok()?;
    }
    trace.wasteful = fields.take::<u32>()?;
    trace.shift = fields.take::<u8>()?;
    game.progress.trail = Trail::from_bytes(fields.take::<&[u8]>()?.try_into().ok()?);
    Some(game)
}
