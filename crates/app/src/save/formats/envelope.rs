//! The header and checksum that every version of the format has round its body.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The most bytes that a save takes. With a flash log's headers, that is within a page of 2 KiB.
pub const SAVE_CAPACITY: usize = 1936;

const MAGIC: [u8; 4] = *b"HNOI";
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The magic bytes and the version.
const HEADER: usize = MAGIC.len() + 1;

/// Writes a whole save and gives its length; `None` if it does not fit. `write_body` does likewise.
pub fn seal(
    version: u8,
    buffer: &mut [u8],
    write_body: impl FnOnce(&mut [u8]) -> Option<usize>,
) -> Option<usize> {
    let ([magic @ .., version_byte], body) = buffer.split_first_chunk_mut::<HEADER>()?;
    (*magic, *version_byte) = (MAGIC, version);
    let length = HEADER + write_body(body)?;

    let (covered, rest) = buffer.split_at_mut_checked(length)?;
    let checksum = CHECKSUM.checksum(covered).to_le_bytes();
    *rest.first_chunk_mut()? = checksum;
    Some(length + checksum.len())
}

/// The version that `bytes` claim to be. Nothing else is checked: a later one may end differently.
pub fn version(bytes: &[u8]) -> Option<u8> {
    bytes.strip_prefix(&MAGIC)?.first().copied()
}

/// The body, if the checksum is right.
pub fn open(bytes: &[u8]) -> Option<&[u8]> {
    let (covered, checksum) = bytes.split_last_chunk()?;
    let is_whole =
        bytes.len() <= SAVE_CAPACITY && CHECKSUM.checksum(covered).to_le_bytes() == *checksum;
    covered.get(HEADER..).filter(|_| is_whole)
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
