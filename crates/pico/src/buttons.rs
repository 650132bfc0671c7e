//! Buttons that lose no press, whatever else the processor is doing.
//!
//! Awake, a 1 kHz interrupt scans the contacts. Asleep, that interrupt is off and a change of level
//! wakes the processor. While flash is being written no interrupt runs, and the pins' edge latches
//! remember a tap.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use embassy_futures::select::{select, select_array};
use embassy_rp::gpio::{self, Pin, Pull};
use embassy_rp::{Peri, clocks, pac};
use embassy_time::{Instant, Timer};
use hanoi_app::Key;
use hanoi_port::{Control, Scanner};

use crate::piezo::SPEAKER;

/// The queue of this board's inputs.
pub static SCANNER: Scanner = Scanner::new(crate::now, contacts);
/// The pins whose edges count as taps. Most of the time there are none: edges catch noise as well.
static LATCHING: AtomicU32 = AtomicU32::new(0);

#[cortex_m_rt::exception]
fn SysTick() {
    SCANNER.scan();
    SPEAKER.advance();
}

fn contacts() -> u32 {
    !pac::SIO.gpio_in(0).read() | take_falling_edges(LATCHING.load(Relaxed))
}

/// Which of these pins have fallen since the last call.
fn take_falling_edges(mut pins: u32) -> u32 {
    let mut fallen = 0;
    while pins != 0 {
        let pin = pins.trailing_zeros() as usize;
        pins &= !(1 << pin);
        let latches = pac::IO_BANK0.intr(pin / 8);
        if latches.read().edge_low(pin % 8) {
            latches.write(|clear| clear.set_edge_low(pin % 8, true));
            fallen |= 1 << pin;
        }
    }
    fallen
}

/// A contact between a pin and ground, and what it does.
#[derive(Debug)]
pub struct Button {
    contact: Contact,
    /// `None` for an encoder's second contact, which its first speaks for.
    control: Option<Control>,
}

/// The button on `pin`, which sends `key`.
pub fn button(pin: Peri<'static, impl Pin>, key: Key) -> Button {
    Button::new(Some(Control::button(pin.pin(), key)), pin)
}

/// The button on `pin`: a tap is Select, and a long press is Back.
pub fn select_or_back(pin: Peri<'static, impl Pin>) -> Button {
    Button::new(Some(Control::select_or_back(pin.pin())), pin)
}

/// The two contacts of a rotary encoder, which sends Left and Right.
pub fn encoder(a: Peri<'static, impl Pin>, b: Peri<'static, impl Pin>) -> [Button; 2] {
    [Button::new(Some(Control::encoder(a.pin(), b.pin())), a), Button::new(None, b)]
}

/// The line that a touch controller pulls low while its screen is touched.
pub fn pen(pin: Peri<'static, impl Pin>) -> Button {
    Button::new(Some(Control::pen(pin.pin())), pin)
}

impl Button {
    fn new(control: Option<Control>, pin: Peri<'static, impl Pin>) -> Self {
        let (pin, mut input) = (pin.pin(), gpio::Input::new(pin, Pull::Up));
        // The driver turns it off, and a pull-up's edge is slow.
        input.set_schmitt(true);
        Self { contact: Contact { input, pin }, control }
    }
}

#[derive(Debug)]
struct Contact {
    input: gpio::Input<'static>,
    pin: u8,
}

impl Contact {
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
    contacts: [Contact; N],
    ticker: SYST,
}

impl<const N: usize> Buttons<N> {
    /// Starts listening, to at most ten.
    pub fn new(mut ticker: SYST, mut buttons: [Button; N]) -> Self {
        SCANNER.listen(buttons.each_mut().map(|button| button.control.take()));
        ticker.set_clock_source(SystClkSource::Core);
        ticker.set_reload(clocks::clk_sys_freq() / 1000 - 1);
        ticker.clear_current();
        ticker.enable_interrupt();
        ticker.enable_counter();
        Self { contacts: buttons.map(|button| button.contact), ticker }
    }

    /// Stops scanning, until a contact differs from `closed` or the clock reaches `until`.
    pub(crate) async fn wait_for_change(&mut self, closed: u32, until: Option<u64>) {
        self.ticker.disable_counter();
        let change = self.contacts.each_mut().map(|contact| contact.differs_from(closed));
        let alarm = Timer::at(until.map_or(Instant::MAX, Instant::from_millis));
        select(select_array(change), alarm).await;
    }

    pub(crate) fn resume_scanning(&mut self) {
        self.ticker.enable_counter();
    }

    pub(crate) fn latch_taps(&mut self, latching: bool) {
        let pins = self.contacts.iter().fold(0, |pins, contact| pins | 1 << contact.pin);
        if latching {
            take_falling_edges(pins);
        }
        LATCHING.store(if latching { pins } else { 0 }, Relaxed);
    }
}
