//! A game on screen. The rules are the session's; this keeps only what is shown, and passes each
//! input to the part that is in front: the board, the pause menu, a question, Watch's controls or
//! the result.

mod board;
mod captions;
mod controls;
mod counts;
mod footer;
mod hand;
mod note;
mod pause;
mod result;
mod summary;
mod tip;
mod watch;

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::Goals;
use hanoi_display::Canvas;

use self::{
    board::Board, captions::Captions, pause::PauseMenu, result::ResultView, tip::Tip,
    watch::WatchControls,
};
use crate::{
    content::Mode,
    io::{Input, PointerLook},
    save::Win,
    session::{Activity, Command, Outcome, Risk, Session},
    ui::{
        Context, Go, Labels, View,
        dialog::{Answer, Dialog},
        frame::FRAME_MILLIS,
        play_areas::PlayAreas,
    },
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
    Question(Dialog, Risk),
    Watch(WatchControls),
    Result(ResultView),
}

const fn question(command: Command) -> Dialog {
    let (title, go_ahead) = match command {
        Command::Reset => ("Reset?", "Start again"),
        Command::Shuffle => ("Shuffle?", "Deal again"),
        Command::Watch => ("Watch?", "Show me"),
        _ => ("Hint?", "Show me"),
    };
    Dialog::new(title, ["Play on", go_ahead])
}

const fn cost(risk: Risk, mode: Mode) -> &'static str {
    match (risk, mode) {
        (Risk::Moves, _) => "Your moves so far will be lost.",
        (Risk::Record, Mode::Puzzle(_)) => "With help, it earns no stars.",
        (Risk::Record, _) => "With help, it sets no record.",
    }
}

const fn follow(answer: Answer) -> Go {
    Go::Apply(if matches!(answer, Answer::Second) { Command::Confirm } else { Command::Resume })
}

impl PlayScreen {
    pub fn new(session: Session, context: &Context) -> Self {
        let is_plain_game = !matches!(session.mode(), Mode::Lesson(_) | Mode::Trial);
        let gives_tips = is_plain_game && !context.saved.has_ever_won();
        Self { session, board: Board::new(context), front: Front::Nothing, gives_tips }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Whether a press goes to the board.
    pub const fn is_in_play(&self) -> bool {
        matches!(self.front, Front::Nothing)
    }

    /// Shows what came of `command`.
    pub fn show(&mut self, command: Command, outcomes: &[Outcome], context: &Context) {
        self.board.show(command, outcomes, &self.session, context);
        self.front = match (self.session.activity(), &self.front) {
            (Activity::Paused, Front::Pause(_))
            | (Activity::Asking(..), Front::Question(..))
            | (Activity::Watching { .. }, Front::Watch(_))
            // The result comes once the win has been judged.
            | (Activity::Won, _) => return,
            (Activity::Playing, _) => Front::Nothing,
            (Activity::Paused, _) => Front::Pause(PauseMenu::default()),
            (Activity::Asking(command, risk), _) => Front::Question(question(command), risk),
            (Activity::Watching { .. }, _) => Front::Watch(WatchControls::new()),
        };
    }

    pub fn show_win(&mut self, win: Win, context: &Context) {
        self.gives_tips = false;
        self.front = Front::Result(ResultView::new(win, &self.session, context));
    }

    fn areas(&self, context: &Context) -> PlayAreas {
        PlayAreas::new(context.layout, self.session.position().disk_count(), self.session.mode())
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
        let captions = Captions {
            note: self.board.note().filter(|_| self.is_in_play()),
            advice: advice.as_ref().map(|advice| advice as &dyn Display),
            goals: self.goals(),
            tip: Tip::now(session, self.gives_tips).filter(|_| self.is_in_play()),
            banner: result.map(|result| result.title(session)),
            session,
            areas: &areas,
            context,
        };
        // Dimming would make nonsense of a panel's words.
        if context.layout.is_smooth() || !matches!(self.front, Front::Pause(_)) {
            captions.paint(canvas);
        }
        match &self.front {
            Front::Nothing if !captions.take_footer() => {
                footer::paint(canvas, session, &areas, context)
            }
            Front::Pause(menu) => menu.paint(canvas, session, context),
            Front::Watch(controls) => controls.paint(canvas, session, &areas, context),
            Front::Nothing | Front::Question(..) | Front::Result(_) => {}
        }
    }
}

impl View for PlayScreen {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        if input.is_press() {
            self.board.finish_moving();
        }
        let (areas, session) = (self.areas(context), &self.session);
        let go = match &mut self.front {
            Front::Nothing => self.board.input(input, &areas, session, context).map(Go::Apply),
            Front::Pause(menu) => menu.input(input, session, context),
            Front::Question(dialog, _) => dialog.input(input, context.layout).map(follow),
            Front::Result(result) => result.input(input, session, context),
            Front::Watch(_) if watch::reaches_for_disk(input, &areas, context) => {
                let command = self.board.input(input, &areas, session, context);
                Some(Go::Apply(command.unwrap_or(Command::Resume)))
            }
            Front::Watch(controls) => controls.input(input, &areas, context).map(Go::Apply),
        };
        go.unwrap_or(Go::Stay)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        match &self.front {
            Front::Result(result) if result.is_showing() => {
                result.paint(canvas, &self.session, context)
            }
            Front::Question(dialog, risk) => {
                let (cost, position) = (cost(*risk, self.session.mode()), self.session.position());
                dialog.paint(canvas, context.layout, &[&cost], Some(position));
            }
            _ => self.paint_game(canvas, context),
        }
    }

    fn labels(&self, context: &Context) -> Labels {
        let session = &self.session;
        match &self.front {
            Front::Nothing => footer::buttons(session).iter().map(|&(label, _)| *label).collect(),
            Front::Pause(_) => pause::items(session).iter().map(|&(label, _)| label).collect(),
            Front::Question(dialog, _) => dialog.labels(),
            Front::Watch(_) => watch::BUTTONS.iter().map(|&(label, _)| label).collect(),
            Front::Result(_) => ResultView::labels(session, context),
        }
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        let session = &self.session;
        let go = match &self.front {
            Front::Nothing => footer::buttons(session).get(place).map(|it| Go::Apply(it.1)),
            Front::Pause(_) => pause::items(session).get(place).map(|&(_, go)| go),
            Front::Question(..) => Some(follow(Answer::at(place))),
            Front::Watch(_) => watch::BUTTONS.get(place).map(|&(_, command)| Go::Apply(command)),
            Front::Result(_) => ResultView::choose(place, session, context),
        };
        go.unwrap_or(Go::Stay)
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        match &self.front {
            Front::Pause(menu) => menu.selected_label(&self.session),
            Front::Question(dialog, _) => Some(dialog.selected_label()),
            Front::Result(result) => result.selected_label(&self.session, context),
            Front::Watch(controls) => Some(controls.selected_name()),
            Front::Nothing => None,
        }
    }

    fn way_out(&self, _: &Context) -> Go {
        match self.front {
            Front::Nothing | Front::Question(..) | Front::Watch(_) => Go::Apply(Command::Pause),
            _ if self.session.can_be_left() => Go::menu_of(self.session.mode()),
            _ => Go::Stay,
        }
    }

    fn advance(&mut self, millis: u32, _: &Context) {
        self.session.advance(millis);
        self.board.advance(millis);
        if let Front::Result(result) = &mut self.front {
            result.advance(millis);
        }
    }

    fn next_change(&self, context: &Context) -> Option<u32> {
        let is_ticking = self.session.is_clock_running() && counts::shows_clock(context);
        let waits = [
            self.board.is_moving().then_some(FRAME_MILLIS),
            is_ticking.then_some(1000 - self.session.progress().millis % 1000),
            self.session.millis_to_watched_move(),
            match &self.front {
                Front::Result(result) => result.next_change(context),
                _ => None,
            },
        ];
        waits.into_iter().flatten().min()
    }

    fn refresh(&mut self, context: &Context) {
        self.board.refresh(context);
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let (areas, session) = (self.areas(context), &self.session);
        match &self.front {
            Front::Nothing => self.board.pointer_look(point, &areas, session, context),
            Front::Pause(menu) => menu.pointer_look(point, session, context),
            Front::Question(dialog, _) => dialog.pointer_look(point, context.layout),
            Front::Watch(_) => PointerLook::press_if(
                watch::is_on_button(point, &areas, context) || areas.top.contains(point),
            ),
            Front::Result(result) => result.pointer_look(point, session, context),
        }
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let (session, label) = (&self.session, self.selected_label(context).unwrap_or_default());
        match &self.front {
            Front::Nothing => self.board.narrate(f, session, context),
            Front::Pause(_) => write!(f, "Paused. {label}"),
            Front::Question(_, risk) => write!(f, "{} {label}", cost(*risk, session.mode())),
            Front::Watch(_) => {
                self.board.narrate(f, session, context)?;
                write!(f, " {label}.")
            }
            Front::Result(result) => {
                result.narrate(f, session, context, |f| self.board.narrate_move(f, session))
            }
        }
    }
}
