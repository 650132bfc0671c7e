//! What is under the board: buttons for a pointer, or else what the keys do.

use embedded_graphics::prelude::Point;
use hanoi_display::{Button, Canvas, Toolbar};
use heapless::Vec;

use super::controls;
use crate::{
    session::{Command, Session},
    ui::{
        Context,
        frame::{self, Frame},
        play_areas::PlayAreas,
    },
};

pub fn buttons(session: &Session) -> Vec<(&'static &'static str, Command), 4> {
    let hint = if session.hint().is_some() { &"Play it" } else { &"Hint" };
    let is_one_way = !session.game().rules().is_reversible();
    let all = [
        (hint, Command::Hint),
        if is_one_way { (&"Reset", Command::Reset) } else { (&"Undo", Command::Undo) },
        (&"Watch", Command::Watch),
        (&"Pause", Command::Pause),
    ];
    all.into_iter().filter(|&(_, command)| session.offers(command)).collect()
}

/// On a panel, a coach needs the footer to talk in.
pub fn has_buttons(session: &Session, context: &Context) -> bool {
    let layout = context.layout;
    let is_free = layout.is_smooth() || !layout.is_compact() && session.coach().is_none();
    is_free && context.shows_buttons()
}

/// Only a button that is showing can be pressed.
pub fn button_at(
    point: Point,
    areas: &PlayAreas,
    session: &Session,
    context: &Context,
) -> Option<Command> {
    let buttons = buttons(session);
    let place = frame::button_at(areas.footer, context.layout, buttons.len(), point)?;
    buttons.get(place).map(|&(_, command)| command).filter(|_| has_buttons(session, context))
}

pub fn paint(canvas: &mut Canvas<'_>, session: &Session, areas: &PlayAreas, context: &Context) {
    let prompt = prompt(session, context);
    if !has_buttons(session, context) {
        return frame::paint_prompt(canvas, context, areas.footer, prompt);
    }
    canvas.within(areas.footer, &|canvas| {
        let faces: Vec<_, 4> =
            buttons(session).iter().map(|&(label, _)| Button::Text(label)).collect();
        // With a hint showing, the next step is to play it.
        let lit = session.hint().map(|_| 0);
        canvas.add(&Toolbar::new(areas.footer, context.layout, &faces, lit).pointer(context.hover));
    });
    Frame::new(context.layout).paint_keys(canvas, context, prompt);
}

fn prompt(session: &Session, context: &Context) -> &'static str {
    let peg_buttons = controls::has_peg_buttons(context.controls(), session.position().peg_count());
    let hides_hints = !session.is_blind() && !context.shows_buttons();
    match (peg_buttons, session.lifted_from().is_some(), hides_hints) {
        (true, true, _) => "{pegs} drop it on that peg\n{back} puts it back",
        (true, false, true) => "{pegs} lift from that peg\n{back} for hints and more",
        (true, false, false) => "{pegs} lift from that peg\n{back} pauses",
        (false, true, _) => "{select} drops it\n{back} puts it back",
        (false, false, true) => "◀ ▶ and {select} lift a disk\n{back} for hints and more",
        (false, false, false) => "◀ ▶ and {select} lift a disk\n{back} pauses",
    }
}
