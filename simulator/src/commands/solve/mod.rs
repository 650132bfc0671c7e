//! `hanoi solve`.

mod options;
mod printer;
mod textbook;

use std::io::Write;

pub use self::options::Args;
use self::options::Method;
use self::printer::Printer;
use self::textbook::Textbook;
use crate::failure::{Failure, note};
use crate::puzzle::Puzzle;
use crate::search::Search;

pub const EXAMPLES: &str = "\
Examples:
  hanoi solve 3 --format sentences
  hanoi solve 3,2//1 --to B
  hanoi solve 3 --rules cyclic
  hanoi solve 64 --skip 1000000000000 --limit 10
  hanoi solve 3 --method recursive --trace
  hanoi solve ABCD --to DCBA --method astar
  hanoi solve 8 --method idastar --heuristic exact";

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = args.puzzle.read()?;
    let heuristic = args.heuristic.unwrap_or_default();
    if args.heuristic.is_some() && !matches!(args.method, Some(Method::Astar | Method::Idastar)) {
        return Err(Failure::new("--heuristic needs --method astar or idastar"));
    }
    match args.method {
        Some(Method::Recursive) => Textbook::new(puzzle, args, out)?.recursive(),
        Some(Method::Stack) => Textbook::new(puzzle, args, out)?.job_stack(),
        Some(Method::Alternating) => Textbook::new(puzzle, args, out)?.alternating(),
        _ if args.trace => {
            Err(Failure::new("--trace needs --method recursive, stack or alternating"))
        }
        Some(Method::Bfs) => by_search(Search::BreadthFirst, puzzle, args, out),
        Some(Method::Astar) => by_search(Search::AStar(heuristic), puzzle, args, out),
        Some(Method::Idastar) => by_search(Search::IdaStar(heuristic), puzzle, args, out),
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
    let (moves, expanded) = search.run(puzzle, args.max_states, |_| ())?;
    let count = args.printed_of(moves.len() as u64)?;
    note(format_args!("states expanded: {expanded}"));
    let mut printer = Printer::begin(args.format, count, out)?;
    for &step in moves.iter().skip(args.skip as usize).take(count as usize) {
        printer.print(step)?;
    }
    Ok(printer.end()?)
}
