//! A clock and contacts that a test sets. Each test has its own, since it has its own thread.

use std::cell::Cell;

use embedded_graphics::geometry::Size;
use hanoi_app::App;

thread_local! {
    pub static NOW: Cell<u64> = const { Cell::new(0) };
    pub static CLOSED: Cell<u32> = const { Cell::new(0) };
}

pub fn now() -> u64 {
    NOW.get()
}

pub fn contacts() -> u32 {
    CLOSED.get()
}

pub fn new_app() -> App {
    App::new(Size::new(128, 64), 1)
}
