//! Games that a front end starts, with no menu.

use hanoi_core::{Error, Position};

use crate::{
    app::App,
    mode::{Mode, NewGame, Trial},
};

/// Going straight into a game.
impl App {
    /// Goes straight into a game. An unfinished one is replaced at the first move.
    ///
    /// # Errors
    /// [`Error::TooManyDisks`], with the most that this screen fits.
    pub fn start(&mut self, position: Position) -> Result<(), Error> {
        self.screens
            .navigator
            .start_game(NewGame::new(Mode::of(position), position), &mut self.context)
    }

    /// Like [`start`](Self::start), but first asks the player if that would lose an unfinished game.
    ///
    /// # Errors
    /// Those of `start`.
    pub fn offer(&mut self, position: Position) -> Result<(), Error> {
        self.screens
            .navigator
            .offer_game(NewGame::new(Mode::of(position), position), &mut self.context)
    }

    /// Like [`start`](Self::start), but keeps the unfinished game, and never saves this one. A win
    /// still sets records.
    ///
    /// # Errors
    /// Those of `start`.
    pub fn start_aside(&mut self, position: Position) -> Result<(), Error> {
        let new_game = NewGame { is_aside: true, ..NewGame::new(Mode::of(position), position) };
        self.screens.navigator.start_game(new_game, &mut self.context)
    }

    /// Goes straight into a trial.
    ///
    /// # Errors
    /// Those of [`start`](Self::start) and of [`Game::between`](hanoi_core::Game::between).
    pub fn start_trial(&mut self, trial: Trial) -> Result<(), Error> {
        self.screens.navigator.start_game(trial.0, &mut self.context)
    }
}
