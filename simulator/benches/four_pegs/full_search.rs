//! A plain breadth-first search of all 4^15 positions, which shares no code with the core. It takes
//! about 1.5 GiB of memory.

use hanoi_core::{Peg, PegCount, Position};

pub const DISKS: u32 = 15;

/// Positions are numbered with two bits a disk, the smallest lowest.
pub const POSITIONS: u32 = 1 << (2 * DISKS);

/// The position with this number.
pub fn position(number: u32) -> Position {
    let pegs = (0..DISKS).map(|disk| Peg::ALL[(number >> (2 * disk) & 3) as usize]);
    Position::from_pegs(PegCount::Four, pegs).expect("15 disks make a position")
}

/// Numbers from all parts of the space, evenly: the stride is odd, and near the golden section.
pub fn scattered() -> impl Iterator<Item = u32> {
    (0..POSITIONS).map(|index| index.wrapping_mul(663_608_943) % POSITIONS)
}

/// The distance of every position from the stack on D.
pub fn distances() -> Vec<u8> {
    const UNSEEN: u8 = u8::MAX;
    let goal = POSITIONS - 1;
    let mut distances = vec![UNSEEN; POSITIONS as usize];
    distances[goal as usize] = 0;
    let (mut level, mut distance) = (vec![goal], 0);
    while !level.is_empty() {
        distance += 1;
        let mut next_level = Vec::new();
        for number in level {
            for_each_neighbour(number, |next| {
                if distances[next as usize] == UNSEEN {
                    distances[next as usize] = distance;
                    next_level.push(next);
                }
            });
        }
        level = next_level;
    }
    distances
}

fn for_each_neighbour(number: u32, mut visit: impl FnMut(u32)) {
    const EVERY_DISK: u32 = (POSITIONS - 1) / 3;
    let (low, high) = (number & EVERY_DISK, number >> 1 & EVERY_DISK);
    let on_peg = [EVERY_DISK & !(low | high), low & !high, high & !low, low & high];
    for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        // The smallest disk on either peg crosses to the other.
        let disks = on_peg[a] | on_peg[b];
        if disks != 0 {
            visit(number ^ ((a ^ b) as u32) << disks.trailing_zeros());
        }
    }
}
