//! Which screen is showing, and the ways from one to another.

use hanoi_core::Error;
use hanoi_display::Canvas;

use crate::{
    context::Context,
    event::Notice,
    input::{Input, Key},
    lessons::Book,
    limits::Game,
    mode::NewGame,
    screens::{Confirm, Editor, Learn, MENU, MainMenu, PlayScreen, Reader, Screen, Setup},
    session::Session,
    ui::{Go, View, play_areas},
};

#[derive(Clone, Debug)]
enum Popup {
    Reader(Reader),
    Confirm(Confirm),
}

/// Three layers. The topmost that is present has the display, the input and the time; those below
/// keep their place for the player's return.
#[derive(Clone, Debug)]
pub struct Navigator {
    menu: MainMenu,
    screen: Option<Screen>,
    popup: Option<Popup>,
}

impl Navigator {
    pub const fn new() -> Self {
        Self { menu: MainMenu::new(MENU), screen: None, popup: None }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.popup = Some(Popup::Reader(Reader::new(Book::Notice(notice))));
    }

    pub fn start_game(&mut self, new_game: NewGame, context: &mut Context) -> Result<(), Error> {
        play_areas::require_fit(context.layout, new_game.position)?;
        self.play(Session::start(new_game, context)?);
        Ok(())
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        let go = match input {
            Input::Press(Key::Help) if self.popup.is_none() => Go::Read(Book::Keys),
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

    pub fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.top().selected_label(context)
    }

    /// Whether the solution is playing, which does not count as idle.
    pub fn is_busy(&self) -> bool {
        self.popup.is_none() && self.session().is_some_and(Session::is_playing_itself)
    }

    pub fn pause(&mut self, context: &mut Context) {
        if let Some(Screen::Play(screen)) = &mut self.screen {
            screen.pause(context);
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().map(Session::game)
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
            Go::MenuRow(row) => self.screen = Screen::of_menu_row(row, context),
            Go::Learn(lesson) => self.screen = Some(Screen::Learn(Learn::at(lesson))),
            Go::SetUpLesson(lesson) => {
                self.screen = Some(Screen::LessonSetup(Setup::lesson(lesson, context)));
            }
            Go::Edit(position) => self.screen = Some(Screen::Editor(Editor::new(position))),
            Go::Read(book) => self.popup = Some(Popup::Reader(Reader::new(book))),
            Go::Continue => {
                if let Some(session) = Session::resume(context) {
                    self.play(session);
                }
            }
            // The menus offer only what fits. On a screen too small for any game, nothing happens.
            Go::Offer(new_game) => _ = self.offer_game(new_game, context),
            Go::Replace(new_game) => _ = self.replace_game(new_game, context),
        }
    }

    fn offer_game(&mut self, new_game: NewGame, context: &mut Context) -> Result<(), Error> {
        if new_game.mode.is_lesson() || !context.store.saved().has_game_to_lose() {
            return self.start_game(new_game, context);
        }
        self.popup = Some(Popup::Confirm(Confirm::new(new_game)));
        Ok(())
    }

    fn replace_game(&mut self, new_game: NewGame, context: &mut Context) -> Result<(), Error> {
        play_areas::require_fit(context.layout, new_game.position)?;
        context.store.edit().unfinished = None;
        self.start_game(new_game, context)
    }

    fn play(&mut self, session: Session) {
        self.screen = Some(Screen::Play(PlayScreen::new(session)));
    }

    fn return_to_menu(&mut self) {
        if self.session().is_some_and(Session::is_saved) {
            self.menu.select_continue();
        }
        self.screen = None;
    }

    fn session(&self) -> Option<&Session> {
        match &self.screen {
            Some(Screen::Play(screen)) => Some(screen.session()),
            _ => None,
        }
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
