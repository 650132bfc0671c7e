//! Which days were won, and which had help.

use core::fmt;

use hanoi_core::Date;
use heapless::Vec;

use super::latest;

/// How many months are kept. Format 1 could name seventeen days, each in a month of its own.
const MONTHS: usize = 17;

/// Days won in a row. It stops at a count that the kept months always hold, so that it cannot fall
/// when the earliest of them goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak(pub u16);

impl Streak {
    const LONGEST: u16 = 480;
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if self.0 == Self::LONGEST { "+" } else { "" })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Month {
    /// Twelve times the year, plus the month from zero.
    pub number: u32,
    /// A bit for each day, the first lowest.
    pub won: u32,
    pub helped: u32,
}

/// The latest months in which anything happened.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    /// Earliest first.
    months: Vec<Month, MONTHS>,
}

fn month_number(date: Date) -> u32 {
    12 * u32::from(date.year()) + u32::from(date.month()) - 1
}

fn day_bit(date: Date) -> u32 {
    1 << (date.day() - 1)
}

impl Calendar {
    /// Adds a saved month. `None` unless it is the latest, has only days that exist, and has room.
    pub fn append(&mut self, month: Month) -> Option<()> {
        let year = u16::try_from(month.number / 12).ok()?;
        let first = Date::new(year, (month.number % 12) as u8 + 1, 1).ok()?;
        let has_real_days = (month.won | month.helped) >> first.days_in_month() == 0;
        let is_latest = self.months.last().is_none_or(|last| last.number < month.number);
        if has_real_days && is_latest { self.months.push(month).ok() } else { None }
    }

    pub fn months(&self) -> &[Month] {
        &self.months
    }

    pub fn is_won(&self, date: Date) -> bool {
        self.month(date).is_some_and(|month| month.won & day_bit(date) != 0)
    }

    /// Whether `date` is known to have had no help. That is not known of a month too early to keep.
    pub fn is_unhelped(&self, date: Date) -> bool {
        match self.month(date) {
            Some(month) => month.helped & day_bit(date) == 0,
            None => !self.is_too_early(date),
        }
    }

    /// The days won in a row up to `today`, or up to yesterday while today is still to be won.
    pub fn streak(&self, today: Date) -> Streak {
        let end = today.day_number() + u32::from(self.is_won(today));
        let days = (0..end).rev().map_while(Date::from_day_number);
        Streak(days.take(Streak::LONGEST.into()).take_while(|&day| self.is_won(day)).count() as u16)
    }

    pub fn mark_won(&mut self, date: Date) {
        if let Some(month) = self.month_mut(date) {
            month.won |= day_bit(date);
        }
    }

    pub fn mark_helped(&mut self, date: Date) {
        if let Some(month) = self.month_mut(date) {
            month.helped |= day_bit(date);
        }
    }

    fn month(&self, date: Date) -> Option<&Month> {
        self.months.iter().find(|month| month.number == month_number(date))
    }

    fn is_too_early(&self, date: Date) -> bool {
        self.months.is_full() && self.months.iter().all(|month| month.number > month_number(date))
    }

    /// `None` for a month that is too early to keep.
    fn month_mut(&mut self, date: Date) -> Option<&mut Month> {
        let number = month_number(date);
        if self.month(date).is_none() {
            latest::insert(&mut self.months, Month { number, won: 0, helped: 0 }, |it| it.number);
        }
        self.months.iter_mut().find(|month| month.number == number)
    }
}
