//! Buttons that lose no press, whatever else the processor is doing.
//!
//! Awake, a 1 kHz interrupt samples the contacts into a queue, so frames may take their time.
//! Asleep, that interrupt is off and a change of level wakes the processor. While flash is being
//! written no interrupt runs, and the pins' edge latches remember a tap.

use core::{cell::RefCell, future};

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use embassy_futures::select::{select, select_array};
use embassy_rp::gpio::{self, Pin, Pull};
use embassy_rp::{Peri, clocks, pac};
use embassy_sync::blocking_mutex::CriticalSectionMutex;
use embassy_time::{Instant, Timer};
use hanoi_app::{Debouncer, Input, Key};
use heapless::{Deque, Vec};

use crate::{earliest, now};

const MOST_BUTTONS: usize = 10;
/// A button held this long no longer holds up a save.
const LONGEST_TAP_MILLIS: u64 = 500;

static SCANNER: CriticalSectionMutex<RefCell<Scanner>> =
    CriticalSectionMutex::new(RefCell::new(Scanner {
        contacts: Vec::new(),
        inputs: Deque::new(),
        closed: 0,
        last_press: 0,
        stalling: false,
    }));

struct Scanner {
    contacts: Vec<(u8, Debouncer), MOST_BUTTONS>,
    inputs: Deque<Input, 8>,
    /// A bit for each pin that was low at the last scan.
    closed: u32,
    last_press: u64,
    /// Whether scans may be far apart. Only then do edges count: they catch noise as well.
    stalling: bool,
}

impl Scanner {
    fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        SCANNER.lock(|scanner| work(&mut scanner.borrow_mut()))
    }

    fn scan(&mut self) {
        let now = now();
        self.closed = !pac::SIO.gpio_in(0).read();
        for (pin, debouncer) in &mut self.contacts {
            if self.stalling && take_falling_edge(*pin) {
                self.closed |= 1 << *pin;
            }
            let Some(input) = debouncer.sample(self.closed >> *pin & 1 == 1, now) else { continue };
            if let Input::Press(_) = input {
                self.last_press = now;
            }
            if self.inputs.push_back(input).is_err() {
                defmt::warn!("input queue full");
            }
        }
    }

    fn next_wake(&self) -> Option<u64> {
        self.contacts.iter().filter_map(|(_, debouncer)| debouncer.next_wake()).min()
    }

    fn is_mid_press(&self) -> bool {
        self.next_wake().is_some() && now() < self.last_press + LONGEST_TAP_MILLIS
    }
}

fn take_falling_edge(pin: u8) -> bool {
    let (latches, place) = (pac::IO_BANK0.intr(usize::from(pin / 8)), usize::from(pin % 8));
    let fell = latches.read().edge_low(place);
    latches.write(|clear| clear.set_edge_low(place, fell));
    fell
}

#[cortex_m_rt::exception]
fn SysTick() {
    Scanner::with(Scanner::scan);
}

/// A button between a pin and ground.
#[derive(Debug)]
pub struct Button {
    input: gpio::Input<'static>,
    pin: u8,
    key: Key,
}

/// The button on `pin`, which sends `key`.
pub fn button(pin: Peri<'static, impl Pin>, key: Key) -> Button {
    Button { pin: pin.pin(), input: gpio::Input::new(pin, Pull::Up), key }
}

impl Button {
    async fn differs_from(&mut self, closed: u32) {
        if closed >> self.pin & 1 == 1 {
            self.input.wait_for_high().await;
        } else {
            self.input.wait_for_low().await;
        }
    }
}

/// All the buttons of a board.
#[expect(missing_debug_implementations, reason = "`SYST` has none")]
pub struct Buttons<const N: usize> {
    buttons: [Button; N],
    ticker: SYST,
    put_off: bool,
}

impl<const N: usize> Buttons<N> {
    /// Starts listening, to at most ten.
    pub fn new(mut ticker: SYST, buttons: [Button; N]) -> Self {
        const { assert!(N <= MOST_BUTTONS) };
        let contacts = buttons.iter().map(|button| (button.pin, Debouncer::new(button.key)));
        Scanner::with(|scanner| scanner.contacts.extend(contacts));
        ticker.set_clock_source(SystClkSource::Core);
        ticker.set_reload(clocks::clk_sys_freq() / 1000 - 1);
        ticker.clear_current();
        ticker.enable_interrupt();
        ticker.enable_counter();
        Self { buttons, ticker, put_off: false }
    }

    pub(crate) fn take(&mut self) -> Option<Input> {
        Scanner::with(|scanner| scanner.inputs.pop_front())
    }

    /// Does work that masks interrupts, unless a press is waiting or under way: a latch cannot
    /// tell that button's next press from its bounce.
    pub(crate) fn between_presses(&mut self, stall: impl FnOnce()) {
        let at_rest = Scanner::with(|scanner| {
            scanner.contacts.iter().for_each(|(pin, _)| _ = take_falling_edge(*pin));
            scanner.scan();
            scanner.stalling = scanner.inputs.is_empty() && !scanner.is_mid_press();
            scanner.stalling
        });
        if at_rest {
            stall();
            Scanner::with(|scanner| {
                scanner.scan();
                scanner.stalling = false;
            });
        }
        self.put_off = !at_rest;
    }

    /// Sleeps until there is an input, `deadline` comes, or work that was put off can be done.
    pub(crate) async fn sleep_until(&mut self, deadline: Option<u64>) {
        self.ticker.disable_counter();
        loop {
            let (ready, closed, next_wake) = Scanner::with(|scanner| {
                scanner.scan();
                let ready = !scanner.inputs.is_empty() || self.put_off && !scanner.is_mid_press();
                (ready, scanner.closed, scanner.next_wake())
            });
            if ready || deadline.is_some_and(|deadline| deadline <= now()) {
                break;
            }
            let change = self.buttons.each_mut().map(|button| button.differs_from(closed));
            select(select_array(change), alarm(earliest(deadline, next_wake))).await;
        }
        self.ticker.enable_counter();
    }
}

async fn alarm(millis: Option<u64>) {
    match millis {
        Some(millis) => Timer::at(Instant::from_millis(millis)).await,
        None => future::pending().await,
    }
}
