//! `hanoi distance`, `hanoi hint` and `hanoi at`.

use std::io::Write;

use crate::failure::Failure;
use crate::puzzle::Puzzle;

pub fn distance(puzzle: Puzzle, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", puzzle.route_after(0)?.distance())?)
}

pub fn hint(puzzle: Puzzle, out: &mut impl Write) -> Result<(), Failure> {
    match puzzle.route_after(0)?.hint() {
        Some(hint) => writeln!(out, "{}\n{hint}", hint.step)?,
        None => writeln!(out, "Already solved.")?,
    }
    Ok(())
}

pub fn at(puzzle: Puzzle, moves: u128, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", puzzle.route_after(moves)?.current())?)
}
