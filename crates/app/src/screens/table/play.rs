//! Lifting, dropping, hints and undo.

use embedded_graphics::prelude::Point;
use hanoi_core::{MoveError, Peg};
use hanoi_display::{BoardView, Button, Place, Toolbar};

use super::{
    Note, Table,
    areas::Areas,
    hand::{Drag, FULL_FLIGHT},
};
use crate::{Event, Game, Input, Key, context::Context};

const BUTTON_KEYS: [Key; 4] = [Key::Hint, Key::Undo, Key::Watch, Key::Pause];

impl Table {
    /// The footer's buttons, for a pointer.
    pub(super) fn buttons(&self) -> [Button<'static>; BUTTON_KEYS.len()] {
        let hint = if self.hint.is_some() { &"Play it" } else { &"Hint" };
        [hint, &"Undo", &"Watch", &"Pause"].map(|label| Button::Text(label))
    }

    pub(super) fn play_input(&mut self, input: Input, context: &mut Context) {
        let areas = Areas::new(context.layout, self.is_lesson());
        let board = BoardView::new(areas.board, self.position);
        let buttons = self.buttons();
        let toolbar = Toolbar::new(areas.footer, context.layout, &buttons, None);
        let button = context.pointer.and_then(|point| toolbar.button_at(point));
        // A message covers the buttons until the pointer comes to one afresh.
        let arrived = core::mem::replace(&mut self.hovered, button) != button;
        let unseen = arrived && (self.note.is_some() || self.is_lesson());
        self.reaching = button.is_some() && (self.reaching || arrived) && !input.is_press();
        if input.is_press() {
            self.note = None;
        }
        if self.answer_input(input, &board) {
            return;
        }
        // A drag that strays above, below or beside the board still means the nearest peg.
        let nearest = |point: Point| {
            let x = point.x.min(areas.board.right() - 1).max(areas.board.left());
            board.peg_at(Point::new(x, areas.board.top()))
        };
        match input {
            Input::Press(key) => self.press(key, context),
            Input::PointerDown(point) => match (board.peg_at(point), button) {
                (Some(peg), _) => {
                    self.use_peg(peg, context);
                    let lifted = self.hand.held.is_some_and(|held| held.from == peg);
                    self.hand.drag = if lifted { Drag::Pressed } else { Drag::None };
                }
                // A finger gives no warning, so its first touch only uncovers the buttons.
                (None, Some(_)) if unseen => self.reaching = true,
                (None, Some(button)) => {
                    self.press(BUTTON_KEYS[button % BUTTON_KEYS.len()], context)
                }
                (None, None) if point.y < areas.board.top() => self.pause(context),
                (None, None) => {}
            },
            Input::PointerMove(point) if self.hand.drag == Drag::None => {
                board.peg_at(point).into_iter().for_each(|peg| self.hand.point_at(peg));
            }
            Input::PointerMove(point) => self.drag(point, nearest(point)),
            Input::PointerUp(point) => self.release(nearest(point), context),
            Input::Repeat(_) => {}
        }
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        let pegs = self.position.peg_count();
        self.hand.drag = Drag::None;
        match key {
            Key::Left => self.hand.point_at(pegs.left_of(self.hand.cursor)),
            Key::Right => self.hand.point_at(pegs.right_of(self.hand.cursor)),
            Key::Select => self.use_peg(self.hand.cursor, context),
            Key::Peg(peg) if pegs.contains(peg) => self.use_peg(peg, context),
            Key::Peg(peg) => self.refuse(MoveError::NoSuchPeg(peg), context),
            Key::Back if self.hand.held.is_some() => self.hand.put_back(),
            Key::Back | Key::Pause => self.pause(context),
            Key::Up => self.short_cut(Key::Hint, context),
            Key::Down => self.short_cut(Key::Undo, context),
            _ => self.short_cut(key, context),
        }
    }

    /// Lifts from `peg`, or drops on it. After a refused drop the disk is still in the hand.
    fn use_peg(&mut self, peg: Peg, context: &mut Context) {
        self.hand.cursor = peg;
        let Some(held) = self.hand.held else {
            return match self.position.top(peg) {
                Some(disk) => self.hand.lift(disk, peg),
                None => self.refuse(MoveError::EmptyPeg(peg), context),
            };
        };
        if held.from == peg {
            return self.hand.put_back();
        }
        match self.position.clone().play(held.from, peg).map(|step| self.correct(step)) {
            Err(error) => self.refuse(error, context),
            Ok(Some(correction)) => self.note = Some(Note::Correction(correction)),
            Ok(None) => {
                self.hand.drop_on(peg);
                self.make_move(context, &|game| game.play(held.from, peg).ok());
            }
        }
        self.hand.point_at(peg);
    }

    fn refuse(&mut self, error: MoveError, context: &mut Context) {
        self.note = Some(Note::Illegal(error));
        context.report(Event::Refused(error));
    }

    fn drag(&mut self, point: Point, peg: Option<Peg>) {
        self.hand.cursor = peg.unwrap_or(self.hand.cursor);
        if peg != self.hand.held.map(|held| held.from) {
            self.hand.drag = Drag::Away;
        }
        self.hand.carry(Place::At(point));
    }

    fn release(&mut self, peg: Option<Peg>, context: &mut Context) {
        let home = self.hand.held.map(|held| held.from);
        match (core::mem::replace(&mut self.hand.drag, Drag::None), peg) {
            (Drag::None, _) => {}
            // A click: the disk waits above its peg for a second one.
            (Drag::Pressed, Some(peg)) if Some(peg) == home => self.hand.point_at(peg),
            (_, peg) => {
                peg.into_iter().for_each(|peg| self.use_peg(peg, context));
                self.hand.put_back();
            }
        }
    }

    /// Shows the best move or, if that has been done, plays it.
    pub(super) fn hint(&mut self, context: &mut Context) {
        if self.hint.is_some() {
            self.show_move(context, Game::play_best, FULL_FLIGHT);
        } else {
            self.hint = self.position.hint();
            self.note = self.hint.map(Note::Hint);
            self.mark_assisted(context);
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if !self.show_move(context, Game::undo, FULL_FLIGHT) {
            self.note = Some(Note::Plain("There is no move to undo."));
        }
    }

    /// Makes and animates a move for the player, and says whether there was one.
    pub(super) fn show_move(
        &mut self,
        context: &mut Context,
        change: fn(&mut Game) -> Option<hanoi_core::Move>,
        duration: u32,
    ) -> bool {
        self.make_move(context, &change).map(|step| self.hand.show(step, duration)).is_some()
    }
}
