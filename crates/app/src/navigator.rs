//! Which screen is showing, and the ways from one to another.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::Error;
use hanoi_display::Canvas;

use crate::{
    context::Context,
    event::{Event, Notice},
    input::{Input, Key},
    lessons::{Book, messages},
    mode::{Mode, NewGame},
    screens::{Confirm, MainMenu, MenuItem, PlayScreen, Reader, Screen},
    session::Session,
    sound::Cue,
    ui::{Go, View, play_areas},
};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Popup {
    Reader(Reader),
    Confirm(Confirm),
}

/// Three layers. The topmost that is present has the display, the input and the time; those below
/// keep their place for the player's return.
#[derive(Clone, Debug)]
pub struct Navigator {
    menu: MainMenu<MenuItem>,
    screen: Option<Screen>,
    popup: Option<Popup>,
}

impl Navigator {
    pub const fn new(menu: &'static [MenuItem]) -> Self {
        Self { menu: MainMenu::new(menu), screen: None, popup: None }
    }

    pub fn start_over(&mut self) {
        self.menu.select_continue();
        self.screen = None;
        self.popup = None;
    }

    pub fn notify(&mut self, notice: Notice, context: &Context) {
        self.read(messages::about(notice), context);
    }

    pub fn offer_to_erase(&mut self) {
        self.popup = Some(Popup::Confirm(Confirm::erase()));
    }

    pub fn start_game(&mut self, new_game: NewGame, context: &mut Context) -> Result<(), Error> {
        play_areas::require_room(context.layout, new_game)?;
        self.play(Session::start(new_game, context)?, context);
        Ok(())
    }

    pub fn offer_game(&mut self, new_game: NewGame, context: &mut Context) -> Result<(), Error> {
        play_areas::require_room(context.layout, new_game)?;
        if new_game.is_aside || !context.store.saved().has_game_to_lose() {
            return self.start_game(new_game, context);
        }
        self.popup = Some(Popup::Confirm(Confirm::replace(new_game)));
        Ok(())
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        // The board has sounds of its own.
        let is_on_board =
            self.popup.is_none() && self.play_screen().is_some_and(PlayScreen::is_in_play);
        if input.is_press() && !is_on_board {
            context.cue = Some(Cue::Menu);
        }
        let go = match input {
            Input::Press(Key::Help) if self.popup.is_none() => {
                let is_blind = self.session().is_some_and(Session::is_blind);
                Go::Read(if is_blind { &messages::BLIND_KEYS } else { &messages::KEYS })
            }
            _ => self.top_mut().input(input, context),
        };
        self.go(go, context);
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        self.top().paint(canvas, context);
    }

    pub fn advance(&mut self, millis: u32, context: &mut Context) {
        self.top_mut().advance(millis, context);
    }

    pub fn next_change(&self, context: &Context) -> Option<u32> {
        self.top().next_change(context)
    }

    pub fn fit_layout(&mut self, context: &Context) {
        if let Some(Popup::Reader(reader)) = &mut self.popup {
            reader.fit_layout(context);
        }
    }

    pub fn starts_drag(&self, point: Point, context: &Context) -> bool {
        self.top().starts_drag(point, context)
    }

    pub fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.top().selected_label(context)
    }

    pub fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        match (&self.popup, &self.screen) {
            (Some(Popup::Reader(view)), _) => view.narrate(f, context),
            (Some(Popup::Confirm(view)), _) => view.narrate(f, context),
            (None, Some(screen)) => screen.narrate(f, context),
            (None, None) => self.menu.narrate(f, context),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.popup.is_none() && self.session().is_some_and(Session::is_playing_itself)
    }

    pub fn pause(&mut self, context: &mut Context) {
        if let Some(screen) = self.screen.as_mut().and_then(Screen::play_mut) {
            screen.pause(context);
        }
    }

    pub fn mode(&self) -> Option<Mode> {
        self.session().map(|session| session.attempt().mode)
    }

    fn go(&mut self, go: Go, context: &mut Context) {
        if matches!(go, Go::Stay) {
            return;
        }
        let closed_popup = self.popup.take();
        match go {
            Go::Stay => {}
            Go::Back if closed_popup.is_some() => {}
            Go::Back => self.return_to_menu(),
            Go::MenuRow(row) => {
                self.screen = self.menu.table.get(row).map(|item| (item.open)(context));
            }
            Go::Learn(_) | Go::SetUpLesson(_) | Go::Edit(_) => {
                self.screen = self.menu.table.iter().find_map(|item| (item.follow)(go, context));
            }
            Go::Read(book) => self.read(book, context),
            Go::Continue => {
                if let Some(session) = Session::resume(context) {
                    self.play(session, context);
                }
            }
            Go::Offer(new_game) => {
                if self.offer_game(new_game, context).is_err() {
                    self.read(&messages::TOO_SMALL, context);
                }
            }
            Go::Replace(new_game) => {
                if self.replace_game(new_game, context).is_err() {
                    self.read(&messages::TOO_SMALL, context);
                }
            }
            Go::Erase => {
                context.events.report(Event::EraseChosen);
                context.store.request();
            }
        }
    }

    fn read(&mut self, book: &'static Book, context: &Context) {
        self.popup = Some(Popup::Reader(Reader::new(book, context)));
    }

    fn replace_game(&mut self, new_game: NewGame, context: &mut Context) -> Result<(), Error> {
        play_areas::require_room(context.layout, new_game)?;
        context.store.edit().unfinished = None;
        self.start_game(new_game, context)
    }

    fn play(&mut self, session: Session, context: &Context) {
        self.screen = Some(Screen::of_game(PlayScreen::new(session, context)));
    }

    fn return_to_menu(&mut self) {
        if self.session().is_some_and(Session::is_saved) {
            self.menu.select_continue();
        }
        self.screen = None;
    }

    fn play_screen(&self) -> Option<&PlayScreen> {
        self.screen.as_ref()?.play()
    }

    pub fn session(&self) -> Option<&Session> {
        self.play_screen().map(PlayScreen::session)
    }

    fn top(&self) -> &dyn View {
        match (&self.popup, &self.screen) {
            (Some(Popup::Reader(view)), _) => view,
            (Some(Popup::Confirm(view)), _) => view,
            (None, Some(screen)) => screen.view(),
            (None, None) => &self.menu,
        }
    }

    fn top_mut(&mut self) -> &mut dyn View {
        match (&mut self.popup, &mut self.screen) {
            (Some(Popup::Reader(view)), _) => view,
            (Some(Popup::Confirm(view)), _) => view,
            (None, Some(screen)) => screen.view_mut(),
            (None, None) => &mut self.menu,
        }
    }
}
