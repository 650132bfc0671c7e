//! Breadth-first search with its own idea of the rules, to check the core against.

use std::collections::VecDeque;

use hanoi_core::{Peg, PegCount, Position, Rules};

/// Every position of a puzzle, numbered in base `pegs` with the smallest disk lowest.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pegs: usize,
    disks: u32,
    rules: Rules,
}

impl Space {
    /// The puzzle with this many pegs and disks.
    #[must_use]
    pub const fn new(pegs: usize, disks: u32) -> Self {
        Self { pegs, disks, rules: Rules::Classic }
    }

    /// The same puzzle under other rules.
    #[must_use]
    pub const fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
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

    /// The positions that one move reaches from the one numbered `number`.
    pub fn neighbours(self, number: usize) -> impl Iterator<Item = usize> {
        let mut reached = Vec::new();
        self.for_each_move(number, |from, to, next| {
            reached.extend(self.is_open(from, to).then_some(next))
        });
        reached.into_iter()
    }

    /// The distance from every position to the one numbered `goal`.
    #[must_use]
    pub fn distances_to(self, goal: usize) -> Vec<u16> {
        let mut distances = vec![u16::MAX; self.size()];
        distances[goal] = 0;
        let mut queue = VecDeque::from([goal]);
        while let Some(number) = queue.pop_front() {
            // A move that leads here is the reverse of a classic move that leads away.
            self.for_each_move(number, |from, to, earlier| {
                if distances[earlier] == u16::MAX && self.is_open(to, from) {
                    distances[earlier] = distances[number] + 1;
                    queue.push_back(earlier);
                }
            });
        }
        distances
    }

    fn is_open(self, from: usize, to: usize) -> bool {
        match self.rules {
            Rules::Classic => true,
            Rules::Adjacent => from.abs_diff(to) == 1,
            Rules::Cyclic => to == (from + 1) % 3,
        }
    }

    /// Visits each classic move, as its two pegs and the position that it reaches.
    fn for_each_move(self, number: usize, mut visit: impl FnMut(usize, usize, usize)) {
        // The place value of each peg's top disk, which also orders them by size.
        let mut tops = [usize::MAX; 4];
        let (mut rest, mut place) = (number, 1);
        for _ in 0..self.disks {
            tops[rest % self.pegs] = tops[rest % self.pegs].min(place);
            (rest, place) = (rest / self.pegs, place * self.pegs);
        }
        for from in 0..self.pegs {
            for to in 0..self.pegs {
                if tops[from] < tops[to] {
                    visit(from, to, number - from * tops[from] + to * tops[from]);
                }
            }
        }
    }
}
