//! What screens are built from.

pub mod dialog;
pub mod form;
pub mod frame;
pub mod list;
pub mod parts;
pub mod phrase;
pub mod play_areas;
pub mod spoken_board;
mod view;

pub use view::{Go, View};
