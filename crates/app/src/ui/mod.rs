//! What screens are built from.

mod context;
pub mod dialog;
pub mod form;
pub mod frame;
pub mod list;
pub mod names;
pub mod parts;
pub mod phrase;
pub mod play_areas;
pub mod spoken_board;
mod view;

pub use context::Context;
pub use view::{Go, Labels, MOST_LABELS, Place, View};
