//! Reading a move list as people and programs write one, in constant memory.
//!
//! Every line is either moves or a remark (`line`). Moves are read by `serde_json` (`json`), by `csv`
//! (`table`) or word by word (`tokens`, `forms`, `items`). A remark is passed over only if it cannot
//! be a damaged move (`remark`). `reader` and `last` put the lines together into lists.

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
