//! Format version 1, which is read and no longer written. Frozen: the order and types of the fields
//! here are the format, and every number is the format's own, whatever the game's limits.

use hanoi_core::{Date, Trail};

use super::{
    legacy::{MODES, Reader, mark_won, read_counts},
    packing::unpack_move,
};
use crate::{
    content::Mode,
    io::WatchSpeed,
    save::{records::Score, state::Saved, unfinished::Unfinished},
};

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
        read_record(fields, saved)?;
    }
    if helped_day != NO_DATE {
        saved.calendar.mark_helped(unpack_date(helped_day)?);
    }
    if fields.take::<bool>()? {
        saved.keep_game(read_game(fields)?);
    }
    Some(())
}

fn read_record(fields: &mut Reader<'_>, saved: &mut Saved) -> Option<()> {
    // 16 × mode + disks, or a date.
    let puzzle: u32 = fields.take()?;
    let score = Score::new(fields.take()?, fields.take()?);
    let (place, disks) = ((puzzle / 16) as usize, (puzzle % 16) as u8);
    let mode = match LARGEST_RECORD.get(place) {
        Some(&largest) if (3..=largest).contains(&disks) => MODES[place],
        None if saved.calendar.days.iter().len() < MOST_DAYS => Mode::Daily(unpack_date(puzzle)?),
        _ => return None,
    };
    let is_repeated = saved.best(mode, disks).is_some();
    match mode {
        _ if is_repeated => return None,
        Mode::Daily(date) => {
            saved.calendar.change_day(date, |day| day.best = Some(score));
            mark_won(saved, date);
        }
        _ => saved.records.set(mode, disks, score),
    }
    Some(())
}

fn read_game(fields: &mut Reader<'_>) -> Option<Unfinished> {
    // A mode, or a date.
    let puzzle: u32 = fields.take()?;
    let mode = match MODES.get(puzzle as usize) {
        Some(&mode) => mode,
        None => Mode::Daily(unpack_date(puzzle)?),
    };
    let mut game = read_counts(fields, mode)?;
    for _ in 0..fields.count(64)? {
        game.history.push(unpack_move(fields.take()?)?).ok()?;
    }
    let trace = &mut game.progress.trace;
    for _ in 0..fields.count(32)? {
        trace.distances.push(fields.take::<u16>()?).ok()?;
    }
    trace.wasteful = fields.take::<u32>()?;
    trace.shift = fields.take::<u8>()?;
    game.progress.trail = trail_of(&game)?;
    Some(game)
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
