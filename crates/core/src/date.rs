//! Calendar dates, for the daily deal.

use core::{fmt, str::FromStr};

use crate::padding::write_padded;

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

    /// The date with this [`day_number`](Self::day_number), if it is before the year 10000.
    #[must_use]
    pub fn from_day_number(number: u32) -> Option<Self> {
        // No year is longer than 366 days, so this starts at or before the right one.
        let earliest = u16::try_from(number / 366 + 1).ok()?;
        let year = (earliest..=9999).find(|&year| number < days_before_year(year + 1))?;
        let mut months = (1..=12).rev().map(|month| Self { year, month, day: 1 });
        let first = months.find(|first| first.day_number() <= number)?;
        Some(Self { day: (number - first.day_number()) as u8 + 1, ..first })
    }

    /// How many days this date is after 0001-01-01. Consecutive days have consecutive numbers.
    #[must_use]
    pub fn day_number(self) -> u32 {
        let months = (1..self.month).map(|month| u32::from(Self { month, ..self }.days_in_month()));
        days_before_year(self.year) + months.sum::<u32>() + u32::from(self.day) - 1
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    #[must_use]
    pub fn weekday(self) -> u8 {
        // 0001-01-01 was a Monday.
        (self.day_number() % 7) as u8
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

fn days_before_year(year: u16) -> u32 {
    let years = u32::from(year) - 1;
    years * 365 + years / 4 - years / 100 + years / 400
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { year, month, day } = self;
        write_padded(f, fmt::Alignment::Left, format_args!("{year:04}-{month:02}-{day:02}"))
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
