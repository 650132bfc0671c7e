//! The buttons of the board on show, which repeat as a real board's do.

use hanoi_app::{Debouncer, Input, Key};
use wasm_bindgen::prelude::*;

/// A button on the page.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Button {
    Left = "left",
    Right = "right",
    Up = "up",
    Down = "down",
    Select = "select",
    Back = "back",
    Hint = "hint",
    Undo = "undo",
}

impl Button {
    /// `None` if the page named no button.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Left => Some(Key::Left),
            Self::Right => Some(Key::Right),
            Self::Up => Some(Key::Up),
            Self::Down => Some(Key::Down),
            Self::Select => Some(Key::Select),
            Self::Back => Some(Key::Back),
            Self::Hint => Some(Key::Hint),
            Self::Undo => Some(Key::Undo),
            _ => None,
        }
    }
}

/// The button that was pressed last, for as long as it is down.
#[derive(Debug, Default)]
pub struct HeldButton(Option<Debouncer>);

impl HeldButton {
    pub fn press(&mut self, key: Key, now: u64) -> Option<Input> {
        self.0.insert(Debouncer::new(key)).sample(true, now)
    }

    pub fn release(&mut self) {
        self.0 = None;
    }

    pub fn repeat(&mut self, now: u64) -> Option<Input> {
        self.0.as_mut()?.sample(true, now)
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.0.as_ref()?.next_wake()
    }
}
