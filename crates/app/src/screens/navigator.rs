//! Which screen is showing, and the ways from one to another.

use core::fmt;

use hanoi_core::Position;

use super::{
    confirm::Confirm,
    main_menu::MainMenu,
    play::PlayScreen,
    reader::Reader,
    table::{Kind, MenuItem, Screen},
};
use crate::{
    content::{Book, NewGame},
    io::Notice,
    session::Session,
    ui::{Context, Labels, Place, View},
};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there are only ever two")]
enum Popup {
    Reader(Reader),
    Confirm(Confirm),
}

impl Popup {
    fn view(&self) -> &dyn View {
        match self {
            Self::Reader(view) => view,
            Self::Confirm(view) => view,
        }
    }

    fn view_mut(&mut self) -> &mut dyn View {
        match self {
            Self::Reader(view) => view,
            Self::Confirm(view) => view,
        }
    }
}

/// Tells one set of buttons from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buttons {
    screen: Option<Kind>,
    labels: Labels,
    /// A result has its labels during the celebration, and a selection only once it shows.
    has_selection: bool,
}

/// Four layers. The topmost that is present has the display, the input and the time; those below
/// keep their place for the player's return.
#[derive(Clone, Debug)]
pub struct Navigator {
    menu: MainMenu<MenuItem>,
    screen: Option<Screen>,
    popup: Option<Popup>,
    /// Trouble with saving, which stays in front until the player has answered it.
    warning: Option<Popup>,
}

impl Navigator {
    pub const fn new(menu: &'static [MenuItem]) -> Self {
        Self { menu: MainMenu::new(menu), screen: None, popup: None, warning: None }
    }

    pub fn top(&self) -> &dyn View {
        match (self.top_popup(), &self.screen) {
            (Some(popup), _) => popup.view(),
            (None, Some(screen)) => screen.view(),
            (None, None) => &self.menu,
        }
    }

    pub fn top_mut(&mut self) -> &mut dyn View {
        match (self.warning.as_mut().or(self.popup.as_mut()), &mut self.screen) {
            (Some(popup), _) => popup.view_mut(),
            (None, Some(screen)) => screen.view_mut(),
            (None, None) => &mut self.menu,
        }
    }

    pub fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        match (self.top_popup(), &self.screen) {
            (Some(Popup::Reader(view)), _) => view.narrate(f, context),
            (Some(Popup::Confirm(view)), _) => view.narrate(f, context),
            (None, Some(screen)) => screen.narrate(f, context),
            (None, None) => self.menu.narrate(f, context),
        }
    }

    pub fn buttons(&self, context: &Context) -> Buttons {
        Buttons {
            screen: self.screen.as_ref().map(Screen::kind),
            labels: self.top().labels(context),
            has_selection: self.top().selected_label(context).is_some(),
        }
    }

    pub const fn has_popup(&self) -> bool {
        self.popup.is_some() || self.warning.is_some()
    }

    pub const fn is_at_menu(&self) -> bool {
        !self.has_popup() && self.screen.is_none()
    }

    /// Whether a press goes to the pegs of a game.
    pub fn is_on_board(&self) -> bool {
        !self.has_popup() && self.play_screen().is_some_and(PlayScreen::is_in_play)
    }

    pub fn is_arranging(&self) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.kind() == Kind::Editor)
    }

    pub fn session(&self) -> Option<&Session> {
        self.play_screen().map(PlayScreen::session)
    }

    /// How long until Watch moves, if it is running and in front.
    pub fn millis_to_watched_move(&self) -> Option<u32> {
        self.session().filter(|_| !self.has_popup())?.millis_to_watched_move()
    }

    pub fn play_screen_mut(&mut self) -> Option<&mut PlayScreen> {
        self.screen.as_mut()?.play_mut()
    }

    pub fn refresh(&mut self, context: &Context) {
        let popups = self.popup.iter_mut().chain(&mut self.warning).map(Popup::view_mut);
        for view in self.screen.iter_mut().map(Screen::view_mut).chain(popups) {
            view.refresh(context);
        }
    }

    /// Closes what a newly loaded save makes out of date: any trouble with saving, and any question
    /// about a saved game. Gives the new game that such a question was holding back.
    pub fn withdraw_questions(&mut self) -> Option<NewGame> {
        self.warning = None;
        match self.popup.take_if(|popup| matches!(popup, Popup::Confirm(_)))? {
            Popup::Confirm(question) => question.offered_game(),
            Popup::Reader(_) => None,
        }
    }

    /// Closes the top layer.
    pub fn back(&mut self) {
        if self.warning.take().or_else(|| self.popup.take()).is_none() {
            self.return_to_menu();
        }
    }

    pub fn return_to_menu(&mut self) {
        if self.session().is_some_and(|it| it.mode().slot().is_some() && !it.game().is_solved()) {
            self.menu.select_continue();
        }
        self.show(None);
    }

    /// A mode with an unfinished game opens on the question of resuming it.
    pub fn open_row(&mut self, row: usize, context: &Context) {
        let Some(item) = self.menu.table.get(row) else { return };
        self.show(Some((item.open)(context)));
        self.popup = item.slot.and_then(|slot| Confirm::resume(slot, context)).map(Popup::Confirm);
    }

    /// Goes to the main menu instead if none of its rows leads to `place`.
    pub fn open(&mut self, place: Place, context: &Context) {
        self.show(self.menu.table.iter().find_map(|item| (item.follow)(place, context)));
    }

    pub fn show_arrangement(&mut self, position: Position, context: &Context) {
        if !self.is_arranging() {
            self.open(Place::Editor(position), context);
        }
    }

    pub fn play(&mut self, session: Session, context: &Context) {
        self.show(Some(Screen::of_game(PlayScreen::new(session, context))));
    }

    pub fn read(&mut self, book: &'static Book, context: &Context) {
        self.popup = Some(Popup::Reader(Reader::new(book, context)));
    }

    pub fn ask_to_replace(&mut self, new_game: NewGame) {
        self.popup = Some(Popup::Confirm(Confirm::replace(new_game)));
    }

    pub fn warn(&mut self, book: &'static Book, context: &Context) {
        self.warning = Some(Popup::Reader(Reader::new(book, context)));
    }

    pub fn ask_to_erase(&mut self, notice: Notice) {
        self.warning = Some(Popup::Confirm(Confirm::erase(notice)));
    }

    fn show(&mut self, screen: Option<Screen>) {
        (self.screen, self.popup) = (screen, None);
    }

    fn top_popup(&self) -> Option<&Popup> {
        self.warning.as_ref().or(self.popup.as_ref())
    }

    fn play_screen(&self) -> Option<&PlayScreen> {
        self.screen.as_ref()?.play()
    }
}
