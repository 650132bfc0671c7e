//! Everything there is to read, each page a [`Phrase`](crate::ui::phrase::Phrase). On the smallest
//! screen a page has five lines of about 21 characters, or two beside its film.

use super::film::{
    AVERAGE_DEAL, Aside, Clip, FRAME_STEWART, Film, INDUCTION, NEARLY_HOME, ONE_DISK,
    STACK_OF_FOUR, STACK_OF_THREE,
};
use crate::{
    event::Notice,
    mode::{Lesson, Mode},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Lesson(Lesson),
    Proof,
    Recursion,
    Induction,
    Map,
    FrameStewart,
    Keys,
    Notice(Notice),
    TooSmall,
}

pub struct Page {
    pub text: &'static str,
    pub clip: Option<Clip>,
}

const fn plain(text: &'static str) -> Page {
    Page { text, clip: None }
}

/// A page whose words can do without its film.
const fn pictured(from: u8, to: u8, text: &'static str) -> Page {
    filmed(STACK_OF_FOUR, Aside::Nothing, from, to, text)
}

const fn filmed(film: Film, aside: Aside, from: u8, to: u8, text: &'static str) -> Page {
    Page { text, clip: Some(Clip { film, from, to, aside }) }
}

const RULES: [Page; 2] = [
    pictured(0, 0, "Bring every disk to the peg with the flag.\n{how}"),
    pictured(0, 3, "One disk at a time.\nOnly a top disk.\nNever a larger one on a smaller one."),
];

const PROOF: [Page; 4] = [
    pictured(
        0,
        15,
        "To move n disks, put n − 1 aside, move the largest, then put the n − 1 back on top.",
    ),
    plain(
        "T(n) = 2 × T(n − 1) + 1\nT(1) = {T1}\nT(2) = 2 × {T1} + 1 = {T2}\nT(3) = 2 × {T2} + 1 = {T3}\nT(n) = 2ⁿ − 1",
    ),
    pictured(
        7,
        8,
        "Nothing is shorter: the largest must move, and needs all the others on the spare peg.",
    ),
    pictured(
        8,
        15,
        "Going there costs T(n − 1), and so does coming back. So 15 disks need {T15} moves.",
    ),
];

const ALTERNATING: [Page; 2] = [
    pictured(
        0,
        1,
        "Every other move is disk 1's: left for an odd count of disks, right for even. It wraps.",
    ),
    pictured(1, 6, "In between, leave disk 1 alone. Only one other move is legal, so make it."),
];

const LARGEST_DISK: [Page; 2] = [
    pictured(
        5,
        5,
        "Find the largest disk that is not home. It needs its own peg and the goal clear.",
    ),
    pictured(
        5,
        8,
        "That leaves one peg for the smaller disks. To gather them is the same puzzle, smaller.",
    ),
];

const RECURSION: [Page; 5] = [
    filmed(STACK_OF_THREE, Aside::Calls, 0, 0, "One call names disks,\nfrom, to and spare."),
    filmed(STACK_OF_THREE, Aside::Calls, 0, 3, "It calls itself to put\ntwo disks aside,"),
    filmed(STACK_OF_THREE, Aside::Calls, 3, 4, "then it moves\nthe largest disk,"),
    filmed(STACK_OF_THREE, Aside::Calls, 4, 7, "and calls itself to\nbring the two back."),
    filmed(STACK_OF_THREE, Aside::Calls, 0, 7, "Each call does just\nthose three things."),
];

const INDUCTION_STEP: [Page; 5] = [
    filmed(ONE_DISK, Aside::Tally, 0, 1, "One disk takes 1 move,\nwhich is 2¹ − 1."),
    filmed(INDUCTION, Aside::Tally, 0, 7, "Say n − 1 disks take\n2ⁿ⁻¹ − 1 moves."),
    filmed(INDUCTION, Aside::Tally, 7, 8, "Then disk n\ntakes one more,"),
    filmed(INDUCTION, Aside::Tally, 8, 15, "and the rest take\n2ⁿ⁻¹ − 1 again."),
    filmed(INDUCTION, Aside::Tally, 15, 15, "That adds up to 2ⁿ − 1,\nso it holds for all n."),
];

const MAP: [Page; 6] = [
    filmed(STACK_OF_THREE, Aside::Map, 0, 7, "Corners are positions,\nand lines are moves."),
    filmed(Film::Growth, Aside::Map, 1, 5, "Each disk triples it:\n3ⁿ positions in all."),
    filmed(STACK_OF_FOUR, Aside::Map, 0, 15, "A stack is a whole side\nfrom home: {T4} moves."),
    filmed(AVERAGE_DEAL, Aside::Map, 0, 10, "The average is two\nthirds of that: 10."),
    filmed(NEARLY_HOME, Aside::Map, 0, 2, "Some are no puzzle,\nso deals have a floor:"),
    filmed(AVERAGE_DEAL, Aside::Map, 0, 0, "the largest disk is out,\n2ⁿ⁻¹ moves or more."),
];

const FOUR_PEG_SPLIT: [Page; 5] = [
    filmed(FRAME_STEWART, Aside::Tally, 0, 0, "Frame and Stewart\nsplit the stack in two."),
    filmed(FRAME_STEWART, Aside::Tally, 0, 5, "Park the top k disks,\nusing all four pegs."),
    filmed(FRAME_STEWART, Aside::Tally, 5, 12, "Move the rest on\nthe three pegs left."),
    filmed(FRAME_STEWART, Aside::Tally, 12, 17, "Bring the k back:\n{F6} moves, not {T6}."),
    filmed(FRAME_STEWART, Aside::Tally, 17, 17, "With the best k,\n15 disks need only {F15}."),
];

const KEYS: [Page; 3] = [
    plain("{how}\n1 to 4: use that peg\nEnter, Space: choose\nEsc: back\n?: these pages"),
    plain("H: hint, then play it\nU: undo\nR: reset · S: shuffle\nW: watch\nP: pause"),
    plain("Click a disk and then a peg, or drag it.\nRight-click is Back.\nThe wheel is ◀ and ▶."),
];

const SAVE_UNREADABLE: [Page; 1] =
    [plain("The saved data cannot be read. It is kept as it is, and you can play without saving.")];
const SAVE_FROM_LATER_VERSION: [Page; 1] =
    [plain("The saved data is from a later version. It is kept, and you can play without saving.")];
const OTHER_WINDOW: [Page; 1] =
    [plain("Another window has the saved data. You can play here without saving.")];
const SAVE_FAILED: [Page; 1] =
    [plain("Saving failed. You can play on, but new records and this game may not be kept.")];
const TOO_SMALL: [Page; 1] = [plain("This needs a larger screen.")];

impl Book {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => Mode::Lesson(lesson).title(),
            Self::Proof => "Why 2ⁿ − 1",
            Self::Recursion => "Recursion",
            Self::Induction => "Induction",
            Self::Map => "The map",
            Self::FrameStewart => "Four pegs",
            Self::Keys => "Keys",
            Self::Notice(_) => "Not saving",
            Self::TooSmall => "Does not fit",
        }
    }

    pub const fn pages(self) -> &'static [Page] {
        match self {
            Self::Lesson(Lesson::Rules) => &RULES,
            Self::Lesson(Lesson::Alternating) => &ALTERNATING,
            Self::Lesson(Lesson::LargestDisk) => &LARGEST_DISK,
            Self::Proof => &PROOF,
            Self::Recursion => &RECURSION,
            Self::Induction => &INDUCTION_STEP,
            Self::Map => &MAP,
            Self::FrameStewart => &FOUR_PEG_SPLIT,
            Self::Keys => &KEYS,
            Self::Notice(Notice::SaveUnreadable) => &SAVE_UNREADABLE,
            Self::Notice(Notice::SaveFromLaterVersion) => &SAVE_FROM_LATER_VERSION,
            Self::Notice(Notice::OtherWindow) => &OTHER_WINDOW,
            Self::Notice(Notice::SaveFailed) => &SAVE_FAILED,
            Self::TooSmall => &TOO_SMALL,
        }
    }

    /// Whether its words make no sense without its films.
    pub const fn needs_films(self) -> bool {
        matches!(self, Self::Recursion | Self::Induction | Self::Map | Self::FrameStewart)
    }
}
