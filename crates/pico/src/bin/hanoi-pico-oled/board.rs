use defmt::{info, warn};
use display_interface::DisplayError;
use embassy_executor::Spawner;
use embassy_rp::peripherals::{I2C0, PIN_4, PIN_5};
use embassy_rp::{Peri, bind_interrupts, i2c};
use embedded_graphics::geometry::Size;
use hanoi_app::{App, Key};
use hanoi_display::Theme;
use hanoi_pico::{Buttons, Panel, Saves, button, now};
use ssd1306::{Ssd1306, command::AddrMode, prelude::*};
use static_cell::ConstStaticCell;

use crate::{bus::Bus, frame::Frame};

const BUS_HERTZ: u32 = 400_000;
const RETRY_MILLIS: u64 = 1000;

bind_interrupts!(struct Irqs {
    I2C0_IRQ => i2c::InterruptHandler<I2C0>;
});

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    static FRAME: ConstStaticCell<Frame> = ConstStaticCell::new(Frame::BLANK);
    let pico = embassy_rp::init(Default::default());
    let Some(core) = cortex_m::Peripherals::take() else { return };
    let (i2c, sda, scl) = (pico.I2C0, pico.PIN_4, pico.PIN_5);
    let mut panel = Oled { i2c, sda, scl, frame: FRAME.take(), lit: false, retry: None };
    let mut buttons = Buttons::new(
        core.SYST,
        [
            button(pico.PIN_16, Key::Left),
            button(pico.PIN_20, Key::Right),
            button(pico.PIN_2, Key::Up),
            button(pico.PIN_18, Key::Down),
            button(pico.PIN_15, Key::Select),
            button(pico.PIN_17, Key::Back),
        ],
    );
    hanoi_pico::run(&mut panel, &mut buttons, &mut Saves::new(pico.FLASH)).await
}

struct Oled {
    i2c: Peri<'static, I2C0>,
    sda: Peri<'static, PIN_4>,
    scl: Peri<'static, PIN_5>,
    frame: &'static mut Frame,
    /// Whether the panel is known to be set up and to hold the last frame sent.
    lit: bool,
    /// When to try again, after a failure.
    retry: Option<u64>,
}

impl Panel for Oled {
    const SIZE: Size = Frame::SIZE;

    fn show(&mut self, app: &mut App) -> Option<u64> {
        let Ok(()) = app.draw(self.frame, &Theme::MONO);
        if self.retry.is_some_and(|retry| now() < retry) {
            return self.retry;
        }
        if self.send(!app.is_dark()).is_err() {
            warn!("panel not answering");
            (self.lit, self.retry) = (false, Some(now() + RETRY_MILLIS));
        } else if self.retry.take().is_some() {
            info!("panel found");
        }
        self.retry
    }
}

impl Oled {
    #[inline(never)]
    fn send(&mut self, lit: bool) -> Result<(), DisplayError> {
        // A new driver resets the I2C block, which clears whatever a failure left in it.
        let mut config = i2c::Config::default();
        config.frequency = BUS_HERTZ;
        let (scl, sda) = (self.scl.reborrow(), self.sda.reborrow());
        let bus = Bus(i2c::I2c::new_async(self.i2c.reborrow(), scl, sda, Irqs, config));
        let mut chip = Ssd1306::new(bus, DisplaySize128x64, DisplayRotation::Rotate0);

        let waking = lit && !self.lit;
        self.lit = lit;
        if !lit {
            return chip.set_display_on(false);
        }
        if waking {
            chip.init_with_addr_mode(AddrMode::Page)?;
            // Its memory is noise until the first frame.
            chip.set_display_on(false)?;
            self.frame.invalidate();
        }
        for (row, column, bytes) in self.frame.take_changes() {
            chip.set_row(row)?;
            chip.set_column(column)?;
            chip.draw(bytes)?;
        }
        if waking { chip.set_display_on(true) } else { Ok(()) }
    }
}
