//! One file or folder for each screen, the table that the main menu is made from, and the navigator.

mod calculator;
mod confirm;
mod daily;
mod editor;
mod learn;
mod main_menu;
mod navigator;
mod play;
mod progress;
mod puzzles;
mod reader;
mod records;
mod settings;
mod setup;
mod table;

pub use navigator::{Buttons, Navigator};
pub use table::MenuItem;
