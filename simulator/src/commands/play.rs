//! `hanoi play`.

use std::io::Write;
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use embedded_graphics::prelude::Size;
use hanoi_app::{Challenge, Controls, Prompts, PuzzleId, Trial};
use hanoi_core::Date;
use hanoi_host::presets::{Preset, WIDE};
use same_file::Handle;

use crate::desktop::files::{UsedFile, require_distinct};
use crate::desktop::playback::{self, Pictures};
use crate::desktop::save_file::SaveFolder;
use crate::desktop::setup::{Opening, Setup};
use crate::desktop::sizes::{LARGEST_PICTURE, ScreenParser, window_size};
use crate::desktop::view::Screen;
use crate::desktop::window::Wanted;
use crate::desktop::{script, window};
use crate::failure::Failure;
use crate::puzzle::{NotationArgs, PuzzleArgs};
use crate::system::random_seed;

pub const EXAMPLES: &str = "\
Examples:
  hanoi play 5 --screen oled
  echo 1 3 1 2 3 2 1 3 2 1 2 3 1 3 | hanoi play 3 --script - --png won.png
  echo watch wait:9000 | hanoi play 4 --script - --gif watch.gif
  echo choose:daily | hanoi play --script - --window 1280x800 --png daily.png
  hanoi play --puzzle 2-7
  hanoi play ABCA --to CCAB --blind --log trial.csv

A script is words between white space, with # comments:
  left right up down select back 1 2 … 9 hint undo reset shuffle watch pause help
  wait:MS choose:LABEL pointer-down:X,Y pointer-move:X,Y pointer-up:X,Y";

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// A number of disks stacked on A, or a position such as 3,2//1 [default: the menu]
    #[arg(allow_negative_numbers = true)]
    start: Option<String>,
    /// Go straight into this puzzle, such as 2-7. `hanoi puzzles` lists them
    #[arg(long, value_name = "ID", conflicts_with_all = ["start", "rules"])]
    puzzle: Option<PuzzleId>,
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
    /// Show a panel, pixel for pixel: one of these, or a size such as 400x240 or 400x240-mono
    /// [default: wide in a script with no --window]
    #[arg(long, value_name = "PANEL", value_parser = ScreenParser)]
    screen: Option<Preset>,
    /// The window's size in the monitor's pixels. A script's pictures show what that window would
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<Size>,
    /// Pixels to one of the panel's or, with --window, to a CSS pixel: 1 to 16 [default: 1 in a
    /// picture; to suit in the window]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// How the keys play [default: cursor in a script; in the window, the saved choice or direct]
    #[arg(long, value_name = "NAME", value_enum)]
    controls: Option<ControlsName>,
    /// What the screen calls the buttons [default: keyboard in a window or with --window; else buttons]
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
    /// Taps, as on a touch screen, whose rows also grow to fit a finger
    Touch,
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
            PromptsName::Touch => Self::Touch,
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let is_attended = args.script.is_none();
    // A script must play the same whatever the player last chose in Settings.
    let controls = (!is_attended).then_some(Controls::Cursor);
    let has_window = is_attended || args.window.is_some();
    let prompts = if has_window { Prompts::Keyboard } else { Prompts::Buttons };
    let setup = Setup {
        screen: args.screen()?,
        controls: args.controls.map(Controls::from).or(controls),
        prompts: args.prompts.map_or(prompts, Prompts::from),
        seed: args.seed.unwrap_or_else(random_seed),
        date: args.date,
        saves: args.save_folder(),
        log: args.log.clone(),
        opening: args.opening()?,
        is_attended,
    };
    args.check_files(&setup.saves)?;
    setup.check_opening().map_err(|error| args.unplayable(setup.screen, error))?;
    let Some(path) = &args.script else {
        return window::run(&setup, Wanted { window: args.window, scale: args.scale });
    };
    let pictures = Pictures { png: args.png.as_deref(), gif: args.gif.as_deref() };
    playback::run(&setup, &script::read(path)?, pictures, out)
}

impl Args {
    fn screen(&self) -> Result<Screen, Failure> {
        let scale = self.scale.unwrap_or(1);
        if let Some(window) = self.window {
            return Ok(Screen { panel: self.screen, window, density: scale as f32 });
        }
        let window = self.screen.unwrap_or(WIDE).size * scale;
        if window.width.max(window.height) > LARGEST_PICTURE {
            return Err(Failure::new(format_args!(
                "--scale {scale} makes a picture of {}×{}: the limit is {LARGEST_PICTURE} a side",
                window.width, window.height
            )));
        }
        let panel = self.screen.or(self.script.is_some().then_some(WIDE));
        Ok(Screen { panel, window, density: 1.0 })
    }

    fn opening(&self) -> Result<Opening, Failure> {
        let Some(text) = &self.start else {
            if self.notation.rules.is_some() {
                return Err(Failure::new(
                    "--rules needs a START, as in `hanoi play 3 --rules cyclic`",
                ));
            }
            return Ok(self.puzzle.map_or(Opening::Menu, Opening::Puzzle));
        };
        let puzzle =
            PuzzleArgs { start: text.clone(), to: self.to.clone(), notation: self.notation };
        let puzzle = puzzle.read()?;
        let trial = Trial::new(puzzle.start).to(puzzle.goal).under(puzzle.rules);
        Ok(match (self.blind, &self.to) {
            (true, _) => Opening::Trial(trial.blind()),
            (false, Some(_)) => Opening::Trial(trial),
            (false, None) => Opening::Game(Challenge::new(puzzle.start).under(puzzle.rules)),
        })
    }

    fn unplayable(&self, screen: Screen, error: hanoi_core::Error) -> Failure {
        let game =
            self.start.as_ref().map_or("the puzzle".into(), |text| format!("start {text:?}"));
        match screen.panel {
            Some(panel) => {
                Failure::new(format_args!("{game} on the {} screen: {error}", panel.name))
            }
            None => Failure::new(format_args!("{game}: {error}")),
        }
    }

    fn check_files(&self, saves: &SaveFolder) -> Result<(), Failure> {
        let mut files: Vec<_> =
            saves.files().iter().map(|path| UsedFile::named("the save's", path)).collect();
        for (option, path) in [("--log", &self.log), ("--png", &self.png), ("--gif", &self.gif)] {
            if path.as_ref().is_some_and(|path| path.as_os_str() == "-") {
                return Err(Failure::new(
                    "--png, --gif and --log need a file: standard output carries the JSON",
                ));
            }
            files.extend(path.as_ref().map(|path| UsedFile::named(option, path)));
        }
        if let Some(script) = &self.script {
            files.push(UsedFile::stream("standard output", Handle::stdout()));
            files.push(match script.to_str() {
                Some("-") => UsedFile::stream("standard input", Handle::stdin()),
                _ => UsedFile::named("--script", script),
            });
        }
        require_distinct(&files)
    }

    fn save_folder(&self) -> SaveFolder {
        match &self.data_dir {
            // Nor is anything loaded, so one player's settings cannot reach the next.
            _ if self.blind => SaveFolder::None,
            Some(folder) => SaveFolder::At(folder.clone()),
            None if self.script.is_some() => SaveFolder::None,
            None => SaveFolder::of_platform(),
        }
    }
}
