//! The cursor, the disk in the hand, and the disk in flight. None of it is game state.

use hanoi_core::{Disk, Move, Peg};
use hanoi_display::{Motion, Place};

/// Milliseconds for a lift, a drop or a hop to the next peg.
const SHORT_FLIGHT: u32 = 120;
/// Milliseconds for a whole move.
pub const FULL_FLIGHT: u32 = 340;

#[derive(Clone, Copy, Debug)]
struct Held {
    disk: Disk,
    place: Place,
}

#[derive(Clone, Copy, Debug)]
struct Flight {
    motion: Motion,
    age: u32,
    duration: u32,
}

#[derive(Clone, Debug)]
pub struct Hand {
    pub cursor: Peg,
    held: Option<Held>,
    flight: Option<Flight>,
}

impl Hand {
    pub const fn new() -> Self {
        Self { cursor: Peg::A, held: None, flight: None }
    }

    pub fn lift(&mut self, disk: Disk, from: Peg) {
        self.held = Some(Held { disk, place: Place::On(from) });
        self.carry(Place::Above(from));
    }

    /// Moves the cursor, and any disk with it.
    pub fn point_at(&mut self, peg: Peg) {
        self.cursor = peg;
        self.carry(Place::Above(peg));
    }

    pub fn carry(&mut self, to: Place) {
        let Some(held) = self.held.as_mut().filter(|held| held.place != to) else { return };
        let (disk, from) = (held.disk, core::mem::replace(&mut held.place, to));
        // A dragged disk keeps up with the pointer.
        self.fly(disk, from, to, if matches!(to, Place::At(_)) { 0 } else { SHORT_FLIGHT });
    }

    pub fn drop_on(&mut self, peg: Peg) {
        if let Some(Held { disk, place }) = self.held.take() {
            let far = matches!(place, Place::Above(above) if above != peg);
            self.fly(
                disk,
                place,
                Place::On(peg),
                if far { 2 * SHORT_FLIGHT } else { SHORT_FLIGHT },
            );
        }
    }

    /// Empties the hand with no flight.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Shows a move that the player's hand did not make.
    pub fn show(&mut self, step: Move, duration: u32) {
        self.fly(step.disk, Place::On(step.from), Place::On(step.to), duration);
    }

    pub fn advance(&mut self, millis: u32) {
        if let Some(flight) = &mut self.flight {
            flight.age = flight.age.saturating_add(millis);
        }
        self.flight.take_if(|flight| flight.age >= flight.duration);
    }

    pub fn finish_moving(&mut self) {
        self.flight = None;
    }

    pub const fn is_moving(&self) -> bool {
        self.flight.is_some()
    }

    pub fn motion(&self) -> Option<Motion> {
        if let Some(Flight { motion, age, duration }) = self.flight {
            return Some(Motion { progress: (age * 255 / duration.max(1)) as u8, ..motion });
        }
        self.held.map(|Held { disk, place }| Motion { disk, from: place, to: place, progress: 0 })
    }

    fn fly(&mut self, disk: Disk, from: Place, to: Place, duration: u32) {
        let motion = Motion { disk, from, to, progress: 0 };
        self.flight = (duration > 0).then_some(Flight { motion, age: 0, duration });
    }
}
