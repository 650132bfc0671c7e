//! The state machine that a front end drives.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use hanoi_core::Date;
use hanoi_display::{Layout, Theme};

use crate::{
    context::Context,
    edition::Edition,
    event::{Event, Notice},
    full_edition::FullEdition,
    input::{Input, Key},
    limits::Game,
    save::{LoadError, SAVE_CAPACITY},
    screens::MenuItem,
    session::Session,
    small_edition::SmallEdition,
    sound::Cue,
};

/// How long the player must be idle before a change is saved, so that play does not wear the flash.
const SAVE_AFTER: u64 = 3000;

/// The whole game. It does no I/O: a front end gives it inputs and the time, and takes pixels and
/// bytes to save.
///
/// Every `now` is in milliseconds from any origin. Time that runs backwards counts as standing still.
#[derive(Clone, Debug)]
pub struct App<E = FullEdition> {
    pub(crate) context: Context,
    pub(crate) screens: E,
    now: Option<u64>,
    /// Milliseconds since the player last did anything.
    idle: u64,
    dark_after: Option<u64>,
    /// The only key whose repeats count: the one last pressed, if that press counted.
    repeatable: Option<Key>,
}

impl App {
    /// The game at its main menu, laid out for a screen of `size`. The seed fixes its deals.
    #[must_use]
    pub fn new(size: Size, seed: u64) -> Self {
        Self::with_menu(Layout::new(size), seed, MenuItem::ALL)
    }

    /// The game with only these rows in its menu, up to fifteen, and only the type of `layout`.
    /// The linker leaves out the rest, and saves keep the records of every mode.
    #[must_use]
    pub fn with_menu(layout: Layout, seed: u64, menu: &'static [MenuItem]) -> Self {
        Self::of(FullEdition::new(menu), layout, seed)
    }

    /// Whether some text of the last frame did not fit: a check for a new size of screen.
    #[must_use]
    pub const fn has_clipped_text(&self) -> bool {
        self.screens.renderer.has_clipped_text()
    }
}

impl App<SmallEdition> {
    /// The [small edition](SmallEdition) at its main menu. The seed fixes its deals.
    #[must_use]
    pub fn small(seed: u64) -> Self {
        Self::of(SmallEdition::new(), Layout::with_pixel_type(SmallEdition::SIZE), seed)
    }
}

impl<E: Edition> App<E> {
    fn of(screens: E, layout: Layout, seed: u64) -> Self {
        let context = Context::new(layout, seed);
        Self { context, screens, now: None, idle: 0, dark_after: None, repeatable: None }
    }

    /// Gives the date for the daily deal. Without one, the game asks the player.
    pub fn set_date(&mut self, today: Date) {
        self.context.today = Some(today);
    }

    /// Sets how many idle milliseconds make the game pause and [go dark](Self::is_dark). By default
    /// it never does.
    pub fn set_dark_after(&mut self, millis: Option<u64>) {
        self.dark_after = millis;
    }

    /// Loads what [`take_save`](Self::take_save) gave, and goes to the main menu.
    ///
    /// # Errors
    /// Why the bytes will not do. Nothing has changed then.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        self.context.store.load(bytes)?;
        self.screens.start_over();
        Ok(())
    }

    /// Whether a game with at least one move is waiting to be finished.
    #[must_use]
    pub fn has_unfinished_game(&self) -> bool {
        self.context.store.saved().has_game_to_lose()
    }

    /// Says that the saved data is from a later version, and asks whether to keep it. Store nothing
    /// unless [`Event::EraseChosen`] comes.
    pub fn offer_to_erase(&mut self) {
        self.screens.offer_to_erase();
    }

    /// Shows a message until the player dismisses it.
    pub fn notify(&mut self, notice: Notice) {
        self.screens.notify(notice, &self.context);
    }

    /// Brings the game up to `now` and acts on `input`.
    pub fn input(&mut self, input: Input, now: u64) {
        self.tick(now);
        if self.is_dark() {
            if input.is_press() {
                (self.idle, self.repeatable) = (0, None);
            }
            return;
        }
        // A button that is stuck down must not keep the panel lit or the game unsaved.
        if !matches!(input, Input::Repeat(_)) {
            self.idle = 0;
        }
        match input {
            Input::Press(key) => self.repeatable = Some(key),
            Input::Repeat(key) if self.repeatable == Some(key) => {}
            Input::Repeat(_) => return,
            _ => self.repeatable = None,
        }
        self.screens.input(input, &mut self.context);
    }

    /// Brings animation, Watch, the clock and the idle time up to `now`.
    pub fn tick(&mut self, now: u64) {
        let before = self.now.unwrap_or(now);
        // An input may be stamped a little before the last tick. Any more is a clock that was reset.
        self.now = Some(if before.saturating_sub(now) > 1000 { now } else { now.max(before) });
        let mut passed = now.saturating_sub(before);
        if !self.screens.is_busy() {
            // However late this call is, the game's clock stops when the panel goes dark.
            let idle = self.idle.saturating_add(passed);
            passed = passed.min(self.until_dark().unwrap_or(passed));
            self.idle = idle;
        }
        self.screens.advance(passed.try_into().unwrap_or(u32::MAX), &mut self.context);
        if self.is_dark() {
            self.screens.pause(&mut self.context);
        }
        if self.idle >= SAVE_AFTER || self.is_dark() {
            self.context.store.save_now();
        }
    }

    /// When to call [`tick`](Self::tick) next; `None` if only an input can change anything.
    #[must_use]
    pub fn next_wake(&self) -> Option<u64> {
        let changed = self.context.store.is_waiting();
        let waits = [
            self.screens.next_change(&self.context).map(u64::from),
            changed.then(|| SAVE_AFTER.saturating_sub(self.idle)),
            self.until_dark().filter(|&millis| millis > 0),
        ];
        let soonest = waits.into_iter().flatten().min()?;
        Some(self.now.unwrap_or(0).saturating_add(soonest))
    }

    /// Sends the pixels that have changed since the last call, each once.
    ///
    /// # Errors
    /// The target's. The next call then sends every pixel.
    pub fn draw<D: DrawTarget>(
        &mut self,
        target: &mut D,
        theme: &Theme<D::Color>,
    ) -> Result<(), D::Error> {
        self.screens.draw(target, theme, &self.context)
    }

    /// The smallest rectangle round all that the last [`draw`](Self::draw) sent; `None` if it sent
    /// nothing. A buffered panel need refresh no more.
    #[must_use]
    pub fn changed_area(&self) -> Option<Rectangle> {
        self.screens.changed_area().map(Rectangle::from)
    }

    /// Makes the next [`draw`](Self::draw) send every pixel: the panel has lost its picture, or the
    /// theme has changed.
    pub fn invalidate(&mut self) {
        self.screens.invalidate();
    }

    /// Whether the panel should be off. The press that wakes it does nothing else.
    #[must_use]
    pub fn is_dark(&self) -> bool {
        self.until_dark() == Some(0)
    }

    /// The bytes to store, if a save is due: at a win, at a pause, at a game's first help, and three
    /// idle seconds after any other change. They are given once: see [`request_save`](Self::request_save).
    pub fn take_save<'b>(&mut self, buffer: &'b mut [u8; SAVE_CAPACITY]) -> Option<&'b [u8]> {
        self.context.store.take(buffer)
    }

    /// Makes a save due, even if nothing has changed: to try again after a failed write.
    pub fn request_save(&mut self) {
        self.context.store.request();
    }

    /// Pauses, and makes any unsaved change due. Call it before exiting or powering down.
    pub fn close(&mut self, now: u64) {
        self.tick(now);
        self.screens.pause(&mut self.context);
        self.context.store.save_now();
    }

    /// The oldest event not yet taken. Take them all after every call and none is missed; otherwise
    /// only the latest are kept.
    pub fn take_event(&mut self) -> Option<Event> {
        self.context.events.take()
    }

    /// The sound for what has just happened, unless the player has turned sound off.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.context.cue.take().filter(|_| !self.context.store.saved().settings.is_muted)
    }

    /// The game in play or just won.
    #[must_use]
    pub fn game(&self) -> Option<&Game> {
        self.screens.session().map(Session::game)
    }

    /// The label of the selected row or button, if a menu is showing: for a test to find its way,
    /// or a front end to read aloud.
    #[must_use]
    pub fn selected_label(&self) -> Option<&'static str> {
        self.screens.selected_label(&self.context)
    }

    fn until_dark(&self) -> Option<u64> {
        self.dark_after.map(|limit| limit.max(1).saturating_sub(self.idle))
    }
}
