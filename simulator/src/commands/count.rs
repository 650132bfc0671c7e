//! `hanoi count`.

use std::io::Write;

use hanoi_core::{Pace, PegCount, fewest_moves};

use crate::failure::Failure;
use crate::values::{disk_count, peg_count};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of disks, up to 64
    #[arg(allow_negative_numbers = true, value_parser = disk_count)]
    disks: u8,
    /// The number of pegs
    #[arg(long, value_name = "3|4", default_value = "3", value_parser = peg_count)]
    pegs: PegCount,
    /// Moves a second
    #[arg(long, value_name = "R", default_value = "2", allow_negative_numbers = true, value_parser = rate)]
    rate: Rate,
    /// Print {"moves","seconds"}
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug)]
struct Rate {
    per_second: f64,
    pace: Pace,
}

fn rate(text: &str) -> Result<Rate, &'static str> {
    let in_range = text.trim().parse().ok().filter(|rate| (1e-6..=1e12).contains(rate));
    let rate = in_range.and_then(|per_second: f64| {
        // The core has no floating point, so it takes the rate as a fraction.
        let seconds = if per_second < 1e6 { 1_000_000_000 } else { 1 };
        let pace = Pace::new((per_second * f64::from(seconds)).round() as u64, seconds)?;
        Some(Rate { per_second, pace })
    });
    rate.ok_or("a rate is a number of moves a second, from 0.000001 to 1e12")
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let moves = fewest_moves(args.pegs, args.disks)?;
    let Rate { per_second, pace } = args.rate;
    if args.json {
        writeln!(out, r#"{{"moves":{moves},"seconds":{}}}"#, moves as f64 / per_second)?;
    } else {
        let noun = if moves == 1 { "move" } else { "moves" };
        writeln!(out, "{moves} {noun}: {} at {per_second} a second", pace.time_for(moves))?;
    }
    Ok(())
}
