use std::{cell::Cell, convert::Infallible};

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{ErrorType, InputPin, OutputPin};
use hanoi_port::free_i2c_bus;

/// Either line of a bus whose data is held low until the clock has pulsed so many times.
#[derive(Clone, Copy)]
struct Line<'a> {
    clocks: &'a Cell<u32>,
    held_for: u32,
}

impl ErrorType for Line<'_> {
    type Error = Infallible;
}

impl InputPin for Line<'_> {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(self.clocks.get() >= self.held_for)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        self.is_high().map(|high| !high)
    }
}

impl OutputPin for Line<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.clocks.set(self.clocks.get() + 1);
        Ok(())
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

#[test]
fn a_bus_is_clocked_until_it_is_free_and_at_most_nine_times() {
    for (held_for, expected) in [(0, 0), (1, 1), (9, 9), (u32::MAX, 9)] {
        let line = Line { clocks: &Cell::new(0), held_for };
        let Ok(()) = free_i2c_bus(&mut { line }, &mut { line }, &mut NoDelay);
        assert_eq!(line.clocks.get(), expected);
    }
}
