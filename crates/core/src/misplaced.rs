//! The three-peg distance counter: which disks are out of place, all 64 at once.
//!
//! The largest disk needs the goal peg. Below a disk that needs peg `n` and stands on peg `a`, the
//! next one needs `−(n + a) mod 3`: the same peg if `n = a`, otherwise the third. A disk that is
//! not where it is needed costs its own move and one transfer of all the smaller ones, 2^(k−1)
//! moves in all, so the set of those disks, read as a binary number, is the distance.

use crate::disk::{Word, word_of};
use crate::{Disk, Hint, Move, Peg, PegCount::Three, Position};

/// Numbers mod 3, one for each bit of a machine word.
#[derive(Clone, Copy)]
struct Trits {
    ones: Word,
    twos: Word,
}

impl Trits {
    /// The peg's number at the given place, and 0 elsewhere.
    #[inline(always)]
    const fn peg_at(peg: Peg, place: Word) -> Self {
        Self { ones: place * (peg as Word & 1), twos: place * (peg as Word >> 1) }
    }

    #[inline(always)]
    const fn plus(self, other: Self) -> Self {
        let differ = (self.ones | other.twos) ^ (self.twos | other.ones);
        Self { ones: (self.twos | other.twos) ^ differ, twos: (self.ones | other.ones) ^ differ }
    }

    /// Each number plus all those above it, by doubling the reach.
    #[inline(always)]
    const fn running_sums(mut self) -> Self {
        let mut reach = 1;
        while reach < Word::BITS {
            self = self.plus(Self { ones: self.ones >> reach, twos: self.twos >> reach });
            reach *= 2;
        }
        self
    }

    /// The lowest number alone, moved to the highest place.
    #[inline(always)]
    const fn carry(self) -> Self {
        Self { ones: self.ones << (Word::BITS - 1), twos: self.twos << (Word::BITS - 1) }
    }

    /// Mod 3, negating is swapping 1 and 2.
    #[inline(always)]
    const fn negated_at(self, places: Word) -> Self {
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
        const ODD: Word = Word::MAX / 3 * 2;
        let mut found = Self { disks: 0, rightwards: 0 };
        let Some(largest) = Disk::new(position.disk_count()) else { return found };
        // Negate the peg numbers of every other disk. The recurrence then says that a disk needs
        // the plain sum of the goal and of the pegs of all larger disks.
        let mut carry = Trits::peg_at(goal, largest.word_mask()).negated_at(ODD);
        let (low, high) = position.planes();
        // A word at a time, so a 32-bit processor does half the work for up to 32 disks.
        let mut upper = largest.is_in_upper_word();
        loop {
            let actual = Trits { ones: word_of(low, upper), twos: word_of(high, upper) };
            let actual = actual.negated_at(ODD);
            let sums = actual.plus(carry).running_sums();
            // Each sum is `needed + actual`, and mod 3 one more `actual` makes `needed − actual`.
            let way = sums.plus(actual).negated_at(ODD);
            found.disks = append(found.disks, way.ones | way.twos);
            found.rightwards = append(found.rightwards, way.ones);
            if !upper {
                return found;
            }
            (upper, carry) = (false, sums.carry());
        }
    }

    /// The first move of a misplaced disk.
    #[inline]
    pub fn first_move(&self, position: &Position, disk: Disk) -> Move {
        let from = position.peg_under(disk);
        let rightwards = disk.is_in(self.rightwards);
        Move { disk, from, to: if rightwards { Three.right_of(from) } else { Three.left_of(from) } }
    }

    /// The smallest misplaced disk moves next, on behalf of the largest.
    pub fn hint(&self, position: &Position, goal: Peg) -> Option<Hint> {
        let step = self.first_move(position, Disk::smallest_in(self.disks)?);
        let largest = Disk::largest_in(self.disks)?;
        let source = position.peg_under(largest);
        let gather_on = (largest != Disk::SMALLEST).then_some(goal.third(source));
        Some(Hint { step, largest, source, target: goal, onward: None, gather_on, proved: true })
    }
}

#[inline(always)]
#[allow(clippy::unnecessary_cast, reason = "a word is a `u64` on some targets only")]
const fn append(upper: u64, lower: Word) -> u64 {
    upper.unbounded_shl(Word::BITS) | lower as u64
}
