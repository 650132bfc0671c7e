//! The `hanoi` program: the game in a window, and the core's answers on the command line.

mod cli;
mod commands;
mod desktop;
mod failure;
mod input;
mod progress;
mod puzzle;
mod search;
#[cfg(test)]
mod seeded;
mod system;
mod values;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::cli::{Cli, Command};
use crate::commands::{at, check, count, daily, deal, distance, hint, map, play, puzzles, solve};
use crate::failure::Failure;

fn main() -> ExitCode {
    run(Cli::read().command).unwrap_or_else(Failure::report)
}

fn run(command: Option<Command>) -> Result<ExitCode, Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match command {
        None => play::run(&play::Args::default(), out)?,
        Some(Command::Play(args)) => play::run(&args, out)?,
        Some(Command::Solve(args)) => solve::run(&args, out)?,
        Some(Command::Distance(puzzle)) => distance::run(&puzzle, out)?,
        Some(Command::Hint(args)) => hint::run(&args, out)?,
        Some(Command::At(args)) => at::run(&args, out)?,
        Some(Command::Check(args)) => return check::run(&args, out),
        Some(Command::Map(args)) => map::run(&args, out)?,
        Some(Command::Count(args)) => count::run(&args, out)?,
        Some(Command::Deal(args)) => deal::run(&args, out)?,
        Some(Command::Daily(args)) => daily::run(&args, out)?,
        Some(Command::Puzzles(args)) => puzzles::run(&args, out)?,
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
