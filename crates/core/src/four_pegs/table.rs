//! Exact four-peg distances from a table of distance mod 3.
//!
//! A move changes the distance by at most one, so the remainder tells which neighbour is nearer,
//! and walking down counts the distance.

use super::{packed, way::Way};
use crate::{Disk, Move, Peg, Position};

pub use packed::DISKS;

/// Two bits a position, for the goal of every disk on peg 0.
static REMAINDERS: [u8; 1 << (2 * DISKS - 2)] =
    *include_bytes!(concat!(env!("OUT_DIR"), "/four_pegs.bin"));

fn remainder(position: u32) -> u8 {
    REMAINDERS[(position as usize / 4) % REMAINDERS.len()] >> (position % 4 * 2) & 3
}

fn nearer(position: u32) -> Option<u32> {
    if position == 0 {
        return None;
    }
    let wanted = remainder(position).checked_sub(1).unwrap_or(2);
    packed::find_neighbour(position, |neighbour| remainder(neighbour) == wanted)
}

/// The shortest way to gather every disk on `goal`; `None` with more than [`DISKS`].
pub fn shortest(position: &Position, goal: Peg) -> Option<Way> {
    if position.disk_count() > DISKS {
        return None;
    }
    // XOR with the goal's number renames the pegs so that the goal is 0; the table's other disks
    // then count as already home.
    let pegs = position.disks().map(|(_, peg)| peg as u32 ^ goal as u32);
    let start = pegs.zip((0..).step_by(2)).fold(0, |packed, (peg, shift)| packed | peg << shift);
    let Some(next) = nearer(start) else { return Some(Way { moves: 0, first: None }) };
    let bit = (start ^ next).trailing_zeros() / 2;
    let peg = |packed: u32| Peg::from_bits(packed >> (2 * bit) ^ goal as u32);
    Some(Way {
        moves: core::iter::successors(Some(next), |&position| nearer(position)).count() as u32,
        first: Some(Move { disk: Disk::from_bit(bit), from: peg(start), to: peg(next) }),
    })
}
