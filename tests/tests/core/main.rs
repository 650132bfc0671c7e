//! The core against breadth-first search, published answers and plain loops.

mod calendar;
mod deals;
mod four_peg_search;
mod four_pegs;
mod game;
mod goals;
mod notation;
mod published;
mod rules;
mod three_pegs;
mod values;

use hanoi_core::{Peg, PegCount, Position};
use proptest::prelude::*;

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn stack(pegs: PegCount, disks: u8, peg: Peg) -> Position {
    Position::stack(pegs, disks, peg).unwrap()
}

fn any_position(
    pegs: PegCount,
    disks: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Position> {
    prop::collection::vec(0..pegs.get(), disks).prop_map(move |places| {
        Position::from_pegs(pegs, places.iter().map(|&at| Peg::ALL[at])).unwrap()
    })
}
