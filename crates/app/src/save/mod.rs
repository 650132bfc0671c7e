//! What outlives a session, its bytes, and when they are written. The README gives the layout.

mod calendar;
mod formats;
mod recent;
mod records;
mod result;
mod schedule;
mod state;
mod streaks;
mod trace;
mod unfinished;

pub use calendar::FirstWin;
pub use formats::{LoadError, SAVE_CAPACITY, decode, encode};
pub use records::Score;
pub use result::{Finished, Win};
pub use schedule::Schedule;
pub use state::Saved;
pub use trace::Trace;
pub use unfinished::{Progress, Unfinished};
