//! The end of a game: a celebration on the board, and then the result with what to do next.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::{Peg, Position, Trail};
use hanoi_display::{Area, Button, Canvas, Layout, Toolbar, Value};
use heapless::Vec;

use super::{
    controls,
    summary::{self, Summary},
};
use crate::{
    content::{MOST_FOUR_PEG_DEAL, Mode, NewGame},
    io::{Animation, Input, PointerLook},
    save::Win,
    session::{Command, Session},
    ui::{
        Context, Go, Labels,
        frame::{self, FRAME_MILLIS, Frame},
        list::Selection,
        play_areas,
    },
};

/// Milliseconds from the winning move to the result, without animation and with it.
const SHORT_CELEBRATION: u32 = 900;
const LONG_CELEBRATION: u32 = 1800;
/// The last disk lands before anything is thrown.
const LANDING: u32 = 200;

/// The same kind of game with one more disk, if there is one and it fits.
fn next_size(session: &Session, layout: Layout) -> Option<NewGame> {
    let (mode, start) = (session.mode(), session.game().start());
    let stack = Position::stack(start.peg_count(), start.disk_count() + 1, Peg::A).ok()?;
    let can_deal = mode != Mode::FourPegDeal || stack.disk_count() <= MOST_FOUR_PEG_DEAL;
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

/// A new chapter opens on its map, and so on its idea.
fn next_puzzle(mode: Mode) -> Option<Go> {
    let Mode::Puzzle(id) = mode else { return None };
    Some(match id.next() {
        Some(next) if next.chapter() == id.chapter() => Go::Offer(NewGame::puzzle(next)),
        Some(next) => Go::menu_of(Mode::Puzzle(next)),
        None => Go::menu_of(Mode::Endless(id.chapter())),
    })
}

/// What there is to do next. The last is the one that is selected.
fn items(session: &Session, context: &Context) -> Vec<(&'static &'static str, Go), 4> {
    let mode = session.mode();
    let can_share = matches!(mode, Mode::Daily(_)) && context.front_end.offers_sharing;
    let items = [
        Some((&"Again", Go::Apply(Command::Reset))),
        Some((&"Menu", Go::menu_of(mode))),
        mode.can_shuffle().then_some((&"Shuffle", Go::Apply(Command::Shuffle))),
        can_share.then_some((&"Share", Go::Share)),
        next_size(session, context.layout).map(|new_game| (&"Next size", Go::Offer(new_game))),
        next_puzzle(mode).map(|go| (&"Next", go)),
    ];
    items.into_iter().flatten().filter(|_| session.can_be_left()).collect()
}

/// The streak that a daily deal has added to.
fn streak(session: &Session, context: &Context) -> Option<u32> {
    let Mode::Daily(date) = session.mode() else { return None };
    (!session.progress().is_late).then(|| context.saved.streaks.up_to(date))
}

/// With words as long as the buttons have room for.
fn buttons(session: &Session, toolbar: Area, context: &Context) -> Vec<Button<'static>, 4> {
    let items = items(session, context);
    let width = toolbar.width() / items.len().max(1) as i32;
    let face = |&(label, go): &(&'static &'static str, Go)| match go {
        Go::Apply(Command::Shuffle) if width < 28 => Button::Text(&"Deal"),
        Go::Offer(_) if width < 58 && !context.layout.is_smooth() => Button::Text(&"Next"),
        _ => Button::Text(label),
    };
    items.iter().map(face).collect()
}

#[derive(Clone, Debug)]
pub struct ResultView {
    win: Win,
    /// The best way from the start, for the map.
    shortest: Trail,
    /// Milliseconds since the winning move, up to the end of the celebration.
    age: u32,
    celebration_length: u32,
    selection: Selection,
    /// Whether the player has moved the selection, and so has heard the result.
    is_browsing: bool,
}

impl ResultView {
    pub fn new(win: Win, session: &Session, context: &Context) -> Self {
        let (game, is_still) = (session.game(), context.animation() == Animation::None);
        Self {
            win,
            shortest: Trail::between(game.start(), game.goal(), game.rules()),
            age: 0,
            celebration_length: if is_still { SHORT_CELEBRATION } else { LONG_CELEBRATION },
            selection: Selection(items(session, context).len().saturating_sub(1)),
            is_browsing: false,
        }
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
        let Win { stars, beaten, previous_best } = self.win;
        // A first win is a record, but has beaten nothing.
        let beaten = previous_best.map(|_| (beaten.fewest, beaten.fastest));
        match beaten {
            _ if session.is_blind() => "Solved",
            Some((true, true)) => "Best yet!",
            Some((true, false)) => "Fewest yet!",
            Some((false, true)) => "Fastest yet!",
            _ if stars == 3 => "Perfect!",
            _ => "Solved!",
        }
    }

    pub fn advance(&mut self, millis: u32) {
        self.age = self.age.saturating_add(millis).min(self.celebration_length);
    }

    pub fn next_change(&self, context: &Context) -> Option<u32> {
        let left = self.celebration_length - self.age;
        let is_still = context.animation() == Animation::None;
        (left > 0).then_some(if is_still { left } else { left.min(FRAME_MILLIS) })
    }

    /// The buttons can be chosen by name during the celebration too.
    pub fn labels(session: &Session, context: &Context) -> Labels {
        items(session, context).iter().map(|&(label, _)| *label).collect()
    }

    pub fn choose(place: usize, session: &Session, context: &Context) -> Option<Go> {
        items(session, context).get(place).map(|&(_, go)| go)
    }

    pub fn selected_label(&self, session: &Session, context: &Context) -> Option<&'static str> {
        Self::labels(session, context).get(self.selection.0).copied().filter(|_| self.is_showing())
    }

    pub fn input(&mut self, input: Input, session: &Session, context: &Context) -> Option<Go> {
        if !self.is_showing() {
            // While the board still shows, a press is aimed at that, and only hurries it away.
            if input.is_press() {
                self.age = self.celebration_length;
            }
        } else if session.can_be_left() {
            let frame = Frame::new(context.layout);
            let (_, area) = areas(&frame, context.layout);
            let (buttons, before) = (buttons(session, area, context), self.selection.0);
            let toolbar = Toolbar::new(area, context.layout, &buttons, None);
            let chosen = self.selection.in_toolbar(&toolbar, buttons.len(), input);
            self.is_browsing |= self.selection.0 != before;
            if let Some(place) = chosen {
                return Self::choose(place, session, context);
            }
            if frame.is_back(input) {
                return Some(Go::menu_of(session.mode()));
            }
        }
        match input {
            Input::Press(key) if session.can_be_left() => controls::short_cut(key).map(Go::Apply),
            _ => None,
        }
    }

    pub fn pointer_look(&self, point: Point, session: &Session, context: &Context) -> PointerLook {
        if !self.is_showing() || !session.can_be_left() {
            return PointerLook::Plain;
        }
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let ((_, toolbar), count) = (areas(&frame, layout), items(session, context).len());
        frame.look(point, frame::button_at(toolbar, layout, count, point).is_some())
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, session: &Session, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let (body, toolbar) = areas(&frame, layout);
        let streak = streak(session, context);
        let summary = Summary { session, win: self.win, shortest: &self.shortest, streak, layout };
        summary.paint(canvas, &frame, body, self.title(session));
        if !session.can_be_left() {
            return;
        }
        canvas.within(toolbar, &|canvas| {
            canvas.add(&Toolbar::new(
                toolbar,
                layout,
                &buttons(session, toolbar, context),
                Some(self.selection.0),
            ));
        });
    }

    /// The words do not change when the celebration ends, so they are read once.
    pub fn narrate(
        &self,
        f: &mut fmt::Formatter<'_>,
        session: &Session,
        context: &Context,
        say_last_move: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let label = Self::labels(session, context).get(self.selection.0).copied();
        if self.is_browsing {
            return f.write_str(label.unwrap_or_default());
        }
        let (game, time) = (session.game(), Value::Time(session.progress().millis));
        say_last_move(f)?;
        write!(f, " {} {} moves in {time}.", self.title(session), game.moves())?;
        if !session.is_blind() {
            write!(f, " The minimum is {}. {} of 3 stars.", game.minimum(), self.win.stars)?;
        }
        if let Some(remark) = summary::remark(self.win, session) {
            write!(f, " {remark}.")?;
        }
        if let Some(days) = streak(session, context) {
            write!(f, " The streak is {days}.")?;
        }
        label.map_or(Ok(()), |label| write!(f, " {label}"))
    }
}
