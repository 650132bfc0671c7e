//! The end of a game: a celebration on the board, and then the result with what to do next.

use core::fmt;

use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::{Area, Button, Canvas, Layout, Toolbar, Trail, Value};
use heapless::Vec;

use super::{pause::Choice, summary::Summary};
use crate::{
    context::Context,
    controls, exact,
    input::Input,
    mode::{Mode, NewGame},
    session::{Command, Session, Win},
    settings::{Animation, Controls},
    ui::{
        frame::{self, FRAME_MILLIS, Frame},
        list::{Ring, Selection},
        play_areas,
    },
};

/// Milliseconds from the winning move to the result. Scripts for the cursor controls wait out the first.
const SHORT_CELEBRATION: u32 = 900;
const LONG_CELEBRATION: u32 = 1800;
/// The last disk lands before anything is thrown.
const LANDING: u32 = 200;

/// The same kind of game with one more disk, if there is one and it fits.
fn next_size(session: &Session, layout: Layout) -> Option<NewGame> {
    let (mode, start) = (session.attempt().mode, session.game().start());
    let stack = Position::stack(start.peg_count(), start.disk_count() + 1, Peg::A).ok()?;
    let can_deal = mode != Mode::FourPegDeal || stack.disk_count() <= exact::MOST_FOUR_PEG_DEAL;
    let is_offered = mode.has_sizes() && can_deal && play_areas::require_fit(layout, stack).is_ok();
    is_offered.then(|| NewGame::new(mode, stack))
}

/// The areas of the summary and of the toolbar under it.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let mut body = frame.body;
    let toolbar = if layout.is_compact() {
        body.cut_bottom(frame::line_height(layout))
    } else {
        frame.footer
    };
    (body, toolbar)
}

#[derive(Clone, Debug)]
pub struct ResultView {
    win: Win,
    /// On three pegs, the best way from the start to the last peg.
    shortest: Option<Trail>,
    next_size: Option<NewGame>,
    /// Milliseconds since the winning move, up to the end of the celebration.
    age: u32,
    celebration_length: u32,
    selection: Selection,
}

impl ResultView {
    pub fn new(win: Win, session: &Session, context: &Context) -> Self {
        let (game, is_direct) = (session.game(), context.controls() == Controls::Direct);
        let is_to_last_peg = game.goal().disks().all(|(_, peg)| peg == PegCount::Three.last());
        let is_long = is_direct && context.animation() != Animation::None;
        let mut result = Self {
            win,
            shortest: is_to_last_peg.then(|| Trail::shortest(game.start())),
            next_size: next_size(session, context.layout),
            age: 0,
            celebration_length: if is_long { LONG_CELEBRATION } else { SHORT_CELEBRATION },
            selection: Selection(0),
        };
        if is_direct && result.next_size.is_some() {
            result.selection = Selection(result.items(session).len() - 1);
        }
        result
    }

    fn items(&self, session: &Session) -> Vec<(&'static &'static str, Choice), 4> {
        let items = [
            Some((&"Again", Choice::Apply(Command::Reset))),
            Some((&"Menu", Choice::Quit)),
            session
                .attempt()
                .mode
                .can_shuffle()
                .then_some((&"Shuffle", Choice::Apply(Command::Shuffle))),
            self.next_size.map(|new_game| (&"Next size", Choice::Start(new_game))),
        ];
        items.into_iter().flatten().filter(|_| session.can_be_left()).collect()
    }

    /// With words as long as the buttons have room for.
    fn buttons(&self, session: &Session, toolbar: Area) -> Vec<Button<'static>, 4> {
        let items = self.items(session);
        let width = toolbar.width() / items.len().max(1) as i32;
        let face = |&(label, choice): &(&'static &'static str, Choice)| match choice {
            Choice::Apply(Command::Shuffle) if width < 28 => Button::Text(&"Deal"),
            Choice::Start(_) if width < 58 => Button::Text(&"Next"),
            _ => Button::Text(label),
        };
        items.iter().map(face).collect()
    }

    pub const fn is_showing(&self) -> bool {
        self.age == self.celebration_length
    }

    /// How far the celebration has gone, from 0 to 255.
    pub fn celebration(&self, session: &Session, context: &Context) -> Option<u8> {
        let time = self.age.checked_sub(LANDING)? * 255 / (self.celebration_length - LANDING);
        (context.animation() != Animation::None && session.game().moves() > 0).then_some(time as u8)
    }

    pub fn title(&self, session: &Session) -> &'static str {
        if session.is_blind() { "Solved" } else { self.win.title() }
    }

    pub fn advance(&mut self, millis: u32) {
        self.age = self.age.saturating_add(millis).min(self.celebration_length);
    }

    pub fn next_change(&self, context: &Context) -> Option<u32> {
        let left = self.celebration_length - self.age;
        let is_still = context.animation() == Animation::None;
        (left > 0).then_some(if is_still { left } else { left.min(FRAME_MILLIS) })
    }

    pub fn selected_label(&self, session: &Session) -> Option<&'static str> {
        self.items(session)
            .get(self.selection.0)
            .filter(|_| self.is_showing())
            .map(|&(label, _)| *label)
    }

    pub fn input(&mut self, input: Input, session: &Session, context: &Context) -> Option<Choice> {
        if !self.is_showing() {
            // While the board still shows, a press is aimed at that, and only hurries it away.
            if input.is_press() {
                self.age = self.celebration_length;
            }
        } else if session.can_be_left() {
            let (frame, items) = (Frame::new(context.layout), self.items(session));
            let (_, area) = areas(&frame, context.layout);
            let buttons = self.buttons(session, area);
            let toolbar = Toolbar::new(area, context.layout, &buttons, None);
            let ring =
                Ring::of(items.len()).with_added(self.next_size.iter().len(), context.controls());
            if let Some(button) = self.selection.in_toolbar(&toolbar, ring, input) {
                return Some(items[button].1);
            }
            if frame.is_back(input) {
                return Some(Choice::Quit);
            }
        }
        match input {
            Input::Press(key) if session.can_be_left() => {
                controls::short_cut(key).map(Choice::Apply)
            }
            _ => None,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, session: &Session, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let (body, toolbar) = areas(&frame, layout);
        let summary = Summary { session, win: self.win, shortest: self.shortest.as_ref(), layout };
        summary.paint(canvas, &frame, body, self.title(session));
        if !session.can_be_left() {
            return;
        }
        canvas.within(toolbar, &|canvas| {
            canvas.add(&Toolbar::new(
                toolbar,
                layout,
                &self.buttons(session, toolbar),
                Some(self.selection.0),
            ));
        });
    }

    pub fn narrate(&self, f: &mut fmt::Formatter<'_>, session: &Session) -> fmt::Result {
        let (game, time) = (session.game(), Value::Time(session.attempt().millis));
        write!(f, "{} {} moves in {time}.", self.title(session), game.moves())?;
        if !session.is_blind() {
            write!(f, " The minimum is {}. {} of 3 stars.", game.minimum(), self.win.stars)?;
        }
        if session.attempt().helped {
            f.write_str(" With help, so no record.")?;
        }
        self.selected_label(session).map_or(Ok(()), |label| write!(f, " {label}"))
    }
}
