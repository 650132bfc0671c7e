//! What the tests share: an independent search, a strict panel and a scripted player.

pub mod panel;
pub mod player;
pub mod search;

// These are the simulator's own files. Depending on its package would bring in the four-peg tables,
// which `--no-default-features` must leave out.
#[path = "../../simulator/src/desktop/presets.rs"]
mod presets;
#[path = "../../simulator/src/seeded.rs"]
mod seeded;
#[path = "../../simulator/src/desktop/words.rs"]
mod words;

pub use seeded::seeded;
