//! One word of memory, which the emulator reads and refills at each breakpoint.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use hanoi_core::{Move, Peg, PegCount, Position};

static PORT: AtomicU32 = AtomicU32::new(0);

/// Gives the emulator a word and returns its answer.
#[inline(never)]
pub fn exchange(word: u32) -> u32 {
    let port = core::hint::black_box(&PORT);
    port.store(word, Relaxed);
    cortex_m::asm::bkpt();
    port.load(Relaxed)
}

/// Reads a position: a peg's index for each disk, smallest first, then any other number.
#[inline]
pub fn read_position(count: PegCount) -> Option<Position> {
    let pegs = core::iter::from_fn(|| Peg::from_index(exchange(0) as usize));
    Position::from_pegs(count, pegs).ok()
}

/// Writes the disk's number and the two pegs' indices, a byte each.
#[inline]
pub fn write_move(step: Move) {
    exchange(u32::from_be_bytes([0, step.disk.get(), step.from as u8, step.to as u8]));
}

// Out of line, so that any path to a panic leaves this symbol in the image.
#[inline(never)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        exchange(u32::MAX);
    }
}
