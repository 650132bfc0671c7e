//! Random, seeded and daily positions. The same numbers give the same deal in every release.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::{Date, Disk, Error, Peg, PegCount, Position};

/// No build has an exact distance for a larger four-peg deal.
const MAX_FOUR_PEG_DEAL: u8 = 15;

impl Position {
    /// A position drawn uniformly from those whose largest disk is off the last peg. On three
    /// pegs those are the ones at least 2^(n−1) moves from solved.
    ///
    /// # Errors
    /// [`Error::EmptyDeal`]; [`Error::TooManyDisks`] past 64, or past 15 on four pegs.
    pub fn deal<R: Rng + ?Sized>(pegs: PegCount, disks: u8, rng: &mut R) -> Result<Self, Error> {
        let limit = match pegs {
            PegCount::Three => Self::MAX_DISKS,
            PegCount::Four => MAX_FOUR_PEG_DEAL,
        };
        check_size(disks, limit)?;
        Ok(scatter(pegs, disks, rng))
    }

    /// The day's deal: six disks on three pegs, the same for everybody.
    #[must_use]
    pub fn daily(date: Date) -> Self {
        const STREAM: u64 = u64::from_be_bytes(*b"\0\0\0daily");
        let digits =
            u32::from(date.year()) * 10_000 + u32::from(date.month()) * 100 + u32::from(date.day());
        scatter(PegCount::Three, 6, &mut Pcg32::new(digits.into(), STREAM))
    }
}

/// A series of deals fixed by a seed, the same on every machine and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer(Pcg32);

impl Dealer {
    /// The series for `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = u64::from_be_bytes(*b"\0\0\0hanoi");
        Self(Pcg32::new(seed, STREAM))
    }

    /// The next deal.
    ///
    /// # Errors
    /// Those of [`Position::deal`].
    pub fn deal(&mut self, pegs: PegCount, disks: u8) -> Result<Position, Error> {
        Position::deal(pegs, disks, &mut self.0)
    }

    /// A peg drawn uniformly, for making deals of your own.
    pub fn peg(&mut self, pegs: PegCount) -> Peg {
        Peg::from_bits(below(pegs as u32, &mut self.0))
    }

    /// The next deal, drawn uniformly from the three-peg positions exactly `distance` moves from
    /// solved.
    ///
    /// # Errors
    /// [`Error::EmptyDeal`]; [`Error::TooManyDisks`] past 64; [`Error::TooFar`] past 2^n − 1.
    pub fn deal_at_distance(&mut self, disks: u8, distance: u64) -> Result<Position, Error> {
        check_size(disks, Position::MAX_DISKS)?;
        let mut position = Position::stack_on_a(PegCount::Three, disks);
        if distance > position.all() {
            return Err(Error::TooFar { disks });
        }
        // In binary the distance is the set of disks that are off the peg where they are needed,
        // and each of those may be on either of the other two.
        let mut needed = Peg::C;
        for disk in (0..disks.into()).rev().map(Disk::from_bit) {
            let mut peg = needed;
            if disk.is_in(distance) {
                let others = [PegCount::Three.left_of(needed), PegCount::Three.right_of(needed)];
                peg = others[below(2, &mut self.0) as usize];
                needed = needed.third(peg);
            }
            position = position.with_set_on(disk.mask(), peg);
        }
        Ok(position)
    }
}

fn check_size(disks: u8, limit: u8) -> Result<(), Error> {
    match disks {
        0 => Err(Error::EmptyDeal),
        _ if disks > limit => Err(Error::TooManyDisks { limit }),
        _ => Ok(()),
    }
}

/// Draws a peg for each disk, smallest first.
fn scatter<R: Rng + ?Sized>(pegs: PegCount, disks: u8, rng: &mut R) -> Position {
    let mut position = Position::stack_on_a(pegs, disks);
    for disk in (0..disks.into()).map(Disk::from_bit) {
        let choices = pegs as u32 - u32::from(disk.get() == disks);
        position = position.with_set_on(disk.mask(), Peg::from_bits(below(choices, rng)));
    }
    position
}

/// A uniform number below 2, 3 or 4. `rand` may change its method, and deals must never change.
fn below<R: Rng + ?Sized>(choices: u32, rng: &mut R) -> u32 {
    // 2^32 values divide evenly by 2 and 4, and by 3 if `u32::MAX` is drawn again. The tries are
    // limited so that a generator stuck on that value cannot hang the caller.
    let mut tries = (0..4).map(|_| rng.next_u32());
    tries.find(|&value| choices != 3 || value != u32::MAX).unwrap_or(0) % choices
}
