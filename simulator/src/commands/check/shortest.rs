//! What is known of the distance to the goal.

use std::cell::RefCell;

use hanoi_core::{Disk, Distance, Position, Rules};

use crate::progress::Progress;
use crate::puzzle::{Puzzle, neighbours};

/// A search goes no further once it has this many positions, which are all that ten disks have.
const MAX_SEARCHED: usize = 1 << (2 * ALWAYS_SEARCHED);
const ALWAYS_SEARCHED: u8 = 10;
/// The oldest searches are forgotten once the others hold this many positions.
const MAX_KEPT: usize = 4 * MAX_SEARCHED;

#[derive(Debug)]
pub struct ShortestDistance<'a> {
    pub puzzle: Puzzle,
    /// The distance from the start; `None` where there is not even a bound.
    pub minimum: Option<Distance>,
    /// Only for a goal with no formula.
    searches: Option<&'a Searches>,
}

impl<'a> ShortestDistance<'a> {
    pub fn new(puzzle: Puzzle, searches: &'a Searches) -> Self {
        match puzzle.distance() {
            None => Self { puzzle, minimum: searches.distance(puzzle), searches: Some(searches) },
            minimum => Self { puzzle, minimum, searches: None },
        }
    }

    /// The distance from any position; `None` where there is not even a bound.
    pub fn of(&self, start: Position) -> Option<Distance> {
        let puzzle = Puzzle { start, ..self.puzzle };
        self.searches.map_or_else(|| puzzle.distance(), |searches| searches.distance(puzzle))
    }

    /// Whether `position`, which is at least `moves` from the goal and so no further than the start
    /// if it is on course, is exactly that far. `None` if only a bound says that it is further.
    pub fn is_at(&self, position: Position, moves: u64) -> Option<bool> {
        if let Some(searches) = self.searches {
            let distance = searches.with(self.puzzle, |search| search.known_distance(position));
            return Some(distance == Some(moves));
        }
        let distance = self.of(position)?;
        if distance.upper_bound() == moves { Some(true) } else { distance.exact().map(|_| false) }
    }
}

/// Searches from scattered goals on four pegs, kept for later answers with the same goal. The one
/// used last is at the end.
#[derive(Debug, Default)]
pub struct Searches(RefCell<Vec<Search>>);

impl Searches {
    fn distance(&self, puzzle: Puzzle) -> Option<Distance> {
        self.with(puzzle, |search| search.reach(puzzle.start)).map(Distance::Exact)
    }

    /// Runs `ask` on the search that serves `puzzle`.
    fn with<T>(&self, puzzle: Puzzle, ask: impl FnOnce(&mut Search) -> T) -> T {
        let Puzzle { start, goal, .. } = puzzle;
        // A disk larger than all that differ never moves: without its moves a solution is shorter.
        let differing = start.disks().zip(goal.disks()).filter(|(here, there)| here != there);
        let largest = differing.map(|((disk, _), _)| disk).max().max(Disk::new(ALWAYS_SEARCHED));
        let mut searches = self.0.borrow_mut();
        let mut search =
            match searches.iter().position(|it| (it.goal, it.largest) == (goal, largest)) {
                Some(index) => searches.remove(index),
                None => Search { goal, largest, layers: vec![vec![goal]], positions: 1 },
            };
        // Counting each search as a few thousand positions also bounds how many there are.
        let size = |search: &Search| search.positions.max(1 << 12);
        while searches.iter().map(size).sum::<usize>() > MAX_KEPT {
            searches.remove(0);
        }
        let answer = ask(&mut search);
        searches.push(search);
        answer
    }
}

/// A breadth-first search outwards from a goal, which goes only as far as it has been asked to.
#[derive(Debug)]
struct Search {
    goal: Position,
    /// The largest disk that moves.
    largest: Option<Disk>,
    /// The positions at each distance, in order. That takes a third of a hash map's memory.
    layers: Vec<Vec<Position>>,
    positions: usize,
}

impl Search {
    fn known_distance(&self, position: Position) -> Option<u64> {
        let layer = self.layers.iter().position(|layer| layer.binary_search(&position).is_ok());
        layer.map(|moves| moves as u64)
    }

    fn reach(&mut self, position: Position) -> Option<u64> {
        let mut progress = Progress::new("states", None);
        while self.known_distance(position).is_none() && self.positions < MAX_SEARCHED {
            let layer = self.next_layer()?;
            progress.add(layer.len() as u64);
            self.positions += layer.len();
            self.layers.push(layer);
        }
        self.known_distance(position)
    }

    /// A move can be taken back, so it leads to the layer before, the same one or the next.
    fn next_layer(&self) -> Option<Vec<Position>> {
        let steps = self.layers.last()?.iter().flat_map(|&it| neighbours(it, Rules::Classic));
        let useful = steps.filter(|(step, _)| Some(step.disk) <= self.largest);
        let mut next: Vec<_> = useful.map(|(_, position)| position).collect();
        next.sort_unstable();
        next.dedup();
        for known in self.layers.iter().rev().take(2) {
            next.retain(|position| known.binary_search(position).is_err());
        }
        next.shrink_to_fit();
        (!next.is_empty()).then_some(next)
    }
}
