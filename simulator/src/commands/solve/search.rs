//! Shortest solutions by search, which needs no formula and so takes any goal.

use std::cell::Cell;

use hanoi_core::{Move, Position};
use pathfinding::prelude::{astar, bfs, idastar};

use crate::failure::Failure;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, legal_moves};

#[derive(Clone, Copy, Debug)]
pub enum Search {
    BreadthFirst,
    AStar,
    IdaStar,
}

/// A position with its heuristic, which is cheaper to carry along than to count again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    /// The disks that are not on their goal peg. Each has at least one move to make.
    off_goal: u32,
}

impl Search {
    /// A shortest solution, and the number of states expanded to find it.
    pub fn run(self, puzzle: Puzzle, max_states: u64) -> Result<(Vec<Move>, u64), Failure> {
        let Puzzle { start, goal } = puzzle;
        let expanded = Cell::new(0);
        let mut progress = Progress::new("states", Some(max_states));
        let mut expand = |&State { position, off_goal }: &State| {
            expanded.set(expanded.get() + 1);
            progress.add(1);
            legal_moves(position).map(move |(Move { disk, from, to }, position)| {
                let is_home = |peg| u32::from(goal.peg_of(disk) == Some(peg));
                State { position, off_goal: off_goal + is_home(from) - is_home(to) }
            })
        };
        // The searches have no way to give up, but they do stop at whatever is called the goal.
        let stop = |state: &State| state.off_goal == 0 || expanded.get() > max_states;
        let off_goal = |state: &State| state.off_goal;
        let with_cost = |state: &State| expand(state).map(|next| (next, 1));
        let misplaced = start.disks().zip(goal.disks()).filter(|(here, there)| here != there);
        let start = State { position: start, off_goal: misplaced.count() as u32 };
        let path = match self {
            Self::AStar => astar(&start, with_cost, off_goal, stop).map(|(path, _)| path),
            Self::IdaStar => idastar(&start, with_cost, off_goal, stop).map(|(path, _)| path),
            Self::BreadthFirst => bfs(&start, expand, stop),
        };
        let path = path.filter(|_| expanded.get() <= max_states).ok_or_else(|| {
            Failure::new(format_args!(
                "no solution within {max_states} states expanded: raise --max-states"
            ))
        })?;
        let moves = path.iter().zip(path.iter().skip(1)).filter_map(|(before, after)| {
            legal_moves(before.position)
                .find(|&(_, next)| next == after.position)
                .map(|(step, _)| step)
        });
        Ok((moves.collect(), expanded.get()))
    }
}
