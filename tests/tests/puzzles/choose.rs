//! The program that chose the sixty puzzles.
//!
//! [`ladder`] fixes each puzzle's size, length and kind. Of all the puzzles that fit a rung, the
//! one with the highest [`Merit`] is taken.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Write;

use hanoi_app::{Chapter, PuzzleId};
use hanoi_core::{Peg, Position, Rules};
use hanoi_tests::search::Space;

use crate::measure::{
    Shape, Target, largest_trip, obvious_plan, opening, pegs_of, saved_by_moving_twice, spread,
};
use Kind::{Apart, Decoy, Gather, Outwit, Twice};

/// Up to this number in a chapter, the most natural first move is preferred to be right.
const LAST_GENTLE: u8 = 2;
/// From this number on, the most natural first move must be wrong.
pub const FIRST_TRAP: u8 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// To a stack, with this many of the largest disks already home.
    Gather(u8),
    /// To a scattered goal. Under the classic rules the largest disk goes straight home.
    Apart,
    /// The largest disk must move twice.
    Twice,
    /// The next largest is on its home, so moving it twice is tempting, but a move or two too long.
    Decoy,
    /// To a stack on four pegs, in fewer moves than the obvious plan.
    Outwit,
}

/// Each puzzle's disks, fewest moves and kind.
#[rustfmt::skip]
fn ladder(chapter: Chapter) -> [(u8, u16, Kind); 10] {
    match chapter {
        Chapter::Gather => [
            (3, 4, Gather(0)), (4, 5, Gather(1)), (5, 7, Gather(2)), (4, 9, Gather(0)),
            (4, 10, Gather(0)), (5, 11, Gather(1)), (6, 13, Gather(2)), (5, 14, Gather(1)),
            (5, 19, Gather(0)), (7, 21, Gather(2)),
        ],
        Chapter::Rearrange => [
            (3, 3, Apart), (3, 5, Apart), (4, 6, Apart), (4, 8, Apart), (4, 9, Apart),
            (5, 11, Apart), (4, 12, Apart), (5, 14, Apart), (5, 17, Apart), (5, 21, Apart),
        ],
        Chapter::LongWayRound => [
            (3, 5, Twice), (3, 6, Twice), (3, 7, Decoy), (4, 9, Twice), (4, 11, Twice),
            (4, 12, Decoy), (4, 13, Twice), (5, 19, Twice), (5, 23, Decoy), (5, 24, Twice),
        ],
        Chapter::FourPegs => [
            (4, 5, Outwit), (4, 6, Outwit), (5, 8, Outwit), (5, 9, Outwit), (5, 10, Outwit),
            (6, 13, Outwit), (6, 14, Outwit), (7, 17, Outwit), (7, 19, Outwit), (8, 24, Outwit),
        ],
        Chapter::Neighbours => [
            (2, 4, Gather(0)), (2, 5, Apart), (3, 6, Apart), (4, 7, Apart), (3, 9, Apart),
            (4, 10, Apart), (4, 12, Apart), (5, 14, Apart), (5, 17, Apart), (5, 20, Apart),
        ],
        Chapter::OneWay => [
            (2, 4, Gather(0)), (2, 5, Apart), (3, 7, Apart), (3, 9, Gather(0)), (3, 10, Apart),
            (4, 12, Apart), (3, 14, Apart), (4, 16, Apart), (4, 19, Apart), (5, 26, Apart),
        ],
    }
}

/// Why one puzzle is better than another for the same rung, most important first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The most natural first move is right in a chapter's first puzzles, and wrong after them.
    opens_as_wanted: bool,
    /// How strongly it shows the idea of its kind.
    insight: i32,
    /// No earlier puzzle of the chapter starts with its smaller disks arranged alike.
    opens_afresh: bool,
    /// Its route does not end with the whole of an earlier puzzle.
    stands_alone: bool,
    /// How often on the way the most natural move is wrong.
    traps: usize,
    /// The positions on the way that no earlier puzzle passes through.
    fresh: usize,
    /// A board that uses every peg is the more interesting picture.
    spread: [(usize, Reverse<usize>); 2],
}

/// What the puzzles chosen so far have shown.
#[derive(Default)]
struct Seen {
    starts: HashSet<Shape>,
    /// Every position on their routes, with its goal.
    shapes: HashSet<Shape>,
    openings: HashSet<(Chapter, Vec<usize>)>,
}

/// The text of `table.rs`.
pub fn table() -> String {
    let mut text = String::from(HEADER);
    let mut seen = Seen::default();
    for chapter in Chapter::ALL {
        writeln!(text, "    // {}", chapter.name()).unwrap();
        for (id, (disks, moves, kind)) in chapter.puzzles().zip(ladder(chapter)) {
            let (start, target) = choose(id, disks, moves, kind, &seen);
            let shape = |&position: &Position| Shape::of(position, target.goal, target.rules);
            seen.starts.insert(shape(&start));
            seen.openings.insert((chapter, opening(start)));
            seen.shapes.extend(target.walk(start).positions.iter().map(shape));
            let [start, goal] = [start, target.goal].map(letters);
            writeln!(text, "    Row::new(b{start:?}, b{goal:?}, {moves}),").unwrap();
        }
    }
    text + "];\n"
}

const HEADER: &str = "\
//! The sixty puzzles, as start, goal and fewest moves. `tests/tests/puzzles/choose.rs` writes this
//! file. Stars are saved by a puzzle's place here, so a released row must never change.

use super::puzzle::Row;

pub(super) static TABLE: [Row; 60] = [
";

fn letters(position: Position) -> String {
    pegs_of(position).rev().map(Peg::letter).collect()
}

/// The best start and goal for one rung. It is not part of the way through any earlier puzzle.
fn choose(id: PuzzleId, disks: u8, moves: u16, kind: Kind, seen: &Seen) -> (Position, Target) {
    let rules = id.chapter().rules();
    let mut candidates = Vec::new();
    for goal in goals(id, disks, kind) {
        let target = Target::new(goal, rules);
        let is_fresh =
            |&position: &Position| !seen.shapes.contains(&Shape::of(position, goal, rules));
        for start in target.starts(moves).filter(is_fresh) {
            let Some(insight) = insight(kind, start, &target) else { continue };
            let walk = target.walk(start);
            let merit = Merit {
                opens_as_wanted: walk.traps[0] == (id.number() > LAST_GENTLE),
                insight,
                opens_afresh: !seen.openings.contains(&(id.chapter(), opening(start))),
                stands_alone: !walk
                    .positions
                    .iter()
                    .any(|&it| seen.starts.contains(&Shape::of(it, goal, rules))),
                traps: walk.traps.iter().filter(|&&trap| trap).count(),
                fresh: walk.positions.iter().filter(|position| is_fresh(position)).count(),
                spread: [start, goal].map(spread),
            };
            if walk.traps[0] || id.number() < FIRST_TRAP {
                candidates.push((merit, Reverse((start, goal))));
            }
        }
    }
    let best = candidates.into_iter().max().unwrap_or_else(|| panic!("no puzzle fits {id}"));
    let (_, Reverse((start, goal))) = best;
    (start, Target::new(goal, rules))
}

/// The goals that a rung may have. The largest disk's home changes from one puzzle to the next.
fn goals(id: PuzzleId, disks: u8, kind: Kind) -> Vec<Position> {
    let space = Space::new(id.chapter().pegs().get(), disks.into());
    let home = [Peg::A, Peg::C, Peg::B][usize::from(id.number()) % 3];
    let stack = |peg| space.position(space.stack(peg));
    let all = (0..space.size()).map(|number| space.position(number));
    let on_home = all.filter(|&goal| pegs_of(goal).next_back() == Some(home));
    match kind {
        Gather(_) => vec![stack(home)],
        Outwit => vec![stack(Peg::D)],
        Apart | Twice | Decoy => on_home.filter(|&goal| goal != stack(home)).collect(),
    }
}

/// How strongly a puzzle shows the idea of `kind`; `None` if it is not of that kind. That is the
/// moves saved by seeing the idea or, for a scattered goal, the work on both sides of the largest
/// disk's journey.
fn insight(kind: Kind, start: Position, target: &Target) -> Option<i32> {
    let trip = largest_trip(start, target.goal)?;
    let already_home = start.disk_count() - trip.disk.get();
    let home_is_taken = pegs_of(start).nth_back(1) == Some(trip.to);
    let saved = || saved_by_moving_twice(start, target.goal);
    match kind {
        Gather(home) => (already_home == home).then_some(0),
        _ if already_home > 0 => None,
        Apart => {
            (target.rules != Rules::Classic || saved() < 0).then(|| target.walk(start).balance())
        }
        Twice => Some(saved()).filter(|&saved| saved > 0),
        Decoy => (home_is_taken && matches!(saved(), -2..=-1)).then_some(0),
        Outwit => {
            Some(obvious_plan(start) - i32::from(target.distance(start))).filter(|&it| it > 0)
        }
    }
}
