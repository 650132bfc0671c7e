//! The list of commands. Each declares its options beside its code.

use std::env::args_os;

use clap::{Parser, Subcommand};

use crate::commands::{at, check, count, daily, deal, hint, map, play, puzzles, solve};
use crate::failure::as_text;
use crate::puzzle::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  hanoi                               Play, in a window
  hanoi play 5 --screen oled          Five disks, as a 128×64 panel shows them
  hanoi solve 3                       The seven moves for a stack of three
  hanoi hint 3,2//1                   The best move from here, and why
  hanoi distance ACC --to CAA         The fewest moves between two positions
  hanoi solve 3 --rules cyclic        When disks go only A->B, B->C and C->A
  hanoi at 64 1000000000000           The board after a trillion moves
  hanoi solve 8 --pegs 4 > moves.txt
  hanoi check 8 moves.txt --pegs 4    Is that list legal, complete and shortest?

Positions (disk 1 is the smallest):
  3,2//1           Pegs between slashes, bottom disk first
  [[3,2],[],[1]]   The same as lists
  AAC              The same as a peg for each disk, largest first

Exit status: 0 done; 1 check found an illegal move or an unsolved board; 2 unusable input or a
limit reached.";

/// The Tower of Hanoi: play it, solve it and check other people's solutions
#[derive(Debug, Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Cli {
    /// Reads the command line, or says what is wrong with it and exits.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // The parser quotes a bad argument as it is, so it is shown the fault again as text.
            let shown = args_os().map(|argument| as_text(&argument.to_string_lossy()));
            Self::try_parse_from(shown)
                .err()
                .unwrap_or_else(|| clap::Error::new(error.kind()))
                .exit()
        })
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play in a window, which is what `hanoi` alone does, or from a script
    #[command(after_help = play::EXAMPLES)]
    Play(play::Args),
    /// Print a shortest solution
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// Print the fewest moves to the goal, or <=N where only a bound is known
    #[command(after_help = "Examples:\n  hanoi distance 3,2//1\n  hanoi distance ACC --to CAA")]
    Distance(PuzzleArgs),
    /// Print the best next move, then why
    #[command(after_help = hint::EXAMPLES)]
    Hint(hint::Args),
    /// Print the position after K moves of the solution
    #[command(after_help = "Examples:\n  hanoi at 3 5\n  hanoi at 64 1000000000000")]
    At(at::Args),
    /// Say whether a list of moves is legal, solves the puzzle and is shortest
    #[command(after_help = check::EXAMPLES)]
    Check(check::Args),
    /// Draw the graph of positions as SVG, with routes and a search on it
    #[command(after_help = map::EXAMPLES)]
    Map(map::Args),
    /// Print the fewest moves for a stack, and the time they take
    #[command(
        after_help = "Examples:\n  hanoi count 64\n  hanoi count 10 --rules adjacent\n  hanoi count 20 --pegs 4 --rate 0.5"
    )]
    Count(count::Args),
    /// Print random positions, one a line
    #[command(
        after_help = "Examples:\n  hanoi deal 6\n  hanoi deal 8 --seed 1 --count 100\n  hanoi deal 5 --distance 12"
    )]
    Deal(deal::Args),
    /// Print the day's position, which is the same for everybody
    #[command(after_help = "Examples:\n  hanoi daily\n  hanoi daily --date 2028-02-29")]
    Daily(daily::Args),
    /// Print the sixty puzzles, one a line
    #[command(after_help = "Examples:\n  hanoi puzzles\n  hanoi puzzles --json")]
    Puzzles(puzzles::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(hanoi completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}
