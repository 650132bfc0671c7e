#![doc = include_str!("../README.md")]
#![no_std]
#![cfg(target_os = "none")]

mod buttons;
mod saves;

use defmt::{debug, info};
use defmt_rtt as _;
use embassy_rp::clocks::RoscRng;
use embassy_time::Instant;
use embedded_graphics::geometry::Size;
use hanoi_app::{App, Input};
use static_cell::StaticCell;

pub use buttons::{Buttons, button};
pub use saves::Saves;

const DARK_AFTER_MILLIS: u64 = 5 * 60 * 1000;

/// A screen that the game can be shown on.
pub trait Panel {
    /// The size in pixels.
    const SIZE: Size;

    /// Sends what changed, and is dark or lit as the app says. A panel that is not answering
    /// returns the [time](now) to call again.
    fn show(&mut self, app: &mut App) -> Option<u64>;
}

/// Plays until the power goes.
pub async fn run<P: Panel, const N: usize>(
    panel: &mut P,
    buttons: &mut Buttons<N>,
    saves: &mut Saves,
) -> ! {
    let app = new_app(P::SIZE);
    saves.load(app);
    loop {
        update(app, buttons);
        let retry = panel.show(app);
        buttons.between_presses(|| saves.store(app));
        buttons.sleep_until(earliest(app.next_wake(), retry)).await;
    }
}

// This and `new_app` are out of line, or their temporaries would stay on the stack for good.
#[inline(never)]
fn update<const N: usize>(app: &mut App, buttons: &mut Buttons<N>) {
    while let Some(input) = buttons.take() {
        if let Input::Press(key) = input {
            debug!("press {}", key);
        }
        app.input(input, now());
        log_events(app);
    }
    app.tick(now());
    log_events(app);
}

#[inline(never)]
fn new_app(size: Size) -> &'static mut App {
    static APP: StaticCell<App> = StaticCell::new();
    // Neighbouring bits of the ring oscillator are alike, so fold many together.
    let seed = (0..64).fold(0, |seed: u64, _| seed.rotate_left(7) ^ RoscRng.next_u64());
    info!("seed {=u64}", seed);
    let app = APP.init_with(|| App::new(size, seed));
    app.set_dark_after(Some(DARK_AFTER_MILLIS));
    app
}

fn log_events(app: &mut App) {
    while let Some(event) = app.take_event() {
        info!("{}", event);
    }
}

/// Milliseconds since boot.
pub fn now() -> u64 {
    Instant::now().as_millis()
}

fn earliest(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.into_iter().chain(other).min()
}

// Leaving the message unread lets the linker drop every panic text. A probe prints the backtrace.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    defmt::error!("panic");
    cortex_m::asm::udf()
}
