//! The fields of a save, in `postcard`. They are read and written one at a time, so that no copy of
//! a whole save is ever on a small stack.

use serde::{Deserialize, Serialize};

/// The bytes that are still to be read. Every `None` means that they are not as expected.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).ok()?;
        self.0 = rest;
        Some(value)
    }

    /// Bytes with no count before them.
    pub fn fixed<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (&bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(bytes)
    }

    /// The count before a list, which has at most `most` items.
    pub fn count(&mut self, most: u32) -> Option<u32> {
        self.take().filter(|&count| count <= most)
    }

    /// One of `choices`, saved as its place among them.
    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(usize::from(self.take::<u8>()?)).copied()
    }
}

/// The room that is still to be written. Every `None` means that something does not fit.
pub struct Writer<'a>(pub &'a mut [u8]);

impl Writer<'_> {
    pub fn put(&mut self, value: impl Serialize) -> Option<()> {
        let length = postcard::to_slice(&value, self.0).ok()?.len();
        self.0.split_off_mut(..length).map(drop)
    }

    pub fn fixed(&mut self, bytes: &[u8]) -> Option<()> {
        self.0.split_off_mut(..bytes.len())?.copy_from_slice(bytes);
        Some(())
    }

    pub fn count(&mut self, count: usize) -> Option<()> {
        self.put(u32::try_from(count).ok()?)
    }

    pub fn choice<T: PartialEq>(&mut self, choices: &[T], choice: T) -> Option<()> {
        self.put(choices.iter().position(|other| *other == choice)? as u8)
    }
}
