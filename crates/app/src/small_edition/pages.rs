//! Drawing the screens that are all words.

use hanoi_core::PegCount;
use hanoi_display::Typeface;

use super::{
    line::Line,
    picture::{HEIGHT, Picture, WIDTH},
};
use crate::{
    context::Context,
    mode::Mode,
    session::{Session, Win},
    settings::Controls,
};

const BODY: Typeface = Typeface::PIXEL_BODY;
const SMALL: Typeface = Typeface::PIXEL_SMALL;
const CENTER: i32 = WIDTH / 2;
const BUTTON_HEIGHT: i32 = 11;

pub fn title(picture: &mut Picture, title: &str) {
    picture.centered_text(BODY, CENTER, 0, title);
    picture.flip(0, 10, WIDTH, 1);
}

/// A line of small type, counted from the title down.
pub fn line(picture: &mut Picture, number: i32, text: &str) {
    picture.centered_text(SMALL, CENTER, 14 + 8 * number, text);
}

/// One of `count` buttons, which stand in two columns at the foot of the screen.
pub fn button(picture: &mut Picture, index: usize, count: usize, label: &str, is_selected: bool) {
    let rows_below = (count.div_ceil(2) - index / 2) as i32;
    let (left, top) = ((index % 2) as i32 * CENTER, HEIGHT - rows_below * BUTTON_HEIGHT);
    picture.text(BODY, left + 3, top + 2, label);
    if is_selected {
        picture.flip(left, top, CENTER, BUTTON_HEIGHT);
    }
}

pub fn controls(picture: &mut Picture, context: &Context) {
    let how = match context.controls() {
        Controls::Direct => "◀ ● ▶ are pegs A, B and C",
        Controls::Cursor => "◀ ▶ point, ● lifts and drops",
    };
    line(picture, 1, how);
}

/// The size that is being chosen, and its record in each of `modes`.
pub fn size(picture: &mut Picture, disks: u8, modes: &[Mode], context: &Context) {
    let mut size = Line::default();
    size.words("◀ ").number(disks.into()).words(" disks ▶");
    picture.centered_text(BODY, CENTER, 14, size.as_str());
    for (&mode, row) in modes.iter().zip((28..).step_by(19)) {
        let best = context.store.saved().records.best(mode, disks);
        let (mut heading, mut figures) = (Line::default(), Line::default());
        let stars = best.map_or(0, |best| best.stars(PegCount::Three, disks));
        heading.words(mode.title()).letter(' ').stars(stars);
        match best {
            Some(best) => {
                let unit = if mode.is_stacked() { " moves, " } else { " wasted, " };
                figures.number(best.count(mode, disks)).words(unit).time(best.millis)
            }
            None => figures.words("No record yet"),
        };
        picture.centered_text(SMALL, CENTER, row, heading.as_str());
        picture.centered_text(SMALL, CENTER, row + 8, figures.as_str());
    }
}

/// `● starts`, or the like.
pub fn prompt(picture: &mut Picture, text: &str) {
    picture.centered_text(BODY, CENTER, HEIGHT - BODY.height(), text);
}

pub fn result(picture: &mut Picture, win: Win, session: &Session) {
    let attempt = session.attempt();
    let [mut heading, mut figures, mut waste] = [(); 3].map(|()| Line::default());
    title(picture, heading.words(win.title()).letter(' ').stars(win.stars).as_str());
    figures.number(attempt.game.moves()).words(" moves in ").time(attempt.millis);
    line(picture, 0, figures.as_str());
    if attempt.helped {
        waste.words("With help, so no record");
    } else {
        waste.number(attempt.wasted()).words(" wasted");
    }
    line(picture, 1, waste.as_str());
}
