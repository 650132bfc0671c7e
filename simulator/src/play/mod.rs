//! `hanoi play`: a front end for `hanoi-app`, in a window or from a script.

mod animation;
mod panel;
mod playback;
mod save_file;
mod script;
mod window;

use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;
use hanoi_app::{App, Notice};
use hanoi_core::{Date, Position};

use self::panel::Screen;
use self::save_file::SaveFile;
use crate::deal::{random_seed, today};
use crate::failure::Failure;
use crate::puzzle::NotationArgs;

pub const EXAMPLES: &str = "\
Examples:
  hanoi play 5 --screen oled
  echo 1 3 1 2 3 2 1 3 2 1 2 3 1 3 | hanoi play 3 --script - --png won.png
  echo watch wait:9000 | hanoi play 4 --script - --gif watch.gif

A script is words between white space, with # comments:
  left right up down select back 1 2 3 4 hint undo reset shuffle watch pause help wait:MS";

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// A number of disks stacked on A, or a position such as 3,2//1 [default: the menu]
    #[arg(allow_negative_numbers = true)]
    start: Option<String>,
    #[command(flatten)]
    notation: NotationArgs,
    /// The panel to simulate
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    screen: Screen,
    /// Pixels to one of the panel's, 1 to 16 [default: 1 in a picture; to suit in the window]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// The same seed gives the same deals, on every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The day of the daily deal [default: today, by the local calendar]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// The folder of the save file [default: the platform's data folder; none for a script]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    data_dir: Option<PathBuf>,
    /// Play this script, or - for standard input, with no window, and print the game as JSON
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    script: Option<PathBuf>,
    /// Write the screen at the end of the script
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "script")]
    png: Option<PathBuf>,
    /// Write the whole script as an animation
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "script")]
    gif: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let start = args.read_start()?;
    match &args.script {
        Some(path) => playback::run(args, start, &script::read(path)?, out),
        None => window::run(args, start),
    }
}

impl Args {
    /// Reads START, and refuses it before anything is opened if it does not fit the screen.
    fn read_start(&self) -> Result<Option<Position>, Failure> {
        let Some(text) = &self.start else { return Ok(None) };
        let start = self.notation.read_start(text)?;
        App::new(self.screen.size(), 0).start(start).map_err(|error| {
            Failure::new(format_args!("start {text:?} on the {} screen: {error}", self.screen))
        })?;
        Ok(Some(start))
    }

    /// The game as the player first finds it, and any reason that it will not be saved.
    fn boot(&self, start: Option<Position>) -> Result<(App, SaveFile, Option<Notice>), Failure> {
        let mut app = App::new(self.screen.size(), self.seed.unwrap_or_else(random_seed));
        self.give_date(&mut app);
        let (file, notice) = match &self.data_dir {
            Some(folder) => SaveFile::open(folder, &mut app),
            None if self.script.is_some() => (SaveFile::Off, None),
            None => SaveFile::open_default(&mut app),
        };
        if let Some(start) = start {
            app.start(start)?;
        }
        app.tick(0);
        Ok((app, file, notice))
    }

    /// Where the clock makes no sense, the game asks for the date as it does on a board.
    fn give_date(&self, app: &mut App) {
        if let Some(date) = self.date.or_else(|| today().ok()) {
            app.set_date(date);
        }
    }
}
