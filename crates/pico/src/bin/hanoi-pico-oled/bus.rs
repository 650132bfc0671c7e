//! The panel's I2C bus, with a time limit.
//!
//! `embassy-rp`'s blocking write waits for ever on a line that is held low, as an unpowered module
//! holds it. Its asynchronous write can be given up, and lets the processor doze meanwhile.

use core::{iter, pin::pin, task::Poll};

use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};
use embassy_futures::poll_once;
use embassy_rp::i2c::{Async, I2c};
use embassy_rp::peripherals::I2C0;
use embassy_time::{Duration, Instant};

const ADDRESS: u8 = 0x3C;
/// The first byte of a transfer says what the others are.
const COMMANDS: u8 = 0x00;
const DATA: u8 = 0x40;
/// The longest transfer, a page, takes 3 ms.
const TIMEOUT: Duration = Duration::from_millis(10);

pub struct Bus<'d>(pub I2c<'d, I2C0, Async>);

impl Bus<'_> {
    #[inline(never)]
    fn write(&mut self, kind: u8, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        let DataFormat::U8(bytes) = bytes else {
            return Err(DisplayError::DataFormatNotImplemented);
        };
        let bytes = iter::once(kind).chain(bytes.iter().copied());
        let mut transfer = pin!(self.0.write_async(ADDRESS, bytes));
        let deadline = Instant::now() + TIMEOUT;
        loop {
            match poll_once(transfer.as_mut()) {
                Poll::Ready(Ok(())) => return Ok(()),
                // The bus's interrupt ends this wait; failing that, the buttons' does.
                Poll::Pending if Instant::now() < deadline => cortex_m::asm::wfe(),
                _ => return Err(DisplayError::BusWriteError),
            }
        }
    }
}

impl WriteOnlyDataCommand for Bus<'_> {
    fn send_commands(&mut self, commands: DataFormat<'_>) -> Result<(), DisplayError> {
        self.write(COMMANDS, commands)
    }

    fn send_data(&mut self, data: DataFormat<'_>) -> Result<(), DisplayError> {
        self.write(DATA, data)
    }
}
