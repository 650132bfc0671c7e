//! Reads a four-peg position, then finds its distance and hint between two calls to the emulator.

#![cfg_attr(target_os = "none", no_std, no_main)]

hanoi_footprint::program!({
    use core::hint::black_box;
    use hanoi_core::PegCount;
    use hanoi_footprint::port::{exchange, read_position, write_move};

    let Some(position) = read_position(PegCount::Four) else { continue };
    exchange(0);
    let route = black_box(black_box(&position).solve());
    exchange(0);

    exchange(route.distance().exact().map_or(u32::MAX, |moves| moves as u32));
    if let Some(hint) = route.hint() {
        write_move(hint.step);
    }
});
