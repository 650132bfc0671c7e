//! A mouse or a finger, before the screens see it.

use embedded_graphics::prelude::Point;

use super::{App, pointer_state::HeldArrow};
use crate::io::{Input, Key, PointerLook};

/// The longest that systems allow between the halves of a double click.
const DOUBLE_CLICK_MILLIS: u64 = 500;
/// Milliseconds for which an arrow is held before it repeats, and then between repeats.
const FIRST_REPEAT: u64 = 400;
const NEXT_REPEAT: u64 = 110;

impl App {
    /// What a click would do where the pointer is.
    #[must_use]
    pub fn pointer_look(&self) -> PointerLook {
        self.context.hover.map_or(PointerLook::Plain, |point| self.look_at(point))
    }

    pub(super) fn pointer_input(&mut self, input: Input) {
        self.context.hover = input.point();
        let arrow = input.point().and_then(|point| self.arrow_at(point));
        let is_still_held =
            |held: &HeldArrow| matches!(input, Input::PointerMove(_)) && arrow == Some(held.key);
        self.pointer.held = self.pointer.held.filter(is_still_held);
        if let Input::PointerDown(point) = input {
            if self.is_meant_for_old_button(point) {
                return;
            }
            self.pointer.held = arrow.map(|key| HeldArrow { key, until_repeat: FIRST_REPEAT });
            self.pointer.last_press = Some(point);
            self.pointer.buttons = Some(self.navigator.buttons(&self.context));
            self.pointer.buttons_age = DOUBLE_CLICK_MILLIS;
        }
        if self.context.front_end.is_touch {
            self.touch(input);
        } else {
            self.route(input);
        }
        // Only now, so that a first click cannot land on a button that was not yet showing.
        self.context.has_seen_pointer |= input.point().is_some();
        self.watch_buttons(0);
    }

    /// Lets time pass for a held arrow, which repeats once however late this is, and for the buttons.
    pub(super) fn advance_pointer(&mut self, millis: u64) {
        if let Some(HeldArrow { key, until_repeat }) = self.pointer.held {
            let is_due = millis >= until_repeat;
            let until_repeat = if is_due { NEXT_REPEAT } else { until_repeat - millis };
            // The screen may have changed under the pointer.
            let is_there = self.context.hover.and_then(|point| self.arrow_at(point)) == Some(key);
            self.pointer.held = is_there.then_some(HeldArrow { key, until_repeat });
            if is_due && is_there {
                self.route(Input::Repeat(key));
            }
        }
        self.watch_buttons(millis);
    }

    /// Notes whether the buttons are still those of `millis` ago.
    fn watch_buttons(&mut self, millis: u64) {
        if self.pointer.last_press.is_none() {
            return;
        }
        let buttons = Some(self.navigator.buttons(&self.context));
        if buttons == self.pointer.buttons {
            self.pointer.buttons_age = self.pointer.buttons_age.saturating_add(millis);
        } else {
            (self.pointer.buttons, self.pointer.buttons_age) = (buttons, 0);
        }
    }

    /// Whether the buttons have just changed under a pointer that has not moved, as they do in the
    /// middle of a double click. The pegs take every click, however fast.
    fn is_meant_for_old_button(&self, point: Point) -> bool {
        let reach = self.context.layout.row_height().unsigned_abs() / 2;
        let is_near = |last: Point| last.x.abs_diff(point.x).max(last.y.abs_diff(point.y)) <= reach;
        self.pointer.buttons_age < DOUBLE_CLICK_MILLIS
            && self.pointer.last_press.is_some_and(is_near)
            && !matches!(self.look_at(point), PointerLook::Lift | PointerLook::Carry)
    }

    /// A finger lands roughly and then settles, so all but a drag and an arrow wait for it to lift.
    fn touch(&mut self, input: Input) {
        match input {
            Input::PointerUp(point) if self.pointer.is_touch_waiting => {
                self.route(Input::PointerDown(point));
                self.route(input);
            }
            Input::PointerDown(point) => {
                let waits = self.look_at(point) != PointerLook::Lift && self.pointer.held.is_none();
                self.pointer.is_touch_waiting = waits;
                self.route(if waits { Input::PointerMove(point) } else { input });
            }
            _ => self.route(input),
        }
        if matches!(input, Input::PointerUp(_) | Input::PointerGone) {
            (self.pointer.is_touch_waiting, self.context.hover) = (false, None);
        }
    }

    fn arrow_at(&self, point: Point) -> Option<Key> {
        self.navigator.top().arrow_at(point, &self.context)
    }

    fn look_at(&self, point: Point) -> PointerLook {
        self.navigator.top().pointer_look(point, &self.context)
    }
}
