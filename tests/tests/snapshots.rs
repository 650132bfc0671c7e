//! Every screen on every surface has no text clipped, and on three of them equals its stored picture.
//!
//! `UPDATE_SNAPSHOTS=1` rewrites the stored pictures. `PICTURES=window,nokia` writes those of the
//! surfaces that it names to `target/tmp`, to look at.
#![cfg(feature = "four-peg-search")]

use std::{collections::BTreeSet, env, fs, path::Path};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use hanoi_app::{App, Notice, Trial};
use hanoi_display::{Canvas, Layout, painting::Shape};
use hanoi_host::{Painter, Viewport};
use hanoi_tests::{
    panel::{LCD, PANELS, Preset, WIDE},
    player::Player,
};

/// Pieces of script, which the scenes name in capitals.
const PIECES: [(&str, &str); 4] = [
    // Four daily deals won, three of them in a row up to the day before the date that is left set.
    (
        "DAILIES",
        "date:2027-03-09 open:Daily select best*63 back \
         date:2027-03-14 open:Daily select best undo best*63 back \
         date:2027-03-15 open:Daily select best*63 back \
         date:2027-03-16 open:Daily select best*9 undo*9 best*9 undo*9 best*63 back date:2027-03-17",
    ),
    // A first win, after which there are no tips.
    ("WON", "open:Classic select best*7 back"),
    ("STARS", "GATHER choose:1 best*40 select best undo best*40 select best*40 back"),
    ("GATHER", "open:Puzzles select select"),
];

/// Scripts from the main menu, with direct controls. One with `SIZE` runs with 3 disks and with
/// the most that fit.
const SCENES: &[(&str, &str)] = &[
    ("menu", ""),
    ("menu-continue", "DAILIES STARS back back WON open:Classic right select 1 2 back open:Quit"),
    ("menu-daily", "DAILIES to:Daily"),
    ("resume", "open:Classic select 1 3 back open:Quit open:Classic"),
    ("replace", "open:Classic select 1 3 back open:Quit open:Classic open:New select"),
    ("keys", "help"),
    ("setup", "open:Classic SIZE"),
    ("setup-record", "open:Classic right*7 select best*1023 back open:Classic"),
    ("setup-four-pegs", "open:Four_pegs right select right*20"),
    ("daily-asking", "open:Daily select right select"),
    ("daily-calendar", "DAILIES open:Daily"),
    ("daily-past", "DAILIES open:Daily left*5 select best*63 back open:Daily left*5"),
    ("daily-other-day", "DAILIES open:Daily left*5 select"),
    ("first-goal", "open:Classic select"),
    ("first-rule", "open:Classic select left wait:300"),
    ("first-help", "open:Classic select left right wait:500"),
    ("random", "WON open:Random SIZE select best*2 left wait:200"),
    ("cursor", "WON with:cursor open:Classic right*2 select best*4 select right wait:200"),
    ("four-pegs", "WON open:Four_pegs select SIZE select best*2"),
    ("four-peg-hint", "open:Four_pegs right select right*20 select best*6 hint open:Show"),
    ("flight", "WON open:Classic right*2 select 1 wait:200 3 wait:120"),
    ("hint", "open:Random SIZE select hint open:Show"),
    ("hint-five", "open:Classic right*2 select best*4 hint"),
    ("refusal", "open:Classic select 1 3 1 3 wait:130"),
    ("pause", "open:Random SIZE select best back"),
    ("ask-reset", "open:Classic right select best*10 reset"),
    ("watch", "open:Classic SIZE select watch wait:1560"),
    ("light", "with:light open:Classic right*4 select best*9 hint"),
    ("light-menu", "with:light DAILIES WON"),
    ("light-result", "with:light open:Classic right select 1 3 3 2 best*4 undo best*15"),
    ("no-counts", "WON open:Settings to:Counts right back open:Classic right select best*5"),
    ("celebration", "open:Classic right select best*14 2 3 wait:640"),
    ("result", "open:Classic SIZE select best*2 undo best*3 undo undo best*32767"),
    ("result-record", "open:Classic right select best undo best*15 reset best*15"),
    (
        "result-long",
        "open:Random right*2 select 1 2 2 3 1 2 3 1 2 3 best*4 1 2 1 3 2 1 best*6 undo*3 best*99",
    ),
    ("result-faster", "open:Classic select best wait:9000 best*6 reset best undo best*7"),
    ("result-helped", "open:Classic select best*7 reset watch wait:9000"),
    ("result-daily", "with:sharing DAILIES open:Daily select best*5 undo best*63"),
    ("result-four-pegs", "open:Four_pegs right select right*2 select best*4 undo best*99"),
    ("result-puzzle", "GATHER choose:4 best undo best*40"),
    ("chapters", "STARS back"),
    ("chapter", "STARS"),
    ("chapter-goal", "open:Puzzles choose:rearrange select right*6"),
    ("idea-goal", "open:Puzzles choose:rearrange wait:1900"),
    ("idea-rules", "open:Puzzles choose:one-way wait:1200"),
    ("puzzle-start", "open:Puzzles choose:rearrange select choose:5"),
    ("puzzle-goal", "WON open:Puzzles choose:rearrange select choose:10 best*14"),
    ("puzzle-adjacent", "open:Puzzles choose:neighbours select choose:5 best*3"),
    ("puzzle-cyclic", "open:Puzzles choose:one-way select choose:9 best*3"),
    ("puzzle-forbidden", "open:Puzzles choose:one-way select choose:9 best undo"),
    ("solver-setup", "open:Solver right"),
    ("solver", "with:sharing open:Solver select SIZE select 2 3 1 2 left*2"),
    ("solver-four-pegs", "open:Solver right select right*20 select 1 2 3 4 1 3 2"),
    ("learn", "open:Learn"),
    ("rules-practice", "open:Learn open:The_rules right*30 select best*2"),
    ("alternating-wrong", "open:Learn open:Alternating right*30 select*2 1 2 wait:900"),
    ("largest-which-disk", "open:Learn open:Largest right*30 select SIZE select right"),
    ("largest-wrong", "open:Learn open:Largest right*30 select*2 3 3"),
    ("calculator", "open:Calculator right*5"),
    ("calculator-64", "open:Calculator right*70"),
    ("records-none", "open:Records choose:daily"),
    (
        "records",
        "WON open:Classic right select best undo best*15 back \
         open:Classic right select best*9 undo*9 best*31 back \
         open:Classic right*20 select best*32767 back open:Records",
    ),
    ("records-daily", "DAILIES open:Records choose:daily"),
    ("settings", "with:themes open:Settings"),
];

const NOTICES: [(&str, Notice); 4] = [
    ("notice-unreadable", Notice::SaveUnreadable),
    ("notice-later-version", Notice::SaveFromLaterVersion),
    ("notice-other-window", Notice::OtherWindow),
    ("notice-save-failed", Notice::SaveFailed),
];

/// The surfaces whose pictures are stored.
const STORED: [&str; 3] = ["oled", "lcd", "phone"];

/// A panel or, if it is smooth, a window with a pixel to the unit.
#[derive(Clone, Copy)]
struct Surface {
    preset: Preset,
    is_smooth: bool,
    /// A script that sets the front end's options.
    options: &'static str,
}

fn surfaces() -> Vec<Surface> {
    let panel = |preset, options| Surface { preset, is_smooth: false, options };
    let smooth = |name, width, height, options| {
        let preset = Preset { name, size: Size::new(width, height), color: true };
        Surface { preset, is_smooth: true, options }
    };
    let mut surfaces = Vec::from(PANELS.map(|preset| panel(preset, "")));
    surfaces.extend([
        panel(Preset { name: "touch", ..WIDE }, "with:touch"),
        panel(Preset { name: "lettered", ..LCD }, "with:lettered"),
        smooth("phone", 390, 750, "with:touch"),
        smooth("phone-sideways", 750, 340, "with:touch"),
        smooth("small-phone", 320, 440, "with:touch"),
        smooth("small-phone-sideways", 560, 290, "with:touch"),
        smooth("small-window", 640, 480, "with:keyboard"),
        smooth("narrow-window", 360, 640, "with:keyboard"),
        smooth("window", 1280, 800, "with:keyboard"),
        smooth("monitor", 1600, 900, "with:keyboard"),
    ]);
    surfaces
}

impl Surface {
    /// The same game on this surface; `None` if it has too many disks for that.
    fn adopt(self, player: &Player) -> Option<Player> {
        let (mut player, size) = (player.clone(), self.preset.size);
        let layout = if self.is_smooth { Layout::smooth(size) } else { Layout::new(size) };
        player.app.set_layout(layout).ok()?;
        player.run(self.options);
        Some(player)
    }

    fn has_clipped_text(self, app: &App) -> bool {
        let (screen, mut ignore) = (Layout::new(self.preset.size).screen(), |_: &Shape<'_>| {});
        if !self.is_smooth {
            let mut app = app.clone();
            let mut nowhere = SimulatorDisplay::<Rgb888>::new(self.preset.size);
            let Ok(()) = app.draw(&mut nowhere, &self.preset.theme());
            return app.has_clipped_text();
        }
        let mut canvas = Canvas::smooth(screen, &mut ignore);
        app.paint(&mut canvas);
        !canvas.text_fits()
    }

    fn picture(self, app: &App) -> SimulatorDisplay<Rgb888> {
        let mut display = SimulatorDisplay::new(self.preset.size);
        if self.is_smooth {
            let mut painter = Painter::new(Viewport::new(self.preset.size, 1.0));
            painter.show(app);
            let pixels = painter.pixels().iter().map(|&[r, g, b, _]| Rgb888::new(r, g, b));
            let Ok(()) = display.fill_contiguous(&display.bounding_box(), pixels);
        } else {
            let chosen = app.color_theme().clone().map(Rgb888::from);
            let theme = if self.preset.color { chosen } else { self.preset.theme() };
            let Ok(()) = app.clone().draw(&mut display, &theme);
        }
        display
    }
}

fn played(script: &str) -> Player {
    let script =
        PIECES.iter().fold(script.to_owned(), |script, (name, piece)| script.replace(name, piece));
    let mut player = Player::new(WIDE);
    player.run("with:direct").run(&script);
    player
}

/// The scenes that are played once, and then shown on every surface that they fit.
fn scenes() -> Vec<(String, Player)> {
    let mut scenes = Vec::new();
    for &(name, script) in SCENES {
        if script.contains("SIZE") {
            scenes.push((format!("{name}-3"), played(&script.replace("SIZE", ""))));
            scenes.push((format!("{name}-most"), played(&script.replace("SIZE", "right*12"))));
        } else {
            scenes.push((name.to_owned(), played(script)));
        }
    }
    let mut add = |name: &str, script: &str, call: &dyn Fn(&mut App)| {
        let mut player = played("");
        call(&mut player.app);
        player.run(script);
        scenes.push((name.to_owned(), player));
    };
    for (name, notice) in NOTICES {
        add(name, "", &|app| app.notify(notice));
    }
    let trial = Trial::new("ABAC".parse().unwrap()).to("CBBA".parse().unwrap());
    add("trial", "best", &|app| app.start_trial(trial).unwrap());
    add("trial-blind", "best*2", &|app| app.start_trial(trial.blind()).unwrap());
    add("trial-blind-pause", "back", &|app| app.start_trial(trial.blind()).unwrap());
    add("trial-blind-result", "best*15", &|app| app.start_trial(trial.blind()).unwrap());
    scenes
}

/// Every page of every lesson. A small panel turns more of them, so each surface reads for itself.
fn lesson_pages(surface: Surface) -> Vec<(String, Player)> {
    let shelf = surface.adopt(&played("open:Learn")).unwrap();
    let mut pages = Vec::new();
    for (book, number) in shelf.app.labels().zip(1..) {
        let mut player = shelf.clone();
        player.app.choose(book, player.now);
        for page in 1.. {
            pages.push((format!("lesson-{number}-{page}"), player.run("wait:2200").clone()));
            let read = player.app.narration().to_string();
            if player.run("right").app.narration().to_string() == read {
                break;
            }
        }
    }
    pages
}

fn save(picture: &SimulatorDisplay<Rgb888>, folder: &Path, name: &str) {
    fs::create_dir_all(folder).unwrap();
    let image = picture.to_rgb_output_image(&OutputSettings::default());
    image.save_png(folder.join(format!("{name}.png"))).unwrap();
}

/// The faults of the stored pictures of `surface`.
fn compare(surface: Surface, shown: &[(String, Player)]) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots").join(surface.preset.name);
    let (is_updating, mut faults) = (env::var_os("UPDATE_SNAPSHOTS").is_some(), Vec::new());
    let files = fs::read_dir(&folder).into_iter().flatten();
    let mut unused: BTreeSet<_> = files.map(|file| file.unwrap().path()).collect();
    for (name, player) in shown {
        let (picture, path) = (surface.picture(&player.app), folder.join(format!("{name}.png")));
        unused.remove(&path);
        if SimulatorDisplay::load_png(&path).is_ok_and(|stored| stored == picture) {
            continue;
        } else if is_updating {
            save(&picture, &folder, name);
        } else {
            faults.push(format!("{}/{name} has changed", surface.preset.name));
        }
    }
    for path in unused {
        if is_updating {
            fs::remove_file(path).unwrap();
        } else {
            faults.push(format!("{} has no scene", path.display()));
        }
    }
    faults
}

#[test]
fn every_screen_matches_its_picture_with_no_text_clipped() {
    let (scenes, mut faults) = (scenes(), Vec::new());
    let wanted = env::var("PICTURES").unwrap_or_default();
    for surface in surfaces() {
        let adopt =
            |(name, player): &(String, Player)| Some((name.clone(), surface.adopt(player)?));
        let mut shown: Vec<_> = scenes.iter().filter_map(adopt).collect();
        let Preset { name: place, size, .. } = surface.preset;
        assert!(shown.len() == scenes.len() || size.height < 64, "a game does not fit {place}");
        shown.extend(lesson_pages(surface));
        for (name, player) in &shown {
            if surface.has_clipped_text(&player.app) {
                faults.push(format!("{place}/{name} clips text"));
            }
            if wanted.split(',').any(|wanted| wanted == place) {
                let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(place);
                save(&surface.picture(&player.app), &folder, name);
            }
        }
        if STORED.contains(&place) {
            // A smooth picture is ten times the size of a panel's, and the lessons are half of all.
            shown.retain(|(name, _)| !(surface.is_smooth && name.starts_with("lesson")));
            faults.extend(compare(surface, &shown));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
