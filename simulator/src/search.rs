//! Shortest solutions by search, which needs no formula and so takes any goal.

use std::cell::Cell;
use std::hint::black_box;

use hanoi_core::{Distance, Move, Position};
use pathfinding::prelude::{astar, bfs, idastar};

use crate::failure::Failure;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, neighbours};

/// About what breadth-first search and A* keep for each state that they expand.
const BYTES_PER_STATE: u64 = 100;
/// The states between one look at the free memory and the next.
const MEMORY_INTERVAL: u64 = 1 << 14;
/// IDA* calls itself for every move, so a longer solution could overflow the stack.
const DEEPEST: u64 = 2047;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    BreadthFirst,
    AStar(Heuristic),
    IdaStar(Heuristic),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Heuristic {
    /// The number of disks off their goal peg
    #[default]
    Misplaced,
    /// The true distance, which shows the best that any heuristic could do
    Exact,
}

/// A position with the number of its disks off their goal peg, which is cheaper to carry along than
/// to count again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    misplaced: u32,
}

impl Search {
    /// A shortest solution, and the number of states expanded to find it. `visit` sees each of them.
    pub fn run(
        self,
        puzzle: Puzzle,
        max_states: u64,
        mut visit: impl FnMut(Position),
    ) -> Result<(Vec<Move>, u64), Failure> {
        let Puzzle { start, goal, rules } = puzzle;
        let is_exact =
            matches!(self, Self::AStar(Heuristic::Exact) | Self::IdaStar(Heuristic::Exact));
        if is_exact {
            self.require_exact_distance(puzzle, max_states)?;
        }
        let (expanded, is_full) = (Cell::new(0), Cell::new(false));
        let mut progress = Progress::new("states", Some(max_states));
        let mut expand = |&State { position, misplaced }: &State| {
            expanded.set(expanded.get() + 1);
            if expanded.get() % MEMORY_INTERVAL == 0 && !matches!(self, Self::IdaStar(_)) {
                is_full.set(!has_room_to_grow(expanded.get()));
            }
            progress.add(1);
            visit(position);
            neighbours(position, rules).map(move |(Move { disk, from, to }, position)| {
                let is_home = |peg| u32::from(goal.peg_of(disk) == Some(peg));
                State { position, misplaced: misplaced + is_home(from) - is_home(to) }
            })
        };
        // The searches have no way to give up, but they do stop at whatever is called the goal.
        let stop =
            |state: &State| state.misplaced == 0 || expanded.get() > max_states || is_full.get();
        let estimate = |state: &State| {
            let distance = is_exact.then(|| Puzzle { start: state.position, ..puzzle }.distance());
            distance.flatten().map_or(state.misplaced.into(), |it| u128::from(it.upper_bound()))
        };
        let with_cost = |state: &State| expand(state).map(|next| (next, 1));
        let misplaced = start.disks().zip(goal.disks()).filter(|(here, there)| here != there);
        let start = State { position: start, misplaced: misplaced.count() as u32 };
        let path = match self {
            Self::AStar(_) => astar(&start, with_cost, estimate, stop).map(|(path, _)| path),
            Self::IdaStar(_) => idastar(&start, with_cost, estimate, stop).map(|(path, _)| path),
            Self::BreadthFirst => bfs(&start, expand, stop),
        };
        if is_full.get() {
            return Err(out_of_memory(expanded.get()));
        }
        let path =
            path.filter(|_| expanded.get() <= max_states).ok_or_else(|| too_many(max_states))?;
        let moves = path.iter().zip(path.iter().skip(1)).filter_map(|(before, after)| {
            neighbours(before.position, rules)
                .find(|&(_, next)| next == after.position)
                .map(|(step, _)| step)
        });
        Ok((moves.collect(), expanded.get()))
    }

    fn require_exact_distance(self, puzzle: Puzzle, max_states: u64) -> Result<(), Failure> {
        match (self, puzzle.distance().and_then(Distance::exact)) {
            (_, None) => Err(Failure::new(
                "--heuristic exact on four pegs needs a stack for a goal, and at most 15 disks out of place",
            )),
            (Self::IdaStar(_), Some(moves)) if moves > DEEPEST => Err(Failure::new(format_args!(
                "the solution has {moves} moves, and the limit for idastar is {DEEPEST}: use astar"
            ))),
            (_, Some(moves)) if moves > max_states => Err(too_many(max_states)),
            (_, Some(moves)) if !has_room_to_grow(moves) => Err(out_of_memory(moves)),
            _ => Ok(()),
        }
    }
}

/// A search that cannot enlarge its tables aborts the program, so this asks for the room first. The
/// tables grow by doubling, and hold the old beside the new while they do.
fn has_room_to_grow(states: u64) -> bool {
    let bytes = usize::try_from(states.saturating_mul(3 * BYTES_PER_STATE)).unwrap_or(usize::MAX);
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    black_box(room);
    is_granted
}

fn out_of_memory(states: u64) -> Failure {
    Failure::new(format_args!(
        "there is not the memory to expand {states} states or more: each takes about \
         {BYTES_PER_STATE} bytes, and the search needs three times that to grow"
    ))
}

fn too_many(max_states: u64) -> Failure {
    Failure::new(format_args!(
        "no solution within {max_states} states expanded: raise --max-states"
    ))
}
