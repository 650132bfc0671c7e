//! The core's textbook methods, with their working shown on request.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use hanoi_core::textbook::{self, Alternating, Job, JobStack, Task};
use hanoi_core::{Disk, Move, Peg, PegCount, Position, Route, Rules};

use super::options::Args;
use super::printer::{Format, Printer};
use crate::failure::Failure;
use crate::puzzle::Puzzle;

/// These methods make every move that they skip, and this many take seconds.
const MOST_SKIPPED: u128 = 100_000_000;

/// A method stops with the error from a write, or because it has printed all that was wanted.
type Flow = ControlFlow<io::Result<()>>;

/// One stack to move, and where the moves go.
pub struct Textbook<'a, W> {
    job: Job,
    to_skip: u128,
    trace: bool,
    printer: Printer<'a, W>,
}

impl<'a, W: Write> Textbook<'a, W> {
    pub fn new(puzzle: Puzzle, args: &Args, out: &'a mut W) -> Result<Self, Failure> {
        if puzzle.rules != Rules::Classic {
            return Err(Failure::new(
                "a textbook method keeps to the classic rules: leave out --method",
            ));
        }
        let (Some(from), Some(to)) = (stack_peg(puzzle.start), stack_peg(puzzle.goal)) else {
            return Err(Failure::new(
                "a textbook method moves one full stack on three pegs: leave out --method",
            ));
        };
        if args.trace && matches!(args.format, Format::Json | Format::Csv) {
            return Err(Failure::new("--trace needs --format arrows or sentences"));
        }
        let count =
            args.printed_of(Route::new(puzzle.start, puzzle.goal)?.distance().upper_bound())?;
        if args.skip > MOST_SKIPPED {
            return Err(Failure::new(format_args!(
                "a textbook method skips at most {MOST_SKIPPED} moves: leave out --method"
            )));
        }
        let job = Job::new(puzzle.start.disk_count(), from, to)?;
        let printer = Printer::begin(args.format, count, out)?;
        Ok(Self { job, to_skip: args.skip, trace: args.trace, printer })
    }

    pub fn recursive(mut self) -> Result<(), Failure> {
        let flow = textbook::recursive(self.job, |task, depth| match task {
            Task::Job(job) => self.explain(format_args!("{:1$}{job}", "", 2 * usize::from(depth))),
            Task::Move(step) => self.make(step),
        });
        self.end(flow)
    }

    pub fn job_stack(mut self) -> Result<(), Failure> {
        let mut stack = JobStack::new(self.job);
        let mut work = || {
            while !stack.tasks().is_empty() {
                self.explain(StackLine(stack.tasks()))?;
                if let Some(Task::Move(step)) = stack.step() {
                    self.make(step)?;
                }
            }
            Continue(())
        };
        let flow = work();
        self.end(flow)
    }

    pub fn alternating(mut self) -> Result<(), Failure> {
        let flow = Alternating::new(self.job).try_for_each(|step| {
            self.explain(match step.disk {
                Disk::SMALLEST if step.to == PegCount::Three.left_of(step.from) => {
                    "the smallest disk goes left"
                }
                Disk::SMALLEST => "the smallest disk goes right",
                _ => "the only other legal move",
            })?;
            self.make(step)
        });
        self.end(flow)
    }

    fn explain(&mut self, working: impl Display) -> Flow {
        if self.trace && self.to_skip == 0 && !self.printer.is_full() {
            stop_on_error(self.printer.comment(working))?;
        }
        Continue(())
    }

    fn make(&mut self, step: Move) -> Flow {
        if self.printer.is_full() {
            Break(Ok(()))
        } else if self.to_skip > 0 {
            self.to_skip -= 1;
            Continue(())
        } else {
            stop_on_error(self.printer.print(step))
        }
    }

    fn end(self, flow: Flow) -> Result<(), Failure> {
        flow.break_value().transpose()?;
        Ok(self.printer.end()?)
    }
}

fn stop_on_error(written: io::Result<()>) -> Flow {
    if written.is_ok() { Continue(()) } else { Break(written) }
}

/// The one peg of three that holds every disk.
fn stack_peg(position: Position) -> Option<Peg> {
    let peg = position.peg_of(Disk::SMALLEST).unwrap_or(Peg::A);
    (Position::stack(PegCount::Three, position.disk_count(), peg) == Ok(position)).then_some(peg)
}

/// The job stack as a line, with the next task first.
struct StackLine<'a>(&'a [Task]);

impl Display for StackLine<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("stack:")?;
        self.0.iter().rev().try_for_each(|task| match task {
            Task::Job(job) => write!(f, " {job}"),
            Task::Move(Move { disk, from, to }) => write!(f, " move({disk}, {from}, {to})"),
        })
    }
}
