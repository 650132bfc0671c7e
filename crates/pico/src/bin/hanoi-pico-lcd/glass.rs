//! An ST7789 set up for this board's glass.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_hal::delay::DelayNs;
use mipidsi::models::{Model, ModelInitError, ST7789};
use mipidsi::{dcs::SetAddressMode, interface::Interface, options::ModelOptions};

/// The values that Waveshare's demonstration for the Pico-LCD-1.3 sends, and `mipidsi` does not.
const SETTINGS: [(u8, &[u8]); 11] = [
    (0xB2, &[0x0C, 0x0C, 0x00, 0x33, 0x33]), // porches
    (0xB7, &[0x35]),                         // gate voltages
    (0xBB, &[0x19]),                         // VCOM
    (0xC0, &[0x2C]),                         // panel control
    (0xC2, &[0x01]),                         // take the next two from commands
    (0xC3, &[0x12]),                         // VRH
    (0xC4, &[0x20]),                         // VDV
    (0xC6, &[0x0F]),                         // 60 frames a second
    (0xD0, &[0xA4, 0xA1]),                   // power
    (0xE0, &POSITIVE_GAMMA),
    (0xE1, &NEGATIVE_GAMMA),
];
const POSITIVE_GAMMA: [u8; 14] =
    [0xD0, 0x04, 0x0D, 0x11, 0x13, 0x2B, 0x3F, 0x54, 0x4C, 0x18, 0x0D, 0x0B, 0x1F, 0x23];
const NEGATIVE_GAMMA: [u8; 14] =
    [0xD0, 0x04, 0x0C, 0x11, 0x13, 0x2C, 0x3F, 0x44, 0x51, 0x2F, 0x1F, 0x1F, 0x20, 0x23];

pub struct Glass;

impl Model for Glass {
    type ColorFormat = Rgb565;
    const FRAMEBUFFER_SIZE: (u16, u16) = ST7789::FRAMEBUFFER_SIZE;

    fn init<D: DelayNs, I: Interface>(
        &mut self,
        bus: &mut I,
        delay: &mut D,
        options: &ModelOptions,
    ) -> Result<SetAddressMode, ModelInitError<I::Error>> {
        let address_mode = ST7789.init(bus, delay, options)?;
        for (command, arguments) in SETTINGS {
            bus.send_command(command, arguments)?;
        }
        Ok(address_mode)
    }
}
