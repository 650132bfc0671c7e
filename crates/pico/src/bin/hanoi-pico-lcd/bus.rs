//! The panel's four-wire bus.
//!
//! `embassy-rp`'s blocking write waits for each byte to come back before it sends the next.
//! Keeping the FIFO full instead lets pixels be converted while others are on the wire.

use core::{convert::Infallible, iter};

use embassy_rp::spi::{Blocking, Spi};
use embassy_rp::{gpio::Output, pac, peripherals::SPI1};
use mipidsi::interface::{Interface, InterfaceKind};

pub struct Bus {
    /// Owns and sets up the registers that `send` writes to.
    pub spi: Spi<'static, SPI1, Blocking>,
    pub chip_select: Output<'static>,
    pub data_not_command: Output<'static>,
}

impl Interface for Bus {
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
        let _ = self.spi.flush();
        self.chip_select.set_high();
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

/// Nothing is read back: the receive FIFO overflows, which does no harm.
#[inline(always)]
fn send(byte: u8) {
    while !pac::SPI1.sr().read().tnf() {}
    pac::SPI1.dr().write(|register| register.set_data(byte.into()));
}
