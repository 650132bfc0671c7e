//! The app's saved data, in NOR flash.
//!
//! `sequential-storage` spreads the wear and survives a cut write, but a half-erased page can make
//! it lose its place. So numbered saves go by turns to two separate logs: whatever happens to the
//! one being written, the other holds the save before.
//!
//! Functions with buffers are out of line, so that those leave the stack before a frame is drawn.

use core::{error::Error, fmt};

use embassy_futures::block_on;
use embedded_storage::nor_flash::NorFlash;
use hanoi_app::{App, Notice, SAVE_CAPACITY};
use sequential_storage::cache::{Cache, Uncached, key_pointers::ArrayKeyPointers};
use sequential_storage::map::{MapConfig, MapStorage};

use crate::log::log;
use crate::region::{Region, page_size};

const KEY: u8 = b'H';
const NUMBER_SIZE: usize = size_of::<u32>();
/// A save's number, then the app's bytes.
const VALUE_SIZE: usize = NUMBER_SIZE + SAVE_CAPACITY;
const LARGEST_WORD: usize = 32;
const ITEM_SIZE: usize = (size_of_val(&KEY) + VALUE_SIZE).next_multiple_of(LARGEST_WORD);

type Log<'f, F> =
    MapStorage<u8, Region<'f, F>, Cache<Uncached, Uncached, ArrayKeyPointers<u8, 1>, u8>>;

/// Room for a key and its value. Some drivers write only from aligned memory.
#[repr(align(4))]
struct Item([u8; ITEM_SIZE]);

/// The flash did not take a save, even after erasing. The save before it is intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveFailed;

impl fmt::Display for SaveFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the flash did not take the save")
    }
}

impl Error for SaveFailed {}

/// Saves in flash. A cut at any moment leaves the last one or the one before.
#[derive(Debug)]
pub struct Saves<F> {
    logs: Logs<F>,
    /// The number of the next save. Odd and even ones go to different logs.
    next: u32,
}

impl<F: NorFlash> Saves<F> {
    /// The bytes of flash taken: four erase units, and at least 8 KiB.
    pub const SIZE: u32 = 2 * Logs::<F>::LOG_SIZE;

    /// Uses [`SIZE`](Self::SIZE) bytes from `start`, which begins an erase unit. Nothing is read
    /// yet.
    pub const fn new(flash: F, start: u32) -> Self {
        let logs = Logs { flash, start };
        Self { logs, next: 0 }
    }

    /// Uses the last [`SIZE`](Self::SIZE) bytes of the flash.
    pub fn at_end(flash: F) -> Self {
        let start = (flash.capacity() as u32).saturating_sub(Self::SIZE);
        Self::new(flash, start)
    }

    /// Gives `app` the newest save. Call it once, before [`store`](Self::store).
    #[inline(never)]
    pub fn load(&mut self, app: &mut App) {
        let item = &mut Item([0; ITEM_SIZE]);
        let mut number_in = |log| self.logs.fetch(log, item).map(|(number, _)| number);
        let Some(newest) = number_in(0).max(number_in(1)) else { return log!(info, "no save") };
        self.next = newest.wrapping_add(1);
        match self.logs.fetch(newest, item).map(|(_, bytes)| app.load(bytes)) {
            Some(Ok(())) => log!(info, "loaded save {=u32}", newest),
            _ => log!(warn, "unreadable save"),
        }
    }

    /// Writes a save, if one is due.
    ///
    /// # Errors
    /// [`SaveFailed`]. The app has been told, and may have a notice to draw.
    #[inline(never)]
    pub fn store(&mut self, app: &mut App) -> Result<(), SaveFailed> {
        let mut value = [0; VALUE_SIZE];
        let due = value.last_chunk_mut().and_then(|room| app.take_save(room));
        let Some(length) = due.map(<[u8]>::len) else { return Ok(()) };
        value[..NUMBER_SIZE].copy_from_slice(&self.next.to_le_bytes());
        let value = &value[..NUMBER_SIZE + length];
        let written = self.append(value).or_else(|_| self.wipe().and_then(|()| self.append(value)));
        if written.is_ok() {
            log!(info, "saved {=usize} bytes", length);
            self.next = self.next.wrapping_add(1);
        } else {
            log!(warn, "save failed");
            app.notify(Notice::SaveFailed);
        }
        written
    }

    /// Another program's data can look like free space, so only reading back proves a write.
    #[inline(never)]
    fn append(&mut self, value: &[u8]) -> Result<(), SaveFailed> {
        let item = &mut Item([0; ITEM_SIZE]);
        let mut log = self.logs.open(self.next);
        block_on(log.store_item(&mut item.0, &KEY, &value)).or(Err(SaveFailed))?;
        match self.logs.fetch(self.next, item) {
            Some((number, _)) if number == self.next => Ok(()),
            _ => Err(SaveFailed),
        }
    }

    fn wipe(&mut self) -> Result<(), SaveFailed> {
        log!(warn, "erasing a damaged log");
        block_on(self.logs.open(self.next).erase_all()).or(Err(SaveFailed))
    }
}

#[derive(Debug)]
struct Logs<F> {
    flash: F,
    start: u32,
}

impl<F: NorFlash> Logs<F> {
    const LOG_SIZE: u32 = 2 * page_size::<F>();

    /// The number and bytes of the last intact save in a log.
    #[inline(never)]
    fn fetch<'i>(&mut self, log: u32, item: &'i mut Item) -> Option<(u32, &'i [u8])> {
        let value: &[u8] = block_on(self.open(log).fetch_item(&mut item.0, &KEY)).ok()??;
        let (number, bytes) = value.split_first_chunk()?;
        Some((u32::from_le_bytes(*number), bytes))
    }

    /// The log for a save's number. Its cache starts empty, so it sees what a reboot would see.
    fn open(&mut self, number: u32) -> Log<'_, F> {
        let start = self.start.saturating_add(number % 2 * Self::LOG_SIZE);
        MapStorage::new(
            Region { flash: &mut self.flash, start },
            const { MapConfig::new(0..Self::LOG_SIZE) },
            Cache::new(Uncached, Uncached, ArrayKeyPointers::new()),
        )
    }
}
