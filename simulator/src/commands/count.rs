//! `hanoi count`.

use std::io::Write;

use hanoi_core::{Pace, PegCount, Position, Route, Rules};

use crate::failure::Failure;
use crate::puzzle::stack;
use crate::values::{disk_count, peg_count, rules};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of disks, up to 64, or 40 under the adjacent or cyclic rules
    #[arg(allow_negative_numbers = true, value_parser = disk_count)]
    disks: u8,
    /// The number of pegs
    #[arg(long, value_name = "3|4", default_value = "3", value_parser = peg_count)]
    pegs: PegCount,
    /// Which pegs a disk may move between, on the way from A to the last peg
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = rules())]
    rules: Rules,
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
    let start = stack(args.pegs, args.disks, args.rules)?;
    let goal = Position::stack(args.pegs, args.disks, args.pegs.last())?;
    let moves = Route::with_rules(start, goal, args.rules)?.distance().upper_bound();
    let Rate { per_second, pace } = args.rate;
    if args.json {
        writeln!(out, r#"{{"moves":{moves},"seconds":{}}}"#, moves as f64 / per_second)?;
    } else {
        let noun = if moves == 1 { "move" } else { "moves" };
        writeln!(out, "{moves} {noun}: {} at {per_second} a second", pace.time_for(moves))?;
    }
    Ok(())
}
