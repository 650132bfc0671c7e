//! The table that the main menu is made from, and the screens behind its rows.

use core::fmt;

use hanoi_display::Icon;

use super::{
    calculator::Calculator,
    daily::Daily,
    editor::Editor,
    learn::Learn,
    main_menu::{self, Label},
    play::PlayScreen,
    progress::Progress,
    puzzles::{ChapterMap, Chapters},
    records::Records,
    settings::SettingsScreen,
    setup::Setup,
};
use crate::{
    content::{Mode, Slot},
    ui::{Context, Place, View},
};

/// A row of the main menu, with all that lies behind it, for [`App::with_menu`](crate::App::with_menu).
#[derive(Clone, Copy, Debug)]
pub struct MenuItem {
    label: Label,
    /// Where its unfinished game is kept, if it leads to games.
    pub(crate) slot: Option<Slot>,
    pub(crate) open: fn(&Context) -> Screen,
    /// Opens the further screens that only this row leads to.
    pub(crate) follow: fn(Place, &Context) -> Option<Screen>,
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
            $($item:ident = $kind:ident($view:ty), $open:expr, $label:expr
                $(, keeps $slot:ident)? $(, then $follow:expr)?;)+
        }
        reached from others { $($other:ident($other_view:ty);)+ }
    ) => {
        #[derive(Clone, Debug)]
        #[allow(clippy::large_enum_variant, reason = "there is only ever one")]
        enum State {
            $($kind($view),)+
            $($other($other_view),)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($kind,)+
            $($other,)+
        }

        impl MenuItem {
            /// The whole game's menu.
            pub const ALL: &[Self] = &[$(Self::$item),+];
            $(
                #[doc = concat!("The ", stringify!($kind), " row.")]
                pub const $item: Self = {
                    let item = Self {
                        label: $label,
                        slot: None,
                        open: |context| screen!($kind($open(context))),
                        follow: |_, _| None,
                    };
                    $(let item = Self { slot: Some(Slot::$slot), ..item };)?
                    $(let item = Self { follow: $follow, ..item };)?
                    item
                };
            )+
        }

        impl Screen {
            pub const fn kind(&self) -> Kind {
                match self.state {
                    $(State::$kind(_) => Kind::$kind,)+
                    $(State::$other(_) => Kind::$other,)+
                }
            }

            pub fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
                match &self.state {
                    $(State::$kind(view) => view.narrate(f, context),)+
                    $(State::$other(view) => view.narrate(f, context),)+
                }
            }
        }
    };
}

screens! {
    in the menu {
        CLASSIC = Classic(Setup), Setup::classic,
            Label::new(Icon::TOWER, "Classic", "Move a full stack from A to C")
                .game(|context| Progress::of_sizes(&[Mode::Classic], context)),
            keeps Classic;
        PUZZLES = Puzzles(Chapters), Chapters::new,
            Label::new(Icon::FLAG, "Puzzles", "Short, and every move counts")
                .game(Progress::of_puzzles),
            keeps Puzzles, then after_puzzles;
        RANDOM = Random(Setup), Setup::random,
            Label::new(Icon::DIE, "Random", "Solve a dealt position")
                .game(|context| Progress::of_sizes(&[Mode::Random], context)),
            keeps Random;
        DAILY = Daily(Daily), Daily::new,
            Label::new(Icon::CALENDAR, "Daily", "One deal a day, the same for all")
                .game(Progress::of_daily),
            keeps Daily;
        FOUR_PEGS = FourPegs(Setup), Setup::four_pegs,
            Label::new(Icon::PEGS, "Four pegs", "One more peg, far fewer moves")
                .game(|context| Progress::of_sizes(&[Mode::FourPegs, Mode::FourPegDeal], context)),
            keeps FourPegs;
        SOLVER = Solver(Setup), Setup::solver,
            Label::new(Icon::STEP, "Solver", "Set any position, see it solved"),
            keeps Solver, then after_solver;
        LEARN = Learn(Learn), Learn::new,
            Label::new(Icon::BOOK, "Learn", "The rules, the proof and the map"),
            then after_learn;
        CALCULATOR = Calculator(Calculator), Calculator::new,
            Label::new(Icon::SUMS, "Calculator", "Moves and time, up to 64 disks");
        RECORDS = Records(Records), Records::new,
            Label::new(Icon::STAR, "Records", "Your best games");
        SETTINGS = Settings(SettingsScreen), SettingsScreen::new,
            Label::new(Icon::SLIDERS, "Settings", "Controls, sound and looks");
    }
    reached from others {
        LessonSetup(Setup);
        ChapterMap(ChapterMap);
        Editor(Editor);
        Play(PlayScreen);
    }
}

fn after_puzzles(place: Place, context: &Context) -> Option<Screen> {
    match place {
        Place::Chapters(chapter) => Some(screen!(Puzzles(Chapters::at(chapter)))),
        Place::Chapter(chapter, tile) => {
            Some(screen!(ChapterMap(ChapterMap::new(chapter, tile, context))))
        }
        _ => None,
    }
}

fn after_solver(place: Place, context: &Context) -> Option<Screen> {
    let Place::Editor(position) = place else { return None };
    Some(screen!(Editor(Editor::new(position, context))))
}

fn after_learn(place: Place, context: &Context) -> Option<Screen> {
    match place {
        Place::Learn(lesson) => Some(screen!(Learn(Learn::at(lesson)))),
        Place::LessonSetup(lesson) => Some(screen!(LessonSetup(Setup::lesson(lesson, context)))),
        _ => None,
    }
}
