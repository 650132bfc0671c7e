//! Small things that more than one screen shows.

use hanoi_core::{PegCount, Position, fewest_moves};
use hanoi_display::{Area, BoardView, Canvas, Layout, Value};

use crate::{mode::Mode, save::Score};

/// What a record counts: moves for a stack, wasted moves for a deal.
pub fn record_count(mode: Mode, disks: u8, score: Score) -> Value {
    let pegs = if mode == Mode::FourPegs { PegCount::Four } else { PegCount::Three };
    let minimum = if mode.is_stacked() { fewest_moves(pegs, disks).unwrap_or(0) } else { 0 };
    Value::Count(minimum + u64::from(score.wasted))
}

/// A board as an illustration.
pub fn paint_picture(canvas: &mut Canvas<'_>, area: Area, layout: Layout, position: Position) {
    let area = area.centered(area.width().min(3 * area.height()), area.height() - 2 * layout.gap());
    canvas.add(&BoardView::new(area, position));
}
