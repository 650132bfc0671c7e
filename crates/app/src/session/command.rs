//! What a player can ask of a game, and what comes of it.

use hanoi_core::{Disk, Goal, Move, MoveError, Peg};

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
    /// Returns to playing by hand, from a pause, a question or Watch.
    Resume,
    /// Goes ahead with the command that the game has asked about.
    Confirm,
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
    /// The disk in the hand went back to its peg.
    Returned(Disk, Peg),
    /// The player made this move.
    Dropped(Move),
    /// The game made this move for the player.
    Played(Move),
    /// The best move is being shown, for this reason.
    Hinted(Goal),
    Refused(MoveError),
    Corrected(Correction),
    NothingToUndo,
    CannotShuffle,
    Restarted,
}
