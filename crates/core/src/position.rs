//! An arrangement of disks, as two bit planes.

use core::{cmp::Ordering, fmt, iter};

use crate::{Disk, Error, Move, MoveError, Peg, PegCount};
use crate::{disk::smallest_disks, error::legal_move};

/// Which peg each of 0 to 64 disks is on.
///
/// The order on a peg follows from the sizes, so every value is a legal arrangement. A position
/// prints as `3,2//1` and parses from any [`Notation`](crate::Notation).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    // Bit k of `low` and `high` is the peg number of disk k + 1. Bits past the last disk are 0.
    low: u64,
    high: u64,
    disks: u8,
    pegs: PegCount,
}

impl Position {
    /// The most disks a position can have.
    pub const MAX_DISKS: u8 = 64;

    /// The position with no disks.
    #[must_use]
    pub const fn empty(pegs: PegCount) -> Self {
        Self { low: 0, high: 0, disks: 0, pegs }
    }

    /// All the disks in one stack on `peg`. It can make a constant:
    ///
    /// ```
    /// # use hanoi_core::{Peg, PegCount, Position};
    /// const START: Position = match Position::stack(PegCount::Three, 5, Peg::A) {
    ///     Ok(stack) => stack,
    ///     Err(_) => panic!("caught at compile time"),
    /// };
    /// assert_eq!(START.to_string(), "5,4,3,2,1//");
    /// ```
    ///
    /// # Errors
    /// [`Error::TooManyDisks`] past 64; [`Error::NoSuchPeg`].
    #[inline]
    pub const fn stack(pegs: PegCount, disks: u8, peg: Peg) -> Result<Self, Error> {
        if disks > Self::MAX_DISKS {
            return Err(Error::TooManyDisks { limit: Self::MAX_DISKS });
        }
        if let Err(error) = pegs.require(peg) {
            return Err(error);
        }
        Ok(Self { disks, ..Self::empty(pegs) }.with_set_on(smallest_disks(disks), peg))
    }

    /// The position with disk 1 on the first peg given, disk 2 on the second, and so on.
    ///
    /// # Errors
    /// [`Error::TooManyDisks`] past 64; [`Error::NoSuchPeg`].
    pub fn from_pegs(
        pegs: PegCount,
        smallest_first: impl IntoIterator<Item = Peg>,
    ) -> Result<Self, Error> {
        let mut position = Self::empty(pegs);
        for peg in smallest_first {
            let disk = Disk::new(position.disks + 1);
            let disk = disk.ok_or(Error::TooManyDisks { limit: Self::MAX_DISKS })?;
            pegs.require(peg)?;
            position.add(disk, peg);
        }
        Ok(position)
    }

    /// This position with `disk` put on `peg`, wherever in the pile its size belongs.
    ///
    /// # Errors
    /// [`Error::NoSuchDisk`]; [`Error::NoSuchPeg`].
    pub fn with_disk_on(self, disk: Disk, peg: Peg) -> Result<Self, Error> {
        self.pegs.require(peg)?;
        if disk.get() > self.disks {
            return Err(Error::NoSuchDisk(disk));
        }
        Ok(self.with_set_on(disk.mask(), peg))
    }

    /// How many disks there are.
    #[must_use]
    pub const fn disk_count(&self) -> u8 {
        self.disks
    }

    /// How many pegs there are.
    #[must_use]
    pub const fn peg_count(&self) -> PegCount {
        self.pegs
    }

    /// The peg that `disk` is on, if the position has that disk.
    #[must_use]
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        (disk.get() <= self.disks).then(|| self.peg_under(disk))
    }

    /// Every disk with its peg, smallest first.
    pub fn disks(&self) -> impl DoubleEndedIterator<Item = (Disk, Peg)> + Clone + use<> {
        let position = *self;
        let disks = (0..u32::from(self.disks)).map(Disk::from_bit);
        disks.map(move |disk| (disk, position.peg_under(disk)))
    }

    /// The disks on `peg`, bottom first.
    pub fn disks_on(&self, peg: Peg) -> impl Iterator<Item = Disk> + Clone + use<> {
        let mut set = self.set_on(peg);
        iter::from_fn(move || Disk::largest_in(set).inspect(|disk| set ^= disk.mask()))
    }

    /// The top disk of `peg`.
    #[must_use]
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        Disk::smallest_in(self.set_on(peg))
    }

    /// Whether every disk is on the last peg.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.set_off(self.pegs.last()) == 0
    }

    /// Every move that the classic rules allow, in order of the peg left and then of the peg reached.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let (pegs, tops) = (self.pegs, Peg::ALL.map(|peg| self.top(peg)));
        let pairs = pegs.iter().flat_map(move |from| pegs.iter().map(move |to| (from, to)));
        pairs.filter_map(move |(from, to)| legal_move(pegs, from, to, |peg| tops[peg.index()]).ok())
    }

    /// Moves the top disk of `from` to `to`.
    ///
    /// # Errors
    /// The rule that the move would break. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, MoveError> {
        let step = legal_move(self.pegs, from, to, |peg| self.top(peg))?;
        *self = self.after(step);
        Ok(step)
    }

    /// Like [`play`](Self::play), for a move that names its disk.
    ///
    /// # Errors
    /// Also [`MoveError::NotOnTop`], if another disk is on top.
    #[inline]
    pub fn apply(&mut self, step: Move) -> Result<(), MoveError> {
        if self.top(step.from).is_some_and(|top| top != step.disk) {
            return Err(MoveError::NotOnTop { disk: step.disk, peg: step.from });
        }
        self.play(step.from, step.to).map(drop)
    }

    /// The same disks, all on the last peg.
    pub(crate) const fn solved(&self) -> Self {
        self.with_set_on(self.all(), self.pegs.last())
    }

    #[inline]
    pub(crate) const fn all(&self) -> u64 {
        smallest_disks(self.disks)
    }

    /// The low and the high bit of every disk's peg number.
    #[inline]
    pub(crate) const fn planes(&self) -> (u64, u64) {
        (self.low, self.high)
    }

    #[inline]
    pub(crate) const fn set_on(&self, peg: Peg) -> u64 {
        match peg {
            Peg::A => !(self.low | self.high) & self.all(),
            Peg::B => self.low & !self.high,
            Peg::C => self.high & !self.low,
            Peg::D => self.low & self.high,
        }
    }

    #[inline]
    pub(crate) const fn set_off(&self, peg: Peg) -> u64 {
        self.all() & !self.set_on(peg)
    }

    /// The disks that are on another peg in `other`.
    pub(crate) const fn differences(&self, other: &Self) -> u64 {
        (self.low ^ other.low) | (self.high ^ other.high)
    }

    #[inline]
    pub(crate) const fn peg_under(&self, disk: Disk) -> Peg {
        Peg::from_bits(disk.is_in(self.low) as u32 | (disk.is_in(self.high) as u32) << 1)
    }

    /// `set` must hold only disks of this position, and `peg` must be one of its pegs.
    #[inline]
    pub(crate) const fn with_set_on(self, set: u64, peg: Peg) -> Self {
        let low = if peg.index() & 1 == 0 { self.low & !set } else { self.low | set };
        let high = if peg.index() & 2 == 0 { self.high & !set } else { self.high | set };
        Self { low, high, ..self }
    }

    /// Adds a disk. The caller must add each of disks 1 to n exactly once, in any order.
    #[inline]
    pub(crate) const fn add(&mut self, disk: Disk, peg: Peg) {
        self.low |= if peg.index() & 1 == 0 { 0 } else { disk.mask() };
        self.high |= if peg.index() & 2 == 0 { 0 } else { disk.mask() };
        self.disks += 1;
    }

    #[inline]
    pub(crate) const fn after(self, legal: Move) -> Self {
        self.with_set_on(legal.disk.mask(), legal.to)
    }

    /// Only the smallest `disks` disks.
    pub(crate) fn up_to(self, disks: u8) -> Self {
        let disks = disks.min(self.disks);
        let kept = smallest_disks(disks);
        Self { low: self.low & kept, high: self.high & kept, disks, pegs: self.pegs }
    }

    /// This position with its smallest disks arranged as in `smallest`.
    pub(crate) const fn overlaid(self, smallest: Self) -> Self {
        let kept = !smallest.all();
        Self { low: self.low & kept | smallest.low, high: self.high & kept | smallest.high, ..self }
    }

    /// A stack on A, for a count already known to be at most 64.
    #[inline]
    pub(crate) const fn stack_on_a(pegs: PegCount, disks: u8) -> Self {
        Self { disks, ..Self::empty(pegs) }
    }
}

/// By the number of pegs, then of disks, then as their letters sort, largest disk first.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        let deciding = Disk::largest_in(self.differences(other));
        let key = |of: &Self| (of.pegs, of.disks, deciding.map(|disk| of.peg_under(disk)));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
