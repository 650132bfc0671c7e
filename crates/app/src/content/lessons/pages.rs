//! The words of the lessons, each page with its part of a film.

use super::{
    figure::{self, with_calls, with_map, with_tally},
    film::{
        AVERAGE_DEAL, Clip, FRAME_STEWART, Film, Growth, INDUCTION, NEARLY_HOME, ONE_DISK,
        STACK_OF_FOUR, STACK_OF_THREE,
    },
};
use crate::content::{
    book::{Book, Figure, Page, plain},
    mode::{Lesson, Mode},
};

const fn with_practice(lesson: Lesson, pages: &'static [Page]) -> Book {
    Book { practice: Some(lesson), ..Book::new(Mode::Lesson(lesson).title(), pages) }
}

const fn film_book(title: &'static str, pages: &'static [Page]) -> Book {
    Book { needs_films: true, ..Book::new(title, pages) }
}

/// A page whose words can do without its film.
const fn pictured(from: u8, to: u8, text: &'static str) -> Page {
    filmed(STACK_OF_FOUR, figure::board, from, to, text)
}

const fn filmed(
    film: &'static dyn Film,
    figure: Figure,
    from: u8,
    to: u8,
    text: &'static str,
) -> Page {
    Page { text, clip: Some((Clip { film, from, to }, figure)) }
}

pub const RULES: Book = with_practice(
    Lesson::Rules,
    &[
        pictured(0, 0, "Bring every disk to the peg with the flag.\n{how}"),
        pictured(
            0,
            3,
            "One disk at a time.\nOnly a top disk.\nNever a larger one on a smaller one.",
        ),
    ],
);

pub const PROOF: Book = Book::new(
    "Why 2ⁿ − 1",
    &[
        pictured(
            0,
            15,
            "To move n disks, put n − 1 aside, move the largest, then put the others back on top.",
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
            "T(n − 1) moves take them there, and as many bring them back. So 15 disks need {T15}.",
        ),
    ],
);

pub const ALTERNATING: Book = with_practice(
    Lesson::Alternating,
    &[
        pictured(
            0,
            1,
            "Every other move is disk 1's: left for an odd count of disks, right for even. It wraps.",
        ),
        pictured(1, 6, "In between, leave disk 1 alone. Only one other move is legal, so make it."),
    ],
);

pub const LARGEST_DISK: Book = with_practice(
    Lesson::LargestDisk,
    &[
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
    ],
);

pub const RECURSION: Book = film_book(
    "Recursion",
    &[
        filmed(STACK_OF_THREE, with_calls, 0, 0, "One call names disks,\nfrom, to and spare."),
        filmed(STACK_OF_THREE, with_calls, 0, 3, "It calls itself to put\ntwo disks aside,"),
        filmed(STACK_OF_THREE, with_calls, 3, 4, "then it moves\nthe largest disk,"),
        filmed(STACK_OF_THREE, with_calls, 4, 7, "and calls itself to\nbring the two back."),
        filmed(STACK_OF_THREE, with_calls, 0, 7, "Each call does just\nthose three things."),
    ],
);

pub const INDUCTION_STEP: Book = film_book(
    "Induction",
    &[
        filmed(ONE_DISK, with_tally, 0, 1, "One disk takes 1 move,\nwhich is 2¹ − 1."),
        filmed(INDUCTION, with_tally, 0, 7, "Say n − 1 disks take\n2ⁿ⁻¹ − 1 moves."),
        filmed(INDUCTION, with_tally, 7, 8, "Then disk n\ntakes one more,"),
        filmed(INDUCTION, with_tally, 8, 15, "and the rest take\n2ⁿ⁻¹ − 1 again."),
        filmed(INDUCTION, with_tally, 15, 15, "That adds up to 2ⁿ − 1,\nso it holds for all n."),
    ],
);

pub const MAP: Book = film_book(
    "The map",
    &[
        filmed(STACK_OF_THREE, with_map, 0, 7, "Corners are positions,\nand lines are moves."),
        filmed(&Growth, with_map, 1, 5, "Each disk triples it:\n3ⁿ positions in all."),
        filmed(STACK_OF_FOUR, with_map, 0, 15, "A stack is a whole side\nfrom home: {T4} moves."),
        filmed(AVERAGE_DEAL, with_map, 0, 10, "The average is two\nthirds of that: 10."),
        filmed(NEARLY_HOME, with_map, 0, 2, "Some are no puzzle,\nso deals have a floor:"),
        filmed(AVERAGE_DEAL, with_map, 0, 0, "the largest disk is out,\n2ⁿ⁻¹ moves or more."),
    ],
);

pub const FOUR_PEG_SPLIT: Book = film_book(
    "Four pegs",
    &[
        filmed(FRAME_STEWART, with_tally, 0, 0, "Frame and Stewart\nsplit the stack in two."),
        filmed(FRAME_STEWART, with_tally, 0, 5, "Park the top k disks,\nusing all four pegs."),
        filmed(FRAME_STEWART, with_tally, 5, 12, "Move the rest on\nthe three pegs left."),
        filmed(FRAME_STEWART, with_tally, 12, 17, "Bring the k back:\n{F6} moves, not {T6}."),
        filmed(FRAME_STEWART, with_tally, 17, 17, "With the best k,\n15 disks need only {F15}."),
    ],
);
