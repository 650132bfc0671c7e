//! A game on the table: played, paused, watched or won.

mod areas;
mod coach;
mod hand;
mod paint;
mod pause;
mod play;
mod result;
mod watch;

pub use areas::{capacity, require_fit};
use hanoi_core::{Hint, Move, MoveError, Position};
use hanoi_display::Canvas;

use self::{
    coach::{Correction, Question},
    hand::Hand,
    result::Outcome,
    watch::Watch,
};
use super::{Go, View};
use crate::{
    Event, Game, Input, Key, context::Context, mode::Mode, save::Unfinished, session::Session,
};

/// Milliseconds from one frame of an animation to the next.
const FRAME: u32 = 20;

#[derive(Clone, Copy, Debug)]
enum Phase {
    Playing,
    /// With this row of the pause menu selected.
    Paused(usize),
    Watching(Watch),
    Won(Outcome),
}

/// A message that lasts until the next press.
#[derive(Clone, Copy, Debug)]
enum Note {
    Hint(Hint),
    Illegal(MoveError),
    Correction(Correction),
    Plain(&'static str),
}

#[derive(Clone, Debug)]
pub struct Table {
    session: Session,
    /// The game's position, kept because every strip of a frame needs it.
    position: Position,
    phase: Phase,
    hand: Hand,
    note: Option<Note>,
    /// The hint that has been shown for this position.
    hint: Option<Hint>,
    question: Question,
    /// The footer button under the pointer.
    hovered: Option<usize>,
    /// The pointer is reaching for a button, so the buttons show in place of any message.
    reaching: bool,
    /// Whether this is the game that the save holds as unfinished.
    owns_save: bool,
}

impl Table {
    /// Begins a game that has just been put on the table.
    pub fn open(&mut self, watch: bool, context: &mut Context) {
        self.session.assisted = matches!(self.session.mode, Mode::Daily(date) if context.saved.assisted_day == date.into());
        self.begin(context);
        if watch && !self.position.is_solved() {
            self.start_watching(context);
        }
    }

    /// Goes on with the saved game, which has just been put on the table.
    pub fn resume(&mut self, context: &mut Context) {
        self.owns_save = true;
        context.report(Event::Resumed { position: self.position, moves: self.game().moves() });
    }

    pub fn new(session: Session) -> Self {
        Self {
            position: session.game.position(),
            session,
            phase: Phase::Playing,
            hand: Hand::new(),
            note: None,
            hint: None,
            question: Question::None,
            hovered: None,
            reaching: false,
            owns_save: false,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.session.game
    }

    pub const fn is_resumable(&self) -> bool {
        self.owns_save && !self.game().is_solved()
    }

    pub const fn is_playing_itself(&self) -> bool {
        matches!(self.phase, Phase::Watching(Watch { running: true, .. }))
    }

    pub fn take_over_save(&mut self, context: &mut Context) {
        self.owns_save = true;
        self.store(context);
    }

    pub fn advance(&mut self, millis: u32, context: &mut Context) {
        self.hand.advance(millis);
        match &mut self.phase {
            Phase::Won(outcome) => outcome.delay = outcome.delay.saturating_sub(millis),
            Phase::Watching(_) => self.advance_watch(millis, context),
            _ => self.run_clock(millis),
        }
    }

    pub fn next_change(&self, context: &Context) -> Option<u32> {
        let shows_clock = self.is_clock_running() && !context.layout.is_compact();
        let waits = [
            self.hand.is_moving().then_some(FRAME),
            shows_clock.then_some(1000 - self.session.millis % 1000),
            match self.phase {
                Phase::Watching(watch) if watch.running => Some(watch.until_move),
                Phase::Won(outcome) if outcome.delay > 0 => Some(outcome.delay),
                _ => None,
            },
        ];
        waits.into_iter().flatten().min()
    }

    pub fn pause(&mut self, context: &mut Context) {
        if let Phase::Playing | Phase::Watching(_) = self.phase {
            self.hand.let_go();
            (self.phase, self.note) = (Phase::Paused(0), None);
            self.store(context);
            context.save_now();
        }
    }

    fn is_clock_running(&self) -> bool {
        self.game().moves() > 0
            && (matches!(self.phase, Phase::Playing) || self.is_playing_itself())
    }

    fn run_clock(&mut self, millis: u32) {
        if self.is_clock_running() {
            self.session.millis = self.session.millis.saturating_add(millis);
        }
    }

    fn reset(&mut self, context: &mut Context) {
        self.session.reset();
        self.begin(context);
    }

    fn shuffle(&mut self, context: &mut Context) {
        if !self.session.mode.can_shuffle() {
            self.note = Some(Note::Plain("Only a random deal can be shuffled."));
        } else if let Ok(start) =
            context.dealer.deal(self.position.peg_count(), self.position.disk_count())
            && let Ok(session) = Session::new(self.session.mode, start)
        {
            self.session = session;
            self.begin(context);
        }
    }

    fn begin(&mut self, context: &mut Context) {
        (self.phase, self.hand, self.question) = (Phase::Playing, Hand::new(), Question::None);
        context.report(Event::Started(self.game().start()));
        self.settle(context);
    }

    /// Does whatever a change to the game calls for, if `change` makes a move.
    fn make_move(
        &mut self,
        context: &mut Context,
        change: &dyn Fn(&mut Game) -> Option<Move>,
    ) -> Option<Move> {
        let wasted_before = self.game().wasted();
        let step = change(&mut self.session.game)?;
        self.session.trace_move(wasted_before);
        let game = self.game();
        let (moves, distance, wasted) = (game.moves(), game.distance(), game.wasted());
        context.report(Event::Moved { step, moves, distance, wasted });
        self.settle(context);
        Some(step)
    }

    /// Brings everything into line with a new position.
    fn settle(&mut self, context: &mut Context) {
        (self.position, self.hint, self.note) = (self.game().position(), None, None);
        self.renew_question();
        self.store(context);
        if self.game().is_solved() {
            self.win(context);
        }
    }

    fn mark_assisted(&mut self, context: &mut Context) {
        if core::mem::replace(&mut self.session.assisted, true) {
            return;
        }
        if let Mode::Daily(date) = self.session.mode {
            context.edit().assisted_day = date.into();
        }
        self.store(context);
        // Watch is never idle, and a cut in its course must not leave a save that can set a record.
        context.save_now();
    }

    /// Keeps the saved game up to date. Another game that has moves stays until this one has too.
    fn store(&mut self, context: &mut Context) {
        let other = context.saved.unfinished.as_ref().is_some_and(Unfinished::has_moves);
        self.owns_save |= !self.is_lesson() && (!other || self.game().moves() > 0);
        if self.owns_save {
            let unfinished = Unfinished::of(&self.session);
            if context.saved.unfinished != unfinished {
                context.edit().unfinished = unfinished;
            }
        }
    }

    const fn is_lesson(&self) -> bool {
        matches!(self.session.mode, Mode::Lesson(_))
    }

    /// The keys that mean the same in every phase of an unfinished game.
    fn short_cut(&mut self, key: Key, context: &mut Context) {
        let shuffles = key == Key::Shuffle && self.session.mode.can_shuffle();
        if shuffles || matches!(key, Key::Hint | Key::Undo | Key::Reset | Key::Watch) {
            self.hand.let_go();
            self.phase = Phase::Playing;
        }
        match key {
            Key::Hint => self.hint(context),
            Key::Undo => self.undo(context),
            Key::Reset => self.reset(context),
            Key::Shuffle => self.shuffle(context),
            Key::Watch => self.start_watching(context),
            _ => {}
        }
    }
}

impl View for Table {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        if input.is_press() {
            self.hand.finish_moving();
        }
        match self.phase {
            Phase::Playing => self.play_input(input, context),
            Phase::Watching(watch) => self.watch_input(watch, input, context),
            Phase::Paused(row) => return self.pause_input(row, input, context),
            Phase::Won(outcome) => return self.result_input(outcome, input, context),
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        match self.phase {
            Phase::Won(outcome) if outcome.delay == 0 => {
                self.paint_result(outcome, canvas, context)
            }
            _ => self.paint_game(canvas, context),
        }
    }
}
