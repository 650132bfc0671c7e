//! The board, for a player who cannot see it.

use core::fmt::{self, Display};

use hanoi_core::{Position, Rules};

use crate::content::Game;

/// Every peg's disks, and the goal.
pub struct Pegs<'a>(pub &'a Game);

impl Display for Pegs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, goal) = (self.0.position(), self.0.goal());
        f.write_str("From the bottom up. ")?;
        write_pegs(f, position)?;
        match goal.peg_count().iter().find(|&peg| goal.disks().all(|(_, other)| other == peg)) {
            Some(peg) => write!(f, "The goal is peg {peg}.")?,
            None => f.write_str("The goal: ").and_then(|()| write_pegs(f, goal))?,
        }
        f.write_str(match self.0.rules() {
            Rules::Classic => "",
            Rules::Adjacent => " A disk moves only to the next peg.",
            Rules::Cyclic => " A disk moves only from A to B, B to C, or C to A.",
        })
    }
}

pub fn write_pegs(f: &mut fmt::Formatter<'_>, position: Position) -> fmt::Result {
    for peg in position.peg_count().iter() {
        write!(f, "Peg {peg}")?;
        let mut separator = ":";
        for disk in position.disks_on(peg) {
            write!(f, "{separator} {disk}")?;
            separator = ",";
        }
        f.write_str(if position.top(peg).is_some() { ". " } else { " is empty. " })?;
    }
    Ok(())
}
