//! What makes a puzzle worth playing, as numbers. All distances come from breadth-first search.

use std::cmp::Reverse;

use hanoi_core::{Disk, Move, Peg, PegCount, Position, Rules};
use hanoi_tests::search::Space;
use itertools::Itertools;

/// A goal under some rules, with every position's distance to it.
pub struct Target {
    pub goal: Position,
    pub rules: Rules,
    pub space: Space,
    distances: Vec<u16>,
}

/// How a shortest route goes for a player who tries the most natural move first.
pub struct Walk {
    /// Every position from the start to the goal.
    pub positions: Vec<Position>,
    /// For each move, whether the most natural one would have been wasted.
    pub traps: Vec<bool>,
}

impl Walk {
    /// The moves before the largest disk first moves or after it last does, whichever are fewer.
    /// A quarter of all the moves is enough, and counts as the most.
    pub fn balance(&self) -> i32 {
        let largest = self.positions.iter().map(|&position| pegs_of(position).next_back());
        let stays = largest.dedup_with_count().map(|(positions, _)| positions - 1).collect_vec();
        stays[0].min(stays[stays.len() - 1]).min(self.traps.len().div_ceil(4)) as i32
    }
}

impl Target {
    pub fn new(goal: Position, rules: Rules) -> Self {
        let space = Space::new(goal.peg_count().get(), goal.disk_count().into()).under(rules);
        Self { goal, rules, space, distances: space.distances_to(space.number(goal)) }
    }

    pub fn distance(&self, position: Position) -> u16 {
        self.distances[self.space.number(position)]
    }

    /// The positions that are `moves` moves away.
    pub fn starts(&self, moves: u16) -> impl Iterator<Item = Position> {
        self.distances.iter().positions(move |&it| it == moves).map(|at| self.space.position(at))
    }

    pub fn walk(&self, start: Position) -> Walk {
        let mut walk = Walk { positions: vec![start], traps: Vec::new() };
        let (mut now, mut previous) = (start, None);
        while now != self.goal {
            // Nobody is tempted to go straight back.
            let choices = self.rules.legal_moves(&now).map(|step| after(now, step));
            let choices = choices.filter(|&next| Some(next) != previous);
            let choices: Vec<_> = choices.sorted_by_key(|&next| self.looks(next)).collect();
            let is_nearer = |next: &&Position| self.distance(**next) < self.distance(now);
            let next = *choices.iter().find(is_nearer).unwrap();
            walk.traps.push(self.looks(next) > self.looks(choices[0]));
            walk.positions.push(next);
            (previous, now) = (Some(now), next);
        }
        walk
    }

    /// How far a position looks from the goal, to a player who sees one move ahead. The most
    /// natural move makes this least. In order of importance: the largest disk that is not home,
    /// whether it has yet to make a stop, the smaller disks on its peg or its home, and all the disks
    /// off their goal pegs.
    fn looks(&self, position: Position) -> (Option<Disk>, bool, usize, usize) {
        let Some(Move { disk, from, to }) = largest_trip(position, self.goal) else {
            return (None, false, 0, 0);
        };
        let needs_a_stop = !self.rules.allows(from, to);
        let in_the_way =
            position.disks().filter(|&(it, peg)| it < disk && (peg == from || peg == to));
        let away = position.disks().zip(self.goal.disks()).filter(|(here, there)| here != there);
        (Some(disk), needs_a_stop, in_the_way.count(), away.count())
    }
}

pub fn after(mut position: Position, step: Move) -> Position {
    position.apply(step).unwrap();
    position
}

/// The largest disk that is not home, with its peg and its home.
pub fn largest_trip(start: Position, goal: Position) -> Option<Move> {
    let trips =
        start.disks().zip(goal.disks()).map(|((disk, from), (_, to))| Move { disk, from, to });
    trips.filter(|trip| trip.from != trip.to).last()
}

fn third(a: Peg, b: Peg) -> Peg {
    Peg::ALL[3 - a.index() - b.index()]
}

/// How many moves the largest disk saves by stopping on the spare peg, under the classic rules on
/// three pegs. It is negative where going straight home is shorter.
pub fn saved_by_moving_twice(start: Position, goal: Position) -> i32 {
    let Move { disk, from, to } = largest_trip(start, goal).unwrap();
    let gather = |position: Position, peg| {
        let smaller: Vec<_> = pegs_of(position).take(usize::from(disk.get()) - 1).collect();
        gather_on_three(&smaller, peg, [Peg::A, Peg::B, Peg::C])
    };
    let once = gather(start, third(from, to)) + 1 + gather(goal, third(from, to));
    let twice = gather(start, to) + 1 + (1 << (disk.get() - 1)) + gather(goal, from);
    once - twice
}

/// The length of the obvious plan on four pegs: stack the smallest disks out of the way, bring the
/// others home on the three pegs left, and carry the stack over. This tries every such split.
pub fn obvious_plan(start: Position) -> i32 {
    fn gather(disks: &[Peg], goal: Peg) -> i32 {
        let Some(largest) = disks.iter().rposition(|&peg| peg != goal) else { return 0 };
        let plans = (0..=largest).cartesian_product(Peg::ALL).filter_map(|(count, park)| {
            let (parked, others) = disks[..=largest].split_at(count);
            let free = Peg::ALL.into_iter().filter(|&peg| peg != park).collect_array()?;
            let carry = hanoi_core::fewest_moves(PegCount::Four, count as u8).ok()? as i32;
            (park != goal && !others.contains(&park))
                .then(|| gather(parked, park) + gather_on_three(others, goal, free) + carry)
        });
        plans.min().unwrap()
    }
    gather(&pegs_of(start).collect_vec(), Peg::D)
}

/// The moves that stack `disks`, given as their pegs from the smallest, using only `pegs`.
fn gather_on_three(disks: &[Peg], goal: Peg, pegs: [Peg; 3]) -> i32 {
    match disks.split_last() {
        None => 0,
        Some((&from, smaller)) if from == goal => gather_on_three(smaller, goal, pegs),
        Some((&from, smaller)) => {
            let spare = pegs.into_iter().find(|&peg| peg != from && peg != goal).unwrap();
            gather_on_three(smaller, spare, pegs) + (1 << smaller.len())
        }
    }
}

/// Each disk's peg, smallest first.
pub fn pegs_of(position: Position) -> impl DoubleEndedIterator<Item = Peg> {
    position.disks().map(|(_, peg)| peg)
}

/// How evenly a position uses the pegs: more of them first, then a lower tallest pile.
pub fn spread(position: Position) -> (usize, Reverse<usize>) {
    let piles = pegs_of(position).counts();
    (piles.len(), Reverse(piles.into_values().max().unwrap_or(0)))
}

/// What two puzzles share if one is the other with the pegs relabelled, with the start and the goal
/// exchanged, or with more disks that never move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Rules, PegCount, Vec<usize>);

impl Shape {
    pub fn of(start: Position, goal: Position, rules: Rules) -> Self {
        let moving = largest_trip(start, goal).map_or(0, |trip| trip.disk.get().into());
        let pair = |first, second| {
            unlabelled(pegs_of(first).take(moving).chain(pegs_of(second).take(moving)))
        };
        Self(rules, start.peg_count(), pair(start, goal).min(pair(goal, start)))
    }
}

/// How the disks other than the largest are arranged, whatever the pegs are called.
pub fn opening(start: Position) -> Vec<usize> {
    unlabelled(pegs_of(start).rev().skip(1))
}

/// Numbers the pegs in order of first appearance.
fn unlabelled(pegs: impl Iterator<Item = Peg>) -> Vec<usize> {
    let pegs = pegs.collect_vec();
    let order = pegs.iter().copied().unique().collect_vec();
    pegs.iter().filter_map(|peg| order.iter().position(|it| it == peg)).collect()
}
