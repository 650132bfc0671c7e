//! What the app and its front end tell each other.

use hanoi_core::{Disk, Distance, Move, MoveError, Peg, Position, Wasted};

use crate::limits::Game;

/// Something that happened in a game, for a log.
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
    /// A disk was lifted. This and the next three come only after
    /// [`App::report_details`](crate::App::report_details).
    #[non_exhaustive]
    Lifted {
        /// The disk.
        disk: Disk,
        /// Its peg.
        from: Peg,
    },
    /// The lifted disk went back, which is no move.
    #[non_exhaustive]
    Returned {
        /// The disk.
        disk: Disk,
        /// Its peg.
        to: Peg,
    },
    /// This move was shown as a hint.
    Hinted(Move),
    /// The next [`Moved`](Self::Moved) is an undo.
    Undid,
    /// The player took up [`App::offer_to_erase`](crate::App::offer_to_erase). A save is now due.
    EraseChosen,
}

impl Event {
    /// `game` has just had this move.
    pub(crate) fn moved(step: Move, game: &Game) -> Self {
        Self::Moved { step, moves: game.moves(), distance: game.distance(), wasted: game.wasted() }
    }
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
