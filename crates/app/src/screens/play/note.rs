//! What the game says back. It lasts until the next press.

use core::fmt::{self, Display};

use hanoi_core::{Date, Goal, MoveError, Reason};
use hanoi_display::Ink;

use crate::{session::Refusal, ui::names::ShortDate};

#[derive(Clone, Copy, Debug)]
pub enum Note {
    Hint(Goal),
    Refusal(Refusal),
    /// The game is the daily deal of this day, which is not today.
    OtherDay(Date),
}

impl Note {
    pub const fn ink(self) -> Ink {
        match self {
            Self::Hint(_) => Ink::GOOD,
            Self::Refusal(_) => Ink::BAD,
            Self::OtherDay(_) => Ink::TEXT,
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hint(Goal { disk, peg, reason: Reason::Largest, onward: None, .. }) => {
                write!(f, "The way is clear: disk {disk} goes to {peg}.")
            }
            Self::Hint(goal) => goal.fmt(f),
            Self::Refusal(refusal) => write_refusal(f, refusal),
            Self::OtherDay(date) => {
                write!(f, "This is the deal of {}, not today's.", ShortDate(date))
            }
        }
    }
}

fn write_refusal(f: &mut fmt::Formatter<'_>, refusal: Refusal) -> fmt::Result {
    match refusal {
        Refusal::Illegal(MoveError::OntoSmaller { disk, onto }) => {
            write!(f, "Disk {disk} cannot go on the smaller disk {onto}.")
        }
        Refusal::Illegal(error) => write!(f, "Sorry, {error}."),
        Refusal::Corrected(correction) => correction.fmt(f),
        Refusal::NothingToUndo => f.write_str("There is no move to undo."),
        Refusal::OneWay => f.write_str("No move can be undone here. Reset starts again."),
        Refusal::CannotShuffle => f.write_str("Only a random deal can be shuffled."),
    }
}

/// A note in one line of the narrowest screen.
pub struct Brief(pub Note);

impl Display for Brief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Note::Hint(goal) => write_brief_goal(f, goal),
            Note::Refusal(refusal) => write_brief_refusal(f, refusal),
            Note::OtherDay(date) => write!(f, "The deal of {}", ShortDate(date)),
        }
    }
}

fn write_brief_goal(f: &mut fmt::Formatter<'_>, goal: Goal) -> fmt::Result {
    let Goal { disk, peg, reason, onward, .. } = goal;
    if let Some(onward) = onward {
        return write!(f, "{disk}→{peg} on its way to {onward}");
    }
    match reason {
        Reason::Largest => write!(f, "{disk}→{peg}: the way is clear"),
        Reason::Frees(larger) => write!(f, "{disk}→{peg} frees disk {larger}"),
        Reason::Clears { peg: wanted, disk: larger } => {
            write!(f, "{disk}→{peg} clears {wanted} for {larger}")
        }
        Reason::MakesWayFor(larger) => write!(f, "{disk}→{peg} helps disk {larger}"),
        Reason::Waits(_) => write!(f, "{disk} waits on {peg} for now"),
    }
}

fn write_brief_refusal(f: &mut fmt::Formatter<'_>, refusal: Refusal) -> fmt::Result {
    match refusal {
        Refusal::Illegal(MoveError::OntoSmaller { disk, onto }) => {
            write!(f, "{disk} is bigger than {onto}")
        }
        Refusal::Illegal(MoveError::EmptyPeg(peg)) => write!(f, "Peg {peg} is empty"),
        Refusal::Illegal(MoveError::NoSuchPeg(peg)) => write!(f, "There is no peg {peg}"),
        Refusal::Illegal(MoveError::NotAdjacent { .. }) => f.write_str("Only to the next peg"),
        Refusal::Illegal(MoveError::WrongWay { .. }) => f.write_str("One way: A→B→C→A"),
        Refusal::NothingToUndo => f.write_str("Nothing to undo"),
        Refusal::OneWay => f.write_str("No undo: use Reset"),
        Refusal::CannotShuffle => f.write_str("Not a random deal"),
        other => write_refusal(f, other),
    }
}
