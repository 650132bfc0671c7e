//! The kit on this computer, with a made-up board round it.

mod bench;
mod controls;
mod flash;
mod game_loop;
mod oled;
mod saves;
mod speaker;
