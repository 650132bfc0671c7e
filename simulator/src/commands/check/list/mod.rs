//! Reading a move list by a closed grammar, in constant memory. Nothing here sees the board.
//!
//! `reader` goes through the text and keeps its last list. It hands JSON to `json` and the rows
//! under a header to `table`. Any other line is sorted by `line` into blank, board (`board`), moves
//! (`moves`, `pegs`) or text. `--pattern` takes the place of all that.

mod board;
mod found;
mod headings;
mod json;
mod line;
mod moves;
pub mod pattern;
mod pegs;
mod reader;
mod source;
mod table;
mod tokens;
mod written;

pub use self::found::{Frame, List, Player};
pub use self::pegs::PegNames;
pub use self::reader::{Lists, read};
pub use self::source::Source;
pub use self::written::{DiskNumber, Form, Label, Written};
