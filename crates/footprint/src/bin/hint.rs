//! Reads a position, then finds its distance and hint between two calls to the emulator.

#![cfg_attr(target_os = "none", no_std, no_main)]

hanoi_footprint::program!({
    use core::hint::black_box;
    use hanoi_core::PegCount;
    use hanoi_footprint::port::{exchange, read_position, write_move};

    let Some(position) = read_position(PegCount::Three) else { continue };
    exchange(0);
    let distance = black_box(&position).distance();
    let hint = black_box(&position).hint();
    black_box((&distance, &hint));
    exchange(0);

    exchange((distance.upper_bound() >> 32) as u32);
    exchange(distance.upper_bound() as u32);
    if let Some(hint) = hint {
        write_move(hint.step);
        exchange(hint.largest.get().into());
    }
});
