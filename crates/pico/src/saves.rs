//! The app's saved data, at the end of flash.
//!
//! `sequential-storage` spreads the wear and survives a cut write, but a half-erased page can make
//! it lose its place. So numbered saves go by turns to two separate logs: whatever happens to the
//! one being written, the other holds the save before.
//!
//! Functions with buffers are out of line, so that those leave the stack before a frame is drawn.

use defmt::{info, warn};
use embassy_embedded_hal::adapter::BlockingAsync;
use embassy_futures::block_on;
use embassy_rp::flash::{Blocking, ERASE_SIZE, Flash};
use embassy_rp::{Peri, peripherals::FLASH};
use hanoi_app::{App, Notice, SAVE_CAPACITY};
use sequential_storage::cache::{Cache, Uncached, key_pointers::ArrayKeyPointers};
use sequential_storage::map::{MapConfig, MapStorage};

const FLASH_SIZE: usize = 2 * 1024 * 1024;
const END: u32 = FLASH_SIZE as u32;
/// `memory.x` keeps room for two of these.
const LOG_SIZE: u32 = 2 * ERASE_SIZE as u32;
const KEY: u8 = b'H';
/// A save's number, then the app's bytes.
const VALUE_SIZE: usize = size_of::<u32>() + SAVE_CAPACITY;
const ITEM_SIZE: usize = size_of_val(&KEY) + VALUE_SIZE;

type Chip<'d> = BlockingAsync<Flash<'d, FLASH, Blocking, FLASH_SIZE>>;
type Log<'d> = MapStorage<u8, Chip<'d>, Cache<Uncached, Uncached, ArrayKeyPointers<u8, 1>, u8>>;

/// The save region of the flash.
#[derive(Debug)]
pub struct Saves {
    flash: Peri<'static, FLASH>,
    /// The number of the next save. Odd and even ones go to different logs.
    next: u32,
}

impl Saves {
    /// Takes the flash; nothing is read yet.
    pub fn new(flash: Peri<'static, FLASH>) -> Self {
        Self { flash, next: 0 }
    }

    #[inline(never)]
    pub(crate) fn load(&mut self, app: &mut App) {
        let item = &mut [0; ITEM_SIZE];
        let mut number_in = |log| self.fetch(log, item).map(|(number, _)| number);
        let Some(newest) = number_in(0).max(number_in(1)) else { return info!("no save") };
        self.next = newest.wrapping_add(1);
        if self.fetch(newest, item).is_some_and(|(_, bytes)| app.load(bytes).is_ok()) {
            info!("loaded save {=u32}", newest);
        } else {
            // Nobody can rescue a file from a board, so new saves replace it.
            warn!("unreadable save");
        }
    }

    /// Writes a save, if one is due.
    #[inline(never)]
    pub(crate) fn store(&mut self, app: &mut App) {
        let mut buffer = [0; VALUE_SIZE];
        let [a, b, c, d, room @ ..] = &mut buffer;
        let Some(length) = app.take_save(room).map(<[u8]>::len) else { return };
        [*a, *b, *c, *d] = self.next.to_le_bytes();
        let value = &buffer[..size_of::<u32>() + length];
        if self.append(value) || self.wipe() && self.append(value) {
            info!("saved {=usize} bytes", length);
            self.next = self.next.wrapping_add(1);
        } else {
            warn!("save failed");
            app.notify(Notice::SaveFailed);
        }
    }

    /// Another program's data can look like free space, so only reading back proves a write.
    #[inline(never)]
    fn append(&mut self, value: &[u8]) -> bool {
        let item = &mut [0; ITEM_SIZE];
        block_on(self.log(self.next).store_item(item, &KEY, &value)).is_ok()
            && self.fetch(self.next, item).is_some_and(|(number, _)| number == self.next)
    }

    fn wipe(&mut self) -> bool {
        warn!("erasing a damaged log");
        block_on(self.log(self.next).erase_all()).is_ok()
    }

    /// The number and bytes of the last intact save in a log.
    #[inline(never)]
    fn fetch<'i>(&mut self, log: u32, item: &'i mut [u8]) -> Option<(u32, &'i [u8])> {
        let value: &[u8] = block_on(self.log(log).fetch_item(item, &KEY)).ok()??;
        let (number, bytes) = value.split_first_chunk()?;
        Some((u32::from_le_bytes(*number), bytes))
    }

    /// The log for a save's number. Its cache starts empty, so it sees what a reboot would see.
    fn log(&mut self, number: u32) -> Log<'_> {
        let region = match number % 2 {
            0 => const { MapConfig::new(END - 2 * LOG_SIZE..END - LOG_SIZE) },
            _ => const { MapConfig::new(END - LOG_SIZE..END) },
        };
        let chip = BlockingAsync::new(Flash::new_blocking(self.flash.reborrow()));
        MapStorage::new(chip, region, Cache::new(Uncached, Uncached, ArrayKeyPointers::new()))
    }
}
