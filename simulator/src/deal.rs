//! `hanoi deal` and `hanoi daily`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use hanoi_core::{Date, Dealer, PegCount, Position};

use crate::args::disk_count;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::puzzle::peg_count;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of disks: 1 to 64 on three pegs, 1 to 10 on four
    #[arg(allow_negative_numbers = true, value_parser = disk_count)]
    disks: u8,
    /// The number of pegs
    #[arg(long, value_name = "3|4", default_value = "3", value_parser = peg_count)]
    pegs: PegCount,
    /// The same seed gives the same deals, on every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many positions to deal
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut dealer = Dealer::new(args.seed.unwrap_or_else(random_seed));
    // Dealing one ahead refuses an impossible deal even with a count of 0.
    let mut next = dealer.deal(args.pegs, args.disks)?;
    let mut progress = Progress::of_output("deals", args.count);
    for _ in 0..args.count {
        writeln!(out, "{next}")?;
        next = dealer.deal(args.pegs, args.disks)?;
        progress.add(1);
    }
    Ok(())
}

pub fn daily(date: Option<Date>, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", Position::daily(date.map_or_else(today, Ok)?))?)
}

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
