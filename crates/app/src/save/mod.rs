//! What outlives a session, and its bytes. The README gives the layout.

mod calendar;
mod envelope;
mod fields;
mod latest;
mod packing;
mod records;
mod state;
mod store;
mod unfinished;
mod v1;
mod v2;

pub use calendar::Streak;
pub use envelope::{LoadError, SAVE_CAPACITY};
pub use records::Score;
pub use state::WatchSpeed;
pub use store::Store;
pub use unfinished::Unfinished;
