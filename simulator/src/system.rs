//! What the operating system knows: a random seed and the date.

use std::hash::{BuildHasher, RandomState};

use hanoi_core::Date;

use crate::failure::Failure;

/// A seed from the operating system, which keys the standard library's hasher.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Today by the local calendar.
pub fn today() -> Result<Date, Failure> {
    let now = jiff::Zoned::try_from(std::time::SystemTime::now()).ok();
    let date = now.and_then(|now| now.date().to_string().parse().ok());
    date.ok_or_else(|| Failure::new("the clock is outside the years 1 to 9999: give --date"))
}
