//! Every screen, and the table that the main menu is made from.

mod calculator;
mod confirm;
mod daily;
mod editor;
mod learn;
mod main_menu;
mod play;
mod reader;
mod records;
mod settings;
mod setup;

use core::fmt;

use self::{
    calculator::Calculator, daily::Daily, editor::Editor, learn::Learn, main_menu::Label,
    records::Records, settings::SettingsScreen, setup::Setup,
};
pub use self::{confirm::Confirm, main_menu::MainMenu, play::PlayScreen, reader::Reader};
use crate::{
    context::Context,
    ui::{Go, View},
};

/// A row of the main menu, with all that lies behind it, for [`App::with_menu`](crate::App::with_menu).
#[derive(Clone, Copy, Debug)]
pub struct MenuItem {
    label: Label,
    pub(crate) open: fn(&Context) -> Screen,
    /// Opens the further screens that only this row leads to.
    pub(crate) follow: fn(Go, &Context) -> Option<Screen>,
}

impl main_menu::Item for MenuItem {
    fn label(&self) -> Label {
        self.label
    }
}

/// The screen on show. It carries the ways to its own `View`, because a `match` on every kind would
/// make the linker keep every kind.
#[derive(Clone, Debug)]
pub struct Screen {
    state: State,
    view: fn(&State) -> &dyn View,
    view_mut: fn(&mut State) -> &mut dyn View,
}

macro_rules! screen {
    ($kind:ident($view:expr)) => {
        Screen {
            state: State::$kind($view),
            view: |state| if let State::$kind(view) = state { view } else { unreachable!() },
            view_mut: |state| if let State::$kind(view) = state { view } else { unreachable!() },
        }
    };
}

impl Screen {
    pub fn of_game(play: PlayScreen) -> Self {
        screen!(Play(play))
    }

    pub const fn play(&self) -> Option<&PlayScreen> {
        if let State::Play(play) = &self.state { Some(play) } else { None }
    }

    pub const fn play_mut(&mut self) -> Option<&mut PlayScreen> {
        if let State::Play(play) = &mut self.state { Some(play) } else { None }
    }

    pub fn view(&self) -> &dyn View {
        (self.view)(&self.state)
    }

    pub fn view_mut(&mut self) -> &mut dyn View {
        (self.view_mut)(&mut self.state)
    }
}

/// With no heap, the state of the screen on show has to be an enum. This writes that enum and the
/// [`MenuItem`]s from one table.
macro_rules! screens {
    (
        in the menu {
            $($item:ident = $kind:ident($view:ty), $open:expr, $label:expr $(, then $follow:expr)?;)+
        }
        reached from others { $($other:ident($other_view:ty);)+ }
    ) => {
        #[derive(Clone, Debug)]
        #[allow(clippy::large_enum_variant, reason = "there is only ever one")]
        enum State {
            $($kind($view),)+
            $($other($other_view),)+
        }

        impl MenuItem {
            /// The whole game's menu.
            pub const ALL: &[Self] = &[$(Self::$item),+];
            $(
                #[doc = concat!("The ", stringify!($kind), " row.")]
                pub const $item: Self = {
                    let item = Self {
                        label: $label,
                        open: |context| screen!($kind($open(context))),
                        follow: |_, _| None,
                    };
                    $(let item = Self { follow: $follow, ..item };)?
                    item
                };
            )+
        }

        impl Screen {
            pub fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
                match &self.state {
                    $(State::$kind(view) => view.narrate(f, context),)+
                    $(State::$other(view) => view.narrate(f, context),)+
                }
            }
        }
    };
}

// Scripts reach a row by counting presses, so a new one goes last.
screens! {
    in the menu {
        CLASSIC = Classic(Setup), Setup::classic,
            Label::new("Classic", "Move a full stack from A to C");
        RANDOM = Random(Setup), Setup::random,
            Label::new("Random", "Solve a dealt position");
        DAILY = Daily(Daily), Daily::new,
            Label::new("Daily", "One deal a day, the same for all").ticked_when(daily::is_won);
        FOUR_PEGS = FourPegs(Setup), Setup::four_pegs,
            Label::new("Four pegs", "One more peg, far fewer moves");
        SOLVER = Solver(Setup), Setup::solver,
            Label::new("Solver", "Set any position, see it solved"), then after_solver;
        LEARN = Learn(Learn), Learn::new,
            Label::new("Learn", "The rules, the proof and the map"), then after_learn;
        CALCULATOR = Calculator(Calculator), Calculator::new,
            Label::new("Calculator", "Moves and time, up to 64 disks");
        RECORDS = Records(Records), Records::new,
            Label::new("Records", "Your best games");
        SETTINGS = Settings(SettingsScreen), SettingsScreen::new,
            Label::new("Settings", "Controls, sound and looks");
    }
    reached from others {
        LessonSetup(Setup);
        Editor(Editor);
        Play(PlayScreen);
    }
}

fn after_solver(go: Go, context: &Context) -> Option<Screen> {
    let Go::Edit(position) = go else { return None };
    Some(screen!(Editor(Editor::new(position, context))))
}

fn after_learn(go: Go, context: &Context) -> Option<Screen> {
    match go {
        Go::Learn(lesson) => Some(screen!(Learn(Learn::at(lesson)))),
        Go::SetUpLesson(lesson) => Some(screen!(LessonSetup(Setup::lesson(lesson, context)))),
        _ => None,
    }
}
