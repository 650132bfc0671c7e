//! The board as the loop sees it.

use embassy_rp::{Peri, peripherals::WATCHDOG, watchdog::Watchdog};
use embassy_time::Duration;
use embedded_graphics::geometry::Size;
use hanoi_app::{App, Controls, Cue};
use hanoi_port::{Board, Panel};

use crate::buttons::{Buttons, SCANNER};
use crate::piezo::SPEAKER;
use crate::{APP, Piezo, Saves, new_app};

/// Longer than the flash chip's worst case for erasing a whole log.
const WATCHDOG_TIMEOUT: Duration = Duration::from_secs(2);

/// A Pico's buttons, piezo and watchdog.
#[expect(missing_debug_implementations, reason = "the drivers have none")]
pub struct Pico<const N: usize> {
    buttons: Buttons<N>,
    watchdog: Watchdog,
}

impl<const N: usize> Pico<N> {
    /// Starts the watchdog: from now on, two seconds awake without a frame reset the chip.
    pub fn new(buttons: Buttons<N>, piezo: Piezo, watchdog: Peri<'static, WATCHDOG>) -> Self {
        let mut watchdog = Watchdog::new(watchdog);
        watchdog.start(WATCHDOG_TIMEOUT);
        SPEAKER.connect(piezo);
        Self { buttons, watchdog }
    }

    /// Plays until the power goes, with direct controls until the player chooses. `new` makes the
    /// app from a size and a seed, as `App::new` does.
    pub async fn play<P: Panel>(
        &mut self,
        new: impl FnOnce(Size, u64) -> App,
        panel: &mut P,
        saves: &mut Saves,
    ) -> ! {
        let app = new_app(APP.uninit(), |seed| new(P::SIZE, seed));
        app.set_default_controls(Controls::Direct);
        hanoi_port::run(app, self, &SCANNER, panel, &mut saves.0).await
    }
}

impl<const N: usize> Board for Pico<N> {
    // The watchdog rests too, so that nothing has to wake a board that lies in a drawer.
    async fn sleep(&mut self, closed: u32, until: Option<u64>) {
        let until = until.into_iter().chain(SPEAKER.advance()).min();
        self.watchdog.stop();
        self.buttons.sleep(closed, until).await;
        self.watchdog.start(WATCHDOG_TIMEOUT);
    }

    fn sound(&mut self, cue: Cue) {
        SPEAKER.play(cue);
    }

    fn feed_watchdog(&mut self) {
        self.watchdog.feed(WATCHDOG_TIMEOUT);
    }

    fn latch_taps(&mut self, latching: bool) {
        self.buttons.latch_taps(latching);
    }
}
