//! A game on screen. The rules are the session's; this keeps only what is shown, and passes each
//! input to the part that is in front: the board, the pause menu, a question, Watch's controls or
//! the result.

mod board;
mod captions;
mod hand;
mod note;
mod pause;
mod result;
mod summary;
mod watch;

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::Goals;
use hanoi_display::{Canvas, Ink};

use self::{
    board::Board,
    captions::{Captions, Tip},
    pause::{Choice, PauseMenu},
    result::ResultView,
    watch::WatchControls,
};
use crate::{
    context::Context,
    input::Input,
    mode::Mode,
    session::{Activity, Command, Risk, Session},
    ui::{Go, View, dialog::Dialog, frame::FRAME_MILLIS, play_areas::PlayAreas},
};

#[derive(Clone, Debug)]
pub struct PlayScreen {
    session: Session,
    board: Board,
    front: Front,
    /// The player has never won, so the first moves come with tips.
    gives_tips: bool,
}

/// What lies in front of the board. It follows the session's [`Activity`].
#[derive(Clone, Debug)]
enum Front {
    Nothing,
    Pause(PauseMenu),
    Question(Dialog),
    Watch(WatchControls),
    Result(ResultView),
}

const fn question(command: Command, risk: Risk) -> Dialog {
    let (title, go_ahead) = match command {
        Command::Reset => ("Reset?", "Start again"),
        Command::Shuffle => ("Shuffle?", "Deal again"),
        Command::Watch => ("Watch?", "Show me"),
        _ => ("Hint?", "Show me"),
    };
    let cost = match risk {
        Risk::Moves => "Your moves so far will be lost.",
        Risk::Record => "With help, it sets no record.",
    };
    Dialog::new(title, cost, ["Play on", go_ahead])
}

impl PlayScreen {
    pub fn new(session: Session, context: &Context) -> Self {
        let is_plain_game = !matches!(session.attempt().mode, Mode::Lesson(_) | Mode::Trial);
        let gives_tips = is_plain_game && context.store.saved().records.is_empty();
        let mut screen =
            Self { session, board: Board::new(context), front: Front::Nothing, gives_tips };
        screen.follow_activity(context);
        screen
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    /// Whether a press goes to the board.
    pub const fn is_in_play(&self) -> bool {
        matches!(self.front, Front::Nothing)
    }

    pub fn pause(&mut self, context: &mut Context) {
        if let Activity::Playing | Activity::Asking(..) | Activity::Watching { .. } =
            self.session.activity()
        {
            self.apply(Command::Pause, context);
        }
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        self.board.apply(command, &mut self.session, context);
        if matches!(command, Command::Reset) {
            self.front = Front::Nothing;
        }
        self.follow_activity(context);
    }

    fn follow_activity(&mut self, context: &Context) {
        self.front = match (self.session.activity(), &self.front) {
            (Activity::Paused, Front::Pause(_))
            | (Activity::Asking(..), Front::Question(_))
            | (Activity::Watching { .. }, Front::Watch(_))
            | (Activity::Won(_), Front::Result(_)) => return,
            (Activity::Playing, _) => Front::Nothing,
            (Activity::Paused, _) => Front::Pause(PauseMenu::new(&self.session, context)),
            (Activity::Asking(command, risk), _) => Front::Question(question(command, risk)),
            (Activity::Watching { .. }, _) => Front::Watch(WatchControls::new()),
            (Activity::Won(win), _) => {
                self.gives_tips = false;
                Front::Result(ResultView::new(win, &self.session, context))
            }
        };
    }

    fn board_input(&mut self, input: Input, context: &mut Context) {
        self.board.input(input, &self.areas(context), &mut self.session, context);
        self.follow_activity(context);
    }

    fn areas(&self, context: &Context) -> PlayAreas {
        let is_lesson = self.session.attempt().mode.is_lesson();
        PlayAreas::new(context.layout, self.session.position().disk_count(), is_lesson)
    }

    /// The chain behind a hint, or behind the move that Watch is making or will make next.
    fn goals(&self) -> Option<Goals> {
        match (&self.front, self.session.watched_goals()) {
            (Front::Watch(_), Some(goals)) if self.board.is_moving() => Some(goals.clone()),
            (Front::Watch(_), _) => Some(self.session.game().goals()),
            (Front::Nothing, _) => self.session.hint().map(|_| self.session.game().goals()),
            _ => None,
        }
    }

    fn paint_game(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (session, areas) = (&self.session, self.areas(context));
        let result = if let Front::Result(result) = &self.front { Some(result) } else { None };
        canvas.within(areas.board, &|canvas| {
            let celebration = result.and_then(|result| result.celebration(session, context));
            canvas.add(&self.board.view(session, &areas, context).celebration(celebration));
        });

        let advice = self.board.advice(session).filter(|_| self.is_in_play());
        let tip = if self.gives_tips { Tip::now(session) } else { Tip::of_scattered_goal(session) };
        let captions = Captions {
            note: self.board.note().filter(|_| self.is_in_play()),
            advice: advice.as_ref().map(|advice| advice as &dyn Display),
            goals: self.goals(),
            tip: tip.filter(|_| self.is_in_play()),
            banner: result.map(|result| result.title(session)),
        };
        captions.paint(canvas, session, &areas, context);
        match &self.front {
            Front::Nothing => {
                canvas.within(areas.footer, &|canvas| {
                    captions.paint_footer(canvas, session, &areas, context)
                });
            }
            Front::Pause(menu) => menu.paint(canvas, session, &areas, context),
            Front::Watch(controls) => controls.paint(canvas, session, &areas, context),
            Front::Result(result) if !areas.footer.is_empty() => {
                let pen = context.layout.title().centered(Ink::ACCENT);
                canvas.text(areas.footer, pen, &result.title(session));
            }
            Front::Question(_) | Front::Result(_) => {}
        }
    }
}

impl View for PlayScreen {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        if input.is_press() {
            self.board.finish_moving();
        }
        let areas = self.areas(context);
        let choice = match &mut self.front {
            Front::Pause(menu) => menu.input(input, &self.session, &areas, context),
            Front::Question(dialog) => dialog.input(input, context.layout).map(|agreed| {
                Choice::Apply(if agreed { Command::Confirm } else { Command::Resume })
            }),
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
            Some(Choice::Start(new_game)) => {
                context.store.edit().disks = new_game.position.disk_count();
                return Go::Offer(new_game);
            }
            Some(Choice::Quit) => return Go::menu_of(self.session.attempt().mode),
            None => {}
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        match &self.front {
            Front::Result(result) if result.is_showing() => {
                result.paint(canvas, &self.session, context)
            }
            Front::Question(dialog) => {
                dialog.paint(canvas, context.layout, Some(self.session.position()))
            }
            _ => self.paint_game(canvas, context),
        }
    }

    fn advance(&mut self, millis: u32, context: &mut Context) {
        self.board.advance(millis);
        if let Front::Result(result) = &mut self.front {
            result.advance(millis);
        }
        if let Some(watched) = self.session.advance(millis, context) {
            self.board.show_watched(watched, context);
            self.follow_activity(context);
        }
    }

    fn next_change(&self, context: &Context) -> Option<u32> {
        let is_ticking = self.session.is_clock_running() && captions::shows_clock(context);
        let waits = [
            self.session.has_search_waiting().then_some(1),
            self.board.is_moving().then_some(FRAME_MILLIS),
            is_ticking.then_some(1000 - self.session.attempt().millis % 1000),
            self.session.millis_to_watched_move(),
            match &self.front {
                Front::Result(result) => result.next_change(context),
                _ => None,
            },
        ];
        waits.into_iter().flatten().min()
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        match &self.front {
            Front::Pause(menu) => menu.selected_label(&self.session, context),
            Front::Question(dialog) => Some(dialog.selected_label()),
            Front::Result(result) => result.selected_label(&self.session),
            Front::Nothing | Front::Watch(_) => None,
        }
    }

    fn starts_drag(&self, point: Point, context: &Context) -> bool {
        self.is_in_play()
            && self.session.lifted_from().is_none()
            && self.areas(context).board.contains(point)
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        match &self.front {
            Front::Nothing => self.board.narrate(f, &self.session, context),
            Front::Pause(_) => {
                write!(f, "Paused. {}", self.selected_label(context).unwrap_or_default())
            }
            Front::Question(dialog) => dialog.fmt(f),
            Front::Watch(controls) => {
                self.board.narrate(f, &self.session, context)?;
                write!(f, " {}.", controls.selected_name())
            }
            Front::Result(result) => result.narrate(f, &self.session),
        }
    }
}
