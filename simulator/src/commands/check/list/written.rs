//! A move as a list gives it.

use std::fmt;

use hanoi_core::Peg;

/// A peg as the list names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// In upper case.
    Letter(char),
    Number(u8),
    /// By its place, its role or a name from `--peg-names`.
    Named(Peg),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Named(peg) => peg.letter().fmt(f),
        }
    }
}

/// The number that a move gives before its pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskNumber {
    /// `disk 2`, or a 2 in the column of disks.
    Called(u32),
    /// The 2 of `2,A,B`, which may count the steps instead.
    Leading(u32),
}

impl DiskNumber {
    pub const fn get(self) -> u32 {
        match self {
            Self::Called(number) | Self::Leading(number) => number,
        }
    }
}

/// How a move is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `A->C`, or a sentence.
    Words,
    /// `(1,3)`.
    Round,
    /// `[1,0,2]`.
    Square,
    /// `AC`, `1 3` or `1,A,C`.
    Bare,
    /// `13`.
    Digits,
    /// A table's row, a JSON object or a pattern's groups.
    Cells,
}

impl Form {
    /// Whether one list may hold both forms.
    pub fn goes_with(self, other: Self) -> bool {
        let family = |form| match form {
            Self::Round => Self::Square,
            Self::Digits => Self::Bare,
            _ => form,
        };
        family(self) == family(other)
    }
}

/// A move that need not be legal, or even name real pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub disk: Option<DiskNumber>,
    pub from: Label,
    pub to: Label,
    pub form: Form,
}

impl Written {
    /// `None` if only one peg is a number: `1 to C` says where disk 1 goes, not where from.
    pub fn new(disk: Option<DiskNumber>, from: Label, to: Label, form: Form) -> Option<Self> {
        let is_number = |label| matches!(label, Label::Number(_));
        (is_number(from) == is_number(to)).then_some(Self { disk, from, to, form })
    }
}
