//! Freeing an I2C bus.

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{InputPin, OutputPin};

/// Eight bits and their acknowledge: no device holds the line for longer.
const MOST_CLOCKS: usize = 9;
/// Half a clock at 100 kHz.
const HALF_CLOCK_MICROS: u32 = 5;

/// Frees a bus whose data line is held low, as it is if the chip was reset while a module was
/// acknowledging a byte. Call it with both lines as open-drain pins, before giving them to the I2C
/// driver. It leaves a free bus alone.
///
/// # Errors
/// Those of the pins.
pub fn free_i2c_bus<P: InputPin + OutputPin>(
    scl: &mut P,
    sda: &mut P,
    delay: &mut impl DelayNs,
) -> Result<(), P::Error> {
    delay.delay_us(HALF_CLOCK_MICROS);
    for _ in 0..MOST_CLOCKS {
        if sda.is_high()? {
            break;
        }
        // The module lets go at a clock, and the next transfer's start ends the old one.
        scl.set_low()?;
        delay.delay_us(HALF_CLOCK_MICROS);
        scl.set_high()?;
        delay.delay_us(HALF_CLOCK_MICROS);
    }
    Ok(())
}
