//! What the game says back. It lasts until the next press.

use core::fmt::{self, Display};

use hanoi_core::{Goal, MoveError, Reason};
use hanoi_display::Ink;

use crate::{lessons::Correction, session::Response};

#[derive(Clone, Copy, Debug)]
pub enum Note {
    Hint(Goal),
    Illegal(MoveError),
    Correction(Correction),
    NothingToUndo,
    CannotShuffle,
}

impl Note {
    pub const fn about(response: Response) -> Option<Self> {
        Some(match response {
            Response::Hinted(goal) => Self::Hint(goal),
            Response::Refused(error) => Self::Illegal(error),
            Response::Corrected(correction) => Self::Correction(correction),
            Response::NothingToUndo => Self::NothingToUndo,
            Response::CannotShuffle => Self::CannotShuffle,
            _ => return None,
        })
    }

    pub const fn is_hint(self) -> bool {
        matches!(self, Self::Hint(_))
    }

    pub const fn ink(self) -> Ink {
        if self.is_hint() { Ink::GOOD } else { Ink::BAD }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hint(Goal { disk, peg, reason: Reason::Largest, .. }) => {
                write!(f, "The way is clear: disk {disk} goes to {peg}.")
            }
            Self::Hint(goal) => goal.fmt(f),
            Self::Illegal(MoveError::OntoSmaller { disk, onto }) => {
                write!(f, "Disk {disk} cannot go on the smaller disk {onto}.")
            }
            Self::Illegal(error) => write!(f, "Sorry, {error}."),
            Self::Correction(correction) => correction.fmt(f),
            Self::NothingToUndo => f.write_str("There is no move to undo."),
            Self::CannotShuffle => f.write_str("Only a random deal can be shuffled."),
        }
    }
}

/// A note in one line of the narrowest screen.
pub struct Brief(pub Note);

impl Display for Brief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Note::Hint(Goal { disk, peg, reason, .. }) => match reason {
                Reason::Largest => write!(f, "{disk}→{peg}: the way is clear"),
                Reason::Frees(larger) => write!(f, "{disk}→{peg} frees disk {larger}"),
                Reason::Clears { peg: wanted, disk: larger } => {
                    write!(f, "{disk}→{peg} clears {wanted} for {larger}")
                }
                Reason::MakesWayFor(larger) => write!(f, "{disk}→{peg} helps disk {larger}"),
                Reason::Waits(_) => write!(f, "{disk} waits on {peg} for now"),
            },
            Note::Illegal(MoveError::OntoSmaller { disk, onto }) => {
                write!(f, "{disk} is bigger than {onto}")
            }
            Note::Illegal(MoveError::EmptyPeg(peg)) => write!(f, "Peg {peg} is empty"),
            Note::Illegal(MoveError::NoSuchPeg(peg)) => write!(f, "There is no peg {peg}"),
            Note::NothingToUndo => f.write_str("Nothing to undo"),
            Note::CannotShuffle => f.write_str("Not a random deal"),
            other => other.fmt(f),
        }
    }
}
