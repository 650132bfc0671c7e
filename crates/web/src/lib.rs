#![doc = include_str!("../README.md")]

mod buttons;
mod frame;
mod front_end;
mod link;
mod screen;
mod values;
