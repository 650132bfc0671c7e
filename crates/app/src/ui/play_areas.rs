//! How the screen is shared out during a game.

use hanoi_core::{Error, PegCount, Position};
use hanoi_display::{Area, BoardView, Layout, Readout};

use super::frame;
use crate::limits::MOST_DISKS;

pub struct PlayAreas {
    /// The mode, time and efficiency. Empty on a compact screen.
    pub status: Area,
    pub readout: Area,
    /// Everything between the readout and the footer.
    pub stage: Area,
    pub board: Area,
    /// Messages and buttons. Empty on a compact screen, where they lie over the stage.
    pub footer: Area,
}

impl PlayAreas {
    pub fn new(layout: Layout, is_lesson: bool) -> Self {
        let (mut stage, gap) = (layout.screen(), layout.gap());
        let footer = frame::cut_footer(&mut stage, layout);
        if !layout.is_compact() {
            let status = stage.cut_top(frame::line_height(layout)).inset(2 * gap, 0);
            let readout = stage.cut_top(Readout::card_height(layout)).inset(gap / 2, 0);
            let _ = stage.cut_top(gap);
            return Self { status, readout, stage, board: stage, footer };
        }
        let (status, line) = (stage.cut_top(0), layout.small().height());
        let readout = stage.cut_top(line);
        // A coach is always talking, so the board makes way for the lines that takes.
        let coach_lines = if layout.screen().width() < 128 { 3 } else { 2 };
        let mut board = stage;
        let _ = board.cut_top(if is_lesson { coach_lines * line + 2 } else { 1 });
        Self { status, readout, stage, board, footer }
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

/// The most disks that a game can have on this screen.
pub fn capacity(layout: Layout, pegs: PegCount, is_lesson: bool) -> u8 {
    BoardView::capacity(PlayAreas::new(layout, is_lesson).board, pegs).min(MOST_DISKS)
}

pub fn require_fit(layout: Layout, position: Position) -> Result<(), Error> {
    let limit = capacity(layout, position.peg_count(), false);
    if position.disk_count() <= limit { Ok(()) } else { Err(Error::TooManyDisks { limit }) }
}
