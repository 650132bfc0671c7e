//! What the app and its front end tell each other.

use hanoi_core::{Distance, Move, MoveError, Position, Wasted};

/// Something that happened in a game, for a log or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A game began, or was reset, from this position.
    Started(Position),
    /// An unfinished game was picked up again.
    #[non_exhaustive]
    Resumed {
        /// Where it stands.
        position: Position,
        /// The moves it has had.
        moves: u64,
    },
    /// A disk moved.
    #[non_exhaustive]
    Moved {
        /// The move.
        step: Move,
        /// The moves made so far.
        moves: u64,
        /// The moves left.
        distance: Distance,
        /// The moves wasted, if that is known.
        wasted: Option<Wasted>,
    },
    /// The player tried an illegal move.
    Refused(MoveError),
    /// The last disk came home.
    #[non_exhaustive]
    Won {
        /// The moves it took.
        moves: u64,
        /// The time on the game's clock.
        millis: u32,
        /// Whether it set a record.
        record: bool,
    },
}

/// Trouble with saving, for [`App::notify`](crate::App::notify) to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Notice {
    /// The saved data cannot be read. It is kept, and nothing will be saved over it.
    SaveUnreadable,
    /// The saved data is from a later version. It is kept, and nothing will be saved over it.
    SaveFromLaterVersion,
    /// Another window is using the saved data, so this one will not save.
    OtherWindow,
    /// A save failed.
    SaveFailed,
}
