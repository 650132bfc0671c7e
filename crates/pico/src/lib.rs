#![doc = include_str!("../README.md")]
#![no_std]
#![cfg(target_os = "none")]

mod buttons;
mod pico;
mod piezo;
mod saves;

use core::mem::MaybeUninit;

#[cfg(feature = "log")]
use defmt_rtt as _;
use embassy_rp::clocks::RoscRng;
use embassy_time::Instant;
use hanoi_app::App;
use static_cell::StaticCell;

pub use buttons::{Buttons, button, encoder, select_or_back};
pub use hanoi_port::Panel;
pub use pico::Pico;
pub use piezo::Piezo;
pub use saves::Saves;

const DARK_AFTER_MILLIS: u64 = 5 * 60 * 1000;

static APP: StaticCell<App> = StaticCell::new();

/// Plays until the power goes, with the cursor controls, no sound and no watchdog. [`Pico::play`]
/// has all three.
pub async fn run<P: Panel, const N: usize>(
    panel: &mut P,
    buttons: &mut Buttons<N>,
    saves: &mut Saves,
) -> ! {
    let app = new_app(APP.uninit(), |seed| App::new(P::SIZE, seed));
    hanoi_port::run(app, buttons, &buttons::SCANNER, panel, &mut saves.0).await
}

// Out of line, or a copy of the app would stay on the stack for good.
#[inline(never)]
fn new_app(room: &mut MaybeUninit<App>, new: impl FnOnce(u64) -> App) -> &mut App {
    // Neighbouring bits of the ring oscillator are alike, so fold many together.
    let seed = (0..64).fold(0, |seed: u64, _| seed.rotate_left(7) ^ RoscRng.next_u64());
    #[cfg(feature = "log")]
    defmt::info!("seed {=u64}", seed);
    let app = room.write(new(seed));
    app.set_dark_after(Some(DARK_AFTER_MILLIS));
    app
}

/// Milliseconds since boot.
pub fn now() -> u64 {
    Instant::now().as_millis()
}

// Leaving the message unread lets the linker drop every panic text.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "log")]
    defmt::error!("panic");
    cortex_m::peripheral::SCB::sys_reset()
}
