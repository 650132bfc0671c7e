//! What all screens share.

use embedded_graphics::prelude::Point;
use hanoi_core::{Date, Dealer};
use hanoi_display::Layout;
use heapless::Deque;

use crate::{event::Event, save::Store};

#[derive(Clone, Debug)]
pub struct Context {
    pub layout: Layout,
    pub dealer: Dealer,
    /// The front end's date, if it has a clock.
    pub today: Option<Date>,
    /// Where the pointer last was. Once there is one, buttons to click are worth their room.
    pub pointer: Option<Point>,
    pub events: Deque<Event, 4>,
    pub store: Store,
}

impl Context {
    pub fn report(&mut self, event: Event) {
        if self.events.is_full() {
            self.events.pop_front();
        }
        // There is room now.
        let _ = self.events.push_back(event);
    }
}
