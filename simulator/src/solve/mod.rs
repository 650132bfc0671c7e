//! `hanoi solve`.

mod printer;
mod search;
mod textbook;

use std::io::Write;

use self::printer::{Format, Printer};
use self::search::Search;
pub use self::search::legal_moves;
use self::textbook::Lesson;
use crate::args::whole_number;
use crate::failure::{Failure, note};
use crate::puzzle::{Puzzle, PuzzleArgs, require_within};

pub const EXAMPLES: &str = "\
Examples:
  hanoi solve 3 --format sentences
  hanoi solve 3,2//1 --to B
  hanoi solve 64 --skip 1000000000000 --limit 10
  hanoi solve 3 --method recursive --trace
  hanoi solve ABCD --to DCBA --method astar";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true, value_parser = whole_number)]
    skip: u128,
    /// Print at most K moves
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = whole_number)]
    limit: Option<u128>,
    /// How to write the moves
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Arrows)]
    format: Format,
    /// Use a textbook method or a search, instead of arithmetic
    #[arg(long, value_enum, ignore_case = true)]
    method: Option<Method>,
    /// Show a textbook method's working, as # comments between the moves
    #[arg(long)]
    trace: bool,
    /// Give up a search after expanding N states
    #[arg(long, value_name = "N", default_value_t = 2_000_000)]
    max_states: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// The recursive function, for a full stack on three pegs
    Recursive,
    /// The same with an explicit stack of jobs
    Stack,
    /// The smallest disk, then the only other legal move, in turn
    Alternating,
    /// Breadth-first search, on three or four pegs to any goal
    Bfs,
    /// A*, guided by the number of disks off their goal peg
    Astar,
    /// Iterative-deepening A*, with the same guide
    Idastar,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = args.puzzle.read()?;
    match args.method {
        Some(Method::Recursive) => Lesson::new(puzzle, args, out)?.recursive(),
        Some(Method::Stack) => Lesson::new(puzzle, args, out)?.job_stack(),
        Some(Method::Alternating) => Lesson::new(puzzle, args, out)?.alternating(),
        _ if args.trace => {
            Err(Failure::new("--trace needs --method recursive, stack or alternating"))
        }
        Some(Method::Bfs) => by_search(Search::BreadthFirst, puzzle, args, out),
        Some(Method::Astar) => by_search(Search::AStar, puzzle, args, out),
        Some(Method::Idastar) => by_search(Search::IdaStar, puzzle, args, out),
        None => {
            let route = puzzle.route_after(args.skip)?;
            let count = args.limited(route.distance().upper_bound());
            Ok(Printer::begin(args.format, count, out)?.print_route(route)?)
        }
    }
}

fn by_search(
    search: Search,
    puzzle: Puzzle,
    args: &Args,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (moves, expanded) = search.run(puzzle, args.max_states)?;
    let count = args.printed_of(moves.len() as u64)?;
    note(format_args!("states expanded: {expanded}"));
    let mut printer = Printer::begin(args.format, count, out)?;
    for &step in moves.iter().skip(args.skip as usize).take(count as usize) {
        printer.print(step)?;
    }
    Ok(printer.end()?)
}

impl Args {
    /// How many of a solution's `length` moves `--skip` and `--limit` leave.
    fn printed_of(&self, length: u64) -> Result<u64, Failure> {
        require_within(self.skip, length)?;
        Ok(self.limited(length - self.skip as u64))
    }

    fn limited(&self, moves: u64) -> u64 {
        self.limit.and_then(|limit| u64::try_from(limit).ok()).map_or(moves, |k| k.min(moves))
    }
}
