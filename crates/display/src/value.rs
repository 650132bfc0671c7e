//! Figures as text.

use core::fmt;

use hanoi_core::{Distance, Wasted};

/// A figure that prints in at most seven characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Value {
    /// `32767`, and from six digits `123k`.
    Count(u64),
    /// `<=56`.
    AtMost(u64),
    /// `2+`.
    AtLeast(u64),
    /// A running time in milliseconds: `0:04`, `4:33:00`.
    Clock(u32),
    /// A finished time in milliseconds: like a clock, but `4.2s` under a minute.
    Time(u32),
    /// `-`.
    Unknown,
}

impl From<Distance> for Value {
    fn from(distance: Distance) -> Self {
        match distance {
            Distance::Exact(moves) => Self::Count(moves),
            Distance::AtMost(moves) => Self::AtMost(moves),
        }
    }
}

impl From<Wasted> for Value {
    fn from(wasted: Wasted) -> Self {
        match wasted {
            Wasted::Exact(moves) => Self::Count(moves),
            Wasted::AtLeast(moves) => Self::AtLeast(moves),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(count) => write_count(f, count, 100_000, 0),
            Self::AtMost(count) => {
                f.write_str("<=").and_then(|()| write_count(f, count, 10_000, 999))
            }
            Self::AtLeast(count) => {
                write_count(f, count, 10_000, 0).and_then(|()| f.write_str("+"))
            }
            Self::Time(millis @ ..60_000) => write!(f, "{}.{}s", millis / 1000, millis / 100 % 10),
            Self::Clock(millis) | Self::Time(millis) => {
                let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
                match minutes / 60 {
                    0 => write!(f, "{minutes}:{seconds:02}"),
                    hours @ ..10 => write!(f, "{hours}:{:02}:{seconds:02}", minutes % 60),
                    hours => write!(f, "{hours}h"),
                }
            }
            Self::Unknown => f.write_str("-"),
        }
    }
}

/// From `limit` on, writes thousands with a prefix; a `carry` of 999 rounds them up.
fn write_count(
    f: &mut fmt::Formatter<'_>,
    mut count: u64,
    mut limit: u64,
    carry: u64,
) -> fmt::Result {
    let mut prefixes = ["k", "M", "G", "T", "P", "E"].iter();
    let mut prefix = "";
    while count >= limit {
        (count, limit) = (count.saturating_add(carry) / 1000, 1000);
        prefix = prefixes.next().unwrap_or(&"");
    }
    write!(f, "{}{prefix}", count as u32)
}

impl Value {
    /// The figure as a [`Typeface`](crate::Typeface) can set it: `32,767`, `≤ 56`.
    #[must_use]
    pub fn typeset(self) -> impl fmt::Display + Copy {
        Typeset(self)
    }
}

#[derive(Clone, Copy)]
struct Typeset(Value);

impl fmt::Display for Typeset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Count(count @ ..100_000) => Thousands(count).fmt(f),
            Value::AtMost(count @ ..10_000) => write!(f, "≤ {}", Thousands(count)),
            Value::AtMost(count) => {
                f.write_str("≤ ").and_then(|()| write_count(f, count, 10_000, 999))
            }
            Value::AtLeast(count @ ..10_000) => write!(f, "{}+", Thousands(count)),
            Value::Unknown => f.write_str("−"),
            other => other.fmt(f),
        }
    }
}

/// A whole number that prints with its thousands set apart: `32,767`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Thousands(pub u64);

impl fmt::Display for Thousands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{}", small as u32),
            large => write!(f, "{},{:03}", Self(large / 1000), (large % 1000) as u32),
        }
    }
}
