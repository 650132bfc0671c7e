//! A lesson's board, with what stands beside it.

use core::{
    fmt::{Display, Write},
    ops::ControlFlow,
};

use hanoi_core::{
    Peg,
    textbook::{self, Job, Task},
};
use hanoi_display::{Area, Canvas, Ink, Layout, Map};
use heapless::{String, Vec};

use super::film::Shot;
use crate::ui::{frame, parts};

pub fn board(canvas: &mut Canvas<'_>, area: Area, layout: Layout, shot: &Shot) {
    let board = parts::picture(area, layout, shot.position).motion(shot.motion);
    canvas.add(&if area.height() < 36 { board.tight() } else { board });
}

/// With the calls of the recursive function that are under way.
pub fn with_calls(canvas: &mut Canvas<'_>, mut area: Area, layout: Layout, shot: &Shot) {
    let width = layout.caption().width_of(&call_sample(layout)) + 8 * layout.gap();
    let beside = cut_beside(&mut area, width, 3 * frame::line_height(layout) + layout.gap());
    board(canvas, area, layout, shot);
    if let Ok(job) = Job::new(shot.position.disk_count(), Peg::A, Peg::C) {
        canvas.within(beside, &|canvas| {
            paint_calls(canvas, beside, layout, &calls_at(job, shot.moves()))
        });
    }
}

/// With the moves of each stage so far.
pub fn with_tally(canvas: &mut Canvas<'_>, mut area: Area, layout: Layout, shot: &Shot) {
    let width = layout.caption().width_of(&"0+0+0") + 3 * layout.gap();
    let beside = cut_beside(&mut area, width, layout.title().height() + layout.gap());
    board(canvas, area, layout, shot);
    paint_tally(canvas, beside, layout, shot.tally);
}

pub fn with_map(canvas: &mut Canvas<'_>, mut area: Area, layout: Layout, shot: &Shot) {
    let beside = if area.height() > area.width() {
        area.cut_top(area.height() * 3 / 5)
    } else {
        area.cut_right((area.height() * 15 / 13).min(area.width() / 2))
    };
    board(canvas, area, layout, shot);
    map(canvas, beside, layout, shot);
}

pub fn map(canvas: &mut Canvas<'_>, area: Area, _: Layout, shot: &Shot) {
    let map = Map::new(area, shot.position.disk_count());
    canvas.add(&map.shortest(&shot.trail).marked(shot.position));
}

/// Where there is height to spare, a note goes under the board and leaves it the full width.
fn cut_beside(area: &mut Area, width: i32, height: i32) -> Area {
    if area.height() - height >= area.width() / 4 {
        area.cut_bottom(height)
    } else {
        area.cut_right(width)
    }
}

/// The calls under way as move number `made` is made; before the first, only the outermost.
fn calls_at(job: Job, made: u8) -> Vec<Job, 4> {
    let (mut calls, mut moves_to_go) = (Vec::new(), made);
    let _ = textbook::recursive(job, |task, depth| {
        calls.truncate(depth.into());
        match task {
            Task::Job(call) => _ = calls.push(call),
            Task::Move(_) => moves_to_go -= 1,
        }
        if moves_to_go == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    calls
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
