//! Reads a position of up to 15 disks, then solves it on a board, reporting the distance left.

#![cfg_attr(target_os = "none", no_std, no_main)]

hanoi_footprint::program!({
    use hanoi_core::{Board, Peg, PegCount, Solver};
    use hanoi_footprint::port::{exchange, read_position, write_move};

    let Some(start) = read_position(PegCount::Three) else { continue };
    let Ok(mut board) = Board::<15>::new(start) else { continue };
    let Ok(mut solver) = Solver::new(board.position(), Peg::C) else { continue };
    while let Some(step) = solver.next() {
        let Ok(played) = board.play(step.from, step.to) else { break };
        write_move(played);
        exchange(solver.distance() as u32);
    }
});
