//! A blocking flash driver, as the asynchronous one with large pages that the logs need.

use embedded_storage::nor_flash::{ErrorType, NorFlash};
use embedded_storage_async::nor_flash as asynchronous;
use hanoi_app::SAVE_CAPACITY;

/// Small erase units are used in groups of at least this many bytes.
const SMALLEST_PAGE: usize = 2048;
/// The widest word that `sequential-storage` takes.
const LARGEST_WORD: usize = 32;
/// A page has a marker at each end, and an item has a header: at most a word each.
const PAGE_OVERHEAD: usize = 3 * LARGEST_WORD;
/// A key of one byte and a number of four, then the longest save, in whole words.
pub const ITEM_SIZE: usize = (1 + 4 + SAVE_CAPACITY).next_multiple_of(LARGEST_WORD);

/// The bytes in a page, which holds at least one save.
pub const fn page_size<F: NorFlash>() -> u32 {
    let needed = (ITEM_SIZE + PAGE_OVERHEAD).next_multiple_of(SMALLEST_PAGE);
    needed.next_multiple_of(F::ERASE_SIZE) as u32
}

/// The flash from `start` on. An address that overflows is left for the driver to refuse.
pub struct Region<'f, F> {
    pub flash: &'f mut F,
    pub start: u32,
}

impl<F: NorFlash> ErrorType for Region<'_, F> {
    type Error = F::Error;
}

impl<F: NorFlash> asynchronous::ReadNorFlash for Region<'_, F> {
    const READ_SIZE: usize = F::READ_SIZE;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        self.flash.read(self.start.saturating_add(offset), bytes)
    }

    fn capacity(&self) -> usize {
        self.flash.capacity().saturating_sub(self.start as usize)
    }
}

impl<F: NorFlash> asynchronous::NorFlash for Region<'_, F> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = page_size::<F>() as usize;

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), F::Error> {
        self.flash.write(self.start.saturating_add(offset), bytes)
    }

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), F::Error> {
        self.flash.erase(self.start.saturating_add(from), self.start.saturating_add(to))
    }
}
