//! Fewest moves, and the time they take.

use hanoi_core::{Pace, PegCount, fewest_moves};
use hanoi_display::{Area, Canvas, Font, Ink, Layout};

use super::chrome;

/// Each pace's name, moves and seconds.
pub const PACES: [(&str, u32, u32); 9] = [
    ("1/day", 1, 86_400),
    ("1/hour", 1, 3600),
    ("1/min", 1, 60),
    ("1/sec", 1, 1),
    ("2/sec", 2, 1),
    ("3/sec", 3, 1),
    ("5/sec", 5, 1),
    ("10/sec", 10, 1),
    ("1000/sec", 1000, 1),
];
pub const USUAL_PACE: u16 = 4;

pub fn paint(
    canvas: &mut Canvas<'_>,
    mut area: Area,
    layout: Layout,
    pegs: PegCount,
    disks: u8,
    pace: u16,
) {
    let (_, moves, seconds) = PACES[usize::from(pace) % PACES.len()];
    let (Ok(count), Some(pace)) = (fewest_moves(pegs, disks), Pace::new(moves.into(), seconds))
    else {
        return;
    };

    if !layout.is_compact() {
        area = area.inset(0, layout.gap() / 2);
        canvas.fill(area, layout.gap(), Ink::PANEL);
        area = area.inset(0, (area.height() - 7 * layout.body().height()).max(0) / 2);
    }
    let time = area.cut_bottom(2 * layout.body().height());
    let unit = area.cut_bottom(chrome::line_height(layout));
    let largest = if area.height() >= Font::Huge.height() { Font::Huge } else { layout.body() };
    canvas.text(area, largest.shrunk_to_fit(&count, area.width()).centered(Ink::ACCENT), &count);
    let unit_text = if count == 1 { "move at best" } else { "moves at best" };
    canvas.text(unit, layout.small().centered(Ink::MUTED), &unit_text);
    canvas.text(time, layout.body().centered(Ink::TEXT), &pace.time_for(count));
}
