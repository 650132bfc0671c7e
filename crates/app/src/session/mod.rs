//! A game from its start to its win. It applies commands, and knows nothing of keys or pixels.

mod attempt;
mod command;
mod hand_moves;
mod risk;
mod save_slot;
mod score;
mod watching;

pub use attempt::Attempt;
pub use command::{Command, Response};
use hanoi_core::{Error, Goals, Move, Peg, Position};
use hanoi_display::Stat;
pub use risk::Risk;
pub use score::Win;
pub use watching::WatchedMove;

use self::{attempt::MadeMove, save_slot::SaveSlot};
use crate::{
    context::Context, event::Event, exact, lessons::Coach, limits::Game, mode::NewGame,
    save::Unfinished, settings::Controls, sound::Cue,
};

#[derive(Clone, Copy, Debug)]
pub enum Activity {
    Playing,
    Paused,
    /// Paused until the player confirms this command, or resumes.
    Asking(Command, Risk),
    /// The solution is playing itself, or is held between moves.
    Watching {
        running: bool,
    },
    Won(Win),
}

#[derive(Clone, Debug)]
pub struct Session {
    attempt: Attempt,
    /// The game's position, kept because every strip of a frame needs it.
    position: Position,
    /// Moves, left and wasted as they were last scored, so that a bound never flashes up.
    counts: [Stat; 3],
    /// On a slow chip, a move that is being shown before its search.
    unscored: Option<MadeMove>,
    activity: Activity,
    /// The peg whose top disk is in the hand.
    lifted_from: Option<Peg>,
    is_hint_shown: bool,
    millis_to_watched_move: u32,
    /// The reasons for the last move, if Watch made it.
    watched_goals: Option<Goals>,
    coach: Option<Coach>,
    save_slot: SaveSlot,
    is_blind: bool,
}

impl Session {
    pub fn start(new_game: NewGame, context: &mut Context) -> Result<Self, Error> {
        let NewGame { mode, mut position, goal, watch, is_aside, is_blind } = new_game;
        if mode.can_shuffle() {
            position =
                exact::deal(&mut context.dealer, position.peg_count(), position.disk_count())?;
        }
        let mut attempt = Attempt::new(mode, position, goal)?;
        attempt.helped = score::had_help(mode, &context.store);
        let save_slot = if is_aside { SaveSlot::LeftAlone } else { SaveSlot::Wanted };
        let mut session = Self::new(attempt, save_slot);
        session.is_blind = is_blind;
        session.begin(context);
        if watch && !position.is_solved() {
            session.start_watching(context);
        }
        Ok(session)
    }

    /// Goes on with the saved game, if there is one.
    pub fn resume(context: &mut Context) -> Option<Self> {
        let saved: &Unfinished = context.store.saved().unfinished.as_ref()?;
        let mut session = Self::new(Attempt::resume(saved)?, SaveSlot::Ours);
        context.events.report(Event::Resumed { position: saved.position, moves: saved.moves });
        if !context.front_end.defers_searches {
            session.finish_search(context);
        }
        Some(session)
    }

    fn new(attempt: Attempt, save_slot: SaveSlot) -> Self {
        Self {
            position: attempt.game.position(),
            counts: Stat::of_game(&attempt.game),
            attempt,
            unscored: None,
            activity: Activity::Playing,
            lifted_from: None,
            is_hint_shown: false,
            millis_to_watched_move: 0,
            watched_goals: None,
            coach: None,
            save_slot,
            is_blind: false,
        }
    }

    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub const fn game(&self) -> &Game {
        &self.attempt.game
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    pub const fn counts(&self) -> &[Stat; 3] {
        &self.counts
    }

    pub const fn activity(&self) -> Activity {
        self.activity
    }

    pub const fn lifted_from(&self) -> Option<Peg> {
        self.lifted_from
    }

    /// The best move, if the player has asked for it in this position.
    pub fn hint(&self) -> Option<Move> {
        self.game().hint().filter(|_| self.is_hint_shown).map(|hint| hint.step)
    }

    pub const fn coach(&self) -> Option<Coach> {
        self.coach
    }

    pub const fn is_blind(&self) -> bool {
        self.is_blind
    }

    /// Only the front end ends a blind trial: the menu would lead to the same puzzle with help.
    pub const fn can_be_left(&self) -> bool {
        !self.is_blind
    }

    /// Whether the player may be told how the game is going.
    pub fn shows_score(&self, context: &Context) -> bool {
        !self.is_blind && !context.store.saved().settings.hides_counts
    }

    pub fn has_search_waiting(&self) -> bool {
        self.unscored.is_some() || exact::needs_search(self.game())
    }

    /// Whether Continue would come back to this game.
    pub fn is_saved(&self) -> bool {
        self.save_slot == SaveSlot::Ours && !self.game().is_solved()
    }

    pub fn is_clock_running(&self) -> bool {
        let is_active = matches!(self.activity, Activity::Playing) || self.is_playing_itself();
        is_active && self.game().moves() > 0
    }

    /// Whether this game has any use for `command`.
    pub const fn offers(&self, command: Command) -> bool {
        !(self.is_blind && matches!(command, Command::Hint | Command::Undo | Command::Watch))
    }

    pub fn apply(&mut self, command: Command, context: &mut Context) -> Response {
        self.finish_search(context);
        let risk =
            Risk::of(command, &self.attempt).filter(|_| context.controls() == Controls::Direct);
        let response = match (command, self.activity, risk) {
            _ if !self.offers(command) => Response::Nothing,
            (Command::Confirm, Activity::Asking(asked, _), _) => self.obey(asked, context),
            (_, _, Some(risk)) => {
                self.switch_to(Activity::Asking(command, risk), context);
                Response::Nothing
            }
            _ => self.obey(command, context),
        };
        self.sound(response, context);
        response
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Response {
        match command {
            Command::Reset => return self.reset(context),
            Command::Shuffle => return self.shuffle(context),
            _ if self.game().is_solved() => {}
            Command::UsePeg(peg) => return self.use_peg(peg, context),
            Command::NameDisk(disk) => {
                let correction = self.coach.as_mut().and_then(|coach| coach.hear_disk(disk));
                return correction.map_or(Response::Nothing, Response::Corrected);
            }
            Command::PutBack => return self.put_back(context),
            Command::Hint => return self.show_or_play_hint(context),
            Command::Undo => return self.undo(context),
            Command::Step => return self.step(context),
            Command::StepBack => return self.step_back(context),
            Command::Pause => self.pause(context),
            Command::Resume => self.activity = Activity::Playing,
            Command::Confirm => {}
            Command::Watch => self.start_watching(context),
            Command::RunOrHold => {
                self.activity = Activity::Watching { running: !self.is_playing_itself() };
            }
            Command::Faster | Command::Slower | Command::NextSpeed => {
                watching::change_speed(command, &mut context.store);
            }
        }
        Response::Nothing
    }

    fn sound(&self, response: Response, context: &mut Context) {
        context.cue = Some(match response {
            Response::Nothing | Response::Hinted(_) | Response::Restarted => return,
            Response::Lifted(..) => Cue::Lift,
            Response::Dropped(_) | Response::Played(_) if self.game().is_solved() => Cue::Win,
            Response::Dropped(step) | Response::Played(step) => Cue::Drop(step.disk),
            Response::Returned(disk, _) => Cue::Drop(disk),
            Response::Refused(_)
            | Response::Corrected(_)
            | Response::NothingToUndo
            | Response::CannotShuffle => Cue::Refusal,
        });
    }

    /// Runs the clock, and makes every move of Watch that falls due.
    pub fn advance(&mut self, millis: u32, context: &mut Context) -> Option<WatchedMove> {
        self.finish_search(context);
        if self.is_playing_itself() {
            return self.watch_for(millis, context);
        }
        self.run_clock(millis);
        None
    }

    pub fn run_clock(&mut self, millis: u32) {
        if self.is_clock_running() {
            self.attempt.millis = self.attempt.millis.saturating_add(millis);
        }
    }

    /// Changes what is going on, which first puts any lifted disk back.
    fn switch_to(&mut self, activity: Activity, context: &mut Context) {
        self.put_back(context);
        self.activity = activity;
    }

    fn pause(&mut self, context: &mut Context) {
        self.switch_to(Activity::Paused, context);
        self.save_slot.update(&self.attempt, &mut context.store);
        context.store.save_now();
    }

    fn reset(&mut self, context: &mut Context) -> Response {
        self.attempt.reset();
        self.begin(context);
        Response::Restarted
    }

    fn shuffle(&mut self, context: &mut Context) -> Response {
        let mode = self.attempt.mode;
        if !mode.can_shuffle() {
            return Response::CannotShuffle;
        }
        let deal =
            exact::deal(&mut context.dealer, self.position.peg_count(), self.position.disk_count());
        let Ok(attempt) = deal.and_then(|start| Attempt::new(mode, start, None)) else {
            return Response::CannotShuffle;
        };
        self.attempt = attempt;
        self.begin(context);
        Response::Restarted
    }

    fn begin(&mut self, context: &mut Context) {
        self.switch_to(Activity::Playing, context);
        self.coach = Coach::for_mode(self.attempt.mode);
        context.events.report(Event::Started(self.game().start()));
        self.follow_position(context);
    }

    fn make_move(
        &mut self,
        change: impl FnOnce(&mut Game) -> Option<Move>,
        context: &mut Context,
    ) -> Option<Move> {
        let made = self.attempt.make_move(change)?;
        self.unscored = Some(made);
        if context.front_end.defers_searches && exact::needs_search(self.game()) {
            (self.position, self.is_hint_shown) = (self.game().position(), false);
        } else {
            self.finish_search(context);
        }
        Some(made.step)
    }

    /// Makes the counts exact after a move, or after Continue.
    fn finish_search(&mut self, context: &mut Context) {
        if let Some(made) = self.unscored.take() {
            self.attempt.score_move(made);
            context.events.report(Event::moved(made.step, self.game()));
            self.follow_position(context);
        } else if exact::needs_search(self.game()) {
            exact::refine(&mut self.attempt.game);
            self.counts = Stat::of_game(self.game());
        }
    }

    /// Brings the hint, the coach, the save and the records into line with a new position.
    fn follow_position(&mut self, context: &mut Context) {
        (self.position, self.is_hint_shown) = (self.game().position(), false);
        self.counts = Stat::of_game(self.game());
        if let Some(coach) = &mut self.coach {
            coach.see(self.position);
        }
        self.save_slot.update(&self.attempt, &mut context.store);
        if self.game().is_solved() {
            let win = Win::enter(&self.attempt, &mut context.store);
            context.store.save_now();
            let (moves, millis) = (self.game().moves(), self.attempt.millis);
            context.events.report(Event::Won { moves, millis, record: win.is_record });
            self.activity = Activity::Won(win);
        }
    }

    fn mark_helped(&mut self, context: &mut Context) {
        if self.attempt.helped {
            return;
        }
        self.attempt.helped = true;
        score::remember_help(self.attempt.mode, &mut context.store);
        self.save_slot.update(&self.attempt, &mut context.store);
        // Watch is never idle, and a cut in its course must not leave a save that can set a record.
        context.store.save_now();
    }
}
