//! The board under the player's hand: keys and the pointer become commands, and what the session
//! answers is shown.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Peg};
use hanoi_display::{BoardView, Place};

use super::{
    captions,
    hand::{FULL_FLIGHT, Hand},
    note::Note,
};
use crate::{
    context::Context,
    controls::{self, Intent},
    input::{Input, Key},
    lessons::{Advice, Coach},
    session::{Activity, Command, Response, Session, WatchedMove},
    settings::Controls,
    ui::{list, phrase, play_areas::PlayAreas, spoken_board::Pegs},
};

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
    /// What the last command did, to be read aloud.
    last_response: Response,
}

fn is_asked_for_disk(session: &Session) -> bool {
    session.coach().is_some_and(Coach::is_asking_for_disk)
}

impl Board {
    pub fn new(context: &Context) -> Self {
        Self {
            hand: Hand::new(context.animation()),
            drag: Drag::None,
            pointed_disk: Disk::SMALLEST,
            note: None,
            last_response: Response::Nothing,
        }
    }

    pub const fn note(&self) -> Option<Note> {
        self.note
    }

    pub fn advice<'a>(&self, session: &'a Session) -> Option<Advice<'a>> {
        session.coach().map(|coach| Advice {
            coach,
            game: session.game(),
            pointed_disk: self.pointed_disk,
        })
    }

    pub fn input(
        &mut self,
        input: Input,
        areas: &PlayAreas,
        session: &mut Session,
        context: &mut Context,
    ) {
        let dismissed = if input.is_press() { self.note.take() } else { None };
        if let Input::PointerDown(point) = input
            && let Some(note) = dismissed.filter(|_| areas.message.contains(point))
        {
            // A click on a message only dismisses it, unless it is on the hint's own button.
            if note.is_hint()
                && context.shows_buttons()
                && captions::play_it_button(areas).contains(point)
            {
                self.apply(Command::Hint, session, context);
            }
            return;
        }
        let view = BoardView::in_layout(areas.board, context.layout, session.position());
        if is_asked_for_disk(session) && self.pick_disk(input, &view, session, context) {
            return;
        }
        // A drag that strays above, below or beside the board still means the nearest peg.
        let nearest_peg = |point: Point| {
            let x = point.x.min(areas.board.right() - 1).max(areas.board.left());
            view.peg_at(Point::new(x, areas.board.top()))
        };
        let peg_under = |point| nearest_peg(point).filter(|_| areas.stage.contains(point));
        match input {
            Input::Press(key) => self.press(key, session, context),
            Input::PointerDown(point) => match peg_under(point) {
                Some(peg) => {
                    self.apply(Command::UsePeg(peg), session, context);
                    let lifted = session.lifted_from() == Some(peg);
                    self.drag = if lifted { Drag::Pressed } else { Drag::None };
                }
                None if point.y < areas.stage.top() => self.apply(Command::Pause, session, context),
                None => self.click_footer(point, areas, session, context),
            },
            Input::PointerMove(point) if self.drag == Drag::None => {
                if let Some(peg) = peg_under(point) {
                    self.hand.point_at(peg);
                }
            }
            Input::PointerMove(point) => self.drag_to(point, nearest_peg(point), session),
            Input::PointerUp(point) => self.release(nearest_peg(point), session, context),
            Input::PointerGone => self.release(None, session, context),
            Input::Repeat(_) => {}
        }
    }

    /// Gives the session a command, and shows what came of it.
    pub fn apply(&mut self, command: Command, session: &mut Session, context: &mut Context) {
        let response = session.apply(command, context);
        match response {
            Response::Lifted(disk, peg) => self.hand.lift(disk, peg),
            Response::Returned(_, peg) => self.hand.drop_on(peg),
            Response::Dropped(step) => {
                self.hand.drop_on(step.to);
                self.forget_position();
            }
            Response::Played(step) => {
                self.hand.show(step);
                self.forget_position();
            }
            Response::Restarted => *self = Self::new(context),
            _ => self.note = Note::about(response).or(self.note),
        }
        if !matches!(response, Response::Nothing) {
            self.last_response = response;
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
        if matches!(response, Response::Refused(_) | Response::Corrected(_)) {
            self.hand.start_shaking();
        }
    }

    pub fn show_watched(&mut self, watched: WatchedMove, context: &Context) {
        let period = context.store.saved().watch_speed.millis_a_move();
        self.hand.show_watched(watched.step, (period * 7 / 8).min(2 * FULL_FLIGHT));
        self.hand.advance(watched.millis_ago);
        self.last_response = Response::Played(watched.step);
        self.forget_position();
    }

    pub fn advance(&mut self, millis: u32) {
        self.hand.advance(millis);
    }

    pub fn finish_moving(&mut self) {
        self.hand.finish_moving();
    }

    pub const fn is_moving(&self) -> bool {
        self.hand.is_moving()
    }

    pub fn view(&self, session: &Session, areas: &PlayAreas, context: &Context) -> BoardView {
        let (position, playing) =
            (session.position(), matches!(session.activity(), Activity::Playing));
        let marked = (playing && is_asked_for_disk(session)).then_some(self.pointed_disk);
        let is_hovered = context.hover.is_some_and(|point| areas.stage.contains(point));
        let has_cursor =
            is_hovered || !controls::has_peg_buttons(context.controls(), position.peg_count());
        let has_signs = context.controls() == Controls::Direct && marked.is_none();
        BoardView::in_layout(areas.board, context.layout, position)
            .goal(session.game().goal())
            .signs(if has_signs {
                phrase::peg_signs(context.front_end.prompts, position.peg_count())
            } else {
                &[]
            })
            .cursor((playing && has_cursor && marked.is_none()).then_some(self.hand.cursor))
            .marked(marked)
            .hint(session.hint())
            .lit_for(self.hand.held_disk())
            .motion(self.hand.motion())
            .shake(self.hand.shake())
    }

    pub fn narrate(
        &self,
        f: &mut fmt::Formatter<'_>,
        session: &Session,
        context: &Context,
    ) -> fmt::Result {
        let game = session.game();
        match (self.note, self.last_response) {
            (Some(note), _) => return write!(f, "{note}"),
            (_, Response::Lifted(disk, peg)) => write!(f, "Lifted disk {disk} from {peg}.")?,
            (_, Response::Returned(disk, peg)) => write!(f, "Disk {disk} is back on {peg}.")?,
            (_, Response::Dropped(step) | Response::Played(step)) => {
                write!(
                    f,
                    "Move {}: disk {} from {} to {}.",
                    game.moves(),
                    step.disk,
                    step.from,
                    step.to
                )?;
                if session.shows_score(context) {
                    write!(f, " {} left.", game.distance())?;
                }
            }
            _ => {
                let (title, disks) = (session.attempt().mode.title(), game.start().disk_count());
                write!(f, "{title}, {disks} disks. {}", Pegs(game))?;
            }
        }
        if !controls::has_peg_buttons(context.controls(), game.start().peg_count()) {
            write!(f, " Peg {}.", self.hand.cursor)?;
        }
        self.advice(session).map_or(Ok(()), |advice| write!(f, " {advice}"))
    }

    /// Only a button that is showing can be pressed.
    fn click_footer(
        &mut self,
        point: Point,
        areas: &PlayAreas,
        session: &mut Session,
        context: &mut Context,
    ) {
        if !context.shows_buttons() || session.coach().is_some() {
            return;
        }
        let buttons = captions::buttons(session);
        let is_hit = |&index: &usize| areas.footer.column(index, buttons.len()).contains(point);
        if let Some(index) = (0..buttons.len()).find(is_hit) {
            self.apply(buttons[index].1, session, context);
        }
    }

    /// Drops whatever was about the position before a move.
    fn forget_position(&mut self) {
        self.note = None;
        self.pointed_disk = Disk::SMALLEST;
    }

    fn press(&mut self, key: Key, session: &mut Session, context: &mut Context) {
        self.drag = Drag::None;
        match controls::in_play(key, context.controls(), self.hand.cursor, session) {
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
