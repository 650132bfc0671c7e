//! How long a number of moves takes, in units a person would use.

use core::fmt;

/// A rate of play, as so many moves in so many seconds. The default is a practised player's two
/// moves a second.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pace {
    moves: u64,
    seconds: u32,
}

impl Pace {
    /// `moves` moves every `seconds` seconds; `None` if either is 0.
    #[must_use]
    pub const fn new(moves: u64, seconds: u32) -> Option<Self> {
        if moves == 0 || seconds == 0 { None } else { Some(Self { moves, seconds }) }
    }

    /// The time that `moves` moves take at this pace.
    #[must_use]
    pub const fn time_for(self, moves: u64) -> PlayTime {
        PlayTime { millis: moves as u128 * self.seconds as u128 * 1000 / self.moves as u128 }
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self { moves: 2, seconds: 1 }
    }
}

/// A length of time that prints rounded, as `about 4½ hours` or `about 292 billion years`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PlayTime {
    millis: u128,
}

impl PlayTime {
    /// The time in milliseconds, rounded down.
    #[must_use]
    pub const fn as_millis(self) -> u128 {
        self.millis
    }
}

const HOUR: u64 = 3_600_000;
/// 365¼ days.
const YEAR: u64 = 8766 * HOUR;
/// Each unit's length, and the count from which the next unit takes over.
const UNITS: [(&str, u64, u32); 5] = [
    ("second", 1000, 60),
    ("minute", 60_000, 60),
    ("hour", HOUR, 24),
    ("day", 24 * HOUR, 365),
    ("year", YEAR, 10_000),
];
const MANY_YEARS: [&str; 7] =
    ["thousand", "million", "billion", "trillion", "quadrillion", "quintillion", "sextillion"];

impl fmt::Display for PlayTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.millis < 1000 {
            return f.write_str("under a second");
        }
        // Whole units, and from hours up a half as well while the count is a single digit.
        let count_in = |unit: u128| {
            let halves = (2 * self.millis + unit / 2) / unit;
            let (whole, half) = if unit >= HOUR.into() && halves < 20 {
                (halves / 2, halves % 2 == 1)
            } else {
                ((self.millis + unit / 2) / unit, false)
            };
            (u32::try_from(whole).unwrap_or(u32::MAX), if half { "½" } else { "" })
        };
        for (name, unit, limit) in UNITS {
            let (whole, half) = count_in(unit.into());
            if whole < limit {
                let plural = if whole == 1 && half.is_empty() { "" } else { "s" };
                return write!(f, "about {whole}{half} {name}{plural}");
            }
        }
        // The longest time there can be, 2^96 seconds, is 2½ sextillion years.
        let mut unit = u128::from(YEAR);
        for name in MANY_YEARS {
            unit *= 1000;
            let (whole, half) = count_in(unit);
            if whole < 1000 {
                return write!(f, "about {whole}{half} {name} years");
            }
        }
        Ok(())
    }
}
