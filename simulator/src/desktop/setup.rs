//! What a window and a script both start from.

use std::path::PathBuf;

use hanoi_app::{App, Controls, Notice, Prompts};
use hanoi_core::{Date, Position};

use super::presets::Preset;
use super::save_file::SaveFile;
use crate::failure::Failure;
use crate::system::today;

#[derive(Debug)]
pub struct Setup {
    pub screen: Preset,
    pub scale: Option<u32>,
    /// `None` takes the saved choice, or direct controls.
    pub controls: Option<Controls>,
    pub prompts: Prompts,
    pub seed: u64,
    /// `None` follows the local calendar.
    pub date: Option<Date>,
    pub saves: SaveFolder,
    /// `None` opens the menu.
    pub start: Option<Position>,
}

#[derive(Debug)]
pub enum SaveFolder {
    /// Nothing is loaded or saved.
    None,
    /// The platform's data folder.
    Default,
    At(PathBuf),
}

impl Setup {
    /// The game as the player first finds it, and any reason that it will not be saved.
    pub fn boot(&self) -> Result<(App, SaveFile, Option<Notice>), Failure> {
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
        let (file, notice) = match &self.saves {
            SaveFolder::None => (SaveFile::Off, None),
            SaveFolder::Default => SaveFile::open_default(&mut app),
            SaveFolder::At(folder) => SaveFile::open(folder, &mut app),
        };
        if let Some(start) = self.start {
            app.start(start)?;
        }
        app.tick(0);
        Ok((app, file, notice))
    }

    /// Where the clock makes no sense, the game asks for the date as it does on a board.
    pub fn give_date(&self, app: &mut App) {
        if let Some(date) = self.date.or_else(|| today().ok()) {
            app.set_date(date);
        }
    }
}
