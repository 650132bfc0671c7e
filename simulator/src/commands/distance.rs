//! `hanoi distance`.

use std::io::Write;

use crate::failure::Failure;
use crate::puzzle::PuzzleArgs;

pub fn run(puzzle: &PuzzleArgs, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", puzzle.read()?.route_after(0)?.distance())?)
}
