//! Disks and their moves.

use core::{fmt, num::NonZeroU8};

use crate::{Peg, padding::write_padded};

/// As much of a set of disks as one register holds. A 32-bit processor shifts a whole `u64` by
/// calling a routine, so the hot paths pick a half first.
#[cfg(target_pointer_width = "64")]
pub(crate) type Word = u64;
#[cfg(not(target_pointer_width = "64"))]
pub(crate) type Word = u32;

/// The upper or lower word of `set`. Where a word holds it all, the upper one is empty.
#[inline(always)]
pub(crate) const fn word_of(set: u64, upper: bool) -> Word {
    (if upper { set.unbounded_shr(Word::BITS) } else { set }) as Word
}

/// The set of disks 1 to `count`, which is also 2^count − 1.
#[inline]
pub(crate) const fn smallest_disks(count: u8) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// A disk, numbered by size from 1, the smallest, to 64. Disks compare by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Disk(NonZeroU8);

impl Disk {
    /// Disk 1.
    pub const SMALLEST: Self = Self::from_bit(0);

    /// The disk with this number, if it is from 1 to 64.
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        if let 1..=64 = number { Some(Self::from_bit(number as u32 - 1)) } else { None }
    }

    /// The disk's number, from 1 to 64.
    #[must_use]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// In a set of disks held in a `u64`, bit 0 stands for disk 1.
    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self(NonZeroU8::MIN.saturating_add(bit as u8 & 63))
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        (self.get() as u32 - 1) & 63
    }

    /// The set of this disk alone. As a number, it is what the disk adds to a three-peg distance.
    #[inline]
    pub(crate) const fn mask(self) -> u64 {
        1 << self.bit()
    }

    #[inline]
    pub(crate) const fn is_in(self, set: u64) -> bool {
        word_of(set, self.is_in_upper_word()) & self.word_mask() != 0
    }

    #[inline]
    pub(crate) const fn is_in_upper_word(self) -> bool {
        self.bit() >= Word::BITS
    }

    /// The disk's bit within its word.
    #[inline]
    pub(crate) const fn word_mask(self) -> Word {
        1 << (self.bit() % Word::BITS)
    }

    #[inline]
    pub(crate) const fn smallest_in(set: u64) -> Option<Self> {
        if set == 0 { None } else { Some(Self::from_bit(set.trailing_zeros())) }
    }

    #[inline]
    pub(crate) const fn largest_in(set: u64) -> Option<Self> {
        if set == 0 { None } else { Some(Self::from_bit(set.ilog2())) }
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One disk going from one peg to another. It prints as `A->C`, or with `{:#}` as `3 A->C`, which
/// is the form that it parses from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { disk, from, to } = self;
        if f.alternate() {
            write_padded(f, fmt::Alignment::Left, format_args!("{disk} {from}->{to}"))
        } else {
            write_padded(f, fmt::Alignment::Left, format_args!("{from}->{to}"))
        }
    }
}
