//! Pegs, and how many a puzzle has.

use core::fmt;

/// A peg, from left to right. Only the four-peg puzzle has [`Peg::D`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Peg {
    /// The first peg, where a full stack starts.
    A,
    /// The second peg.
    B,
    /// The third peg, the goal on three pegs.
    C,
    /// The fourth peg, the goal on four pegs.
    D,
}

impl Peg {
    /// Every peg, from left to right.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// The peg with this index, counting from 0.
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 4 { Some(Self::ALL[index]) } else { None }
    }

    /// The peg with this letter, in either case.
    #[must_use]
    pub const fn from_letter(letter: char) -> Option<Self> {
        Self::from_index((letter.to_ascii_uppercase() as usize).wrapping_sub('A' as usize))
    }

    /// The peg's place in the row, counting from 0.
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg's capital letter.
    #[must_use]
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// The peg numbered by the two lowest bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::A,
            1 => Self::B,
            2 => Self::C,
            _ => Self::D,
        }
    }

    /// Of A, B and C, the one that is neither of two different pegs: their numbers add up to 3.
    #[inline]
    pub(crate) const fn third(self, other: Self) -> Self {
        Self::from_bits(3 ^ self as u32 ^ other as u32)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// How many pegs a puzzle has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PegCount {
    /// A, B and C.
    #[default]
    Three = 3,
    /// A, B, C and D.
    Four = 4,
}

impl PegCount {
    /// The count for 3 or 4.
    #[must_use]
    pub const fn new(count: usize) -> Option<Self> {
        match count {
            3 => Some(Self::Three),
            4 => Some(Self::Four),
            _ => None,
        }
    }

    /// 3 or 4.
    #[must_use]
    pub const fn get(self) -> usize {
        self as usize
    }

    /// The last peg, which is the goal of a game.
    #[must_use]
    pub const fn last(self) -> Peg {
        Peg::from_bits(self as u32 - 1)
    }

    /// Whether the puzzle has this peg.
    #[must_use]
    pub const fn contains(self, peg: Peg) -> bool {
        peg.index() < self.get()
    }

    /// The pegs, from left to right.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Peg> + ExactSizeIterator + Clone {
        (0..self as u32).map(Peg::from_bits)
    }

    /// The peg to the right of `peg`, wrapping round to A.
    #[must_use]
    #[inline]
    pub const fn right_of(self, peg: Peg) -> Peg {
        if peg.index() + 1 < self.get() { Peg::from_bits(peg as u32 + 1) } else { Peg::A }
    }

    /// The peg to the left of `peg`, wrapping round to the last.
    #[must_use]
    #[inline]
    pub const fn left_of(self, peg: Peg) -> Peg {
        if let Peg::A = peg { self.last() } else { Peg::from_bits(peg as u32 - 1) }
    }
}

impl fmt::Display for PegCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
