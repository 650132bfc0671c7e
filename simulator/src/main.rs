//! The `hanoi` program: the game in a window, and the core's answers on the command line.

mod answers;
mod args;
mod check;
mod count;
mod deal;
mod failure;
mod play;
mod progress;
mod puzzle;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command};
use crate::failure::Failure;

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(Failure::report)
}

fn run(command: Option<Command>) -> Result<ExitCode, Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match command {
        None => play::run(&play::Args::default(), out)?,
        Some(Command::Play(args)) => play::run(&args, out)?,
        Some(Command::Solve(args)) => solve::run(&args, out)?,
        Some(Command::Distance(puzzle)) => answers::distance(puzzle.read()?, out)?,
        Some(Command::Hint(puzzle)) => answers::hint(puzzle.read()?, out)?,
        Some(Command::At { puzzle, k }) => answers::at(puzzle.read()?, k, out)?,
        Some(Command::Check(args)) => return check::run(&args, out),
        Some(Command::Count(args)) => count::run(&args, out)?,
        Some(Command::Deal(args)) => deal::run(&args, out)?,
        Some(Command::Daily { date }) => deal::daily(date, out)?,
        Some(Command::Completions { shell }) => {
            // The generator panics if a write fails, and a write to memory cannot.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
            out.write_all(&script)?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
