//! A lesson's board, with what stands beside it.

use core::fmt::{Display, Write};

use hanoi_core::textbook::Job;
use hanoi_display::{Area, Canvas, Ink, Layout, Map};
use heapless::String;

use super::{frame, parts};
use crate::lessons::{Aside, Shot};

pub fn paint(canvas: &mut Canvas<'_>, mut area: Area, layout: Layout, shot: &Shot, aside: Aside) {
    let (face, gap) = (layout.caption(), layout.gap());
    // Where there is height to spare, a note goes under the board and leaves it the full width.
    let mut cut = |width: i32, height: i32| {
        if area.height() - height >= area.width() / 4 {
            area.cut_bottom(height)
        } else {
            area.cut_right(width)
        }
    };
    let line = frame::line_height(layout);
    let beside = match aside {
        Aside::Nothing => Area::default(),
        Aside::Calls => cut(face.width_of(&call_sample(layout)) + 8 * gap, 3 * line + gap),
        Aside::Tally => cut(face.width_of(&"0+0+0") + 3 * gap, layout.title().height() + gap),
        Aside::Map if area.height() > area.width() => area.cut_top(area.height() * 3 / 5),
        Aside::Map => area.cut_right((area.height() * 15 / 13).min(area.width() / 2)),
    };
    let board = parts::picture(area, shot.position).motion(shot.motion);
    canvas.add(&if area.height() < 36 { board.tight() } else { board });
    canvas.within(beside, &|canvas| match aside {
        Aside::Nothing => {}
        Aside::Calls => paint_calls(canvas, beside, layout, &shot.calls),
        Aside::Tally => paint_tally(canvas, beside, layout, shot.tally),
        Aside::Map => {
            let map = Map::new(beside, shot.position.disk_count());
            canvas.add(&map.shortest(&shot.trail).marked(shot.position));
        }
    });
}

/// Whether a call has room for the function's name.
const fn has_names(layout: Layout) -> bool {
    layout.screen().width() >= 128
}

const fn call_sample(layout: Layout) -> &'static str {
    if has_names(layout) { "hanoi(3, A, C, B)" } else { "(3, A, C, B)" }
}

/// Each call is set in under its caller, and the one at work is lit.
fn paint_calls(canvas: &mut Canvas<'_>, area: Area, layout: Layout, calls: &[Job]) {
    let (face, gap, line) = (layout.caption(), layout.gap(), frame::line_height(layout));
    let width = face.width_of(&call_sample(layout)) + 2 * gap + 2;
    let mut lines = area.centered(width + 4 * gap, 3 * line);
    for (depth, call) in calls.iter().enumerate() {
        let chip = lines.cut_top(line).cut_left(width);
        let _ = lines.cut_left(2 * gap);
        let is_at_work = depth + 1 == calls.len();
        if is_at_work {
            canvas.fill(chip, gap, Ink::ACCENT);
        }
        let mut text = String::<24>::new();
        let _ = write!(text, "{call}");
        let text = if has_names(layout) { &text } else { text.trim_start_matches("hanoi") };
        canvas.text(chip, face.centered(if is_at_work { Ink::CUTOUT } else { Ink::TEXT }), &text);
    }
}

/// A sum on one line, or on two where the room is narrow.
fn paint_tally(
    canvas: &mut Canvas<'_>,
    area: Area,
    layout: Layout,
    [aside, across, back]: [u8; 3],
) {
    let total = aside + across + back;
    let mut paint = |pen, sum: &dyn Display| canvas.text(area, pen, sum);
    if area.width() > 2 * area.height() {
        paint(
            layout.title().centered(Ink::ACCENT),
            &format_args!("{aside} + {across} + {back} = {total}"),
        );
    } else {
        paint(
            layout.caption().centered(Ink::ACCENT),
            &format_args!("{aside}+{across}+{back}\n= {total}"),
        );
    }
}
