//! Solves the position given on the command line, and says why each move is the one to make.

use std::{env, process::ExitCode};

use hanoi_core::Position;

fn main() -> ExitCode {
    let text = env::args_os().nth(1).unwrap_or_else(|| "ACBA".into());
    let start: Position = match text.to_string_lossy().parse() {
        Ok(start) => start,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    };

    let mut route = start.solve();
    while let Some(hint) = route.hint() {
        println!("{}  {} left  {}  {hint}", route.current(), route.distance(), hint.step);
        route.next();
    }
    println!("{}  solved", route.current());
    ExitCode::SUCCESS
}
