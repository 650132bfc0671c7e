//! Calendar dates, for the daily deal.

use core::{fmt, str::FromStr};

/// A day of the Gregorian calendar in the years 1 to 9999. It prints and parses as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date with this year, month (from 1) and day (from 1).
    ///
    /// # Errors
    /// The first part that the calendar does not have.
    pub const fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let date = Self { year, month, day };
        if year < 1 || year > 9999 {
            Err(DateError::Year)
        } else if month < 1 || month > 12 {
            Err(DateError::Month)
        } else if day < 1 || day > date.days_in_month() {
            Err(DateError::Day { last: date.days_in_month() })
        } else {
            Ok(date)
        }
    }

    /// The year.
    #[must_use]
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    #[must_use]
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    #[must_use]
    pub const fn day(self) -> u8 {
        self.day
    }

    /// How many days this date's month has.
    #[must_use]
    pub const fn days_in_month(self) -> u8 {
        let period = if self.year.is_multiple_of(100) { 400 } else { 4 };
        match self.month {
            2 => 28 + self.year.is_multiple_of(period) as u8,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut parts = text.trim().split('-');
        let mut number = |digits: usize| {
            let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
            let part = parts.next().filter(|part| part.len() == digits).filter(is_number);
            part.and_then(|part| part.parse::<u16>().ok()).ok_or(DateError::Format)
        };
        let (year, month, day) = (number(4)?, number(2)?, number(2)?);
        match parts.next() {
            None => Self::new(year, month as u8, day as u8),
            Some(_) => Err(DateError::Format),
        }
    }
}

/// Why there is no such date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DateError {
    /// The text is not of the form `YYYY-MM-DD`.
    Format,
    /// The year is not from 1 to 9999.
    Year,
    /// The month is not from 1 to 12.
    Month,
    /// The month has no such day.
    Day {
        /// The month's last day.
        last: u8,
    },
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format => f.write_str("a date is written YYYY-MM-DD"),
            Self::Year => f.write_str("the year must be from 1 to 9999"),
            Self::Month => f.write_str("the month must be from 1 to 12"),
            Self::Day { last } => write!(f, "that month has days 1 to {last}"),
        }
    }
}

impl core::error::Error for DateError {}
