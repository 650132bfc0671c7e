//! `hanoi hint`.

use std::io::Write;

use crate::failure::Failure;
use crate::puzzle::PuzzleArgs;

pub fn run(puzzle: &PuzzleArgs, out: &mut impl Write) -> Result<(), Failure> {
    match puzzle.read()?.route_after(0)?.hint() {
        Some(hint) => writeln!(out, "{}\n{hint}", hint.step)?,
        None => writeln!(out, "Already solved.")?,
    }
    Ok(())
}
