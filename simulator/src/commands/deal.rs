//! `hanoi deal`.

use std::io::Write;

use hanoi_core::{Dealer, PegCount};

use crate::failure::Failure;
use crate::progress::Progress;
use crate::system::random_seed;
use crate::values::{disk_count, peg_count, whole_number};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of disks: 1 to 64 on three pegs, 1 to 15 on four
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
    /// Deal only positions exactly K moves from solved, on three pegs
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = whole_number)]
    distance: Option<u128>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut dealer = Dealer::new(args.seed.unwrap_or_else(random_seed));
    let mut deal = || match (args.distance.map(u64::try_from), args.pegs) {
        (None, pegs) => Ok(dealer.deal(pegs, args.disks)?),
        (Some(_), PegCount::Four) => Err(Failure::new("--distance needs three pegs")),
        (Some(Ok(distance)), _) => Ok(dealer.deal_at_distance(args.disks, distance)?),
        (Some(Err(_)), _) => Err(Failure::new("no position is that far from solved")),
    };
    // Dealing one ahead refuses an impossible deal even with a count of 0.
    let mut next = deal()?;
    let mut progress = Progress::of_output("deals", args.count);
    for _ in 0..args.count {
        writeln!(out, "{next}")?;
        next = deal()?;
        progress.add(1);
    }
    Ok(())
}
