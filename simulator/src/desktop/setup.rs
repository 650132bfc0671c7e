//! What a window and a script both start from.

use std::path::PathBuf;

use hanoi_app::{App, Controls, Notice, Prompts, Trial};
use hanoi_core::{Date, Error, Position};
use hanoi_host::presets::Preset;

use super::log::Log;
use super::save_file::SaveFile;
use crate::failure::{Failure, note};
use crate::system::today;

#[derive(Debug)]
pub struct Setup {
    pub screen: Preset,
    /// Whether the screen keeps its size, as a panel does, in a window of any shape.
    pub is_panel: bool,
    pub scale: Option<u32>,
    /// `None` takes the saved choice, or direct controls.
    pub controls: Option<Controls>,
    pub prompts: Prompts,
    pub seed: u64,
    /// `None` follows the local calendar.
    pub date: Option<Date>,
    pub saves: SaveFolder,
    pub log: Option<PathBuf>,
    pub opening: Opening,
}

#[derive(Debug)]
pub enum SaveFolder {
    /// Nothing is loaded or saved.
    None,
    /// The platform's data folder.
    Default,
    At(PathBuf),
}

/// What the player sees first.
#[derive(Clone, Copy, Debug)]
pub enum Opening {
    Menu,
    /// A game, or a question first if it would replace an unfinished one.
    Offer(Position),
    /// A game that leaves any unfinished one alone, since nobody is there to ask.
    Unasked(Position),
    Trial(Trial),
}

/// The game as the player first finds it.
pub struct Booted {
    pub app: App,
    pub save_file: SaveFile,
    /// Any reason that the game will not be saved.
    pub notice: Option<Notice>,
    pub log: Option<Log>,
}

impl Setup {
    pub fn boot(&self) -> Result<Booted, Failure> {
        let mut app = App::new(self.screen.size, self.seed);
        app.set_default_controls(Controls::Direct);
        if let Some(controls) = self.controls {
            app.set_controls(controls);
        }
        app.set_prompts(self.prompts);
        if self.screen.color {
            app.offer_themes();
        }
        self.give_date(&mut app);
        let log = self.log.as_deref().map(|path| Log::create(path, &mut app)).transpose()?;
        let (save_file, notice) = match &self.saves {
            SaveFolder::None => (SaveFile::Off, None),
            SaveFolder::Default => SaveFile::open_default(&mut app),
            SaveFolder::At(folder) => SaveFile::open(folder, &mut app),
        };
        app.tick(0);
        self.opening.show(&mut app)?;
        Ok(Booted { app, save_file, notice, log })
    }

    /// Where the clock makes no sense, the game asks for the date as it does on a board.
    pub fn give_date(&self, app: &mut App) {
        if let Some(date) = self.date.or_else(|| today().ok()) {
            app.set_date(date);
        }
    }
}

impl Opening {
    pub fn show(self, app: &mut App) -> Result<(), Error> {
        match self {
            Self::Menu => Ok(()),
            Self::Offer(start) => app.offer(hanoi_app::Challenge::new(start)),
            Self::Unasked(start) => {
                app.start(hanoi_app::Challenge::new(start))?;
                if app.is_playing_aside() {
                    note(
                        "note: the unfinished game that is saved is kept, so this one is not saved",
                    );
                }
                Ok(())
            }
            Self::Trial(trial) => app.start_trial(trial),
        }
    }
}
