#![doc = include_str!("../README.md")]

mod buttons;
mod frame;
mod front_end;
mod link;
mod screen;
mod values;

#[path = "../../../simulator/src/desktop/presets.rs"]
#[allow(dead_code, reason = "the simulator and the tests use the rest")]
mod presets;
