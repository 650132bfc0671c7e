//! The game on the Waveshare Pico-ResTouch-LCD-2.8.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;
#[cfg(target_os = "none")]
mod xpt2046;

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with `cargo xtask firmware`")
}
