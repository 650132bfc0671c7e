//! The solution playing itself.

use hanoi_core::{Goals, Move};

use super::{Activity, Command, Response, Session};
use crate::{
    context::Context,
    limits::Game,
    save::{Store, WatchSpeed},
};

/// The most milliseconds before the first move: a moment to see the position.
const FIRST_LOOK: u32 = 340;

/// The last move that Watch made as time passed.
#[derive(Clone, Copy, Debug)]
pub struct WatchedMove {
    pub step: Move,
    pub millis_ago: u32,
}

impl Session {
    pub const fn is_playing_itself(&self) -> bool {
        matches!(self.activity, Activity::Watching { running: true })
    }

    pub fn millis_to_watched_move(&self) -> Option<u32> {
        self.is_playing_itself().then_some(self.millis_to_watched_move)
    }

    /// The reasons for the move that Watch has just made.
    pub const fn watched_goals(&self) -> Option<&Goals> {
        self.watched_goals.as_ref()
    }

    pub(super) fn start_watching(&mut self, context: &mut Context) {
        self.switch_to(Activity::Watching { running: true }, context);
        let period = context.store.saved().watch_speed.millis_a_move();
        self.millis_to_watched_move = period.min(FIRST_LOOK);
        (self.is_hint_shown, self.watched_goals) = (false, None);
        self.mark_helped(context);
    }

    pub(super) fn step(&mut self, context: &mut Context) -> Response {
        self.switch_to(Activity::Watching { running: false }, context);
        self.watched_goals = Some(self.game().goals());
        self.make_move(Game::play_best, context).map_or(Response::Nothing, Response::Played)
    }

    pub(super) fn step_back(&mut self, context: &mut Context) -> Response {
        self.switch_to(Activity::Watching { running: false }, context);
        self.watched_goals = None;
        self.make_move(Game::take_back, context).map_or(Response::Nothing, Response::Played)
    }

    pub(super) fn watch_for(
        &mut self,
        mut millis: u32,
        context: &mut Context,
    ) -> Option<WatchedMove> {
        let mut last = None;
        while let Some(wait) = self.millis_to_watched_move().filter(|&wait| wait <= millis) {
            self.run_clock(wait);
            millis -= wait;
            self.millis_to_watched_move = context.store.saved().watch_speed.millis_a_move();
            self.watched_goals = Some(self.game().goals());
            let step = match last {
                None => self.make_move(Game::play_best, context)?,
                Some(_) => self.catch_up_one_move(context)?,
            };
            self.finish_search(context);
            self.sound(Response::Played(step), context);
            last = Some(WatchedMove { step, millis_ago: millis });
        }
        if self.is_playing_itself() {
            self.millis_to_watched_move -= millis;
        }
        self.run_clock(millis);
        last
    }

    /// A late tick has any number of further moves, so these take no room among the events.
    fn catch_up_one_move(&mut self, context: &mut Context) -> Option<Move> {
        context.events.report_best_move(&self.attempt.game);
        let made = self.attempt.make_move(Game::play_best)?;
        self.attempt.score_move(made);
        self.follow_position(context);
        Some(made.step)
    }
}

pub(super) fn change_speed(command: Command, store: &mut Store) {
    let speed = store.saved().watch_speed;
    store.edit().watch_speed = match command {
        Command::Faster => speed.faster().unwrap_or(speed),
        Command::Slower => speed.slower().unwrap_or(speed),
        _ => speed.faster().unwrap_or(WatchSpeed::ALL[0]),
    };
}
