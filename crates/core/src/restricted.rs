//! Shortest routes on three pegs when some ways between them are closed.
//!
//! The largest disk that is not home never returns to a peg that it has left. Under the adjacent
//! and the cyclic rules that leaves it one path: straight if that way is open, otherwise by the
//! third peg. Before each of its moves, all the smaller disks must be stacked on the remaining peg.

use crate::{Disk, Hint, Move, Peg, Position, Rules};

/// The fewest moves from `start` to `goal`, which have at most [`Rules::max_disks`].
pub(crate) fn distance(rules: Rules, start: &Position, goal: &Position) -> u64 {
    /// Indices 0 to 2 stand for a stack on that peg. This one stands for the disks as `start` has
    /// them when it is the first index, and as `goal` has them when it is the second.
    const GIVEN: usize = 3;

    // `moves[a][b]` takes the disks counted so far from `a` to `b`. Each pass adds a larger disk.
    let mut moves = [[0_u64; 4]; 4];
    for ((_, starts_on), (_, ends_on)) in start.disks().zip(goal.disks()) {
        let smaller = moves;
        for (a, from) in [Peg::A, Peg::B, Peg::C, starts_on].into_iter().enumerate() {
            for (b, to) in [Peg::A, Peg::B, Peg::C, ends_on].into_iter().enumerate() {
                let (i, j, spare) = (from.index(), to.index(), from.third(to).index());
                moves[a][b] = if from == to {
                    smaller[a][b]
                } else if rules.allows(from, to) {
                    smaller[a][spare] + 1 + smaller[spare][b]
                } else {
                    smaller[a][j] + 1 + smaller[j][i] + 1 + smaller[i][b]
                };
            }
        }
    }
    moves[GIVEN][GIVEN]
}

/// The best move and the largest disk that it serves; `None` at the goal.
pub(crate) fn hint(rules: Rules, position: &Position, goal: &Position) -> Option<Hint> {
    let Aim { step: served, onward, mut ready } = Aim::of(rules, position, goal)?;
    let mut step = served;
    while let Some(smaller) = Aim::of(rules, position, &ready) {
        (step, ready) = (smaller.step, smaller.ready);
    }
    let Move { disk: largest, from: source, to: target } = served;
    let gather_on = (largest != Disk::SMALLEST).then_some(source.third(target));
    Some(Hint { step, largest, source, target, onward, gather_on, proved: true })
}

/// The position after `moves` moves towards `goal`, found without making them.
pub(crate) fn after(
    rules: Rules,
    mut position: Position,
    mut goal: Position,
    mut moves: u64,
) -> Position {
    while let Some(Aim { step, ready, .. }) = Aim::of(rules, &position, &goal) {
        let clearing = distance(rules, &position, &ready);
        if moves <= clearing {
            goal = ready;
        } else {
            position = ready.after(step);
            moves -= clearing + 1;
        }
    }
    position
}

/// The next move of the largest disk that is not home.
struct Aim {
    step: Move,
    /// Its home, if the move stops short of that.
    onward: Option<Peg>,
    /// The position that lets it make the move.
    ready: Position,
}

impl Aim {
    fn of(rules: Rules, position: &Position, goal: &Position) -> Option<Self> {
        let disk = Disk::largest_in(position.differences(goal))?;
        let from = position.peg_under(disk);
        let (to, onward) = rules.first_stop(from, goal.peg_under(disk));
        let ready = position.with_set_on(disk.mask() - 1, from.third(to));
        Some(Self { step: Move { disk, from, to }, onward, ready })
    }
}
