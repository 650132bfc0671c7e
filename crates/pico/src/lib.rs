#![doc = include_str!("../README.md")]
#![no_std]
#![cfg(target_os = "none")]

mod buttons;
mod flash;
mod lcd;
mod pico;
mod piezo;

use core::{pin::pin, task::Poll};

#[cfg(feature = "log")]
use defmt_rtt as _;
use embassy_futures::poll_once;
use embassy_rp::clocks::RoscRng;
use embassy_time::Instant;

pub use buttons::{Button, Buttons, SCANNER, button, encoder, pen, select_or_back};
pub use flash::Flash;
pub use hanoi_port::Panel;
pub use lcd::{LcdBus, SharedSpi, backlight, share_spi};
pub use pico::{DARK_AFTER_MILLIS, Pico};
pub use piezo::Piezo;

/// Milliseconds since boot.
pub fn now() -> u64 {
    Instant::now().as_millis()
}

/// A number that differs from boot to boot.
pub fn seed() -> u64 {
    // Neighbouring bits of the ring oscillator are alike, so fold many together.
    (0..64).fold(0, |seed: u64, _| seed.rotate_left(7) ^ RoscRng.next_u64())
}

/// Runs a future, with the processor asleep from each wait until the next interrupt.
///
/// This stands in for `embassy-executor` 0.10, which never sleeps on an RP2350: its idle pass has an
/// atomic swap, and on that chip a swap makes the next `wfe` return at once.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = poll_once(future.as_mut()) {
            return output;
        }
        // This returns at once if an interrupt has come since the last, so none is missed.
        cortex_m::asm::wfe();
    }
}

// Leaving the message unread lets the linker drop every panic text.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "log")]
    defmt::error!("panic");
    cortex_m::peripheral::SCB::sys_reset()
}
