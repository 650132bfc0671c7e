//! How large a game can be.

/// The most disks in a game, on a screen that fits them.
pub const MOST_DISKS: u8 = 15;
/// The fewest disks that the menus offer.
pub const FEWEST_DISKS: u8 = 3;
/// The most disks in a four-peg deal: as many as this build knows exactly, or ten if it knows none.
pub const MOST_FOUR_PEG_DEAL: u8 = match hanoi_core::EXACT_FOUR_PEG_DISKS {
    ..FEWEST_DISKS => 10,
    exact => exact,
};
pub const UNDO_DEPTH: usize = 64;

/// The game as the app plays it: up to 15 disks, and 64 moves to undo.
pub type Game = hanoi_core::Game<{ MOST_DISKS as usize }, UNDO_DEPTH>;
