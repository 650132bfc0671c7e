//! Tones, as a square wave from a PWM slice.

use embassy_rp::pwm::{ChannelAPin, Config, Pwm, Slice};
use embassy_rp::{Peri, clocks};
use hanoi_port::Speaker;

pub(crate) static SPEAKER: Speaker<Piezo> = Speaker::new(crate::now, Piezo::sound);

/// Slows the counter so that its 16 bits reach down to 40 Hz.
const DIVIDER: u8 = 64;

/// A passive piezo between a pin and ground. It does no harm if none is fitted.
#[expect(missing_debug_implementations, reason = "`Pwm` has none")]
pub struct Piezo(Pwm<'static>);

impl Piezo {
    /// The piezo on an even pin, with that pin's slice.
    pub fn new<S: Slice>(slice: Peri<'static, S>, pin: Peri<'static, impl ChannelAPin<S>>) -> Self {
        Self(Pwm::new_output_a(slice, pin, wave(None)))
    }

    fn sound(&mut self, hertz: Option<u32>) {
        self.0.set_config(&wave(hertz));
    }
}

/// Silence keeps the slice running with no pulse, which leaves the pin low.
fn wave(hertz: Option<u32>) -> Config {
    let mut config = Config::default();
    config.divider = DIVIDER.into();
    let counts =
        hertz.and_then(|hertz| (clocks::clk_sys_freq() / u32::from(DIVIDER)).checked_div(hertz));
    if let Some(counts) = counts {
        config.top = u16::try_from(counts.saturating_sub(1)).unwrap_or(u16::MAX);
        config.compare_a = config.top.div_ceil(2);
    }
    config
}
