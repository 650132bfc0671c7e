//! Format version 3: a run of sections.

mod read;
mod sections;
mod write;

pub use read::read;
pub use write::{Charts, write};

pub const VERSION: u8 = 3;
