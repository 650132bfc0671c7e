//! The desktop front end of `hanoi-app`: a window, or a script on a simulated clock.

mod animation;
mod log;
mod panel;
pub mod playback;
mod save_file;
pub mod script;
pub mod setup;
pub mod window;
