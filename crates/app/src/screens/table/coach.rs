//! What the lessons say and ask during a game. A line must fit three rows of 20 characters and two
//! of 31, and every fact in it comes from the core's hint.

use core::fmt::{self, Display};

use hanoi_core::{Disk, Hint, Move, Peg};
use hanoi_display::BoardView;

use super::{Note, Table};
use crate::{
    Input, Key,
    mode::{Lesson, Mode},
    screens::list,
};

/// How far the largest-disk lesson has got with the disk that is now the largest out of place.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    None,
    /// Which disk is it? The cursor is on `choice`.
    WhichDisk {
        answer: Hint,
        choice: Disk,
    },
    /// Where must the smaller ones go?
    WhichPeg(Hint),
    Answered(Hint),
}

impl Question {
    /// The disk under the cursor, while the cursor is on disks.
    pub const fn disk(self) -> Option<Disk> {
        if let Self::WhichDisk { choice, .. } = self { Some(choice) } else { None }
    }
}

/// Why an answer or a move was wrong.
#[derive(Clone, Copy, Debug)]
pub enum Correction {
    AlreadyHome(Disk),
    LargerIsOut(Disk),
    BlocksGoal(Disk, Peg),
    PinsDown(Disk, Peg),
    /// The alternating rule called for this move.
    Expected(Move),
}

impl Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AlreadyHome(disk) => {
                write!(f, "Disk {disk} is home already. Look for a smaller one.")
            }
            Self::LargerIsOut(disk) => {
                write!(f, "A larger disk than {disk} is still out of place.")
            }
            Self::BlocksGoal(disk, peg) => {
                write!(f, "On {peg} they would stop disk {disk} from landing.")
            }
            Self::PinsDown(disk, peg) => {
                write!(f, "On {peg} they would lie on top of disk {disk}.")
            }
            Self::Expected(step) if step.disk == Disk::SMALLEST => {
                write!(f, "It is disk 1's turn, and it goes {}, to {}.", direction(step), step.to)
            }
            Self::Expected(step) => {
                write!(f, "Disk 1 rests now. That leaves disk {} to {}.", step.disk, step.to)
            }
        }
    }
}

fn direction(step: Move) -> &'static str {
    if hanoi_core::PegCount::Three.left_of(step.from) == step.to { "left" } else { "right" }
}

/// What the coach says while nothing is wrong.
pub struct Advice<'a>(pub &'a Table);

impl Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(table) = self;
        let (game, goal) = (table.game(), table.position.peg_count().last());
        match (table.question, table.session.mode) {
            (Question::WhichDisk { choice, .. }, _) => {
                write!(f, "Which is the largest disk out of place? Disk {choice}?")
            }
            (Question::WhichPeg(hint), _) => {
                write!(f, "Disk {} must reach {goal}. Where do the smaller ones go?", hint.largest)
            }
            (Question::Answered(Hint { largest, gather_on: Some(peg), .. }), _) => {
                write!(f, "Yes. Gather them on {peg}, then move disk {largest} to {goal}.")
            }
            (Question::Answered(_), _) => {
                write!(f, "Yes, and nothing is in its way. Move it to {goal}.")
            }
            (_, Mode::Lesson(Lesson::Alternating)) => match table.position.hint() {
                Some(Hint { step, .. }) if step.disk == Disk::SMALLEST => {
                    let disks = table.position.disk_count();
                    let parity = if disks % 2 == 1 { "odd" } else { "even" };
                    write!(f, "{disks} is {parity}, so move disk 1 one peg {}.", direction(step))
                }
                _ => f.write_str("Now leave disk 1 and make the only other move."),
            },
            _ => match game.moves() {
                0 => f.write_str("Rule 1: one disk at a time. Lift one and drop it."),
                1 => f.write_str("Rule 2: only a top disk can move. Move another."),
                2 => f.write_str("Rule 3: no disk may go on a smaller one. Try it!"),
                _ => write!(
                    f,
                    "Now bring them all to {goal}. It can be done in {} more.",
                    game.distance()
                ),
            },
        }
    }
}

impl Table {
    /// Asks afresh whenever another disk has become the largest out of place.
    pub(super) fn renew_question(&mut self) {
        if self.session.mode != Mode::Lesson(Lesson::LargestDisk) {
            return;
        }
        self.question = match (self.position.hint(), self.question) {
            (None, _) => Question::None,
            (Some(hint), Question::Answered(old)) if old.largest == hint.largest => {
                Question::Answered(hint)
            }
            (Some(answer), _) => Question::WhichDisk { answer, choice: Disk::SMALLEST },
        };
    }

    /// The alternating lesson takes no move but the rule's, which is always the best one.
    pub(super) fn correct(&self, step: Move) -> Option<Correction> {
        if self.session.mode != Mode::Lesson(Lesson::Alternating) {
            return None;
        }
        let expected = self.position.hint()?.step;
        (step != expected).then_some(Correction::Expected(expected))
    }

    /// Takes `input` as an answer, if a question is open and the input would otherwise touch a disk.
    pub(super) fn answer_input(&mut self, input: Input, board: &BoardView) -> bool {
        match self.question {
            Question::WhichDisk { answer, choice } => self.pick_disk(answer, choice, input, board),
            Question::WhichPeg(answer) => {
                let peg = match input {
                    Input::Press(Key::Select) => Some(self.hand.cursor),
                    Input::Press(Key::Peg(peg)) => {
                        self.position.peg_count().contains(peg).then_some(peg)
                    }
                    Input::PointerDown(point) => board.peg_at(point),
                    _ => None,
                };
                peg.map(|peg| self.answer_peg(answer, peg)).is_some()
            }
            Question::None | Question::Answered(_) => false,
        }
    }

    fn pick_disk(&mut self, answer: Hint, choice: Disk, input: Input, board: &BoardView) -> bool {
        let (picked, answers) = match input {
            Input::Press(Key::Left | Key::Right) => {
                let (index, count) =
                    (usize::from(choice.get() - 1), self.position.disk_count().into());
                (Disk::new(list::wrapped(index, input.step().unwrap_or(0), count) as u8 + 1), false)
            }
            Input::Press(Key::Select) => (Some(choice), true),
            // The number keys name disks here.
            Input::Press(Key::Peg(peg)) => (Disk::new(peg as u8 + 1), true),
            Input::PointerDown(point) if board.peg_at(point).is_some() => {
                (board.disk_at(point), true)
            }
            Input::PointerMove(point) => (board.disk_at(point), false),
            _ => return false,
        };
        let Some(choice) = picked.filter(|&disk| self.position.peg_of(disk).is_some()) else {
            return true;
        };
        self.question = Question::WhichDisk { answer, choice };
        match choice.cmp(&answer.largest) {
            _ if !answers => {}
            core::cmp::Ordering::Greater => {
                self.note = Some(Note::Correction(Correction::AlreadyHome(choice)))
            }
            core::cmp::Ordering::Less => {
                self.note = Some(Note::Correction(Correction::LargerIsOut(choice)))
            }
            _ if answer.gather_on.is_some() => self.question = Question::WhichPeg(answer),
            _ => self.question = Question::Answered(answer),
        }
        true
    }

    fn answer_peg(&mut self, answer: Hint, peg: Peg) {
        self.hand.cursor = peg;
        if answer.gather_on == Some(peg) {
            self.question = Question::Answered(answer);
        } else if peg == answer.target {
            self.note = Some(Note::Correction(Correction::BlocksGoal(answer.largest, peg)));
        } else {
            self.note = Some(Note::Correction(Correction::PinsDown(answer.largest, peg)));
        }
    }
}
