//! The three classroom ways to move a stack on three pegs, written to be read.
//!
//! The shortest solution is unique, so each gives exactly the moves of [`Solver`](crate::Solver).
//!
//! ```
//! use hanoi_core::{Peg, textbook::{Alternating, Job, JobStack}};
//!
//! let job = Job::new(5, Peg::A, Peg::C)?;
//! assert!(JobStack::new(job).eq(Alternating::new(job)));
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use core::{fmt, iter::FusedIterator, ops::ControlFlow};

use heapless::Vec;

use crate::{Disk, Error, Move, Peg, PegCount::Three, Position};

/// A stack of disks to take from one peg to another. It prints as `hanoi(3, A, C, B)`: disks,
/// from, to, spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Job {
    disks: u8,
    from: Peg,
    to: Peg,
}

impl Job {
    /// The job of moving `disks` disks. A stack that is already on `to` leaves nothing to move.
    ///
    /// # Errors
    /// [`Error::TooManyDisks`] past 64; [`Error::NoSuchPeg`] for D.
    pub fn new(disks: u8, from: Peg, to: Peg) -> Result<Self, Error> {
        Position::stack(Three, disks, from)?;
        Three.require(to)?;
        let nothing = Self { disks: 0, from, to: Three.right_of(from) };
        Ok(if from == to { nothing } else { Self { disks, from, to } })
    }

    /// The whole idea: clear the smaller disks to the spare peg, move the largest, bring them back
    /// on top. A job of no disks has no parts.
    fn parts(self) -> Option<(Self, Move, Self)> {
        let Self { disks, from, to } = self;
        let (largest, spare) = (Disk::new(disks)?, from.third(to));
        Some((
            Self { disks: disks - 1, from, to: spare },
            Move { disk: largest, from, to },
            Self { disks: disks - 1, from: spare, to },
        ))
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { disks, from, to } = *self;
        write!(f, "hanoi({disks}, {from}, {to}, {})", from.third(to))
    }
}

/// A piece of work: a smaller job, or a single move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Task {
    /// Take a stack to another peg.
    Job(Job),
    /// Move one disk.
    Move(Move),
}

/// The recursive function. `visit` sees each call and each move with its depth, and can stop the
/// whole thing early. This is the only recursion in the crate, and it is at most 65 calls deep.
pub fn recursive<B>(job: Job, mut visit: impl FnMut(Task, u8) -> ControlFlow<B>) -> ControlFlow<B> {
    fn hanoi<B>(
        job: Job,
        depth: u8,
        visit: &mut impl FnMut(Task, u8) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        visit(Task::Job(job), depth)?;
        if let Some((clear, largest, restack)) = job.parts() {
            hanoi(clear, depth + 1, visit)?;
            visit(Task::Move(largest), depth + 1)?;
            hanoi(restack, depth + 1, visit)?;
        }
        ControlFlow::Continue(())
    }
    hanoi(job, 0, &mut visit)
}

/// The recursion with its stack made visible: pop a task, and if it is a job, push its parts.
#[derive(Clone, Debug)]
#[must_use]
pub struct JobStack {
    /// Each of 64 levels leaves two tasks waiting under the one in hand.
    tasks: Vec<Task, { 2 * 64 + 1 }, u8>,
}

impl JobStack {
    /// A stack that holds the whole job.
    pub fn new(job: Job) -> Self {
        Self { tasks: Vec::from_array([Task::Job(job)]) }
    }

    /// The tasks waiting; the last is done next.
    #[must_use]
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// Pops one task, does it and returns it.
    pub fn step(&mut self) -> Option<Task> {
        let task = self.tasks.pop()?;
        if let Task::Job(job) = task
            && let Some((clear, largest, restack)) = job.parts()
        {
            // A stack returns the last thing first, so the parts go on backwards.
            let parts = [Task::Job(restack), Task::Move(largest), Task::Job(clear)];
            self.tasks.extend_from_slice(&parts).ok()?;
        }
        Some(task)
    }
}

impl Iterator for JobStack {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            if let Task::Move(step) = self.step()? {
                return Some(step);
            }
        }
    }
}

impl FusedIterator for JobStack {}

/// The alternating rule: move the smallest disk one peg round, always the same way, then make the
/// only other legal move.
#[derive(Clone, Debug)]
#[must_use]
pub struct Alternating {
    position: Position,
    goal: Peg,
    leftwards: bool,
    smallest_next: bool,
}

impl Alternating {
    /// From A to C, the smallest disk goes left for an odd count and right for an even one.
    pub fn new(job: Job) -> Self {
        let stack = Position::stack_on_a(Three, job.disks);
        let goal_is_left = job.to == Three.left_of(job.from);
        Self {
            position: stack.with_set_on(stack.all(), job.from),
            goal: job.to,
            leftwards: goal_is_left == (job.disks % 2 == 1),
            smallest_next: true,
        }
    }
}

impl Iterator for Alternating {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.position.set_off(self.goal) == 0 {
            return None;
        }
        let smallest = self.position.peg_of(Disk::SMALLEST)?;
        let (left, right) = (Three.left_of(smallest), Three.right_of(smallest));
        let step = if self.smallest_next {
            self.position.play(smallest, if self.leftwards { left } else { right })
        } else {
            self.position.play(left, right).or_else(|_| self.position.play(right, left))
        };
        self.smallest_next = !self.smallest_next;
        step.ok()
    }
}

impl FusedIterator for Alternating {}
