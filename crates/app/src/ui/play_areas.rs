//! How the screen is shared out during a game.

use hanoi_core::{Error, PegCount, Position};
use hanoi_display::{Area, BoardView, Layout};

use super::frame;
use crate::content::{MOST_DISKS, NewGame};

pub struct PlayAreas {
    /// The top line.
    pub counts: Area,
    /// The line under it, for the chain of goals. Empty where the disks need the room.
    pub plan: Area,
    /// The footer or, on a compact screen, the lines above the board. It never covers a disk.
    pub message: Area,
    /// Where a click means a peg: the board, and any spare lines above it.
    pub stage: Area,
    pub board: Area,
    /// Empty on a compact screen.
    pub footer: Area,
}

impl PlayAreas {
    pub fn new(layout: Layout, disks: u8, is_lesson: bool) -> Self {
        let (mut stage, gap, line) = (layout.screen(), layout.gap(), frame::line_height(layout));
        if !layout.is_compact() {
            let footer = frame::cut_footer(&mut stage, layout);
            let counts = stage.cut_top(layout.text().height() + 2 * gap);
            let plan = stage.cut_top(line + gap + gap / 4).inset(gap, gap / 2);
            return Self { counts, plan, message: footer, stage, board: stage, footer };
        }
        let mut board = stage;
        let message = board.cut_top(compact_message_height(layout, disks, is_lesson));
        let counts = stage.cut_top(line - 1);
        let _ = stage.cut_top(if is_lesson { board.top() - counts.bottom() } else { 1 });
        let mut lower_lines = message;
        let _ = lower_lines.cut_top(line);
        let plan = lower_lines.cut_bottom(line);
        Self { counts, plan, message, stage, board, footer: Area::default() }
    }

    /// The footer or, on a compact screen, the row of peg letters.
    pub fn toolbar(&self, layout: Layout) -> Area {
        let mut board = self.board;
        if self.footer.is_empty() {
            board.cut_bottom(frame::line_height(layout))
        } else {
            self.footer
        }
    }
}

fn compact_message_height(layout: Layout, disks: u8, is_lesson: bool) -> i32 {
    /// The base with its letters, and the least height of a disk that is not cramped.
    const BASE: i32 = 8;
    const EASY_PITCH: i32 = 4;

    let (screen, line) = (layout.screen(), frame::line_height(layout));
    if is_lesson {
        // A coach is always talking, so the board makes way for the lines that takes.
        return if screen.width() < 128 { 26 } else { 20 };
    }
    let spare = screen.height() - BASE - EASY_PITCH * (i32::from(disks) + 1);
    line * (spare / line).clamp(1, if screen.height() < 100 { 2 } else { 4 })
}

/// The most disks that a game can have on this screen.
pub fn capacity(layout: Layout, pegs: PegCount, is_lesson: bool) -> u8 {
    BoardView::capacity(PlayAreas::new(layout, MOST_DISKS, is_lesson).board, pegs).min(MOST_DISKS)
}

pub fn require_fit(layout: Layout, position: Position) -> Result<(), Error> {
    require_within(capacity(layout, position.peg_count(), false), position)
}

/// Like [`require_fit`], and a lesson needs room for its coach too.
pub fn require_room(layout: Layout, new_game: NewGame) -> Result<(), Error> {
    let (mode, position) = (new_game.mode, new_game.challenge.start);
    require_within(capacity(layout, position.peg_count(), mode.is_lesson()), position)
}

const fn require_within(limit: u8, position: Position) -> Result<(), Error> {
    if position.disk_count() <= limit { Ok(()) } else { Err(Error::TooManyDisks { limit }) }
}
