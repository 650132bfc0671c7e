//! The queue of inputs between a timer's interrupt and the loop.

use core::cell::RefCell;

use critical_section::Mutex;
use hanoi_app::Input;
use heapless::{Deque, Vec};

use crate::{controls::Control, log::log};

/// Samples a board's [`Control`]s into a queue. Keep it in a `static` and call
/// [`scan`](Self::scan) from a 1 kHz interrupt: then a frame may take its time and lose no press.
#[derive(Debug)]
pub struct Scanner {
    clock: fn() -> u64,
    contacts: fn() -> u32,
    state: Mutex<RefCell<State>>,
}

#[derive(Debug)]
struct State {
    controls: Vec<Control, { Scanner::MOST_CONTROLS }>,
    inputs: Deque<Input, 16>,
    closed: u32,
}

/// How the controls stand, straight after a scan.
pub(crate) struct Status {
    pub closed: u32,
    pub has_input: bool,
    pub is_mid_press: bool,
    pub next_wake: Option<u64>,
}

impl Scanner {
    /// How many controls a board may have.
    pub const MOST_CONTROLS: usize = 10;

    /// `clock` gives milliseconds, and `contacts` a set bit for each contact that is closed.
    #[must_use]
    pub const fn new(clock: fn() -> u64, contacts: fn() -> u32) -> Self {
        let state = State { controls: Vec::new(), inputs: Deque::new(), closed: 0 };
        Self { clock, contacts, state: Mutex::new(RefCell::new(state)) }
    }

    /// Listens to these controls, in place of any earlier ones. `None` is skipped, and too many do
    /// not compile.
    pub fn listen<const N: usize>(&self, controls: [impl Into<Option<Control>>; N]) {
        const { assert!(N <= Self::MOST_CONTROLS) };
        self.with(|state| state.controls = controls.into_iter().filter_map(Into::into).collect());
    }

    /// Samples every control.
    pub fn scan(&self) {
        self.with(|state| {
            let now = self.now();
            state.closed = (self.contacts)();
            for control in &mut state.controls {
                let Some(input) = control.sample(state.closed, now) else { continue };
                if state.inputs.push_back(input).is_err() {
                    log!(warn, "input queue full");
                }
            }
        });
    }

    /// The oldest input not yet taken.
    pub fn take(&self) -> Option<Input> {
        self.with(|state| state.inputs.pop_front())
    }

    pub(crate) fn now(&self) -> u64 {
        (self.clock)()
    }

    pub(crate) fn status(&self) -> Status {
        self.scan();
        let now = self.now();
        self.with(|state| Status {
            closed: state.closed,
            has_input: !state.inputs.is_empty(),
            is_mid_press: state.controls.iter().any(|control| control.is_mid_press(now)),
            next_wake: state.controls.iter().filter_map(Control::next_wake).min(),
        })
    }

    fn with<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        critical_section::with(|section| work(&mut self.state.borrow_ref_mut(section)))
    }
}
