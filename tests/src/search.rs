//! Breadth-first search with its own idea of the rules, to check the core against.

use std::collections::VecDeque;

use hanoi_core::{Peg, PegCount, Position};

/// Every position of a puzzle, numbered in base `pegs` with the smallest disk lowest.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pegs: usize,
    disks: u32,
}

impl Space {
    /// The puzzle with this many pegs and disks.
    #[must_use]
    pub const fn new(pegs: usize, disks: u32) -> Self {
        Self { pegs, disks }
    }

    /// How many positions there are.
    #[must_use]
    pub const fn size(self) -> usize {
        self.pegs.pow(self.disks)
    }

    /// The number of the stack on `peg`.
    #[must_use]
    pub const fn stack(self, peg: Peg) -> usize {
        (self.size() - 1) / (self.pegs - 1) * peg.index()
    }

    /// The position with this number.
    #[must_use]
    pub fn position(self, number: usize) -> Position {
        let pegs = (0..self.disks).map(|disk| Peg::ALL[number / self.pegs.pow(disk) % self.pegs]);
        Position::from_pegs(PegCount::new(self.pegs).unwrap(), pegs).unwrap()
    }

    /// The number of this position.
    #[must_use]
    pub fn number(self, position: Position) -> usize {
        position.disks().rev().fold(0, |number, (_, peg)| number * self.pegs + peg.index())
    }

    /// The distance of every position from the one numbered `goal`.
    #[must_use]
    pub fn distances_to(self, goal: usize) -> Vec<u16> {
        let mut distances = vec![u16::MAX; self.size()];
        distances[goal] = 0;
        let mut queue = VecDeque::from([goal]);
        while let Some(number) = queue.pop_front() {
            // The place value of each peg's top disk, which also orders them by size.
            let mut tops = [usize::MAX; 4];
            let (mut rest, mut place) = (number, 1);
            for _ in 0..self.disks {
                tops[rest % self.pegs] = tops[rest % self.pegs].min(place);
                (rest, place) = (rest / self.pegs, place * self.pegs);
            }
            for from in 0..self.pegs {
                for to in (0..self.pegs).filter(|&to| tops[from] < tops[to]) {
                    let next = number - from * tops[from] + to * tops[from];
                    if distances[next] == u16::MAX {
                        distances[next] = distances[number] + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
        distances
    }
}
