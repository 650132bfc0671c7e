//! What all screens share.

use embedded_graphics::prelude::Point;
use hanoi_core::{Date, Dealer};
use hanoi_display::Layout;
use heapless::Deque;

use crate::{Event, save::Saved};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Clean,
    /// To be saved once the player has been idle for a moment.
    Changed,
    Due,
}

#[derive(Clone, Debug)]
pub struct Context {
    pub layout: Layout,
    pub dealer: Dealer,
    /// The front end's date, if it has a clock.
    pub today: Option<Date>,
    /// Where the pointer last was. Once there is one, buttons to click are worth their room.
    pub pointer: Option<Point>,
    pub events: Deque<Event, 4>,
    pub saved: Saved,
    pub save_state: SaveState,
}

impl Context {
    /// The saved data, for a change that will need saving.
    pub fn edit(&mut self) -> &mut Saved {
        if self.save_state == SaveState::Clean {
            self.save_state = SaveState::Changed;
        }
        &mut self.saved
    }

    pub fn save_now(&mut self) {
        if self.save_state == SaveState::Changed {
            self.save_state = SaveState::Due;
        }
    }

    pub fn report(&mut self, event: Event) {
        if self.events.is_full() {
            self.events.pop_front();
        }
        // There is room now.
        let _ = self.events.push_back(event);
    }
}
