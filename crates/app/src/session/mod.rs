//! A game from its start to its win. It applies commands, and knows nothing of keys or pixels.

mod attempt;
mod command;
mod save_slot;
mod score;

pub use attempt::Attempt;
pub use command::{Command, Response};
use hanoi_core::{Error, Hint, Move, MoveError, Peg, Position};
pub use score::Win;

use self::save_slot::SaveSlot;
use crate::{
    context::Context,
    event::Event,
    lessons::Coach,
    limits::Game,
    mode::NewGame,
    save::{Unfinished, WatchSpeed},
};

/// The most milliseconds before Watch's first move: a moment to see the position.
const FIRST_LOOK: u32 = 340;

#[derive(Clone, Copy, Debug)]
pub enum Activity {
    Playing,
    Paused,
    /// The solution is playing itself, or is held between moves.
    Watching {
        running: bool,
    },
    Won(Win),
}

/// The last move that Watch made as time passed.
#[derive(Clone, Copy, Debug)]
pub struct WatchedMove {
    pub step: Move,
    pub millis_ago: u32,
}

#[derive(Clone, Debug)]
pub struct Session {
    attempt: Attempt,
    /// The game's position, kept because every strip of a frame needs it.
    position: Position,
    activity: Activity,
    /// The peg whose top disk is in the hand.
    lifted_from: Option<Peg>,
    /// The hint that has been shown for this position.
    hint: Option<Hint>,
    millis_to_watched_move: u32,
    coach: Option<Coach>,
    save_slot: SaveSlot,
}

impl Session {
    pub fn start(new_game: NewGame, context: &mut Context) -> Result<Self, Error> {
        let NewGame { mode, mut position, watch } = new_game;
        if mode.can_shuffle() {
            position = context.dealer.deal(position.peg_count(), position.disk_count())?;
        }
        let mut attempt = Attempt::new(mode, position)?;
        attempt.helped = score::had_help(mode, &context.store);
        let save_slot = if mode.is_lesson() { SaveSlot::LeftAlone } else { SaveSlot::Wanted };
        let mut session = Self::new(attempt, save_slot);
        session.begin(context);
        if watch && !position.is_solved() {
            session.start_watching(context);
        }
        Ok(session)
    }

    /// Goes on with the saved game, if there is one.
    pub fn resume(context: &mut Context) -> Option<Self> {
        let saved: &Unfinished = context.store.saved().unfinished.as_ref()?;
        let session = Self::new(Attempt::resume(saved)?, SaveSlot::Ours);
        context.report(Event::Resumed { position: saved.position, moves: saved.moves });
        Some(session)
    }

    fn new(attempt: Attempt, save_slot: SaveSlot) -> Self {
        Self {
            position: attempt.game.position(),
            attempt,
            activity: Activity::Playing,
            lifted_from: None,
            hint: None,
            millis_to_watched_move: 0,
            coach: None,
            save_slot,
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

    pub const fn activity(&self) -> Activity {
        self.activity
    }

    pub const fn lifted_from(&self) -> Option<Peg> {
        self.lifted_from
    }

    pub const fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub const fn coach(&self) -> Option<Coach> {
        self.coach
    }

    /// Whether Continue would come back to this game.
    pub fn is_saved(&self) -> bool {
        self.save_slot == SaveSlot::Ours && !self.game().is_solved()
    }

    pub const fn is_playing_itself(&self) -> bool {
        matches!(self.activity, Activity::Watching { running: true })
    }

    pub fn is_clock_running(&self) -> bool {
        let is_active = matches!(self.activity, Activity::Playing) || self.is_playing_itself();
        is_active && self.game().moves() > 0
    }

    pub fn millis_to_watched_move(&self) -> Option<u32> {
        self.is_playing_itself().then_some(self.millis_to_watched_move)
    }

    pub fn apply(&mut self, command: Command, context: &mut Context) -> Response {
        let speed = context.store.saved().watch_speed;
        match command {
            Command::Reset => return self.reset(context),
            Command::Shuffle => return self.shuffle(context),
            _ if self.game().is_solved() => {}
            Command::UsePeg(peg) => return self.use_peg(peg, context),
            Command::NameDisk(disk) => {
                let correction = self.coach.as_mut().and_then(|coach| coach.hear_disk(disk));
                return correction.map_or(Response::Nothing, Response::Corrected);
            }
            Command::PutBack => return self.put_back(),
            Command::Hint => return self.show_or_play_hint(context),
            Command::Undo => return self.undo(context),
            Command::Step => return self.step(Game::play_best, context),
            Command::StepBack => return self.step(Game::take_back, context),
            Command::Pause => self.pause(context),
            Command::Resume => self.activity = Activity::Playing,
            Command::Watch => self.start_watching(context),
            Command::RunOrHold => {
                self.activity = Activity::Watching { running: !self.is_playing_itself() };
            }
            Command::Faster => context.store.edit().watch_speed = speed.faster().unwrap_or(speed),
            Command::Slower => context.store.edit().watch_speed = speed.slower().unwrap_or(speed),
            Command::NextSpeed => {
                context.store.edit().watch_speed = speed.faster().unwrap_or(WatchSpeed::ALL[0]);
            }
        }
        Response::Nothing
    }

    /// Runs the clock, and makes every move of Watch that falls due.
    pub fn advance(&mut self, mut millis: u32, context: &mut Context) -> Option<WatchedMove> {
        let mut last = None;
        while let Some(wait) = self.millis_to_watched_move().filter(|&wait| wait <= millis) {
            self.run_clock(wait);
            millis -= wait;
            self.millis_to_watched_move = context.store.saved().watch_speed.millis_a_move();
            let step = self.make_move(Game::play_best, context)?;
            last = Some(WatchedMove { step, millis_ago: millis });
        }
        if self.is_playing_itself() {
            self.millis_to_watched_move -= millis;
        }
        self.run_clock(millis);
        last
    }

    fn run_clock(&mut self, millis: u32) {
        if self.is_clock_running() {
            self.attempt.millis = self.attempt.millis.saturating_add(millis);
        }
    }

    /// Changes what is going on, which first puts any lifted disk back.
    fn switch_to(&mut self, activity: Activity) {
        self.put_back();
        self.activity = activity;
    }

    fn use_peg(&mut self, peg: Peg, context: &mut Context) -> Response {
        if !self.position.peg_count().contains(peg) {
            return refuse(MoveError::NoSuchPeg(peg), context);
        }
        if let Some(coach) = self.coach.as_mut().filter(|coach| coach.is_asking_for_peg()) {
            return coach.hear_peg(peg).map_or(Response::Nothing, Response::Corrected);
        }
        match self.lifted_from {
            None => self.lift(peg, context),
            Some(from) if from == peg => self.put_back(),
            Some(from) => self.drop(from, peg, context),
        }
    }

    fn lift(&mut self, peg: Peg, context: &mut Context) -> Response {
        let Some(disk) = self.position.top(peg) else {
            return refuse(MoveError::EmptyPeg(peg), context);
        };
        self.lifted_from = Some(peg);
        Response::Lifted(disk, peg)
    }

    fn put_back(&mut self) -> Response {
        self.lifted_from.take().map_or(Response::Nothing, Response::Returned)
    }

    /// After a refused drop the disk is still in the hand.
    fn drop(&mut self, from: Peg, to: Peg, context: &mut Context) -> Response {
        let step = match self.position.clone().play(from, to) {
            Ok(step) => step,
            Err(error) => return refuse(error, context),
        };
        if let Some(correction) = self.coach.and_then(|coach| coach.check(step, self.position)) {
            return Response::Corrected(correction);
        }
        self.lifted_from = None;
        self.make_move(|game| game.play(from, to).ok(), context);
        Response::Dropped(step)
    }

    fn show_or_play_hint(&mut self, context: &mut Context) -> Response {
        self.switch_to(Activity::Playing);
        if self.hint.is_some() {
            let step = self.make_move(Game::play_best, context);
            return step.map_or(Response::Nothing, Response::Played);
        }
        self.hint = self.position.hint();
        self.mark_helped(context);
        self.hint.map_or(Response::Nothing, Response::Hinted)
    }

    fn undo(&mut self, context: &mut Context) -> Response {
        self.switch_to(Activity::Playing);
        self.make_move(Game::undo, context).map_or(Response::NothingToUndo, Response::Played)
    }

    fn step(&mut self, change: fn(&mut Game) -> Option<Move>, context: &mut Context) -> Response {
        self.switch_to(Activity::Watching { running: false });
        self.make_move(change, context).map_or(Response::Nothing, Response::Played)
    }

    fn pause(&mut self, context: &mut Context) {
        self.switch_to(Activity::Paused);
        self.save_slot.update(&self.attempt, &mut context.store);
        context.store.save_now();
    }

    fn start_watching(&mut self, context: &mut Context) {
        self.switch_to(Activity::Watching { running: true });
        let period = context.store.saved().watch_speed.millis_a_move();
        self.millis_to_watched_move = period.min(FIRST_LOOK);
        self.hint = None;
        self.mark_helped(context);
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
        let deal = context.dealer.deal(self.position.peg_count(), self.position.disk_count());
        let Ok(attempt) = deal.and_then(|start| Attempt::new(mode, start)) else {
            return Response::CannotShuffle;
        };
        self.attempt = attempt;
        self.begin(context);
        Response::Restarted
    }

    fn begin(&mut self, context: &mut Context) {
        self.switch_to(Activity::Playing);
        self.coach = Coach::for_mode(self.attempt.mode);
        context.report(Event::Started(self.game().start()));
        self.follow_position(context);
    }

    fn make_move(
        &mut self,
        change: impl FnOnce(&mut Game) -> Option<Move>,
        context: &mut Context,
    ) -> Option<Move> {
        let step = self.attempt.make_move(change)?;
        let game = self.game();
        let (moves, distance, wasted) = (game.moves(), game.distance(), game.wasted());
        context.report(Event::Moved { step, moves, distance, wasted });
        self.follow_position(context);
        Some(step)
    }

    /// Brings the hint, the coach, the save and the records into line with a new position.
    fn follow_position(&mut self, context: &mut Context) {
        self.position = self.game().position();
        self.hint = None;
        if let Some(coach) = &mut self.coach {
            coach.see(self.position);
        }
        self.save_slot.update(&self.attempt, &mut context.store);
        if self.game().is_solved() {
            let win = Win::enter(&self.attempt, &mut context.store);
            context.store.save_now();
            let (moves, millis) = (self.game().moves(), self.attempt.millis);
            context.report(Event::Won { moves, millis, record: win.is_record });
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

fn refuse(error: MoveError, context: &mut Context) -> Response {
    context.report(Event::Refused(error));
    Response::Refused(error)
}
