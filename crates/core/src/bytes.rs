//! Positions as bytes.

use core::fmt;

use crate::{Disk, Error, Peg, PegCount, Position};

const FOUR_PEGS: u8 = 0x80;
const DISKS_PER_BYTE: usize = 4;

impl Position {
    /// The most bytes that [`to_bytes`](Self::to_bytes) writes.
    pub const MAX_BYTES: usize = length_for(Self::MAX_DISKS);

    /// Writes the position into `buffer` and returns the part that holds it: 5 bytes for 15 disks.
    /// The form is the same in every release.
    ///
    /// | Byte | Holds |
    /// |---|---|
    /// | The first | The number of disks, plus 128 on four pegs |
    /// | Each further one | The peg indices of four disks, the smallest in the lowest two bits |
    ///
    /// Bits past the last disk are 0, so equal positions have equal bytes.
    ///
    /// ```
    /// use hanoi_core::Position;
    ///
    /// let position: Position = "3/2/1".parse()?;
    /// let mut buffer = [0; Position::MAX_BYTES];
    /// assert_eq!(position.to_bytes(&mut buffer), [3, 0b00_01_10]);
    /// assert_eq!(Position::from_bytes(&[3, 0b00_01_10])?, position);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn to_bytes<'a>(&self, buffer: &'a mut [u8; Self::MAX_BYTES]) -> &'a [u8] {
        let flag = if self.peg_count() == PegCount::Four { FOUR_PEGS } else { 0 };
        *buffer = [0; Self::MAX_BYTES];
        buffer[0] = self.disk_count() | flag;
        for (index, (_, peg)) in self.disks().enumerate() {
            buffer[1 + index / DISKS_PER_BYTE] |= (peg as u8) << (index % DISKS_PER_BYTE * 2);
        }
        &buffer[..length_for(self.disk_count())]
    }

    /// Reads exactly what [`to_bytes`](Self::to_bytes) wrote. There is no checksum: bytes damaged
    /// into another position read as that one.
    ///
    /// # Errors
    /// Why no position has these bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BytesError> {
        let wrong_length = |expected| BytesError::Length { expected, found: bytes.len() };
        let (&header, body) = bytes.split_first().ok_or(wrong_length(1))?;
        let pegs = if header & FOUR_PEGS == 0 { PegCount::Three } else { PegCount::Four };
        let disks = header & !FOUR_PEGS;
        if disks > Self::MAX_DISKS {
            return Err(BytesError::TooManyDisks);
        }
        if bytes.len() != length_for(disks) {
            return Err(wrong_length(length_for(disks)));
        }

        let mut position = Self::empty(pegs);
        let fields = body.iter().flat_map(|&byte| [0, 2, 4, 6].map(|shift| byte >> shift));
        for (disk, field) in (0..).map(Disk::from_bit).zip(fields) {
            match Peg::from_bits(field.into()) {
                Peg::A if disk.get() > disks => {}
                _ if disk.get() > disks => return Err(BytesError::UnusedBits),
                peg if !pegs.contains(peg) => return Err(BytesError::OnPegD(disk)),
                peg => position.add(disk, peg),
            }
        }
        Ok(position)
    }
}

const fn length_for(disks: u8) -> usize {
    1 + (disks as usize).div_ceil(DISKS_PER_BYTE)
}

/// Why some bytes are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BytesError {
    /// The first byte gives more than 64 disks.
    TooManyDisks,
    /// There are more or fewer bytes than the first one calls for.
    Length {
        /// The number called for.
        expected: usize,
        /// The number given.
        found: usize,
    },
    /// This disk is on peg D of a three-peg puzzle.
    OnPegD(Disk),
    /// A bit past the last disk is set.
    UnusedBits,
}

impl fmt::Display for BytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyDisks => Error::TooManyDisks { limit: Position::MAX_DISKS }.fmt(f),
            Self::Length { expected, found } => {
                write!(f, "the length in bytes should be {expected}, and is {found}")
            }
            Self::OnPegD(disk) => write!(f, "disk {disk} is on peg D, but there are three pegs"),
            Self::UnusedBits => f.write_str("a bit past the last disk is set"),
        }
    }
}

impl core::error::Error for BytesError {}
