//! Four pegs: Frame–Stewart, and a way home from any position.
//!
//! To gather the `m` smallest disks on a peg, park the `k` smallest on a peg that holds none of the
//! others (the same question, smaller), bring the others home on the three pegs that remain, then
//! carry the parked stack over by Frame–Stewart. The best such split is an upper bound that falls
//! with every move that follows it. From a stack it is the Frame–Stewart number, which Bousch
//! proved shortest in 2014.

#[cfg(feature = "four-peg-table")]
mod packed;
#[cfg(feature = "four-peg-search")]
pub(crate) mod search;
#[cfg(feature = "four-peg-table")]
mod table;

use crate::{Disk, Distance, Hint, Move, Peg, PegCount, Position, Solver};

/// The distance to a stack and the first move towards it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub distance: Distance,
    pub hint: Option<Hint>,
}

/// A way to gather some of the smallest disks. Splitting off one disk at a time takes under 2^19
/// moves for 64, so the best way always fits.
#[derive(Clone, Copy)]
struct Way {
    moves: u32,
    first: Option<Move>,
}

/// The Frame–Stewart number: disks add 1, then 2 twice, then 4 three times, and so on.
pub(crate) const fn frame_stewart(mut disks: u8) -> u32 {
    let (mut moves, mut group) = (0, 1);
    while disks > 0 {
        let count = if disks < group { disks } else { group };
        moves += (count as u32) << (group - 1);
        disks -= count;
        group += 1;
    }
    moves
}

pub(crate) fn plan(position: &Position, goal: Peg) -> Plan {
    // Disks already home at the bottom never move again.
    let Some(largest) = Disk::largest_in(position.set_off(goal)) else {
        return Plan { distance: Distance::Exact(0), hint: None };
    };
    let position = position.up_to(largest.get());
    let (way, exact) = match look_up(&position, largest.get(), goal) {
        Some(way) => (way, true),
        None => (best_splits(&position, goal), position.set_off(position.peg_under(largest)) == 0),
    };
    let moves = way.moves.into();
    Plan {
        distance: if exact { Distance::Exact(moves) } else { Distance::AtMost(moves) },
        hint: way.first.map(|step| Hint { step, largest, target: goal, gather_on: None }),
    }
}

#[cfg(feature = "four-peg-table")]
fn look_up(position: &Position, disks: u8, goal: Peg) -> Option<Way> {
    (disks <= table::DISKS).then(|| table::gather(position, disks, goal))
}

#[cfg(not(feature = "four-peg-table"))]
fn look_up(_: &Position, _: u8, _: Peg) -> Option<Way> {
    None
}

/// `costs[m][peg]` is the length of the best way found to gather the `m` smallest disks on `peg`.
type Costs = [[u32; 4]; Position::MAX_DISKS as usize];

/// Where to park how many of the smallest disks, and what the whole way then takes.
struct Split {
    parked: u8,
    on: Peg,
    moves: u32,
}

// Out of line, so that only a caller that needs `Costs` has it on its stack.
#[inline(never)]
fn best_splits(position: &Position, mut goal: Peg) -> Way {
    let mut disks = position.disk_count();
    let mut costs: Costs = [[0; 4]; Position::MAX_DISKS as usize];
    for count in 1..disks {
        for peg in Peg::ALL {
            costs[usize::from(count)][peg.index()] = match look_up(position, count, peg) {
                _ if is_on(position, count, peg) => costs[usize::from(count) - 1][peg.index()],
                Some(way) => way.moves,
                None => best_split(position, &costs, count, peg).moves,
            };
        }
    }

    // Follow the best splits inwards to the first stage that has a move to make.
    let moves = best_split(position, &costs, disks, goal).moves;
    let first = loop {
        while disks > 1 && is_on(position, disks, goal) {
            disks -= 1;
        }
        if let Some(way) = look_up(position, disks, goal) {
            break way.first;
        }
        let split = best_split(position, &costs, disks, goal);
        if costs[usize::from(split.parked)][split.on.index()] == 0 {
            break first_move_around(position, disks, goal, &split);
        }
        (disks, goal) = (split.parked, split.on);
    };
    Way { moves, first }
}

fn is_on(position: &Position, disk: u8, peg: Peg) -> bool {
    Disk::new(disk).is_some_and(|disk| position.peg_under(disk) == peg)
}

/// The best split for gathering the `disks` smallest on `goal`, when the largest is elsewhere.
fn best_split(position: &Position, costs: &Costs, disks: u8, goal: Peg) -> Split {
    let mut best = Split { parked: 0, on: goal, moves: u32::MAX };
    for on in Peg::ALL.into_iter().filter(|&peg| peg != goal) {
        // Each disk taken into the three-peg part appends a bit to that part's distance.
        let (mut needed, mut three_peg_moves) = (goal, 0);
        for parked in (0..disks).rev() {
            let actual = position.peg_under(Disk::from_bit(parked.into()));
            three_peg_moves = 2 * three_peg_moves + u32::from(actual != needed);
            if actual == on || three_peg_moves >= best.moves.min(1 << 20) {
                break;
            }
            if actual != needed {
                // The four pegs' numbers XOR to 0, so any three give the fourth.
                needed = Peg::from_bits(needed as u32 ^ actual as u32 ^ on as u32);
            }
            let moves =
                costs[usize::from(parked)][on.index()] + three_peg_moves + frame_stewart(parked);
            if moves < best.moves {
                best = Split { parked, on, moves };
            }
        }
    }
    best
}

/// The first move of the three-peg part, once the smallest disks are parked.
fn first_move_around(position: &Position, disks: u8, goal: Peg, split: &Split) -> Option<Move> {
    // This renaming, its own inverse, makes the parking peg D.
    let rename = |peg: Peg| Peg::from_bits(peg as u32 ^ split.on as u32 ^ Peg::D as u32);
    let rest = position.disks().take(disks.into()).skip(split.parked.into());
    let rest = Position::from_pegs(PegCount::Three, rest.map(|(_, peg)| rename(peg))).ok()?;
    let step = Solver::on_three_pegs(rest, rename(goal)).next()?;
    let disk = Disk::new(step.disk.get() + split.parked)?;
    Some(Move { disk, from: rename(step.from), to: rename(step.to) })
}
