//! Positions and moves as numbers, the same in formats 1 and 2. Frozen.

use hanoi_core::{Peg, PegCount, Position};

/// Two bits a disk, smallest lowest.
pub fn pack_position(position: Position) -> u32 {
    position.disks().rev().fold(0, |packed, (_, peg)| packed << 2 | peg as u32)
}

pub fn unpack_position(packed: u32, pegs: u8, disks: u8) -> Option<Position> {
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
