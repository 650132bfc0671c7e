//! The three-peg distance counter: which disks are out of place, all 64 at once.
//!
//! The largest disk needs the goal peg. Below a disk that needs peg `n` and stands on peg `a`, the
//! next one needs `−(n + a) mod 3`: the same peg if `n = a`, otherwise the third. A disk that is
//! not where it is needed costs its own move and one transfer of all the smaller ones, 2^(k−1)
//! moves in all, so the set of those disks, read as a binary number, is the distance.

use crate::{Disk, Hint, Move, Peg, PegCount::Three, Position};

/// Sixty-four numbers mod 3, one for each bit.
#[derive(Clone, Copy)]
struct Trits {
    ones: u64,
    twos: u64,
}

impl Trits {
    #[inline(always)]
    const fn plus(self, other: Self) -> Self {
        let differ = (self.ones | other.twos) ^ (self.twos | other.ones);
        Self { ones: (self.twos | other.twos) ^ differ, twos: (self.ones | other.ones) ^ differ }
    }

    #[inline(always)]
    const fn shifted_down(self, places: u32) -> Self {
        Self { ones: self.ones >> places, twos: self.twos >> places }
    }

    /// Each number plus the one `places` above it.
    #[inline(always)]
    const fn summed(self, places: u32) -> Self {
        self.plus(self.shifted_down(places))
    }

    /// Mod 3, negating is swapping 1 and 2.
    #[inline(always)]
    const fn negated_at(self, places: u64) -> Self {
        let swap = (self.ones ^ self.twos) & places;
        Self { ones: self.ones ^ swap, twos: self.twos ^ swap }
    }
}

/// The disks of a three-peg position that are not on the peg where they are needed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Misplaced {
    /// The set, and so the distance.
    pub disks: u64,
    /// Those of them that are needed one peg to the right, not the left.
    rightwards: u64,
}

impl Misplaced {
    #[inline]
    pub fn find(position: &Position, goal: Peg) -> Self {
        const ODD: u64 = 0xAAAA_AAAA_AAAA_AAAA;
        // Number the pegs from the goal and negate every other disk's. The recurrence then says
        // that a disk needs the plain sum of all above it, which six doublings add up.
        let ones = position.set_on(Three.right_of(goal));
        let twos = position.set_on(Three.left_of(goal));
        let actual = Trits { ones, twos }.negated_at(ODD);
        let needed = actual.shifted_down(1).summed(1).summed(2).summed(4).summed(8);
        let needed = needed.summed(16).summed(32);
        let way = needed.plus(actual.negated_at(u64::MAX)).negated_at(ODD);
        Self { disks: way.ones | way.twos, rightwards: way.ones }
    }

    /// The first move of a misplaced disk.
    #[inline]
    pub fn first_move(&self, position: &Position, disk: Disk) -> Move {
        let from = position.peg_under(disk);
        let rightwards = self.rightwards & disk.mask() != 0;
        Move { disk, from, to: if rightwards { Three.right_of(from) } else { Three.left_of(from) } }
    }

    /// The smallest misplaced disk moves next, on behalf of the largest.
    pub fn hint(&self, position: &Position, goal: Peg) -> Option<Hint> {
        let step = self.first_move(position, Disk::smallest_in(self.disks)?);
        let largest = Disk::largest_in(self.disks)?;
        let spare = goal.third(position.peg_under(largest));
        let gather_on = (largest != Disk::SMALLEST).then_some(spare);
        Some(Hint { step, largest, target: goal, gather_on })
    }
}
