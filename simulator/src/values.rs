//! Reading the values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::{PegCount, Rules};

/// Reads a count of any size, so that one too large is refused where its real limit is known.
pub fn whole_number(text: &str) -> Result<u128, &'static str> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("expected a whole number, 0 or more, in digits alone");
    }
    Ok(digits.parse().unwrap_or(u128::MAX))
}

/// Reads a number of disks. Any past 255 is as far out of the core's range as 255 is.
pub fn disk_count(text: &str) -> Result<u8, &'static str> {
    Ok(u8::try_from(whole_number(text)?).unwrap_or(u8::MAX))
}

/// Reads the value of `--pegs`.
pub fn peg_count(text: &str) -> Result<PegCount, &'static str> {
    text.trim().parse().ok().and_then(PegCount::new).ok_or("a puzzle has 3 or 4 pegs")
}

/// Reads the value of `--rules`, and lists the names for the help and for completions.
pub fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::name)).try_map(|name| name.parse::<Rules>())
}
