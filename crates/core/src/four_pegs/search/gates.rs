//! The table of essential gates, which `generate.rs` writes.
//!
//! It begins with an offset for each arrangement of the large disks, up to the last that it holds,
//! and one more for the end: four bytes each, little-endian. From its offset to the next, an
//! arrangement has one byte, its least distance, and then its groups in order of distance:
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | The distance beyond the group before, times 8, plus the index of the free pair |
//! | 1 | The number of gates, less one |
//! | One a gate | Its choices, as [`Pair::gate`] reads them |
//!
//! An arrangement that a renaming makes lower has no bytes.

use core::iter;

use super::numbering::Pair;

pub const PAIR_BITS: u32 = 3;

pub static GATES: [u8; include_bytes!("gates.bin").len()] = *include_bytes!("gates.bin");

/// The gates of one arrangement that are equally far from the goal and leave the same pegs free.
/// From each, the move between those pegs is a best one.
pub struct Group {
    pub distance: u8,
    pub free: Pair,
    pub gates: &'static [u8],
}

/// The groups of an arrangement in its lowest renaming, nearest the goal first.
pub fn groups(arrangement: u32) -> Option<impl Iterator<Item = Group>> {
    let offset = |index: u32| {
        GATES.as_chunks().0.get(index as usize).map(|&bytes| u32::from_le_bytes(bytes) as usize)
    };
    let (&(mut distance), mut rest) =
        GATES.get(offset(arrangement)?..offset(arrangement + 1)?)?.split_first()?;
    Some(iter::from_fn(move || {
        let (&[header, last], after) = rest.split_first_chunk()?;
        let gates;
        (gates, rest) = after.split_at_checked(usize::from(last) + 1)?;
        distance += header >> PAIR_BITS;
        let free = *Pair::ALL.get(usize::from(header % (1 << PAIR_BITS)))?;
        Some(Group { distance, free, gates })
    }))
}
