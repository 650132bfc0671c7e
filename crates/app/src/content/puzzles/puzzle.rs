//! One puzzle, as it is played and as the table keeps it.

use hanoi_core::{Peg, Position, Rules};

use super::chapter::Chapter;

/// A start, a goal and the rules to get from one to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Puzzle {
    /// Where the disks begin.
    pub start: Position,
    /// Where they must end.
    pub goal: Position,
    /// Which pegs a disk may move between.
    pub rules: Rules,
    /// The fewest moves that solve it, at most 40.
    pub minimum: u8,
}

/// A puzzle in six bytes. A position has two bits for each disk's peg, the smallest disk's lowest.
#[derive(Clone, Copy)]
pub(super) struct Row {
    start: u16,
    goal: u16,
    disks: u8,
    minimum: u8,
}

impl Row {
    /// Each position is a peg's letter for each disk, largest first. A mistake fails to compile.
    pub const fn new<const N: usize>(start: &[u8; N], goal: &[u8; N], minimum: u8) -> Self {
        const { assert!(N <= 8, "a row holds at most eight disks") };
        Self { start: pack(start), goal: pack(goal), disks: N as u8, minimum }
    }

    pub fn unpack(self, chapter: Chapter) -> Puzzle {
        let position = |packed: u16| {
            let pegs = (0..self.disks).map(|disk| Peg::ALL[usize::from(packed >> (2 * disk) & 3)]);
            // Only a D in a three-peg chapter could fail, and a test solves every row.
            Position::from_pegs(chapter.pegs(), pegs).unwrap_or(Position::empty(chapter.pegs()))
        };
        let (start, goal) = (position(self.start), position(self.goal));
        Puzzle { start, goal, rules: chapter.rules(), minimum: self.minimum }
    }
}

const fn pack(mut letters: &[u8]) -> u16 {
    let mut packed = 0;
    while let [letter, smaller @ ..] = letters {
        assert!(matches!(letter, b'A'..=b'D'), "a peg is a letter from A to D");
        packed = packed << 2 | (*letter - b'A') as u16;
        letters = smaller;
    }
    packed
}
