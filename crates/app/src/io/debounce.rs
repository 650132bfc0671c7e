//! From a bouncing contact to one press.

use super::input::{Input, Key};

/// A contact must stay open this long to count as released. Cheap switches bounce for up to 10 ms.
const SETTLE_MILLIS: u64 = 15;
const FIRST_REPEAT_MILLIS: u64 = 400;
const REPEAT_MILLIS: u64 = 100;

/// Turns the raw level of one button into [`Input::Press`] and, while it is held,
/// [`Input::Repeat`].
///
/// A press is reported at the first touch, so debouncing adds no delay; it is the release that has
/// to settle, for 15 ms. Call [`sample`](Self::sample) every few milliseconds, or else at each
/// change of level and at [`next_wake`](Self::next_wake). It needs nothing from the
/// [`App`](crate::App), so an interrupt can do that while a frame is being sent.
///
/// ```
/// use hanoi_app::{Debouncer, Input, Key};
///
/// let mut select = Debouncer::new(Key::Select);
/// assert_eq!(select.sample(true, 0), Some(Input::Press(Key::Select)));
/// assert_eq!(select.sample(false, 1), None);
/// assert_eq!(select.sample(true, 2), None);
/// ```
#[derive(Clone, Debug)]
pub struct Debouncer {
    key: Key,
    state: State,
    /// When a held button next repeats.
    repeat: u64,
    /// When a settling one counts as released.
    released: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Released,
    Held,
    Settling,
}

impl Debouncer {
    /// A released button that sends `key`.
    #[must_use]
    pub const fn new(key: Key) -> Self {
        Self { key, state: State::Released, repeat: 0, released: 0 }
    }

    /// Takes the contact's level at `now`, in milliseconds.
    pub fn sample(&mut self, closed: bool, now: u64) -> Option<Input> {
        if self.state == State::Settling && self.released <= now {
            self.state = State::Released;
        }
        match (self.state, closed) {
            (State::Released, true) => {
                (self.state, self.repeat) = (State::Held, now.saturating_add(FIRST_REPEAT_MILLIS));
                return Some(Input::Press(self.key));
            }
            (State::Held, true) if self.repeat <= now => {
                self.repeat = now.saturating_add(REPEAT_MILLIS);
                return Some(Input::Repeat(self.key));
            }
            (State::Held, false) => {
                (self.state, self.released) = (State::Settling, now.saturating_add(SETTLE_MILLIS));
            }
            (State::Settling, true) => self.state = State::Held,
            _ => {}
        }
        None
    }

    /// When to sample again even if the level stays the same; `None` once the button is released.
    #[must_use]
    pub const fn next_wake(&self) -> Option<u64> {
        match self.state {
            State::Released => None,
            State::Held => Some(self.repeat),
            State::Settling => Some(self.released),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{iter, vec::Vec};

    use proptest::{collection::vec, prelude::*};

    use super::*;

    const PRESS: Input = Input::Press(Key::Left);
    const REPEAT: Input = Input::Repeat(Key::Left);

    /// The inputs from one level a millisecond, sampled either always or only when it asks.
    fn inputs(levels: &[bool], always: bool) -> Vec<(u64, Input)> {
        let (mut button, mut last) = (Debouncer::new(Key::Left), false);
        let mut inputs = Vec::new();
        for (now, &closed) in (0..).zip(levels) {
            if always || closed != last || button.next_wake().is_some_and(|look| look <= now) {
                inputs.extend(button.sample(closed, now).map(|input| (now, input)));
            }
            last = closed;
        }
        inputs
    }

    /// Alternately closed and open for these many milliseconds.
    fn spans(millis: &[usize]) -> Vec<bool> {
        let levels = millis.iter().zip([true, false].into_iter().cycle());
        levels.flat_map(|(&millis, closed)| iter::repeat_n(closed, millis)).collect()
    }

    #[test]
    fn a_release_counts_after_fifteen_milliseconds() {
        assert_eq!(inputs(&spans(&[5, 14, 5]), false), [(0, PRESS)]);
        assert_eq!(inputs(&spans(&[5, 15, 5]), false), [(0, PRESS), (20, PRESS)]);
    }

    #[test]
    fn a_hold_repeats_on_time_through_a_flicker() {
        let expected = [(0, PRESS), (400, REPEAT), (500, REPEAT), (600, REPEAT)];
        assert_eq!(inputs(&spans(&[200, 3, 450, 500]), false), expected);
    }

    #[test]
    fn a_late_sample_gives_one_repeat_and_no_burst() {
        let mut button = Debouncer::new(Key::Left);
        let seen = [0, 5000, 5001].map(|now| button.sample(true, now));
        assert_eq!(seen, [Some(PRESS), Some(REPEAT), None]);
    }

    #[test]
    fn a_released_button_asks_for_no_look() {
        let mut button = Debouncer::new(Key::Left);
        let looks = [(false, 0), (true, 10), (false, 20), (false, 35)].map(|(closed, now)| {
            button.sample(closed, now);
            button.next_wake()
        });
        assert_eq!(looks, [None, Some(410), Some(35), None]);
    }

    #[test]
    fn the_end_of_time_does_not_overflow() {
        let mut button = Debouncer::new(Key::Left);
        assert_eq!(button.sample(true, u64::MAX), Some(PRESS));
        assert_eq!(button.sample(false, u64::MAX), None);
    }

    proptest! {
        #![proptest_config(crate::io::seeded::config())]

        #[test]
        fn each_bouncing_tap_is_one_press_at_its_first_touch(
            taps in vec((vec(any::<bool>(), 0..12), 1..300_usize, vec(any::<bool>(), 0..12), 15..80_usize), 0..20),
        ) {
            let (mut levels, mut expected) = (Vec::new(), Vec::new());
            for (closing, held, opening, gap) in taps {
                expected.push((levels.len() as u64, PRESS));
                levels.push(true);
                levels.extend(closing.into_iter().chain(iter::repeat_n(true, held)));
                levels.extend(opening.into_iter().chain(iter::repeat_n(false, gap)));
            }
            prop_assert_eq!(inputs(&levels, true), expected);
        }

        #[test]
        fn looking_only_when_asked_misses_nothing(
            millis in vec(prop_oneof![0..20_usize, 0..700_usize], 0..30),
        ) {
            let levels = spans(&millis);
            prop_assert_eq!(inputs(&levels, false), inputs(&levels, true));
        }
    }
}
