//! `hanoi map`: the graph of positions, with routes and a search drawn on it.

mod svg;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;
use hanoi_core::PegCount;

use self::svg::Picture;
use super::check::ListArgs;
use crate::failure::Failure;
use crate::puzzle::PuzzleArgs;
use crate::search::{Heuristic, Search};

/// Past this, neighbouring positions are closer than a line is wide.
const MAX_DISKS: u8 = 7;

pub const EXAMPLES: &str = "\
Examples:
  hanoi map 3 > three.svg
  hanoi map 4 --moves homework.txt > homework.svg
  hanoi map ACCCC --to CAAAA --method astar > search.svg";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Draw the route of this move list, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    moves: Option<PathBuf>,
    /// Mark the positions that this search expands
    #[arg(long, value_enum, ignore_case = true)]
    method: Option<Method>,
    /// What guides astar [default: misplaced]
    #[arg(long, value_enum, ignore_case = true)]
    heuristic: Option<Heuristic>,
    #[command(flatten, next_help_heading = "Reading --moves")]
    list: ListArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Method {
    /// Breadth-first search
    Bfs,
    /// A*
    Astar,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = args.puzzle.read()?;
    if puzzle.start.peg_count() != PegCount::Three
        || !(1..=MAX_DISKS).contains(&puzzle.start.disk_count())
    {
        return Err(Failure::new(format_args!(
            "a map shows three pegs and 1 to {MAX_DISKS} disks"
        )));
    }
    let search = match (args.method, args.heuristic) {
        (Some(Method::Astar), heuristic) => {
            Some(("A*", Search::AStar(heuristic.unwrap_or_default())))
        }
        (_, Some(_)) => return Err(Failure::new("--heuristic needs --method astar")),
        (Some(Method::Bfs), None) => Some(("breadth-first search", Search::BreadthFirst)),
        (None, None) => None,
    };
    let mut expanded = BTreeSet::new();
    if let Some((_, search)) = search {
        search.run(puzzle, u64::MAX, |position| _ = expanded.insert(position))?;
    }
    let picture = Picture {
        puzzle,
        shortest: puzzle.route_after(0)?.collect(),
        walk: args.moves.as_deref().map(|path| args.list.walk(path, puzzle)).transpose()?,
        expanded: search.map(|(name, _)| (name, expanded)),
    };
    Ok(picture.write(out)?)
}
