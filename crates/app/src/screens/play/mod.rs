//! A game on screen. The rules are the session's; this keeps only what is shown, and passes each
//! input to the part that is in front: the board, the pause menu, Watch's controls or the result.

mod board;
mod hand;
mod note;
mod pause;
mod result;
mod status;
mod watch;

use core::mem::discriminant;

use hanoi_display::Canvas;

use self::{
    board::Board,
    pause::{Choice, PauseMenu},
    result::ResultView,
    watch::WatchControls,
};
use crate::{
    context::Context,
    input::Input,
    session::{Activity, Command, Session},
    ui::{Go, View, frame, play_areas::PlayAreas},
};

#[derive(Clone, Debug)]
pub struct PlayScreen {
    session: Session,
    board: Board,
    front: Front,
}

/// What lies in front of the board. It follows the session's [`Activity`].
#[derive(Clone, Debug)]
enum Front {
    Nothing,
    Pause(PauseMenu),
    Watch(WatchControls),
    Result(ResultView),
}

impl Front {
    fn of(session: &Session) -> Self {
        match session.activity() {
            Activity::Playing => Self::Nothing,
            Activity::Paused => Self::Pause(PauseMenu::default()),
            Activity::Watching { .. } => Self::Watch(WatchControls::new()),
            Activity::Won(win) => Self::Result(ResultView::new(win)),
        }
    }
}

impl PlayScreen {
    pub fn new(session: Session) -> Self {
        Self { board: Board::new(), front: Front::of(&session), session }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub fn pause(&mut self, context: &mut Context) {
        if let Activity::Playing | Activity::Watching { .. } = self.session.activity() {
            self.apply(Command::Pause, context);
        }
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        self.board.apply(command, &mut self.session, context);
        if matches!(command, Command::Reset) {
            self.front = Front::Nothing;
        }
        self.follow_activity();
    }

    fn follow_activity(&mut self) {
        let front = Front::of(&self.session);
        if discriminant(&front) != discriminant(&self.front) {
            self.front = front;
        }
    }

    fn board_input(&mut self, input: Input, context: &mut Context) {
        self.board.input(input, &mut self.session, context);
        self.follow_activity();
    }

    fn areas(&self, context: &Context) -> PlayAreas {
        PlayAreas::new(context.layout, self.session.attempt().mode.is_lesson())
    }
}

impl View for PlayScreen {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        if input.is_press() {
            self.board.finish_moving();
        }
        let areas = self.areas(context);
        let choice = match &mut self.front {
            Front::Pause(menu) => menu.input(input, &self.session, context),
            Front::Result(result) => result.input(input, &self.session, context),
            Front::Watch(controls) if !watch::reaches_for_disk(input, &areas, context) => {
                controls.input(input, &areas, context).map(Choice::Apply)
            }
            Front::Watch(_) => {
                // Reaching for a disk ends Watch, and the reach counts.
                self.apply(Command::Resume, context);
                self.board_input(input, context);
                None
            }
            Front::Nothing => {
                self.board_input(input, context);
                None
            }
        };
        match choice {
            Some(Choice::Apply(command)) => self.apply(command, context),
            Some(Choice::Quit) => return Go::menu_of(self.session.attempt().mode),
            None => {}
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (session, areas) = (&self.session, self.areas(context));
        if let Front::Result(result) = &self.front
            && result.is_showing()
        {
            return result.paint(canvas, session, context);
        }
        status::paint(canvas, session.attempt(), &areas, context.layout);
        self.board.paint(canvas, session, &areas);
        match &self.front {
            Front::Nothing => self.board.paint_footer(canvas, session, &areas, context),
            Front::Pause(menu) => menu.paint(canvas, session, &areas, context),
            Front::Watch(controls) => controls.paint(canvas, session, &areas, context),
            Front::Result(_) => {
                frame::paint_prompt(canvas, context.layout, areas.footer, &"Solved!")
            }
        }
    }

    fn advance(&mut self, millis: u32, context: &mut Context) {
        self.board.advance(millis);
        if let Front::Result(result) = &mut self.front {
            result.advance(millis);
        }
        if let Some(watched) = self.session.advance(millis, context) {
            self.board.show_watched(watched, context);
            self.follow_activity();
        }
    }

    fn next_change(&self, context: &Context) -> Option<u32> {
        let shows_clock = self.session.is_clock_running() && !context.layout.is_compact();
        let waits = [
            self.board.next_change(),
            shows_clock.then_some(1000 - self.session.attempt().millis % 1000),
            self.session.millis_to_watched_move(),
            match &self.front {
                Front::Result(result) => result.next_change(),
                _ => None,
            },
        ];
        waits.into_iter().flatten().min()
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        match &self.front {
            Front::Pause(menu) => menu.selected_label(&self.session),
            Front::Result(result) => result.selected_label(&self.session),
            Front::Nothing | Front::Watch(_) => None,
        }
    }
}
