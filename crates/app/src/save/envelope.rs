//! The header and checksum that every version of the format has round its body.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most bytes that a save takes.
pub const SAVE_CAPACITY: usize = 1024;

const MAGIC: [u8; 4] = *b"HNOI";
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 4],
    version: u8,
}

/// Writes a whole save; `None` if it does not fit.
pub fn seal<'b>(version: u8, body: &impl Serialize, buffer: &'b mut [u8]) -> Option<&'b [u8]> {
    let header = Header { magic: MAGIC, version };
    let length = postcard::to_slice(&(header, body), buffer).ok()?.len();
    let (covered, rest) = buffer.split_at_mut_checked(length)?;
    let checksum = CHECKSUM.checksum(covered).to_le_bytes();
    *rest.first_chunk_mut()? = checksum;
    buffer.get(..length + checksum.len())
}

/// The version that `bytes` claim to be. Nothing else is checked: a later one may end differently.
pub fn version(bytes: &[u8]) -> Option<u8> {
    let header: Header = postcard::from_bytes(bytes).ok()?;
    (header.magic == MAGIC).then_some(header.version)
}

/// The body, if the checksum is right and no byte is left over.
#[inline(never)] // So that the copies made in decoding leave the stack before the body is checked.
pub fn open<Body: DeserializeOwned>(bytes: &[u8]) -> Option<Body> {
    let (covered, checksum) = bytes.split_last_chunk()?;
    if CHECKSUM.checksum(covered).to_le_bytes() != *checksum {
        return None;
    }
    let (_, body) = postcard::take_from_bytes::<Header>(covered).ok()?;
    let (body, rest) = postcard::take_from_bytes(body).ok()?;
    rest.is_empty().then_some(body)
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
