//! The cursor, the disk in the hand, and the disk in flight. None of it is game state.

use hanoi_core::{Disk, Move, Peg};
use hanoi_display::{Motion, Place};

use crate::{io::Animation, ui::frame::FRAME_MILLIS};

/// Milliseconds for a lift, a drop or a hop to the next peg.
const SHORT_FLIGHT: u32 = 120;
/// Milliseconds for a whole move.
pub const FULL_FLIGHT: u32 = 340;
const SHAKE: u32 = 360;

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
    animation: Animation,
    held: Option<Held>,
    flight: Option<Flight>,
    /// The milliseconds of shaking that are left.
    shake_left: u32,
}

impl Hand {
    pub const fn new(animation: Animation) -> Self {
        Self { cursor: Peg::A, animation, held: None, flight: None, shake_left: 0 }
    }

    pub const fn set_animation(&mut self, animation: Animation) {
        (self.animation, self.shake_left) = (animation, 0);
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
        self.answer_press(
            disk,
            from,
            to,
            if matches!(to, Place::At(_)) { 0 } else { SHORT_FLIGHT },
        );
    }

    pub fn drop_on(&mut self, peg: Peg) {
        if let Some(Held { disk, place }) = self.held.take() {
            let far = matches!(place, Place::Above(above) if above != peg);
            self.answer_press(
                disk,
                place,
                Place::On(peg),
                if far { FULL_FLIGHT } else { 3 * SHORT_FLIGHT / 2 },
            );
        }
    }

    /// Empties the hand with no flight.
    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Shows a move that the player asked for and did not make by hand.
    pub fn show(&mut self, step: Move) {
        self.answer_press(step.disk, Place::On(step.from), Place::On(step.to), FULL_FLIGHT);
    }

    /// Shows a move of Watch's, whose own speed sets the `duration`.
    pub fn show_watched(&mut self, step: Move, duration: u32) {
        let duration = if self.animation == Animation::None { 0 } else { duration };
        self.fly(step.disk, Place::On(step.from), Place::On(step.to), duration, 0);
    }

    pub fn start_shaking(&mut self) {
        self.shake_left = if self.held.is_some() { self.animation.scale(SHAKE) } else { 0 };
    }

    /// How far the shake has gone, from 0 to 255.
    pub fn shake(&self) -> Option<u8> {
        (self.shake_left > 0)
            .then(|| 255 - (self.shake_left * 255 / self.animation.scale(SHAKE)) as u8)
    }

    pub fn held_disk(&self) -> Option<Disk> {
        self.held.map(|held| held.disk)
    }

    pub fn advance(&mut self, millis: u32) {
        // A disk shakes once it has arrived.
        let mut spare = millis;
        if let Some(flight) = &mut self.flight {
            spare = millis.saturating_sub(flight.duration - flight.age);
            flight.age = flight.age.saturating_add(millis);
        }
        self.shake_left = self.shake_left.saturating_sub(spare);
        self.flight.take_if(|flight| flight.age >= flight.duration);
    }

    pub fn finish_moving(&mut self) {
        (self.flight, self.shake_left) = (None, 0);
    }

    pub const fn is_moving(&self) -> bool {
        self.flight.is_some() || self.shake_left > 0
    }

    pub fn motion(&self) -> Option<Motion> {
        if let Some(Flight { motion, age, duration }) = self.flight {
            return Some(Motion { progress: (age * 255 / duration.max(1)) as u8, ..motion });
        }
        self.held.map(|Held { disk, place }| Motion { disk, from: place, to: place, progress: 0 })
    }

    /// The flight is a frame old from the start, so that the first picture after a press shows it.
    fn answer_press(&mut self, disk: Disk, from: Place, to: Place, duration: u32) {
        self.fly(disk, from, to, self.animation.scale(duration), FRAME_MILLIS);
    }

    fn fly(&mut self, disk: Disk, from: Place, to: Place, duration: u32, age: u32) {
        let motion = Motion { disk, from, to, progress: 0 };
        self.flight = (age < duration).then_some(Flight { motion, age, duration });
        self.shake_left = 0;
    }
}
