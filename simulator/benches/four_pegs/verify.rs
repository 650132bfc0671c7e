//! Compares the core's exact four-peg distances and best moves with the full search's.

use hanoi_core::Distance;

use crate::full_search::{self, POSITIONS};

const SAMPLES: usize = 1_000_000;

/// Checks a million positions from all over, and all of the farthest.
pub fn against(truth: &[u8]) {
    let greatest = truth.iter().copied().max().unwrap_or(0);
    let farthest: Vec<_> = (0..POSITIONS).filter(|&at| truth[at as usize] == greatest).collect();
    for number in full_search::scattered().take(SAMPLES).chain(farthest.iter().copied()) {
        verify(number, truth);
    }
    println!(
        "The distance and the move are right for {SAMPLES} scattered positions, and for all {} that \
         are {greatest} moves from solved.",
        farthest.len()
    );
}

fn verify(number: u32, truth: &[u8]) {
    let (start, shortest) = (full_search::position(number), truth[number as usize]);
    let route = start.solve();
    assert_eq!(route.distance(), Distance::Exact(shortest.into()), "{start}");

    let mut next = start;
    if let Some(hint) = route.hint() {
        next.apply(hint.step).expect("a hint is a legal move");
    }
    let number = next.disks().rev().fold(0, |number, (_, peg)| number * 4 + peg.index());
    assert_eq!(truth[number], shortest.saturating_sub(1), "{start} to {next} is not a best move");
}
