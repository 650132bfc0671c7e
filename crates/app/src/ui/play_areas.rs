//! How the screen is shared out during a game.

use hanoi_core::{Error, PegCount, Position};
use hanoi_display::{Area, BoardView, Layout, Readout};

use super::frame::{self, Frame};
use crate::content::{Lesson, MOST_DISKS, Mode, NewGame};

pub struct PlayAreas {
    /// Where a click pauses.
    pub top: Area,
    pub counts: Area,
    /// For the chain of goals. Empty where the disks need the room.
    pub plan: Area,
    /// For notes and advice. It never covers a disk. On a colour panel it is the footer.
    pub message: Area,
    /// What a smooth screen's `plan` leaves of its `message`.
    pub beside_plan: Area,
    /// Where a click means a peg: the board, and any spare lines above it.
    pub stage: Area,
    pub board: Area,
    /// Empty on a compact screen.
    pub footer: Area,
}

impl PlayAreas {
    pub fn new(layout: Layout, disks: u8, mode: Mode) -> Self {
        if layout.is_smooth() {
            Self::smooth(layout, mode)
        } else if layout.is_compact() {
            Self::compact(layout, disks, mode)
        } else {
            Self::on_color_panel(layout)
        }
    }

    fn smooth(layout: Layout, mode: Mode) -> Self {
        let (frame, gap, row) = (Frame::new(layout), layout.gap(), layout.row_height());
        let (mut board, mut footer, is_low) = (frame.body, frame.footer, frame::is_low(layout));
        if is_low {
            // Height is what the disks are short of, so the buttons go down the side.
            board =
                Area::new(board.left(), board.top(), board.width(), footer.bottom() - board.top());
            footer = board.cut_right(5 * row / 2);
            let _ = board.cut_right(gap);
        }
        let (header, cards) = (frame.header, Readout::card_height(layout));
        let counts = match header.width() / row {
            17.. if !is_low => header.centered(7 * row, cards),
            14.. if is_low => {
                let mut half = header.column(1, 2);
                let _ = half.cut_right(5 * row / 2);
                Area::new(half.left() - row, half.top() + gap, half.width() + row, row - gap)
            }
            _ if is_low => board.cut_top(frame::line_height(layout)),
            _ => layout.column(board.cut_top(cards)),
        };

        let chips = layout.label().height() + gap;
        let lines = if board.width() < 14 * row && !is_low || mode.is_lesson() { 2 } else { 1 };
        let words =
            (layout.caption().height_of_lines(lines) + 2 * gap).max(layout.title().height());
        let _ = board.cut_top(if is_low { 0 } else { gap / 2 });
        let message = board.cut_top(if is_low { words } else { words + chips + gap });
        let mut beside_plan = message;
        let plan = if is_low {
            beside_plan.cut_right(message.width() * 2 / 5)
        } else {
            beside_plan.cut_bottom(chips)
        };
        let plan = plan.centered(plan.width(), chips);
        let _ = board.cut_bottom(gap / 2);
        let top = frame.back_button();
        Self { top, counts, plan, message, beside_plan, stage: board, board, footer }
    }

    fn on_color_panel(layout: Layout) -> Self {
        let (mut top, gap, footer) = (layout.screen(), layout.gap(), Frame::new(layout).footer);
        let _ = top.cut_bottom(footer.height() + gap);
        let mut board = top;
        let counts = board.cut_top(layout.text().height() + 2 * gap);
        let plan = board.cut_top(frame::line_height(layout) + gap + gap / 4).inset(gap, gap / 2);
        let _ = top.cut_bottom(board.height());
        Self {
            top,
            counts,
            plan,
            message: footer,
            beside_plan: footer,
            stage: board,
            board,
            footer,
        }
    }

    fn compact(layout: Layout, disks: u8, mode: Mode) -> Self {
        let (mut stage, mut board, line) =
            (layout.screen(), layout.screen(), frame::line_height(layout));
        let message = board.cut_top(compact_message_height(layout, disks, mode));
        let top = stage.cut_top(if mode.is_lesson() { message.height() } else { line });
        let counts = Area::new(top.left(), top.top(), top.width(), line - 1);
        let mut lower_lines = message;
        let _ = lower_lines.cut_top(line);
        let plan = lower_lines.cut_bottom(line);
        Self {
            top,
            counts,
            plan,
            message,
            beside_plan: message,
            stage,
            board,
            footer: Area::default(),
        }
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

fn compact_message_height(layout: Layout, disks: u8, mode: Mode) -> i32 {
    let (screen, line) = (layout.screen(), frame::line_height(layout));
    // The height of the base, and the least pitch at which disks are not cramped.
    let (base, pitch) = match mode {
        // A coach is always talking, so the board makes way for the lines that takes.
        Mode::Lesson(_) => return if screen.width() < 128 { 26 } else { 20 },
        // These may have arrows under the letters, and need numbers to match a goal by.
        Mode::Puzzle(_) | Mode::Endless(_) | Mode::Trial => (13, 8),
        _ => (8, 4),
    };
    let spare = screen.height() - base - pitch * (i32::from(disks) + 1);
    line * (spare / line).clamp(1, if screen.height() < 100 { 2 } else { 4 })
}

/// The most disks that a game can have on this screen.
pub fn capacity(layout: Layout, pegs: PegCount, is_lesson: bool) -> u8 {
    let mode = if is_lesson { Mode::Lesson(Lesson::Rules) } else { Mode::Classic };
    BoardView::capacity(PlayAreas::new(layout, MOST_DISKS, mode).board, pegs).min(MOST_DISKS)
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
