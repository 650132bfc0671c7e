//! Which screen is showing, and the ways from one to another.

mod calculator;
mod chrome;
mod confirm;
mod editor;
mod form;
mod learn;
mod list;
mod main_menu;
mod pages;
mod reader;
mod records;
mod setup;
mod table;

use hanoi_core::{Error, Position};
use hanoi_display::Canvas;

use self::{
    confirm::Confirm,
    editor::Editor,
    learn::Learn,
    main_menu::{Item, MainMenu},
    pages::Book,
    reader::Reader,
    records::RecordsView,
    setup::{Purpose, Setup},
    table::Table,
};
use crate::{
    Game, Input, Key, Notice, context::Context, mode::Mode, save::Unfinished, session::Session,
};

/// A game about to begin. A mode that shuffles takes only the size of `position`, and deals.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    mode: Mode,
    position: Position,
    watch: bool,
}

impl Launch {
    pub const fn play(mode: Mode, position: Position) -> Self {
        Self { mode, position, watch: false }
    }
}

/// Where an input leads.
enum Go {
    Stay,
    /// Closes a pop-up, or returns to the menu that the screen came from.
    Back,
    Setup(Purpose),
    Edit(Position),
    Learn,
    Records,
    Read(Book),
    Continue,
    /// Begins a game, asking first if that would lose another.
    Launch(Launch),
    Replace(Launch),
}

/// A screen: one function takes input, and one draws all of it from its state alone.
trait View {
    fn input(&mut self, input: Input, context: &mut Context) -> Go;
    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context);
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap, and only ever one screen")]
enum Screen {
    /// The menu shows through.
    None,
    Setup(Setup),
    Editor(Editor),
    Records(RecordsView),
    Table(Table),
}

#[derive(Clone, Debug)]
enum Popup {
    Reader(Reader),
    Confirm(Confirm),
}

/// Layers, of which the topmost that is present has the display and the input. Those below keep
/// their place for the player's return.
#[derive(Clone, Debug)]
pub struct Screens {
    menu: MainMenu,
    learn: Option<Learn>,
    screen: Screen,
    popup: Option<Popup>,
}

/// The topmost layer, borrowed as `&` or as `&mut`.
macro_rules! top {
    ($screens:ident, $($borrow:tt)+) => {
        match ($($borrow)+ $screens.popup, $($borrow)+ $screens.screen, $($borrow)+ $screens.learn) {
            (Some(Popup::Reader(view)), ..) => view as $($borrow)+ dyn View,
            (Some(Popup::Confirm(view)), ..) => view,
            (_, Screen::Setup(view), _) => view,
            (_, Screen::Editor(view), _) => view,
            (_, Screen::Records(view), _) => view,
            (_, Screen::Table(view), _) => view,
            (_, Screen::None, Some(view)) => view,
            (_, Screen::None, None) => $($borrow)+ $screens.menu,
        }
    };
}

impl Screens {
    pub const fn new() -> Self {
        Self { menu: MainMenu::at(Item::Continue), learn: None, screen: Screen::None, popup: None }
    }

    pub fn go_home(&mut self) {
        *self = Self::new();
    }

    pub fn notify(&mut self, notice: Notice) {
        self.popup = Some(Popup::Reader(Reader::new(Book::Notice(notice))));
    }

    // These three are out of line so that their copies of a game, half a kilobyte each, are not all
    // on the stack under the search for a four-peg distance.
    #[inline(never)]
    pub fn launch(&mut self, launch: Launch, context: &mut Context) -> Result<(), Error> {
        let Launch { mode, mut position, watch } = launch;
        table::require_fit(context.layout, position)?;
        if mode.can_shuffle() {
            position = context.dealer.deal(position.peg_count(), position.disk_count())?;
        }
        if let Some(table) = self.seat(Session::new(mode, position)?) {
            table.open(watch, context);
        }
        Ok(())
    }

    #[inline(never)]
    fn resume(&mut self, context: &mut Context) -> Option<()> {
        let session = context.saved.unfinished.as_ref()?.restore()?;
        self.seat(session).map(|table| table.resume(context))
    }

    #[inline(never)]
    fn seat(&mut self, session: Session) -> Option<&mut Table> {
        self.screen = Screen::Table(Table::new(session));
        self.table()
    }

    fn table(&mut self) -> Option<&mut Table> {
        if let Screen::Table(table) = &mut self.screen { Some(table) } else { None }
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        top!(self, &).paint(canvas, context);
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        let go = match input {
            Input::Press(Key::Help) if self.popup.is_none() => Go::Read(Book::Keys),
            _ => top!(self, &mut).input(input, context),
        };
        if matches!(go, Go::Stay) || self.popup.take().is_some() && matches!(go, Go::Back) {
            return;
        }
        match go {
            Go::Stay => {}
            Go::Back => self.go_back(),
            Go::Setup(purpose) => self.screen = Screen::Setup(Setup::new(purpose, context)),
            Go::Edit(position) => self.screen = Screen::Editor(Editor::new(position)),
            Go::Learn => self.learn = Some(Learn::default()),
            Go::Records => self.screen = Screen::Records(RecordsView::default()),
            Go::Read(book) => self.popup = Some(Popup::Reader(Reader::new(book))),
            Go::Continue => _ = self.resume(context),
            Go::Launch(launch)
                if !matches!(launch.mode, Mode::Lesson(_))
                    && context.saved.unfinished.as_ref().is_some_and(Unfinished::has_moves) =>
            {
                self.popup = Some(Popup::Confirm(Confirm::new(launch)));
            }
            // The menus offer only what fits, so only a screen too small for any game stays put.
            Go::Launch(launch) => _ = self.launch(launch, context),
            Go::Replace(launch) => {
                if self.launch(launch, context).is_ok()
                    && let Some(table) = self.table()
                {
                    table.take_over_save(context);
                }
            }
        }
    }

    fn go_back(&mut self) {
        match &self.screen {
            Screen::None => self.learn = None,
            Screen::Table(table) if table.is_resumable() => {
                self.menu = MainMenu::at(Item::Continue)
            }
            _ => {}
        }
        self.screen = Screen::None;
    }

    /// Lets time pass. A pop-up holds everything under it still.
    pub fn advance(&mut self, millis: u32, context: &mut Context) {
        if let (Screen::Table(table), None) = (&mut self.screen, &self.popup) {
            table.advance(millis, context);
        }
    }

    /// The milliseconds until the picture changes by itself.
    pub fn next_change(&self, context: &Context) -> Option<u32> {
        self.running_table()?.next_change(context)
    }

    /// Whether the solution is playing, which does not count as idle.
    pub fn is_busy(&self) -> bool {
        self.running_table().is_some_and(Table::is_playing_itself)
    }

    pub fn pause(&mut self, context: &mut Context) {
        if let Some(table) = self.table() {
            table.pause(context);
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Screen::Table(table) = &self.screen { Some(table.game()) } else { None }
    }

    fn running_table(&self) -> Option<&Table> {
        if let (Screen::Table(table), None) = (&self.screen, &self.popup) {
            Some(table)
        } else {
            None
        }
    }
}
