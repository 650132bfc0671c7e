//! What formats 1 and 2 write alike. Frozen.

use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::Trail;
use heapless::Vec;

use super::{
    fields::{Reader, Writer},
    unfinished::Unfinished,
};
use crate::{mode::Mode, trace::Trace};

/// A mode is saved as its place here. The first four have a record for each size.
pub const MODES: [Mode; 5] =
    [Mode::Classic, Mode::Random, Mode::FourPegs, Mode::FourPegDeal, Mode::Custom];

/// How far a game has got. Its history, trace and trail come after, and are left empty.
pub fn read_progress(fields: &mut Reader<'_>, mode: Mode) -> Option<Unfinished> {
    let (pegs, disks): (u8, u8) = (fields.take()?, fields.take()?);
    Some(Unfinished {
        mode,
        start: unpack_position(fields.take()?, pegs, disks)?,
        position: unpack_position(fields.take()?, pegs, disks)?,
        moves: fields.take::<u64>()?,
        wasted: fields.take::<u64>()?,
        millis: fields.take::<u32>()?,
        helped: fields.take::<bool>()?,
        history: Vec::new(),
        trace: Trace::default(),
        trail: Trail::EMPTY,
    })
}

pub fn write_progress(fields: &mut Writer<'_>, game: &Unfinished) -> Option<()> {
    fields.put(game.start.peg_count().get() as u8)?;
    fields.put(game.start.disk_count())?;
    fields.put(pack_position(game.start))?;
    fields.put(pack_position(game.position))?;
    fields.put(game.moves)?;
    fields.put(game.wasted)?;
    fields.put(game.millis)?;
    fields.put(game.helped)
}

/// Two bits a disk, smallest lowest.
fn pack_position(position: Position) -> u32 {
    position.disks().rev().fold(0, |packed, (_, peg)| packed << 2 | peg as u32)
}

fn unpack_position(packed: u32, pegs: u8, disks: u8) -> Option<Position> {
    if disks > 15 || packed >> (2 * disks) != 0 {
        return None;
    }
    let places = (0..disks).map(|disk| Peg::ALL[(packed >> (2 * disk) & 0b11) as usize]);
    Position::from_pegs(PegCount::new(pegs.into())?, places).ok()
}

/// 4 × from + to.
pub const fn pack_move((from, to): (Peg, Peg)) -> u8 {
    4 * from as u8 + to as u8
}

pub fn unpack_move(packed: u8) -> Option<(Peg, Peg)> {
    Some((Peg::from_index(usize::from(packed / 4))?, Peg::from_index(usize::from(packed % 4))?))
}
