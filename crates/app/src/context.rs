//! What all screens share.

use embedded_graphics::prelude::Point;
use hanoi_core::{Date, Dealer};
use hanoi_display::Layout;

use crate::{
    event_queue::EventQueue,
    save::Store,
    settings::{Animation, Controls, FrontEnd, Prompts},
    sound::Cue,
};

#[derive(Clone, Debug)]
pub struct Context {
    pub layout: Layout,
    pub front_end: FrontEnd,
    pub dealer: Dealer,
    /// The front end's date, if it has a clock.
    pub today: Option<Date>,
    /// Where the pointer is, while it is over the screen.
    pub hover: Option<Point>,
    pub has_seen_pointer: bool,
    pub events: EventQueue,
    /// The latest sound that has not been taken.
    pub cue: Option<Cue>,
    pub store: Store,
}

impl Context {
    pub fn new(layout: Layout, seed: u64) -> Self {
        Self {
            layout,
            front_end: FrontEnd::default(),
            dealer: Dealer::new(seed),
            today: None,
            hover: None,
            has_seen_pointer: false,
            events: EventQueue::default(),
            cue: None,
            store: Store::default(),
        }
    }

    pub fn controls(&self) -> Controls {
        let chosen = self.front_end.forced_controls.or(self.store.saved().settings.controls);
        chosen.unwrap_or(self.front_end.default_controls)
    }

    pub fn animation(&self) -> Animation {
        match self.store.saved().settings.animation {
            _ if self.front_end.is_slow_panel => Animation::None,
            Some(chosen) => chosen,
            None if self.front_end.prefers_still => Animation::None,
            None => Animation::Normal,
        }
    }

    pub fn is_light(&self) -> bool {
        self.store.saved().settings.is_light.unwrap_or(self.front_end.prefers_light)
    }

    /// Whether footers have buttons to click, in place of a prompt about keys.
    pub fn shows_buttons(&self) -> bool {
        self.has_seen_pointer || self.front_end.prompts == Prompts::Touch
    }

    /// The day of the daily deal: the front end's, or else the last that the player gave.
    pub fn daily_date(&self) -> Option<Date> {
        self.today.or(self.store.saved().date)
    }
}
