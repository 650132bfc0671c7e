//! `hanoi play`.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};
use hanoi_app::{App, Controls, Prompts, Trial};
use hanoi_core::Date;
use hanoi_host::presets::{PANELS, Preset, WIDE};

use crate::desktop::playback::{self, Pictures};
use crate::desktop::setup::{Opening, SaveFolder, Setup};
use crate::desktop::{script, window};
use crate::failure::Failure;
use crate::puzzle::{NotationArgs, PuzzleArgs};
use crate::system::random_seed;

pub const EXAMPLES: &str = "\
Examples:
  hanoi play 5 --screen oled
  echo 1 3 1 2 3 2 1 3 2 1 2 3 1 3 | hanoi play 3 --script - --png won.png
  echo watch wait:9000 | hanoi play 4 --script - --gif watch.gif
  hanoi play ABCA --to CCAB --blind --log trial.csv

A script is words between white space, with # comments:
  left right up down select back 1 2 3 4 hint undo reset shuffle watch pause help wait:MS";

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// A number of disks stacked on A, or a position such as 3,2//1 [default: the menu]
    #[arg(allow_negative_numbers = true)]
    start: Option<String>,
    /// Play to this peg or, on three pegs, this position. It sets no record
    #[arg(long, value_name = "GOAL", requires = "start")]
    to: Option<String>,
    /// Hide how well the game is going, give no help, and save nothing
    #[arg(long, requires = "start")]
    blind: bool,
    /// Write a row of CSV to this new file for each lift, move and illegal try
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    log: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationArgs,
    /// The panel to simulate [default: wide in a script; in the window, one of its own shape]
    #[arg(long, value_name = "NAME", value_parser = preset_parser())]
    screen: Option<Preset>,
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
    /// Only A and B, as on the micro:bit
    TwoButtons,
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
            PromptsName::TwoButtons => Self::TwoButtons,
            PromptsName::Keyboard => Self::Keyboard,
        }
    }
}

/// Reads the name of a preset, and lists them in the help.
fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    let described = PANELS.map(|Preset { name, size, color }| {
        let depth = if color { "colour" } else { "one bit" };
        PossibleValue::new(name).help(format!("{}×{} in {depth}", size.width, size.height))
    });
    PossibleValuesParser::new(described)
        .try_map(|name| PANELS.into_iter().find(|panel| panel.name == name).ok_or("no such panel"))
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    // A script must play the same whatever the player last chose in Settings.
    let (controls, prompts) = match args.script {
        Some(_) => (Some(Controls::Cursor), Prompts::Buttons),
        None => (None, Prompts::Keyboard),
    };
    args.check_outputs()?;
    let screen = args.screen.unwrap_or(WIDE);
    let setup = Setup {
        controls: args.controls.map(Controls::from).or(controls),
        prompts: args.prompts.map_or(prompts, Prompts::from),
        screen,
        is_panel: args.screen.is_some(),
        scale: args.scale,
        seed: args.seed.unwrap_or_else(random_seed),
        date: args.date,
        saves: args.save_folder(),
        log: args.log.clone(),
        opening: args.opening(screen)?,
    };
    let Some(path) = &args.script else { return window::run(&setup) };
    let pictures = Pictures { png: args.png.as_deref(), gif: args.gif.as_deref() };
    playback::run(&setup, &script::read(path)?, pictures, out)
}

impl Args {
    /// Reads START and GOAL, and refuses them before anything is opened if they cannot be played.
    fn opening(&self, screen: Preset) -> Result<Opening, Failure> {
        let Some(text) = &self.start else { return Ok(Opening::Menu) };
        let puzzle =
            PuzzleArgs { start: text.clone(), to: self.to.clone(), notation: self.notation };
        let puzzle = puzzle.read()?;
        let trial = Trial::new(puzzle.start).to(puzzle.goal);
        let opening = match (self.blind, &self.to, &self.script) {
            (true, ..) => Opening::Trial(trial.blind()),
            (_, Some(_), _) => Opening::Trial(trial),
            (.., Some(_)) => Opening::Unasked(puzzle.start),
            (.., None) => Opening::Offer(puzzle.start),
        };
        opening.show(&mut App::new(screen.size, 0)).map_err(|error| {
            Failure::new(format_args!("start {text:?} on the {} screen: {error}", screen.name))
        })?;
        Ok(opening)
    }

    fn check_outputs(&self) -> Result<(), Failure> {
        let outputs = [&self.png, &self.gif, &self.log];
        if outputs.into_iter().flatten().any(|path| path.as_os_str() == "-") {
            return Err(Failure::new(
                "--png, --gif and --log need a file: standard output carries the JSON",
            ));
        }
        if self.log.is_some() && (self.log == self.png || self.log == self.gif) {
            return Err(Failure::new("a picture would be written over the log: give each a file"));
        }
        Ok(())
    }

    fn save_folder(&self) -> SaveFolder {
        match &self.data_dir {
            // Nor is anything loaded, so one player's settings cannot reach the next.
            _ if self.blind => SaveFolder::None,
            Some(folder) => SaveFolder::At(folder.clone()),
            None if self.script.is_some() => SaveFolder::None,
            None => SaveFolder::Default,
        }
    }
}
