//! Events and sound, waiting for the front end.

use heapless::Deque;

use super::{event::Event, sound::Cue};

/// More events than any one call of the app can add.
const MOST_EVENTS: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    events: Deque<Event, MOST_EVENTS>,
    /// A new sound cuts off the last, so only the latest is kept.
    pub cue: Option<Cue>,
    pub has_details: bool,
}

impl Outbox {
    /// If nobody is taking events, the oldest go.
    pub fn report(&mut self, event: Event) {
        if self.events.is_full() {
            self.events.pop_front();
        }
        // There is room now.
        let _ = self.events.push_back(event);
    }

    /// Reports an event that only some front ends ask for.
    pub fn report_detail(&mut self, event: Event) {
        if self.has_details {
            self.report(event);
        }
    }

    pub fn take_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }
}
