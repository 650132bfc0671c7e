//! The options of `hanoi solve`.

use super::printer::Format;
use crate::failure::Failure;
use crate::puzzle::{PuzzleArgs, require_within};
use crate::search::Heuristic;
use crate::values::whole_number;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true, value_parser = whole_number)]
    pub skip: u128,
    /// Print at most K moves
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = whole_number)]
    pub limit: Option<u128>,
    /// How to write the moves
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Arrows)]
    pub format: Format,
    /// Use a textbook method or a search, instead of arithmetic
    #[arg(long, value_enum, ignore_case = true)]
    pub method: Option<Method>,
    /// What guides astar and idastar [default: misplaced]
    #[arg(long, value_enum, ignore_case = true)]
    pub heuristic: Option<Heuristic>,
    /// Show a textbook method's working, as # comments between the moves
    #[arg(long)]
    pub trace: bool,
    /// Give up a search after expanding N states, which take about 100 bytes each
    #[arg(long, value_name = "N", default_value_t = 2_000_000)]
    pub max_states: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// The recursive function, for a full stack on three pegs
    Recursive,
    /// The same with an explicit stack of jobs
    Stack,
    /// The smallest disk, then the only other legal move, in turn
    Alternating,
    /// Breadth-first search, on three or four pegs to any goal
    Bfs,
    /// A*, guided by --heuristic
    Astar,
    /// Iterative-deepening A*, with the same guide
    Idastar,
}

impl Args {
    /// How many of a solution's `length` moves `--skip` and `--limit` leave.
    pub fn printed_of(&self, length: u64) -> Result<u64, Failure> {
        require_within(self.skip, length)?;
        Ok(self.limited(length - self.skip as u64))
    }

    pub fn limited(&self, moves: u64) -> u64 {
        self.limit.and_then(|limit| u64::try_from(limit).ok()).map_or(moves, |k| k.min(moves))
    }
}
