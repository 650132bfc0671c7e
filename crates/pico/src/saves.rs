//! Where the saves go.

use embassy_rp::flash::{Blocking, Flash};
use embassy_rp::{Peri, peripherals::FLASH};

#[cfg(rp2040)]
const FLASH_SIZE: usize = 2 * 1024 * 1024;
#[cfg(rp2350)]
const FLASH_SIZE: usize = 4 * 1024 * 1024;

/// The last 16 KiB of the flash, which `memory.x` keeps free.
pub struct Saves(pub(crate) hanoi_port::Saves<Flash<'static, FLASH, Blocking, FLASH_SIZE>>);

impl Saves {
    /// Takes the flash; nothing is read yet.
    pub fn new(flash: Peri<'static, FLASH>) -> Self {
        Self(hanoi_port::Saves::at_end(Flash::new_blocking(flash)))
    }
}

impl core::fmt::Debug for Saves {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Saves").finish_non_exhaustive()
    }
}
