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

use self::main_menu::MenuRow;
pub use self::{
    confirm::Confirm, editor::Editor, learn::Learn, main_menu::MainMenu, play::PlayScreen,
    reader::Reader, setup::Setup,
};
use crate::{context::Context, ui::View};

/// With no heap, the screen on show has to be an enum. This writes that enum and the main menu's
/// rows from one table.
macro_rules! screens {
    (
        in the menu { $($name:ident($view:ty) = $label:literal, $about:literal, $open:expr;)+ }
        reached from others { $($other:ident($other_view:ty);)+ }
    ) => {
        #[derive(Clone, Debug)]
        #[allow(clippy::large_enum_variant, reason = "there is only ever one")]
        pub enum Screen {
            $($name($view),)+
            $($other($other_view),)+
        }

        pub const MENU: &[MenuRow] = &[$(MenuRow { label: $label, about: $about }),+];

        impl Screen {
            /// The screen that this row of [`MENU`] opens.
            pub fn of_menu_row(row: usize, context: &Context) -> Option<Self> {
                let openers: &[fn(&Context) -> Self] = &[$(|context| Self::$name($open(context))),+];
                openers.get(row).map(|open| open(context))
            }

            pub fn view(&self) -> &dyn View {
                match self {
                    $(Self::$name(view) => view,)+
                    $(Self::$other(view) => view,)+
                }
            }

            pub fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
                match self {
                    $(Self::$name(view) => view.narrate(f, context),)+
                    $(Self::$other(view) => view.narrate(f, context),)+
                }
            }

            pub fn view_mut(&mut self) -> &mut dyn View {
                match self {
                    $(Self::$name(view) => view,)+
                    $(Self::$other(view) => view,)+
                }
            }
        }
    };
}

// Scripts reach a row by counting presses, so a new one goes last.
screens! {
    in the menu {
        Classic(Setup) = "Classic", "Move a full stack from A to C", Setup::classic;
        Random(Setup) = "Random", "Solve a dealt position", Setup::random;
        Daily(daily::Daily) = "Daily", "One deal a day, the same for all", daily::Daily::new;
        FourPegs(Setup) = "Four pegs", "One more peg, far fewer moves", Setup::four_pegs;
        Solver(Setup) = "Solver", "Set any position, see it solved", Setup::solver;
        Learn(Learn) = "Learn", "The rules, the proof and the map", Learn::new;
        Calculator(calculator::Calculator) = "Calculator", "Moves and time, up to 64 disks", calculator::Calculator::new;
        Records(records::Records) = "Records", "Your best games", records::Records::new;
        Settings(settings::SettingsScreen) = "Settings", "Controls, sound and looks", settings::SettingsScreen::new;
    }
    reached from others {
        LessonSetup(Setup);
        Editor(Editor);
        Play(PlayScreen);
    }
}
