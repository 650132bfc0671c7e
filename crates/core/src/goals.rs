//! The chain of goals that explains a move.

use core::{fmt, iter::FusedIterator};

use crate::{Disk, Hint, Peg, PegCount, Position, Rules, hint::Destination};

/// A disk and the peg it must reach. It prints as a sentence that says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Goal {
    /// The disk.
    pub disk: Disk,
    /// The peg it must reach next.
    pub peg: Peg,
    /// The peg it must go on to, if `peg` is only a stop on the way.
    pub onward: Option<Peg>,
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
    /// On four pegs: it goes to one of the two pegs that this larger disk does not need.
    MakesWayFor(Disk),
    /// On four pegs: it goes to the peg that this larger disk stands on or must reach. It keeps
    /// other pegs free there for a while, and leaves again before the larger disk goes home.
    Waits(Disk),
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (disk, peg) = (self.disk, Destination(self.peg, self.onward));
        match self.reason {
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
            Reason::Waits(larger) => {
                write!(
                    f,
                    "Disk {disk} waits on {peg} for now, and leaves before disk {larger} goes home."
                )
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
    rules: Rules,
    hint: Option<Hint>,
    next: Option<Goal>,
}

impl Goals {
    /// `hint` must be a hint for `position`.
    pub(crate) fn behind(hint: Option<Hint>, position: Position, rules: Rules) -> Self {
        let first = |Hint { largest, target, onward, .. }| Goal {
            disk: largest,
            peg: target,
            onward,
            reason: Reason::Largest,
        };
        Self { position, rules, hint, next: hint.map(first) }
    }

    /// The goal that `goal` waits on.
    fn after(&self, goal: Goal) -> Option<Goal> {
        let hint = self.hint?;
        if goal.disk == hint.step.disk {
            return None;
        }
        if self.position.peg_count() == PegCount::Four {
            let reason = if hint.lands_in_the_way() {
                Reason::Waits(goal.disk)
            } else {
                Reason::MakesWayFor(goal.disk)
            };
            return Some(Goal { disk: hint.step.disk, peg: hint.step.to, onward: None, reason });
        }
        // Every smaller disk must be on the spare peg, and the largest that is not goes first.
        let spare = goal.peg.third(self.position.peg_under(goal.disk));
        let disk = Disk::largest_in(self.position.set_off(spare) & (goal.disk.mask() - 1))?;
        let from = self.position.peg_under(disk);
        let reason = if from == goal.peg {
            Reason::Clears { peg: goal.peg, disk: goal.disk }
        } else {
            Reason::Frees(goal.disk)
        };
        let (peg, onward) = self.rules.first_stop(from, spare);
        Some(Goal { disk, peg, onward, reason })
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
