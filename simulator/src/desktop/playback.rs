//! Playing a script on a simulated clock.

use std::io::{self, Write};
use std::path::Path;

use hanoi_app::{App, Game, Input};
use hanoi_core::Wasted;

use super::animation::Animation;
use super::log::Log;
use super::panel::Panel;
use super::script::Word;
use super::setup::{Booted, Setup};
use crate::failure::Failure;
use crate::progress::Progress;

/// The most milliseconds of waiting that a GIF records.
const LONGEST_GIF: u64 = 60 * 60 * 1000;
/// Wakes no further apart than this are the frames of an animation.
const SLOWEST_FRAME: u64 = 40;
/// After this long without a move, nothing is left running but the game's clock.
const AT_REST: u64 = 5000;

/// Where to write the last picture, and the whole script as an animation.
#[derive(Clone, Copy, Debug)]
pub struct Pictures<'a> {
    pub png: Option<&'a Path>,
    pub gif: Option<&'a Path>,
}

pub fn run(
    setup: &Setup,
    words: &[Word],
    pictures: Pictures<'_>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let waits = words.iter().map(|word| if let &Word::Wait(ms) = word { ms.into() } else { 0 });
    let duration: u64 = waits.sum();
    if pictures.gif.is_some() && duration > LONGEST_GIF {
        return Err(Failure::new("the script waits too long for --gif: the limit is one hour"));
    }

    // Trouble goes to standard error alone: a notice on the screen would take the first word.
    let Booted { app, mut save_file, log, .. } = setup.boot()?;
    let (panel, scale) = (Panel::new(setup.screen), setup.scale.unwrap_or(1));
    let gif = pictures.gif.map(|path| Animation::create(path, &panel, scale));
    let progress = Progress::new("milliseconds", Some(duration));
    let mut playback = Playback { app, now: 0, panel, gif, log: log.map(Ok), progress };
    playback.log();
    for &word in words {
        match word {
            Word::Press(key) => playback.app.input(Input::Press(key), playback.now),
            Word::Wait(millis) => playback.wait(millis),
        }
        playback.log();
    }

    // The time that the last animation takes belongs to neither the report nor the save.
    let mut finished = playback.app.clone();
    save_file.close(&mut finished, playback.now);
    playback.log.take().transpose()?;
    playback.write_pictures(pictures.png, scale)?;
    Ok(report(finished.game(), out)?)
}

struct Playback {
    app: App,
    now: u64,
    panel: Panel,
    /// A file that cannot be written is reported once the script is played and saved.
    gif: Option<Result<Animation, Failure>>,
    log: Option<Result<Log, Failure>>,
    progress: Progress,
}

impl Playback {
    /// Wakes the app whenever it asks, as a board would.
    fn wait(&mut self, millis: u32) {
        let end = self.now + u64::from(millis);
        let mut last_move = self.now;
        while self.now < end {
            let at_rest = self.gif.is_none() && self.now - last_move > AT_REST;
            let wake = self.app.next_wake().filter(|_| !at_rest).unwrap_or(end);
            let before = moves(&self.app);
            self.advance_to(wake.clamp(self.now + 1, end));
            if moves(&self.app) != before {
                last_move = self.now;
            }
        }
    }

    /// Lets a disk in flight land and a win reach its result screen, but makes no move.
    fn finish_animation(&mut self) {
        let won = self.app.game().is_some_and(Game::is_solved);
        while let Some(wake) = self.app.next_wake()
            && wake > self.now
            && (won || wake - self.now <= SLOWEST_FRAME)
        {
            let mut ahead = self.app.clone();
            ahead.tick(wake);
            if moves(&ahead) != moves(&self.app) {
                return self.advance_to(wake - 1);
            }
            self.advance_to(wake);
        }
    }

    fn advance_to(&mut self, time: u64) {
        self.film();
        self.progress.add(time - self.now);
        self.now = time;
        self.app.tick(time);
        self.log();
    }

    fn log(&mut self) {
        if let Some(Ok(log)) = &mut self.log
            && let Err(failure) = log.record(&mut self.app, self.now)
        {
            self.log = Some(Err(failure));
        }
    }

    fn film(&mut self) {
        if let Some(Ok(gif)) = &mut self.gif
            && self.panel.update(&mut self.app)
            && let Err(failure) = gif.show(&self.panel, self.now)
        {
            self.gif = Some(Err(failure));
        }
    }

    fn write_pictures(mut self, png: Option<&Path>, scale: u32) -> Result<(), Failure> {
        self.finish_animation();
        self.film();
        if let Some(gif) = self.gif {
            gif?.finish(self.now)?;
        }
        if let Some(path) = png {
            self.panel.update(&mut self.app);
            self.panel.save_png(path, scale)?;
        }
        Ok(())
    }
}

fn moves(app: &App) -> Option<u64> {
    app.game().map(Game::moves)
}

/// One line of JSON. As in `check`, a number that would rest on a bound is `null`.
fn report(game: Option<&Game>, out: &mut impl Write) -> io::Result<()> {
    let wasted = match game.and_then(Game::wasted) {
        Some(Wasted::Exact(moves)) => Some(moves),
        Some(Wasted::AtLeast(_)) | None => None,
    };
    let [position, moves, distance, wasted, solved] = [
        game.map(|game| format!("\"{}\"", game.position())),
        game.map(|game| game.moves().to_string()),
        game.and_then(|game| game.distance().exact()).map(|moves| moves.to_string()),
        wasted.map(|moves| moves.to_string()),
        game.map(|game| game.is_solved().to_string()),
    ]
    .map(|value| value.unwrap_or_else(|| "null".into()));
    writeln!(
        out,
        r#"{{"position":{position},"moves":{moves},"distance":{distance},"wasted":{wasted},"solved":{solved}}}"#
    )
}
