//! What the app remembers of a mouse or a finger.

use embedded_graphics::prelude::Point;

use crate::{io::Key, screens::Buttons};

/// An arrow on screen that is being held down.
#[derive(Clone, Copy, Debug)]
pub struct HeldArrow {
    pub key: Key,
    pub until_repeat: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Pointer {
    pub held: Option<HeldArrow>,
    /// A finger is down, and will press whatever it is on when it comes up.
    pub is_touch_waiting: bool,
    /// Where the last press was, unless it was of a key.
    pub last_press: Option<Point>,
    /// The buttons on screen, and the milliseconds for which they have been there.
    pub buttons: Option<Buttons>,
    pub buttons_age: u64,
}

impl Pointer {
    pub const fn forget_press(&mut self) {
        (self.last_press, self.held) = (None, None);
    }

    /// The milliseconds until a held arrow repeats.
    pub fn until_repeat(&self) -> Option<u64> {
        self.held.map(|held| held.until_repeat)
    }
}
