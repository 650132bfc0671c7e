//! The figures of a game in play, and its name.

use core::fmt::Display;

use hanoi_display::{Area, Canvas, Icon, Ink, Layout, Readout, Stat, Value};
use heapless::Vec;

use crate::{
    session::Session,
    ui::{Context, frame::Frame, names::GameName},
};

/// Whether there is a clock, which has to be redrawn every second.
pub fn shows_clock(context: &Context) -> bool {
    let hidden = context.saved.settings.hides_counts || context.front_end.is_slow_panel;
    !hidden && context.layout.screen().width() >= 128
}

/// Otherwise it is in the title bar or, on a narrow colour panel, on the second line.
const fn is_clock_with_counts(layout: Layout) -> bool {
    layout.is_compact() || !layout.is_smooth() && layout.screen().width() >= 300
}

pub const fn name(session: &Session) -> GameName {
    GameName { mode: session.mode(), disks: session.position().disk_count() }
}

pub fn paint_counts(canvas: &mut Canvas<'_>, mut line: Area, session: &Session, context: &Context) {
    let (layout, progress) = (context.layout, session.progress());
    if progress.helped && !layout.is_smooth() {
        paint_help_badge(canvas, &mut line, layout);
    }
    if context.saved.settings.hides_counts {
        let title = if layout.is_smooth() { "" } else { progress.mode.title() };
        return canvas.text(line, layout.caption().centered(Ink::MUTED), &title);
    }
    let counts =
        Stat::of_game(session.game()).into_iter().take(if session.is_blind() { 1 } else { 3 });
    let clock = Stat::new("", Icon::TIME, Value::Clock(progress.millis)).ink(Ink::MUTED);
    // With help the time sets no record, so the badge takes its place.
    let has_clock = shows_clock(context) && is_clock_with_counts(layout) && !progress.helped;
    let stats: Vec<_, 4> = counts.chain(has_clock.then_some(clock)).collect();
    canvas.add(&Readout::new(line, layout, &stats));
}

/// A smooth screen's title bar: the game's name, and the clock or the badge.
pub fn paint_title(canvas: &mut Canvas<'_>, session: &Session, context: &Context) {
    let (frame, progress) = (Frame::new(context.layout), session.progress());
    let clock = Value::Clock(progress.millis);
    let has_clock = shows_clock(context) && !progress.helped;
    let note: &dyn Display = if has_clock { &clock } else { &"" };
    frame.paint_header(canvas, &name(session), note);
    if progress.helped {
        paint_help_badge(canvas, &mut frame.title_room(), context.layout);
    }
}

/// What a colour panel has under its counts when there is nothing to say: the name or the clock.
pub fn paint_second_line(
    canvas: &mut Canvas<'_>,
    line: Area,
    session: &Session,
    context: &Context,
) {
    let pen = context.layout.caption().left(Ink::MUTED);
    if shows_clock(context) && !is_clock_with_counts(context.layout) {
        canvas.text(line, pen, &Value::Clock(session.progress().millis));
    } else if context.shows_score(session) {
        canvas.text(line, pen, &name(session));
    }
}

/// Cuts its room from the end of `line`.
fn paint_help_badge(canvas: &mut Canvas<'_>, line: &mut Area, layout: Layout) {
    let (face, gap) = (layout.label(), layout.gap());
    let word = if line.width() < 120 { "H" } else { "Helped" };
    let room = line.cut_right(face.width_of(&word) + 2 * layout.radius());
    let badge = room.centered(room.width(), room.height().min(face.height() + gap));
    if layout.is_compact() {
        // The line is no taller than its letters, which would break through a badge's edge.
        canvas.text(badge, face.right(Ink::TEXT), &word);
    } else {
        canvas.fill(badge, layout.radius(), Ink::MUTED);
        canvas.text(badge, face.centered(Ink::CUTOUT), &word);
    }
    let _ = line.cut_right((2 * gap).max(4));
}
