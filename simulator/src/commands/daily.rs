//! `hanoi daily`.

use std::io::Write;

use hanoi_core::{Date, Position};

use crate::failure::Failure;
use crate::system::today;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The day [default: today, by the local calendar]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", Position::daily(args.date.map_or_else(today, Ok)?))?)
}
