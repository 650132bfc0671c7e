//! What a player can ask of a game, and what comes of it.

use hanoi_core::{Disk, Hint, Move, MoveError, Peg};

use crate::lessons::Correction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Lifts from this peg or drops on it. While a coach is asking for a peg, it is the answer.
    UsePeg(Peg),
    /// Answers a coach who is asking for a disk.
    NameDisk(Disk),
    PutBack,
    /// Shows the best move or, if that has been done, plays it.
    Hint,
    Undo,
    Reset,
    Shuffle,
    Pause,
    /// Returns to playing by hand, from a pause or from Watch.
    Resume,
    Watch,
    RunOrHold,
    Step,
    StepBack,
    Faster,
    Slower,
    /// Faster, and round from the fastest to the slowest.
    NextSpeed,
}

/// What a command did, for the screen to show.
#[derive(Clone, Copy, Debug)]
pub enum Response {
    Nothing,
    Lifted(Disk, Peg),
    /// The disk in the hand went back to this peg.
    Returned(Peg),
    /// The player made this move.
    Dropped(Move),
    /// The game made this move for the player.
    Played(Move),
    Hinted(Hint),
    Refused(MoveError),
    Corrected(Correction),
    NothingToUndo,
    CannotShuffle,
    Restarted,
}
