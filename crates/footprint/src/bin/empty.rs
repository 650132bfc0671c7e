//! The program that sizes are measured from.

#![cfg_attr(target_os = "none", no_std, no_main)]

hanoi_footprint::program!({
    hanoi_footprint::port::exchange(0);
});
