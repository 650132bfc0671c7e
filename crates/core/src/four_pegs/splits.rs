//! Frame–Stewart, and a way home from any four-peg position with no table.
//!
//! To gather the `m` smallest disks on a peg, park the `k` smallest on a peg that holds none of the
//! others (the same question, smaller), bring the others home on the three pegs that remain, then
//! carry the parked stack over by Frame–Stewart. The best such split is an upper bound that falls
//! with every move that follows it. From a stack it is the Frame–Stewart number, which Bousch
//! proved shortest in 2014.

use super::way::Way;
use crate::{Disk, Move, Peg, PegCount, Position, Solver};

/// The Frame–Stewart number: disks add 1, then 2 twice, then 4 three times, and so on.
pub const fn frame_stewart(mut disks: u8) -> u32 {
    let (mut moves, mut group) = (0, 1);
    while disks > 0 {
        let count = if disks < group { disks } else { group };
        moves += (count as u32) << (group - 1);
        disks -= count;
        group += 1;
    }
    moves
}

/// `costs[m][peg]` is the length of the best way found to gather the `m` smallest disks on `peg`.
type Costs = [[u32; 4]; Position::MAX_DISKS as usize];

/// Where to park how many of the smallest disks, and what the whole way then takes.
struct Split {
    parked: u8,
    on: Peg,
    moves: u32,
}

/// The best way by splits to gather every disk on `goal`, when the largest is elsewhere.
// Out of line, so that `Costs` is on the stack only during this call.
#[inline(never)]
pub fn best(position: &Position, mut goal: Peg) -> Way {
    let mut disks = position.disk_count();
    let mut costs: Costs = [[0; 4]; Position::MAX_DISKS as usize];
    for count in 1..disks {
        for peg in Peg::ALL {
            costs[usize::from(count)][peg.index()] = if is_on(position, count, peg) {
                costs[usize::from(count) - 1][peg.index()]
            } else {
                best_split(position, &costs, count, peg).moves
            };
        }
    }

    // Follow the best splits inwards to the first stage that has a move to make.
    let moves = best_split(position, &costs, disks, goal).moves;
    let first = loop {
        while disks > 1 && is_on(position, disks, goal) {
            disks -= 1;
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
