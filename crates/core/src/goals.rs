//! The chain of goals that explains a move.

use core::{fmt, iter::FusedIterator};

use crate::{Disk, Hint, Peg, PegCount, Position};

/// A disk and the peg it must reach. It prints as a sentence that says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Goal {
    /// The disk.
    pub disk: Disk,
    /// The peg it must reach.
    pub peg: Peg,
    /// What that does for the goal before it in the chain.
    pub reason: Reason,
}

/// Why a disk must reach a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Reason {
    /// It is the largest disk that is not yet home.
    Largest,
    /// It lies on this larger disk, which must move.
    Frees(Disk),
    /// It stands on the peg that a larger disk must reach.
    Clears {
        /// The peg it stands on.
        peg: Peg,
        /// The larger disk.
        disk: Disk,
    },
    /// On four pegs: its move is one of those that let this disk go home.
    MakesWayFor(Disk),
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { disk, peg, reason } = self;
        match reason {
            Reason::Largest => write!(f, "Disk {disk} must reach {peg}."),
            Reason::Frees(larger) => {
                write!(f, "To free disk {larger}, disk {disk} must go to {peg}.")
            }
            Reason::Clears { peg: wanted, disk: larger } => {
                write!(f, "To clear {wanted} for disk {larger}, disk {disk} must go to {peg}.")
            }
            Reason::MakesWayFor(larger) => {
                write!(f, "To make way for disk {larger}, disk {disk} goes to {peg}.")
            }
        }
    }
}

/// The goals behind the best move, largest disk first, each waiting on the next. The last is the
/// move itself, so its sentence is the reason for that move. A solved position has none.
///
/// On four pegs there are at most two: the largest disk's, and the move.
///
/// ```
/// use hanoi_core::Position;
///
/// let position: Position = "3/1/2".parse()?;
/// let sentences: Vec<_> = position.goals().map(|goal| goal.to_string()).collect();
/// assert_eq!(sentences, [
///     "Disk 3 must reach C.",
///     "To clear C for disk 3, disk 2 must go to B.",
///     "To clear B for disk 2, disk 1 must go to A.",
/// ]);
/// # Ok::<(), hanoi_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "goals do nothing until they are read"]
pub struct Goals {
    position: Position,
    hint: Option<Hint>,
    next: Option<Goal>,
}

impl Goals {
    /// `hint` must be a hint for `position`.
    pub(crate) fn behind(hint: Option<Hint>, position: Position) -> Self {
        let first =
            |hint: Hint| Goal { disk: hint.largest, peg: hint.target, reason: Reason::Largest };
        Self { position, hint, next: hint.map(first) }
    }

    /// The goal that `goal` waits on.
    fn after(&self, goal: Goal) -> Option<Goal> {
        let step = self.hint?.step;
        if goal.disk == step.disk {
            return None;
        }
        if self.position.peg_count() == PegCount::Four {
            let reason = Reason::MakesWayFor(goal.disk);
            return Some(Goal { disk: step.disk, peg: step.to, reason });
        }
        // Every smaller disk must be on the spare peg, and the largest that is not goes first.
        let spare = goal.peg.third(self.position.peg_under(goal.disk));
        let disk = Disk::largest_in(self.position.set_off(spare) & (goal.disk.mask() - 1))?;
        let reason = if self.position.peg_under(disk) == goal.peg {
            Reason::Clears { peg: goal.peg, disk: goal.disk }
        } else {
            Reason::Frees(goal.disk)
        };
        Some(Goal { disk, peg: spare, reason })
    }
}

impl Iterator for Goals {
    type Item = Goal;

    fn next(&mut self) -> Option<Goal> {
        let goal = self.next?;
        self.next = self.after(goal);
        Some(goal)
    }
}

impl FusedIterator for Goals {}
