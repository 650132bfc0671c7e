//! The save format. The README gives its layout; a change to any `Serialize` type here is a new
//! version, and needs a migration and a fixture.

mod records;
mod unfinished;

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use hanoi_core::Date;
use serde::{Deserialize, Serialize};

pub use records::{Records, Score};
pub use unfinished::Unfinished;

use crate::{FEWEST_DISKS, MOST_DISKS};

/// The most bytes that a save takes.
pub const SAVE_CAPACITY: usize = 1024;

const MAGIC: [u8; 4] = *b"HNOI";
const VERSION: u8 = 1;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The speeds of Watch, in moves a second.
pub const SPEEDS: [u8; 6] = [1, 2, 4, 8, 20, 50];

#[derive(Clone, Debug, Serialize)]
pub struct Saved {
    pub disks: u8,
    /// An index into [`SPEEDS`].
    pub speed: u8,
    /// The date last given, on a board with no clock.
    pub date: Day,
    /// The last daily deal on which help was used: starting it afresh must not earn a record.
    pub assisted_day: Day,
    pub records: Records,
    pub unfinished: Option<Unfinished>,
}

impl Saved {
    pub const fn new() -> Self {
        Self {
            disks: FEWEST_DISKS,
            speed: 1,
            date: Day::NONE,
            assisted_day: Day::NONE,
            records: Records::new(),
            unfinished: None,
        }
    }

    pub fn encode<'b>(&self, buffer: &'b mut [u8; SAVE_CAPACITY]) -> Option<&'b [u8]> {
        let [m, a, g, i, version, body @ ..] = buffer;
        ([*m, *a, *g, *i], *version) = (MAGIC, VERSION);
        let end = MAGIC.len() + 1 + postcard::to_slice(self, body).ok()?.len();
        let (covered, rest) = buffer.split_at_mut_checked(end)?;
        *rest.first_chunk_mut()? = CHECKSUM.checksum(covered).to_le_bytes();
        buffer.get(..end + 4)
    }

    /// Replaces `self` only if everything in `bytes` holds.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let body = match bytes.strip_prefix(&MAGIC) {
            Some([VERSION, body @ .., _, _, _, _]) => body,
            Some([later, ..]) if *later > VERSION => return Err(LoadError::LaterVersion),
            _ => return Err(LoadError::Damaged),
        };
        let intact =
            |(covered, sum): (&[u8], &[u8; 4])| CHECKSUM.checksum(covered).to_le_bytes() == *sum;
        if !bytes.split_last_chunk().is_some_and(intact) {
            return Err(LoadError::Damaged);
        }
        let mut saved = Self::new();
        if saved.read(body).is_none() || !saved.is_valid() {
            return Err(LoadError::Damaged);
        }
        *self = saved;
        Ok(())
    }

    /// Field by field and in place: a derived `Deserialize` has four copies on the stack at once.
    #[inline(never)]
    fn read(&mut self, mut bytes: &[u8]) -> Option<()> {
        let bytes = &mut bytes;
        (self.disks, self.speed) = (take(bytes)?, take(bytes)?);
        (self.date, self.assisted_day) = (take(bytes)?, take(bytes)?);
        self.records.read(bytes)?;
        self.unfinished = take(bytes)?;
        bytes.is_empty().then_some(())
    }

    #[inline(never)]
    fn is_valid(&self) -> bool {
        (FEWEST_DISKS..=MOST_DISKS).contains(&self.disks)
            && usize::from(self.speed) < SPEEDS.len()
            && [self.date, self.assisted_day]
                .iter()
                .all(|day| *day == Day::NONE || day.date().is_some())
            && self.records.is_valid()
            && self.unfinished.as_ref().is_none_or(|game| game.restore().is_some())
    }
}

#[inline(never)]
fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let value;
    (value, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(value)
}

/// A date as the number YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    pub const NONE: Self = Self(0);

    pub fn date(self) -> Option<Date> {
        let year = (self.0 / 10_000).try_into().ok()?;
        Date::new(year, (self.0 / 100 % 100) as u8, (self.0 % 100) as u8).ok()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self(
            u32::from(date.year()) * 10_000 + u32::from(date.month()) * 100 + u32::from(date.day()),
        )
    }
}

/// Why saved bytes were not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError {
    /// They are cut short, altered or not this game's.
    Damaged,
    /// A later version of the game wrote them.
    LaterVersion,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the saved data is damaged or not this game's",
            Self::LaterVersion => "the saved data is from a later version",
        })
    }
}

impl core::error::Error for LoadError {}
