//! The game's cues, played in time whatever the loop is doing.

use core::{cell::RefCell, fmt};

use critical_section::Mutex;
use hanoi_app::{Cue, Tone};

/// Plays cues on anything that makes a square wave, such as a PWM driver `D`. A frame can take
/// longer than a note, so keep this in a `static` and call [`advance`](Self::advance) from the
/// 1 kHz interrupt.
pub struct Speaker<D> {
    clock: fn() -> u64,
    wave: fn(&mut D, Option<u32>),
    state: Mutex<RefCell<State<D>>>,
}

struct State<D> {
    driver: Option<D>,
    to_come: &'static [Tone],
    /// When the next tone, or the silence after the last, is due.
    change_at: Option<u64>,
}

impl<D> Speaker<D> {
    /// `clock` gives milliseconds. `wave` starts a pitch in hertz, or silence for `None`.
    #[must_use]
    pub const fn new(clock: fn() -> u64, wave: fn(&mut D, Option<u32>)) -> Self {
        let state = State { driver: None, to_come: &[], change_at: None };
        Self { clock, wave, state: Mutex::new(RefCell::new(state)) }
    }

    /// Takes the driver. Until then nothing is heard.
    pub fn connect(&self, mut driver: D) {
        (self.wave)(&mut driver, None);
        self.with(|state| state.driver = Some(driver));
    }

    /// Starts a cue, which cuts off the last.
    pub fn play(&self, cue: Cue) {
        self.with(|state| (state.to_come, state.change_at) = (cue.tones(), Some(0)));
        self.advance();
    }

    /// Changes the pitch if that is due, and returns when it next will be. A board that stops its
    /// timer to sleep must wake then.
    pub fn advance(&self) -> Option<u64> {
        self.with(|state| {
            let (change_at, now) = (state.change_at?, (self.clock)());
            if change_at <= now {
                let tone = state.to_come.split_off_first();
                state.change_at = tone.map(|tone| now.saturating_add(tone.millis.into()));
                if let Some(driver) = &mut state.driver {
                    (self.wave)(driver, tone.map(|tone| tone.hertz.into()));
                }
            }
            state.change_at
        })
    }

    fn with<T>(&self, work: impl FnOnce(&mut State<D>) -> T) -> T {
        critical_section::with(|section| work(&mut self.state.borrow_ref_mut(section)))
    }
}

impl<D> fmt::Debug for Speaker<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Speaker").finish_non_exhaustive()
    }
}
