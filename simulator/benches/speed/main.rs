//! Our speed beside the usual ways to do each job, as a Markdown table. Run with `cargo bench`.

mod peers;
mod pipe;
mod race;

use std::cell::RefCell;
use std::hint::black_box;

use hanoi_core::{Dealer, Move, Peg, PegCount::Three, Position, Solver};

use crate::race::Race;

const DISKS: u8 = 26;
/// Taking at most half as long again.
const WITHIN_HALF: f64 = 1.0 / 1.5;

fn main() {
    if std::env::args().any(|arg| arg == pipe::WRITE_ZEROS) {
        return pipe::write_zeros();
    }
    let stack = Position::stack(Three, DISKS, Peg::A).unwrap();
    let deal = Dealer::new(1).deal(Three, DISKS).unwrap();
    println!("{}", Race::HEADING);
    one_at_a_time("a stack", stack);
    one_at_a_time("a deal", deal);
    for kibibytes in [4, 32, 1024, 16 * 1024] {
        fill(deal, kibibytes);
    }
    distance();
    pipe::race();
}

fn solver(start: Position) -> Solver {
    Solver::new(black_box(start), Peg::C).unwrap()
}

fn pegs_of(position: Position) -> Vec<u8> {
    position.disks().map(|(_, peg)| peg.index() as u8).collect()
}

fn code(from: u8, to: u8) -> u8 {
    4 * from + to
}

fn code_of(step: Move) -> u8 {
    code(step.from as u8, step.to as u8)
}

/// Depends on every move and on their order, and costs two instructions.
fn digest(sum: u64, code: u8) -> u64 {
    sum.wrapping_mul(5).wrapping_add(code.into())
}

fn one_at_a_time(name: &str, start: Position) {
    let (stacks, mut vector) = (peers::stacks(&pegs_of(start), 2), Vec::new());
    let visit = &|sum, from, to| digest(sum, code(from, to));
    let by = |peer: &mut dyn FnMut(peers::Stack, u64) -> u64| {
        stacks.iter().fold(0, |sum, &stack| peer(black_box(stack), sum))
    };
    let by_next = || {
        let mut sum = 0;
        for step in solver(start) {
            sum = digest(sum, code_of(step));
        }
        sum
    };
    let by_fold = || solver(start).map(code_of).fold(0, digest);
    for (how, ours) in [("for", &by_next as &dyn Fn() -> u64), ("fold", &by_fold)] {
        Race::new(format!("Each move from {name}, by `{how}`"), solver(start).distance(), ours)
            .beside("recursion", 1.0, || by(&mut |stack, sum| peers::recursive(stack, sum, visit)))
            .beside("the `% 3` loop", 1.0, || {
                by(&mut |stack, sum| peers::bit_loop(stack, sum, visit))
            })
            .beside("`Algod`", 1.0, || {
                by(&mut |stack, sum| peers::algod(&mut vector, stack, sum, visit))
            })
            .run(9);
    }
}

/// Writes a move and returns the room that is left.
fn put(room: &mut [u8], from: u8, to: u8) -> &mut [u8] {
    room[0] = code(from, to);
    &mut room[1..]
}

/// A buffer of one-byte moves, filled again and again from a step that is no round number.
fn fill(deal: Position, kibibytes: usize) {
    const SKIPPED: usize = 1_234_567;
    const MOVES: usize = 1 << 24;
    let length = kibibytes << 10;
    let mut from_step = solver(deal);
    from_step.advance(SKIPPED as u64);

    let mut whole = vec![0; solver(deal).distance() as usize];
    let stacks = peers::stacks(&pegs_of(deal), 2).into_iter();
    stacks.fold(&mut whole[..], |room, stack| peers::recursive(stack, room, &put));
    let buffer = RefCell::new(vec![0; length]);
    let mut checked = from_step.clone();
    for expected in whole[SKIPPED..][..MOVES].chunks(length) {
        checked.fill(&mut buffer.borrow_mut(), code_of);
        assert!(*buffer.borrow() == expected, "the buffer differs from the recursion's moves");
    }

    // The contents were compared above, so a timed run only has to keep them from being elided.
    let each_buffer = |fill: &mut dyn FnMut(&mut [u8]) -> usize| {
        let buffer = &mut *buffer.borrow_mut();
        (0..MOVES / length).map(|_| fill(black_box(buffer)) as u64).sum()
    };
    let ours = || {
        let mut solver = black_box(from_step.clone());
        each_buffer(&mut |buffer| solver.fill(buffer, code_of))
    };
    // Recursion cannot start at any step, so it gets the easier task of one whole stack.
    let recursion = || {
        each_buffer(&mut |buffer| {
            peers::recursive(black_box((length.ilog2(), 0, 2)), buffer, &put);
            length
        })
    };
    let memcpy = || {
        each_buffer(&mut |buffer| {
            buffer.copy_from_slice(black_box(&whole[..length]));
            length
        })
    };
    Race::new(format!("Filling {kibibytes} KiB"), MOVES as u64, ours)
        .beside("recursion", 8.0, recursion)
        .beside("`memcpy`", WITHIN_HALF, memcpy)
        .run(25);
}

fn distance() {
    let mut dealer = Dealer::new(2);
    let positions: Vec<_> = (0..4096).map(|_| dealer.deal(Three, 64).unwrap()).collect();
    let arrays: Vec<[u8; 64]> =
        positions.iter().map(|&it| pegs_of(it).try_into().unwrap()).collect();
    let mix = |sum: u64, distance: u64| sum.wrapping_mul(5).wrapping_add(distance);
    let ours = || positions.iter().map(|it| black_box(it).distance().upper_bound()).fold(0, mix);
    let by_loop = || arrays.iter().map(|it| peers::distance(black_box(it))).fold(0, mix);
    Race::new("Distance, 64 disks", positions.len() as u64, ours)
        .beside("the loop over disks", 5.0, by_loop)
        .run(500);
}
