//! Everything there is to read. A page must fit six lines of 21 characters.

use core::fmt;

use hanoi_core::{Peg, PegCount::Three, Position, fewest_moves};

use crate::{
    event::Notice,
    limits::MOST_DISKS,
    mode::{Lesson, Mode},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Lesson(Lesson),
    Proof,
    Keys,
    Notice(Notice),
}

/// The stack that the pictures are taken from.
const PICTURED_DISKS: u8 = 4;

pub struct Page {
    /// `#n` stands for the fewest moves for n disks, where n is one hexadecimal digit.
    text: &'static str,
    /// The picture is the stack's solution after this many moves.
    picture: Option<u8>,
}

const fn plain(text: &'static str) -> Page {
    Page { text, picture: None }
}

const fn pictured(moves: u8, text: &'static str) -> Page {
    Page { text, picture: Some(moves) }
}

const RULES: [Page; 2] = [
    pictured(
        0,
        "Bring every disk to the peg with the flag. Select lifts a disk and drops it again.",
    ),
    pictured(
        3,
        "1 One disk at a time\n2 Only a top disk\n3 Never a larger one\n  on a smaller one",
    ),
];

const PROOF: [Page; 4] = [
    pictured(7, "To move n disks, put n-1 aside, move the largest, then put the n-1 back on top."),
    plain(
        "T(n) = 2*T(n-1) + 1\nT(1) = #1\nT(2) = 2*#1 + 1 = #2\nT(3) = 2*#2 + 1 = #3\nT(4) = 2*#3 + 1 = #4\nT(n) = 2^n - 1",
    ),
    pictured(
        8,
        "Nothing is shorter: the largest disk has to move, and needs all the others on the spare peg to do it.",
    ),
    pictured(
        15,
        "Getting them there costs T(n-1), and so does getting them back. So 15 disks need #f moves.",
    ),
];
const _: () = assert!(MOST_DISKS == 0xf, "the proof's last page names the largest game");

const ALTERNATING: [Page; 2] = [
    pictured(
        1,
        "Every other move is disk 1's: one peg left if the count of disks is odd, right if even. It wraps.",
    ),
    pictured(2, "In between, leave disk 1 alone. Only one other move is legal, so make it."),
];

const LARGEST_DISK: [Page; 2] = [
    pictured(
        5,
        "Find the largest disk that is not home. To move there, it needs its own peg and the goal clear.",
    ),
    pictured(
        7,
        "That leaves one peg for all the smaller disks. Gathering them there is the same puzzle, smaller.",
    ),
];

const KEYS: [Page; 3] = [
    plain(
        "Arrows  move\nEnter   Select\nSpace   Select\nEscape  Back\n1 to 4  use that peg\n?       these pages",
    ),
    plain("H  hint, then play it\nU  undo\nR  reset\nS  shuffle\nW  watch\nP  pause"),
    plain(
        "Click a disk and then a peg, or drag it.\nRight-click is Back.\nThe wheel is Left and Right.",
    ),
];

impl Book {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => Mode::Lesson(lesson).title(),
            Self::Proof => "Why 2^n - 1",
            Self::Keys => "Keys",
            Self::Notice(_) => "Not saving",
        }
    }

    pub const fn pages(self) -> &'static [Page] {
        match self {
            Self::Lesson(Lesson::Rules) => &RULES,
            Self::Lesson(Lesson::Alternating) => &ALTERNATING,
            Self::Lesson(Lesson::LargestDisk) => &LARGEST_DISK,
            Self::Proof => &PROOF,
            Self::Keys => &KEYS,
            Self::Notice(Notice::SaveUnreadable) => {
                const {
                    &[plain(
                        "The saved data cannot be read. It is kept as it is, and you can play without saving.",
                    )]
                }
            }
            Self::Notice(Notice::SaveFromLaterVersion) => {
                const {
                    &[plain(
                        "The saved data is from a later version. It is kept as it is, and you can play without saving.",
                    )]
                }
            }
            Self::Notice(Notice::OtherWindow) => {
                const { &[plain("Another window has the saved data. You can play here without saving.")] }
            }
            Self::Notice(Notice::SaveFailed) => {
                const {
                    &[plain(
                        "Saving failed. You can play on, but new records and this game may not be kept.",
                    )]
                }
            }
        }
    }
}

impl Page {
    pub fn picture(&self) -> Option<Position> {
        let mut position = Position::stack(Three, PICTURED_DISKS, Peg::A).ok()?;
        for _ in 0..self.picture? {
            position.apply(position.hint()?.step).ok()?;
        }
        Some(position)
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.text.chars();
        while let Some(letter) = letters.next() {
            if letter == '#' {
                let disks =
                    letters.next().and_then(|digit| digit.to_digit(16)).ok_or(fmt::Error)?;
                fewest_moves(Three, disks as u8).map_err(|_| fmt::Error)?.fmt(f)?;
            } else {
                fmt::Write::write_char(f, letter)?;
            }
        }
        Ok(())
    }
}
