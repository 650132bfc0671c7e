//! The board under the player's hand: keys and the pointer become commands, and what the session
//! answers is shown.

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Peg};
use hanoi_display::{BoardView, Button, Canvas, Ink, Place, Toolbar};

use super::{
    hand::{FULL_FLIGHT, Hand},
    note::{Note, paint_message},
};
use crate::{
    context::Context,
    controls::{self, Intent},
    input::{Input, Key},
    lessons::{Advice, Coach},
    session::{Activity, Command, Response, Session, WatchedMove},
    ui::{frame, list, play_areas::PlayAreas},
};

/// Milliseconds from one frame of an animation to the next.
const FRAME: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    None,
    /// The pointer is down, and has not left the disk's own peg: so far this is a click.
    Pressed,
    Away,
}

#[derive(Clone, Debug)]
pub struct Board {
    hand: Hand,
    drag: Drag,
    /// The disk under the cursor while a coach asks for one.
    pointed_disk: Disk,
    note: Option<Note>,
    /// The footer button under the pointer.
    hovered: Option<usize>,
    /// The pointer has come to a button, so the buttons show in place of any message.
    buttons_uncovered: bool,
}

/// The footer's buttons, for a pointer.
fn buttons(session: &Session) -> [(&'static &'static str, Command); 4] {
    [
        (if session.hint().is_some() { &"Play it" } else { &"Hint" }, Command::Hint),
        (&"Undo", Command::Undo),
        (&"Watch", Command::Watch),
        (&"Pause", Command::Pause),
    ]
}

fn is_asked_for_disk(session: &Session) -> bool {
    session.coach().is_some_and(Coach::is_asking_for_disk)
}

impl Board {
    pub const fn new() -> Self {
        Self {
            hand: Hand::new(),
            drag: Drag::None,
            pointed_disk: Disk::SMALLEST,
            note: None,
            hovered: None,
            buttons_uncovered: false,
        }
    }

    pub fn input(&mut self, input: Input, session: &mut Session, context: &mut Context) {
        let areas = PlayAreas::new(context.layout, session.attempt().mode.is_lesson());
        let view = BoardView::new(areas.board, session.position());
        let faces = buttons(session).map(|(label, _)| Button::Text(label));
        let toolbar = Toolbar::new(areas.footer, context.layout, &faces, None);
        let button = context.pointer.and_then(|point| toolbar.button_at(point));
        // A message covers the buttons until the pointer comes to one afresh.
        let arrived = self.hovered != button;
        self.hovered = button;
        let was_covered = arrived && (self.note.is_some() || session.coach().is_some());
        self.buttons_uncovered =
            button.is_some() && (self.buttons_uncovered || arrived) && !input.is_press();
        if input.is_press() {
            self.note = None;
        }
        if is_asked_for_disk(session) && self.pick_disk(input, &view, session, context) {
            return;
        }
        // A drag that strays above, below or beside the board still means the nearest peg.
        let nearest_peg = |point: Point| {
            let x = point.x.min(areas.board.right() - 1).max(areas.board.left());
            view.peg_at(Point::new(x, areas.board.top()))
        };
        match input {
            Input::Press(key) => self.press(key, session, context),
            Input::PointerDown(point) => match (view.peg_at(point), button) {
                (Some(peg), _) => {
                    self.apply(Command::UsePeg(peg), session, context);
                    let lifted = session.lifted_from() == Some(peg);
                    self.drag = if lifted { Drag::Pressed } else { Drag::None };
                }
                // Touch has no hover, so a tap on a message only uncovers the buttons.
                (None, Some(_)) if was_covered => self.buttons_uncovered = true,
                (None, Some(button)) => self.apply(buttons(session)[button].1, session, context),
                (None, None) if point.y < areas.board.top() => {
                    self.apply(Command::Pause, session, context);
                }
                (None, None) => {}
            },
            Input::PointerMove(point) if self.drag == Drag::None => {
                if let Some(peg) = view.peg_at(point) {
                    self.hand.point_at(peg);
                }
            }
            Input::PointerMove(point) => self.drag_to(point, nearest_peg(point), session),
            Input::PointerUp(point) => self.release(nearest_peg(point), session, context),
            Input::Repeat(_) => {}
        }
    }

    /// Gives the session a command, and shows what came of it.
    pub fn apply(&mut self, command: Command, session: &mut Session, context: &mut Context) {
        let response = session.apply(command, context);
        match response {
            Response::Lifted(disk, peg) => self.hand.lift(disk, peg),
            Response::Returned(peg) => self.hand.drop_on(peg),
            Response::Dropped(step) => {
                self.hand.drop_on(step.to);
                self.forget_position();
            }
            Response::Played(step) => {
                self.hand.show(step, FULL_FLIGHT);
                self.forget_position();
            }
            Response::Restarted => {
                self.hand = Hand::new();
                self.forget_position();
            }
            _ => self.note = Note::about(response).or(self.note),
        }
        if session.lifted_from().is_none() {
            self.hand.let_go();
            self.drag = Drag::None;
        }
        match command {
            Command::UsePeg(peg) if session.position().peg_count().contains(peg) => {
                self.hand.point_at(peg);
            }
            Command::Pause => {
                self.note = None;
                self.hand.finish_moving();
            }
            _ => {}
        }
    }

    pub fn show_watched(&mut self, watched: WatchedMove, context: &Context) {
        let period = context.store.saved().watch_speed.millis_a_move();
        self.hand.show(watched.step, (period * 7 / 8).min(2 * FULL_FLIGHT));
        self.hand.advance(watched.millis_ago);
        self.forget_position();
    }

    pub fn advance(&mut self, millis: u32) {
        self.hand.advance(millis);
    }

    pub fn finish_moving(&mut self) {
        self.hand.finish_moving();
    }

    pub fn next_change(&self) -> Option<u32> {
        self.hand.is_moving().then_some(FRAME)
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, session: &Session, areas: &PlayAreas) {
        let playing = matches!(session.activity(), Activity::Playing);
        let marked = (playing && is_asked_for_disk(session)).then_some(self.pointed_disk);
        let view = BoardView::new(areas.board, session.position())
            .cursor((playing && marked.is_none()).then_some(self.hand.cursor))
            .marked(marked)
            .hint(session.hint().map(|hint| hint.step))
            .motion(self.hand.motion());
        canvas.add(&view);
    }

    pub fn paint_footer(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        match (self.note, session.coach()) {
            (Some(note), _) if !self.buttons_uncovered => {
                paint_message(canvas, areas, context.layout, note.ink(), &note);
            }
            (None, Some(coach)) if !self.buttons_uncovered => {
                let advice =
                    Advice { coach, game: session.game(), pointed_disk: self.pointed_disk };
                paint_message(canvas, areas, context.layout, Ink::TEXT, &advice);
            }
            _ => {
                let prompt = match session.lifted_from() {
                    Some(_) => "Select drops it\nBack puts it back",
                    None => "Select lifts a disk\nBack for hints and more",
                };
                let faces = buttons(session).map(|(label, _)| Button::Text(label));
                frame::paint_footer(canvas, context, areas.footer, prompt, &faces);
            }
        }
    }

    /// Drops whatever was about the position before a move.
    fn forget_position(&mut self) {
        self.note = None;
        self.pointed_disk = Disk::SMALLEST;
    }

    fn press(&mut self, key: Key, session: &mut Session, context: &mut Context) {
        self.drag = Drag::None;
        match controls::in_play(key, self.hand.cursor, session) {
            Some(Intent::MoveCursor(peg)) => self.hand.point_at(peg),
            Some(Intent::Apply(command)) => self.apply(command, session, context),
            None => {}
        }
    }

    /// While a coach asks for a disk, the cursor is on disks. Says whether `input` was about that.
    fn pick_disk(
        &mut self,
        input: Input,
        view: &BoardView,
        session: &mut Session,
        context: &mut Context,
    ) -> bool {
        let disks = session.position().disk_count();
        let disk = match input {
            Input::Press(Key::Left | Key::Right) => {
                let index = usize::from(self.pointed_disk.get() - 1);
                Disk::new(list::wrapped(index, input.step().unwrap_or(0), disks.into()) as u8 + 1)
            }
            Input::Press(Key::Select) => Some(self.pointed_disk),
            // The number keys name disks here.
            Input::Press(Key::Peg(peg)) => Disk::new(peg as u8 + 1),
            Input::PointerDown(point) if view.peg_at(point).is_some() => view.disk_at(point),
            Input::PointerMove(point) => view.disk_at(point),
            _ => return false,
        };
        if let Some(disk) = disk.filter(|disk| disk.get() <= disks) {
            self.pointed_disk = disk;
            if matches!(input, Input::Press(Key::Select | Key::Peg(_)) | Input::PointerDown(_)) {
                self.apply(Command::NameDisk(disk), session, context);
            }
        }
        true
    }

    fn drag_to(&mut self, point: Point, peg: Option<Peg>, session: &Session) {
        self.hand.cursor = peg.unwrap_or(self.hand.cursor);
        if peg != session.lifted_from() {
            self.drag = Drag::Away;
        }
        self.hand.carry(Place::At(point));
    }

    fn release(&mut self, peg: Option<Peg>, session: &mut Session, context: &mut Context) {
        let drag = self.drag;
        self.drag = Drag::None;
        match (drag, peg) {
            (Drag::None, _) => {}
            // A click: the disk waits above its peg for a second one.
            (Drag::Pressed, Some(peg)) if session.lifted_from() == Some(peg) => {
                self.hand.point_at(peg);
            }
            _ => {
                if let Some(peg) = peg {
                    self.apply(Command::UsePeg(peg), session, context);
                }
                // A drop that was refused must not leave the disk hanging from no pointer.
                self.apply(Command::PutBack, session, context);
            }
        }
    }
}
