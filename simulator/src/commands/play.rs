//! `hanoi play`.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{ValueEnum, ValueHint};
use hanoi_app::{App, Controls, Prompts};
use hanoi_core::{Date, Position};

use crate::desktop::playback::{self, Pictures};
use crate::desktop::presets::{PRESETS, Preset, WIDE};
use crate::desktop::setup::{SaveFolder, Setup};
use crate::desktop::{script, window};
use crate::failure::Failure;
use crate::puzzle::NotationArgs;
use crate::system::random_seed;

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
    screen: Preset,
    /// Pixels to one of the panel's, 1 to 16 [default: 1 in a picture; to suit in the window]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// How the keys play [default: cursor in a script; in the window, the saved choice or direct]
    #[arg(long, value_name = "NAME", value_enum)]
    controls: Option<ControlsName>,
    /// What the screen calls the buttons [default: buttons in a script; keyboard in the window]
    #[arg(long, value_name = "NAME", value_enum)]
    prompts: Option<PromptsName>,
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

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ControlsName {
    /// Left and Right move a cursor, and Select lifts and drops
    Cursor,
    /// On three pegs Left, Select and Right are the pegs, so a move is two presses
    Direct,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PromptsName {
    /// Select and Back, as on most boards
    Buttons,
    /// A and B, as on the LCD board
    Lettered,
    /// Enter and Esc
    Keyboard,
}

impl From<ControlsName> for Controls {
    fn from(name: ControlsName) -> Self {
        match name {
            ControlsName::Cursor => Self::Cursor,
            ControlsName::Direct => Self::Direct,
        }
    }
}

impl From<PromptsName> for Prompts {
    fn from(name: PromptsName) -> Self {
        match name {
            PromptsName::Buttons => Self::Buttons,
            PromptsName::Lettered => Self::LetteredButtons,
            PromptsName::Keyboard => Self::Keyboard,
        }
    }
}

impl Default for Preset {
    fn default() -> Self {
        WIDE
    }
}

impl ValueEnum for Preset {
    fn value_variants<'a>() -> &'a [Self] {
        &PRESETS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let depth = if self.color { "colour" } else { "one bit" };
        let help = format!("{}×{} in {depth}", self.size.width, self.size.height);
        Some(PossibleValue::new(self.name).help(help))
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    // A script must play the same whatever the player last chose in Settings.
    let (controls, prompts) = match args.script {
        Some(_) => (Some(Controls::Cursor), Prompts::Buttons),
        None => (None, Prompts::Keyboard),
    };
    let setup = Setup {
        controls: args.controls.map(Controls::from).or(controls),
        prompts: args.prompts.map_or(prompts, Prompts::from),
        screen: args.screen,
        scale: args.scale,
        seed: args.seed.unwrap_or_else(random_seed),
        date: args.date,
        saves: args.save_folder(),
        start: args.read_start()?,
    };
    let Some(path) = &args.script else { return window::run(&setup) };
    let pictures = Pictures { png: args.png.as_deref(), gif: args.gif.as_deref() };
    playback::run(&setup, &script::read(path)?, pictures, out)
}

impl Args {
    /// Reads START, and refuses it before anything is opened if it does not fit the screen.
    fn read_start(&self) -> Result<Option<Position>, Failure> {
        let Some(text) = &self.start else { return Ok(None) };
        let start = self.notation.read_start(text)?;
        App::new(self.screen.size, 0).start(start).map_err(|error| {
            Failure::new(format_args!("start {text:?} on the {} screen: {error}", self.screen.name))
        })?;
        Ok(Some(start))
    }

    fn save_folder(&self) -> SaveFolder {
        match &self.data_dir {
            Some(folder) => SaveFolder::At(folder.clone()),
            None if self.script.is_some() => SaveFolder::None,
            None => SaveFolder::Default,
        }
    }
}
