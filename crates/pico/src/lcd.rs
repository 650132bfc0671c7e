//! A colour panel on SPI1, as Waveshare's boards have it.
//!
//! `embassy-rp`'s blocking write waits for each byte to come back before it sends the next.
//! Keeping the FIFO full instead lets pixels be converted while others are on the wire.

use core::{cell::RefCell, convert::Infallible, iter};

use embassy_rp::gpio::{Level, Output, Pin};
use embassy_rp::pac::{self, pads::vals::Drive};
use embassy_rp::spi::{Blocking, Spi};
use embassy_rp::{Peri, peripherals::SPI1};
use embassy_time::Delay;
use embedded_graphics::pixelcolor::Rgb565;
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::{Display, models::Model};

const CLOCK_AND_DATA_PINS: [usize; 2] = [10, 11];

/// SPI1, which a panel may share with a touch controller.
pub type SharedSpi = RefCell<Spi<'static, SPI1, Blocking>>;

/// Sets SPI1, with its clock on GP10 and its data on GP11, to a panel's speed.
pub fn share_spi(mut spi: Spi<'static, SPI1, Blocking>) -> SharedSpi {
    spi.set_frequency(LcdBus::HERTZ);
    // The driver leaves them at 2 mA and a slow slew, too weak for edges 8 ns apart.
    for pin in CLOCK_AND_DATA_PINS {
        pac::PADS_BANK0.gpio(pin).modify(|pad| {
            pad.set_drive(Drive::_8M_A);
            pad.set_slewfast(true);
        });
    }
    RefCell::new(spi)
}

/// The function for a [`ColorPanel`](hanoi_port::ColorPanel) whose light is on `pin`. While that is
/// off the controller sleeps.
pub fn backlight<'a, M: Model<ColorFormat = Rgb565>>(
    mut pin: Output<'static>,
) -> impl FnMut(&mut Display<LcdBus<'a>, M, Output<'static>>, bool) {
    move |display, is_lit| {
        if !is_lit {
            pin.set_low();
            let Ok(()) = display.sleep(&mut Delay);
            return;
        }
        if display.is_sleeping() {
            let Ok(()) = display.wake(&mut Delay);
        }
        pin.set_high();
    }
}

/// The panel's four-wire bus, for `mipidsi`.
#[expect(missing_debug_implementations, reason = "`Spi` has none")]
pub struct LcdBus<'a> {
    /// Owns and sets up the registers that `send` writes to.
    spi: &'a SharedSpi,
    chip_select: Output<'static>,
    data_not_command: Output<'static>,
}

impl<'a> LcdBus<'a> {
    /// The bus's speed: an ST7789's shortest write cycle is 16 ns.
    pub const HERTZ: u32 = 62_500_000;

    /// The panel whose CS and DC lines are on these pins.
    pub fn new(
        spi: &'a SharedSpi,
        chip_select: Peri<'static, impl Pin>,
        data_not_command: Peri<'static, impl Pin>,
    ) -> Self {
        let chip_select = Output::new(chip_select, Level::High);
        Self { spi, chip_select, data_not_command: Output::new(data_not_command, Level::High) }
    }
}

impl Interface for LcdBus<'_> {
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        self.data_not_command.set_low();
        self.send_pixels([[command]])?;
        self.data_not_command.set_high();
        self.send_pixels(arguments.iter().map(|&byte| [byte]))
    }

    // Out of line, so that the loop has the registers to itself.
    #[inline(never)]
    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        self.chip_select.set_low();
        for bytes in pixels {
            // Built for size, a loop over two bytes would stay a loop and fall behind the wire.
            if let [high, low] = bytes[..] {
                send(high);
                send(low);
            } else {
                bytes.into_iter().for_each(send);
            }
        }
        let _ = self.spi.borrow_mut().flush();
        self.chip_select.set_high();
        // What came back meanwhile would be taken for the next device's answer.
        while pac::SPI1.sr().read().rne() {
            pac::SPI1.dr().read();
        }
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels(iter::repeat_n(pixel, count as usize))
    }
}

/// The receive FIFO overflows meanwhile, which does no harm.
#[inline(always)]
fn send(byte: u8) {
    while !pac::SPI1.sr().read().tnf() {}
    pac::SPI1.dr().write(|register| register.set_data(byte.into()));
}
