//! What is known of the distance to the goal.

use std::collections::HashMap;

use hanoi_core::{Distance, Position};
use pathfinding::prelude::dijkstra_reach;

use crate::progress::Progress;
use crate::puzzle::{Puzzle, neighbours};

/// Every arrangement of ten disks on four pegs.
const MAX_SEARCHED: usize = 1 << 20;

#[derive(Debug)]
pub struct ShortestDistance {
    pub goal: Position,
    /// The distance from the start; `None` where there is not even a bound.
    pub minimum: Option<Distance>,
    /// For a goal with no formula, the distance from each position nearer than the start.
    searched: Option<HashMap<Position, u32>>,
}

impl ShortestDistance {
    pub fn new(puzzle: Puzzle) -> Self {
        let Puzzle { start, goal } = puzzle;
        if let Some(distance) = puzzle.distance() {
            return Self { goal, minimum: Some(distance), searched: None };
        }
        let searched = search_back(puzzle);
        let minimum = searched.get(&start).map(|&moves| Distance::Exact(moves.into()));
        Self { goal, minimum, searched: Some(searched) }
    }

    /// The distance from any position; `None` where there is not even a bound.
    pub fn of(&self, start: Position) -> Option<Distance> {
        match self.searched.as_ref().and_then(|searched| searched.get(&start)) {
            Some(&moves) => Some(Distance::Exact(moves.into())),
            None => Self::new(Puzzle { start, goal: self.goal }).minimum,
        }
    }

    /// Whether `position`, which is at least `moves` from the goal, is exactly that far. `None` if
    /// only a bound says that it is further.
    pub fn is_at(&self, position: Position, moves: u64) -> Option<bool> {
        if let Some(searched) = &self.searched {
            return Some(searched.get(&position).is_some_and(|&found| u64::from(found) == moves));
        }
        let distance = Puzzle { start: position, goal: self.goal }.distance()?;
        if distance.upper_bound() == moves { Some(true) } else { distance.exact().map(|_| false) }
    }
}

/// Searches outwards from the goal until it meets the start or the limit.
fn search_back(Puzzle { start, goal }: Puzzle) -> HashMap<Position, u32> {
    // A disk larger than all that differ never moves: without its moves a solution is shorter.
    let differing = start.disks().zip(goal.disks()).filter(|(here, there)| here != there);
    let largest = differing.map(|((disk, _), _)| disk).max();
    let successors = |&position: &Position| {
        let useful = neighbours(position).filter(move |(step, _)| Some(step.disk) <= largest);
        useful.map(|(_, next)| (next, 1))
    };
    let mut progress = Progress::new("states", None);
    let mut distances = HashMap::new();
    for reached in dijkstra_reach(&goal, successors).take(MAX_SEARCHED) {
        distances.insert(reached.node, reached.total_cost);
        progress.add(1);
        if reached.node == start {
            break;
        }
    }
    distances
}
