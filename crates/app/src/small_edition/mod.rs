//! Plain screens for a chip with 64 KiB of flash. The session, the controls and the saves are the
//! full edition's; the canvas, the widgets and `core::fmt` are left out.

mod board;
mod line;
mod menus;
mod pages;
mod picture;

use embedded_graphics::prelude::*;
use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::{Area, Ink, Theme};

use self::{
    board::{Board, Hand},
    menus::{Action, Menu},
    picture::{HEIGHT, Picture, WIDTH},
};
use crate::{
    context::Context,
    edition::{Edition, Screens},
    event::{Event, Notice},
    input::{Input, Key},
    limits::{FEWEST_DISKS, MOST_DISKS},
    mode::{Mode, NewGame},
    session::{Activity, Command, Risk, Session},
    settings::Controls,
    sound::Cue,
    ui::list,
};

const SCREEN: Area = Area::new(0, 0, WIDTH, HEIGHT);

#[derive(Clone, Copy, Debug)]
enum Screen {
    Home,
    SetUp(Mode),
    /// Asks before a game of this mode replaces the unfinished one.
    Replace(Mode),
    Records,
}

/// The screens of [`App::small`](crate::App::small): Classic and Random, with hints, undo and
/// records, in one bit on 128×64. Nothing is animated, and a pointer and the options for layout do
/// nothing. Its saves keep whatever the full edition put in them.
#[derive(Clone, Debug)]
pub struct SmallEdition {
    /// A game lies over the screen, and a notice over both.
    screen: Screen,
    session: Option<Session>,
    notice: Option<&'static Menu>,
    hand: Hand,
    /// The place of the selected button among those on show.
    selected: usize,
    /// The size being chosen.
    disks: u8,
    /// The checksum of the picture on the panel, if that is known.
    shown: Option<u32>,
    has_changed: bool,
}

impl SmallEdition {
    /// The size of its picture, which goes in the top left corner of the target.
    pub const SIZE: Size = Size::new(WIDTH as u32, HEIGHT as u32);

    pub(crate) const fn new() -> Self {
        Self {
            screen: Screen::Home,
            session: None,
            notice: None,
            hand: Hand::IDLE,
            selected: 0,
            disks: FEWEST_DISKS,
            shown: None,
            has_changed: false,
        }
    }

    fn menu(&self) -> Option<&'static Menu> {
        self.notice.or(match (self.session.as_ref().map(Session::activity), self.screen) {
            (Some(Activity::Playing | Activity::Watching { .. }), _) => None,
            (Some(Activity::Paused), _) => Some(&menus::PAUSE),
            (Some(Activity::Asking(_, Risk::Moves)), _) => Some(&menus::MOVES_AT_RISK),
            (Some(Activity::Asking(_, Risk::Record)), _) => Some(&menus::RECORD_AT_RISK),
            (Some(Activity::Won(_)), _) => Some(&menus::RESULT),
            (None, Screen::Home) => Some(&menus::HOME),
            (None, Screen::Replace(_)) => Some(&menus::REPLACE),
            (None, Screen::SetUp(_) | Screen::Records) => None,
        })
    }

    fn buttons(
        &self,
        menu: &'static Menu,
        context: &Context,
    ) -> impl Iterator<Item = &'static (&'static str, Action)> + Clone + use<> {
        let unfinished = context.store.saved().unfinished.as_ref();
        let can_continue = unfinished.is_some_and(|game| game.start.peg_count() == PegCount::Three);
        let can_shuffle =
            self.session.as_ref().is_some_and(|game| game.attempt().mode.can_shuffle());
        menu.buttons.iter().filter(move |(_, action)| match action {
            Action::Continue => can_continue,
            Action::Apply(Command::Shuffle) => can_shuffle,
            _ => true,
        })
    }

    fn menu_input(&mut self, menu: &'static Menu, input: Input, context: &mut Context) {
        let mut buttons = self.buttons(menu, context);
        let step = input.step().unwrap_or(0);
        self.selected = list::wrapped(self.selected, step, buttons.clone().count());
        let action = match input {
            Input::Press(Key::Select) => buttons.nth(self.selected).map(|&(_, action)| action),
            Input::Press(Key::Back | Key::Pause) => menu.back,
            _ => None,
        };
        if let Some(action) = action {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::SwitchControls => return switch_controls(context),
            Action::Continue => self.resume(context),
            Action::Classic => self.screen = Screen::SetUp(Mode::Classic),
            Action::Random => self.screen = Screen::SetUp(Mode::Random),
            Action::Records => self.screen = Screen::Records,
            Action::Home => self.go_home(),
            Action::Replace => {
                if let Screen::Replace(mode) = self.screen {
                    context.store.edit().unfinished = None;
                    self.start(mode, context);
                }
            }
            Action::Apply(command) => self.apply(command, context),
            Action::Erase => {
                context.events.report(Event::EraseChosen);
                context.store.request();
            }
            Action::Dismiss => {}
        }
        (self.notice, self.selected, self.disks) = (None, 0, context.store.saved().disks);
    }

    fn size_key(&mut self, key: Key, context: &mut Context) {
        match (key, self.screen) {
            (Key::Left, _) => self.disks = FEWEST_DISKS.max(self.disks - 1),
            (Key::Right, _) => self.disks = MOST_DISKS.min(self.disks + 1),
            (Key::Select, Screen::SetUp(mode)) => {
                context.store.edit().disks = self.disks;
                if context.store.saved().has_game_to_lose() {
                    self.screen = Screen::Replace(mode);
                } else {
                    self.start(mode, context);
                }
            }
            (Key::Select | Key::Back, _) => self.screen = Screen::Home,
            _ => {}
        }
    }

    fn start(&mut self, mode: Mode, context: &mut Context) {
        let Ok(stack) = Position::stack(PegCount::Three, self.disks, Peg::A) else { return };
        self.session = Session::start(NewGame::new(mode, stack), context).ok();
    }

    #[inline(never)] // Or its copies of a game would be on the stack under every input.
    fn resume(&mut self, context: &mut Context) {
        self.session = Session::resume(context);
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        if let Some(session) = &mut self.session {
            self.hand.apply(command, session, context);
        }
    }

    fn go_home(&mut self) {
        self.session = None;
        (self.screen, self.hand) = (Screen::Home, Hand::IDLE);
    }

    fn paint(&self, picture: &mut Picture, context: &Context) {
        match (self.menu(), &self.session, self.screen) {
            (Some(menu), ..) => self.paint_menu(picture, menu, context),
            (None, Some(session), _) => Board { session, hand: self.hand }.paint(picture, context),
            (None, None, Screen::SetUp(mode)) => {
                pages::title(picture, "New game");
                pages::size(picture, self.disks, &[mode], context);
                pages::prompt(picture, "● starts");
            }
            (None, None, _) => {
                pages::title(picture, "Records");
                pages::size(picture, self.disks, &[Mode::Classic, Mode::Random], context);
            }
        }
    }

    fn paint_menu(&self, picture: &mut Picture, menu: &'static Menu, context: &Context) {
        match (self.notice, self.session.as_ref().map(|session| (session.activity(), session))) {
            (None, Some((Activity::Won(win), session))) => pages::result(picture, win, session),
            _ => pages::title(picture, menu.title),
        }
        for (line, number) in menu.lines.iter().zip(0..) {
            pages::line(picture, number, line);
        }
        if core::ptr::eq(menu, &menus::HOME) {
            pages::controls(picture, context);
        }
        let buttons = self.buttons(menu, context);
        let count = buttons.clone().count();
        for (index, (label, _)) in buttons.enumerate() {
            pages::button(picture, index, count, label, index == self.selected);
        }
    }
}

fn switch_controls(context: &mut Context) {
    let is_direct = context.controls() == Controls::Direct;
    let other = if is_direct { Controls::Cursor } else { Controls::Direct };
    context.front_end.forced_controls = None;
    context.store.edit().settings.controls = Some(other);
}

impl Edition for SmallEdition {}

impl Screens for SmallEdition {
    fn start_over(&mut self) {
        self.go_home();
        (self.notice, self.selected) = (None, 0);
    }

    fn notify(&mut self, _: Notice, _: &Context) {
        (self.notice, self.selected) = (Some(&menus::NOT_SAVING), 0);
    }

    fn offer_to_erase(&mut self) {
        (self.notice, self.selected) = (Some(&menus::ERASE), 0);
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        match (self.menu(), &mut self.session, input) {
            (Some(menu), _, Input::Press(_)) => {
                context.cue = Some(Cue::Menu);
                self.menu_input(menu, input, context);
            }
            (None, Some(session), Input::Press(key)) => self.hand.press(key, session, context),
            (None, None, Input::Press(key) | Input::Repeat(key)) => {
                context.cue = Some(Cue::Menu);
                self.size_key(key, context);
            }
            _ => {}
        }
    }

    fn advance(&mut self, millis: u32, _: &mut Context) {
        if let (None, Some(session)) = (self.notice, &mut self.session) {
            session.run_clock(millis);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.apply(Command::Pause, context);
    }

    fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.buttons(self.menu()?, context).nth(self.selected).map(|&(label, _)| label)
    }

    #[inline(never)] // Or the picture would stay on the stack of the caller's loop.
    fn draw<D: DrawTarget>(
        &mut self,
        target: &mut D,
        theme: &Theme<D::Color>,
        context: &Context,
    ) -> Result<(), D::Error> {
        let mut picture = Picture::BLANK;
        self.paint(&mut picture, context);
        let checksum = Some(picture.checksum());
        self.has_changed = self.shown != checksum;
        if self.has_changed {
            let (lit, dark) = (theme.color(Ink::TEXT), theme.color(Ink::BACKGROUND));
            let colors = picture.pixels().map(|is_lit| if is_lit { lit } else { dark });
            self.shown = None;
            target.fill_contiguous(&SCREEN.into(), colors)?;
            self.shown = checksum;
        }
        Ok(())
    }

    fn invalidate(&mut self) {
        self.shown = None;
    }

    fn changed_area(&self) -> Option<Area> {
        self.has_changed.then_some(SCREEN)
    }
}
