//! Reading a move list as people and programs write one, in constant memory.
//!
//! Every line is either moves or a remark (`line`). Moves are read by `serde_json` (`json`), by `csv`
//! (`table`) or word by word (`tokens`, `forms`, `items`). Boards are passed over (`drawing`), and
//! so is a remark that cannot be a damaged move (`remark`, `mentions`, `cues`, `gap`). `reader` puts
//! the lines together into one list, and `last` picks one of several (`opening`, `earlier`).

mod candidate;
mod cells;
mod cues;
mod drawing;
mod earlier;
mod forms;
mod gap;
mod items;
mod json;
mod last;
mod line;
mod mentions;
mod opening;
pub mod pattern;
mod pegs;
mod reader;
mod remark;
mod source;
mod table;
mod tokens;
mod written;

pub use self::pegs::Notation;
pub use self::reader::Reader;
pub use self::remark::TRY_LAST;
pub use self::source::Source;
pub use self::written::{Doubt, Form, Label, Sink, Written};
