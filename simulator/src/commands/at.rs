//! `hanoi at`.

use std::io::Write;

use crate::failure::Failure;
use crate::puzzle::PuzzleArgs;
use crate::values::whole_number;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How many moves to make
    #[arg(allow_negative_numbers = true, value_parser = whole_number)]
    k: u128,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", args.puzzle.read()?.route_after(args.k)?.current())?)
}
