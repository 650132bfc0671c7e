//! Reads a four-peg position, then makes its distance and hint exact between two calls to the
//! emulator.

#![cfg_attr(target_os = "none", no_std, no_main)]

hanoi_footprint::program!({
    use core::hint::black_box;
    use hanoi_core::{FourPegSearch, PegCount};
    use hanoi_footprint::port::{exchange, read_position, write_move};

    let Some(position) = read_position(PegCount::Four) else { continue };
    let mut search = FourPegSearch::new();
    let route = position.solve();
    exchange(0);
    let route = black_box(black_box(route).refined(&mut search));
    exchange(0);

    exchange(route.distance().exact().map_or(u32::MAX, |moves| moves as u32));
    if let Some(hint) = route.hint() {
        write_move(hint.step);
    }
});
