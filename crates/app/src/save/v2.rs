//! Format version 2. Frozen: the order and types of the fields here are the format, and every number
//! is the format's own. Numbers that can be large have a fixed width, lowest byte first, because it
//! is the longest save that has to fit.

use hanoi_core::Date;
use hanoi_display::Trail;

use super::{
    calendar::{Calendar, Month},
    fields::{Reader, Writer},
    packing::{MODES, pack_move, read_progress, unpack_move, write_progress},
    records::{Records, Score},
    state::{Saved, WatchSpeed},
    unfinished::Unfinished,
};
use crate::{
    mode::Mode,
    settings::{Animation, Controls, Settings},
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
    read_records(fields, &mut saved.records)?;
    read_calendar(fields, &mut saved.calendar)?;
    if fields.take::<bool>()? {
        read_game(fields, &mut saved.unfinished)?;
    }
    Some(())
}

pub fn write(fields: &mut Writer<'_>, saved: &Saved) -> Option<()> {
    fields.put(saved.disks)?;
    fields.choice(&WatchSpeed::ALL, saved.watch_speed)?;
    write_settings(fields, saved.settings)?;
    fields.put(saved.date.is_some())?;
    if let Some(date) = saved.date {
        write_day(fields, date)?;
    }
    write_records(fields, &saved.records)?;
    write_calendar(fields, &saved.calendar)?;
    fields.put(saved.unfinished.is_some())?;
    saved.unfinished.as_ref().map_or(Some(()), |game| write_game(fields, game))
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

fn write_settings(fields: &mut Writer<'_>, settings: Settings) -> Option<()> {
    fields.choice(&CONTROLS, settings.controls)?;
    fields.choice(&ANIMATIONS, settings.animation)?;
    fields.put(settings.is_light)?;
    fields.put(settings.is_muted)?;
    fields.put(settings.hides_counts)
}

/// The mode and disks of a size's number.
const fn size(number: u8) -> (Mode, u8) {
    (MODES[number as usize / 13], 3 + number % 13)
}

/// A bit for each size that has a record, then those records, then the daily ones, earliest first.
fn read_records(fields: &mut Reader<'_>, records: &mut Records) -> Option<()> {
    let sizes_won = u64::from_le_bytes(fields.fixed()?);
    if sizes_won >> SIZES != 0 || fields.count(SIZES.into())? != sizes_won.count_ones() {
        return None;
    }
    for (mode, disks) in (0..SIZES).filter(|number| sizes_won >> number & 1 == 1).map(size) {
        records.enter(mode, disks, read_score(fields)?);
    }
    let mut previous = None;
    for _ in 0..fields.count(16)? {
        let date = read_day(fields).filter(|&date| previous < Some(date))?;
        records.enter(Mode::Daily(date), 0, read_score(fields)?);
        previous = Some(date);
    }
    Some(())
}

fn write_records(fields: &mut Writer<'_>, records: &Records) -> Option<()> {
    let bests = (0..SIZES).map(size).map(|(mode, disks)| records.best(mode, disks));
    let sizes_won = bests.clone().rfold(0_u64, |bits, best| bits << 1 | u64::from(best.is_some()));
    fields.fixed(&sizes_won.to_le_bytes())?;
    fields.put(sizes_won.count_ones())?;
    for score in bests.flatten() {
        write_score(fields, score)?;
    }
    fields.count(records.days().count())?;
    for (date, score) in records.days() {
        write_day(fields, date)?;
        write_score(fields, score)?;
    }
    Some(())
}

fn read_score(fields: &mut Reader<'_>) -> Option<Score> {
    let (wasted, millis) = (fields.fixed()?, fields.fixed()?);
    Some(Score { wasted: u32::from_le_bytes(wasted), millis: u32::from_le_bytes(millis) })
}

fn write_score(fields: &mut Writer<'_>, score: Score) -> Option<()> {
    fields.fixed(&score.wasted.to_le_bytes())?;
    fields.fixed(&score.millis.to_le_bytes())
}

/// The days since 0001-01-01, in three bytes.
fn read_day(fields: &mut Reader<'_>) -> Option<Date> {
    let [low, middle, high] = fields.fixed()?;
    Date::from_day_number(u32::from_le_bytes([low, middle, high, 0]))
}

fn write_day(fields: &mut Writer<'_>, date: Date) -> Option<()> {
    fields.fixed(&date.day_number().to_le_bytes()[..3])
}

fn read_calendar(fields: &mut Reader<'_>, calendar: &mut Calendar) -> Option<()> {
    for _ in 0..fields.count(17)? {
        calendar.append(Month {
            number: fields.take::<u32>()?,
            won: u32::from_le_bytes(fields.fixed()?),
            helped: u32::from_le_bytes(fields.fixed()?),
        })?;
    }
    Some(())
}

fn write_calendar(fields: &mut Writer<'_>, calendar: &Calendar) -> Option<()> {
    fields.count(calendar.months().len())?;
    for month in calendar.months() {
        fields.put(month.number)?;
        fields.fixed(&month.won.to_le_bytes())?;
        fields.fixed(&month.helped.to_le_bytes())?;
    }
    Some(())
}

/// The history has two moves to a byte, the earlier in the low half. An odd count leaves a half of
/// zero.
fn read_game(fields: &mut Reader<'_>, unfinished: &mut Option<Unfinished>) -> Option<()> {
    let mode = match fields.take()? {
        MODE_TAG => fields.choice(&MODES)?,
        DAILY_TAG => Mode::Daily(read_day(fields)?),
        _ => return None,
    };
    let game = unfinished.insert(read_progress(fields, mode)?);
    for _ in 0..fields.count(32)? {
        let pair: u8 = fields.take()?;
        for half in [pair & 0xF, pair >> 4].into_iter().filter(|&half| half != 0) {
            game.history.push(unpack_move(half)?).ok()?;
        }
    }
    for _ in 0..fields.count(32)? {
        game.trace.distances.push(u16::from_le_bytes(fields.fixed()?)).ok()?;
    }
    game.trace.wasteful = fields.take::<u32>()?;
    game.trace.shift = fields.take::<u8>()?;
    game.trail = Trail::from_bytes(fields.take::<&[u8]>()?.try_into().ok()?);
    Some(())
}

fn write_game(fields: &mut Writer<'_>, game: &Unfinished) -> Option<()> {
    if let Mode::Daily(date) = game.mode {
        fields.put(DAILY_TAG)?;
        write_day(fields, date)?;
    } else {
        fields.put(MODE_TAG)?;
        fields.choice(&MODES, game.mode)?;
    }
    write_progress(fields, game)?;
    fields.count(game.history.len().div_ceil(2))?;
    for pair in game.history.chunks(2) {
        fields.put(pair.iter().rfold(0_u8, |byte, &step| byte << 4 | pack_move(step)))?;
    }
    fields.count(game.trace.distances.len())?;
    for distance in &game.trace.distances {
        fields.fixed(&distance.to_le_bytes())?;
    }
    fields.put(game.trace.wasteful)?;
    fields.put(game.trace.shift)?;
    fields.count(Trail::BYTES)?;
    fields.fixed(&game.trail.to_bytes())
}
