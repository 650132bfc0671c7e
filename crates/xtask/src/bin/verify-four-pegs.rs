//! Compares the core's exact four-peg distances and best moves with a search of every position.

#[path = "../../../../simulator/benches/four_pegs/full_search.rs"]
mod full_search;

use anyhow::{Result, ensure};
use full_search::POSITIONS;
use hanoi_core::Distance;
use rand_core::Rng;
use rand_pcg::Pcg32;

const SAMPLES: usize = 1_000_000;

fn main() -> Result<()> {
    println!("searching all {POSITIONS} positions");
    let truth = full_search::distances();
    let greatest = truth.iter().copied().max().unwrap_or(0);
    let farthest: Vec<_> = (0..POSITIONS).filter(|&at| truth[at as usize] == greatest).collect();

    let mut rng = Pcg32::new(15, 4);
    let samples = (0..SAMPLES).map(|_| rng.next_u32() % POSITIONS);
    for number in samples.chain(farthest.iter().copied()) {
        verify(number, &truth)?;
    }
    println!(
        "the distance and the move are right for {SAMPLES} random positions, and for all {} that \
         are {greatest} moves from solved",
        farthest.len()
    );
    Ok(())
}

fn verify(number: u32, truth: &[u8]) -> Result<()> {
    let (start, shortest) = (full_search::position(number), truth[number as usize]);
    let route = start.solve();
    let found = route.distance();
    ensure!(found == Distance::Exact(shortest.into()), "{start} takes {shortest}, not {found}");

    let mut next = start;
    if let Some(hint) = route.hint() {
        next.apply(hint.step)?;
    }
    let number = next.disks().rev().fold(0, |number, (_, peg)| number * 4 + peg.index());
    ensure!(truth[number] == shortest.saturating_sub(1), "{start} to {next} is not a best move");
    Ok(())
}
