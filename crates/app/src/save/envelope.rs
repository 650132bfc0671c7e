//! The header and checksum that every version of the format has round its body.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::fields::{Reader, Writer};

/// The most bytes that a save takes.
pub const SAVE_CAPACITY: usize = 1024;

const MAGIC: [u8; 4] = *b"HNOI";
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Writes a whole save; `None` if it does not fit.
pub fn seal(
    version: u8,
    buffer: &mut [u8],
    write_body: impl FnOnce(&mut Writer<'_>) -> Option<()>,
) -> Option<&[u8]> {
    let capacity = buffer.len();
    let mut fields = Writer(buffer);
    fields.fixed(&MAGIC)?;
    fields.put(version)?;
    write_body(&mut fields)?;
    let length = capacity - fields.0.len();

    let (covered, rest) = buffer.split_at_mut_checked(length)?;
    let checksum = CHECKSUM.checksum(covered).to_le_bytes();
    *rest.first_chunk_mut()? = checksum;
    buffer.get(..length + checksum.len())
}

/// The version that `bytes` claim to be. Nothing else is checked: a later one may end differently.
pub fn version(bytes: &[u8]) -> Option<u8> {
    read_header(&mut Reader(bytes))
}

/// Reads the body, if the checksum is right. No byte may be left over.
pub fn open(bytes: &[u8], read_body: impl FnOnce(&mut Reader<'_>) -> Option<()>) -> Option<()> {
    let (covered, checksum) = bytes.split_last_chunk()?;
    if CHECKSUM.checksum(covered).to_le_bytes() != *checksum {
        return None;
    }
    let mut fields = Reader(covered);
    read_header(&mut fields)?;
    read_body(&mut fields)?;
    fields.0.is_empty().then_some(())
}

fn read_header(fields: &mut Reader<'_>) -> Option<u8> {
    let (magic, version) = (fields.fixed()?, fields.take()?);
    (magic == MAGIC).then_some(version)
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
