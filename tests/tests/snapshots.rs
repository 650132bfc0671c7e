//! Every screen on every preset against its stored picture. `UPDATE_SNAPSHOTS=1` rewrites them.
#![cfg(feature = "four-peg-search")]

use std::{env, fs, path::Path};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use hanoi_app::{App, Notice, Trial};
use hanoi_tests::{
    panel::{PANELS, Preset, STRIP},
    player::Player,
};

/// Four daily deals won, three of them in a row up to the day before the date that is left set.
const DAILIES: &str = "date:2027-03-09 open:Daily select best*63 wait:900 back \
    date:2027-03-14 open:Daily select best undo best*63 wait:900 back \
    date:2027-03-15 open:Daily select best*63 wait:900 back \
    date:2027-03-16 open:Daily select best*9 undo*9 best*9 undo*9 best*63 wait:900 back date:2027-03-17";
/// A first win, after which there are no tips.
const WON: &str = "open:Classic select best*7 wait:900 back";

/// Scripts from the main menu, with direct controls. One with `SIZE` runs with 3 disks and with
/// the most that fit.
const SCENES: &[(&str, &str)] = &[
    ("menu", ""),
    ("menu-continue", "DAILIES date:2027-03-16 open:Classic select 1 3 back open:Quit"),
    ("confirm", "open:Classic select 1 3 back open:Quit open:Random select"),
    ("keys-1", "with:keyboard help"),
    ("keys-2", "help select"),
    ("keys-3", "help select*2"),
    ("setup", "open:Classic SIZE"),
    ("setup-record", "open:Classic SIZE select best*32767 wait:900 back open:Classic"),
    ("setup-four-pegs", "open:Four_pegs right select right*20"),
    ("daily-asking", "open:Daily select right select"),
    ("daily-calendar", "DAILIES open:Daily"),
    ("first-goal", "open:Classic select"),
    ("first-rule", "with:keyboard open:Classic select left wait:300"),
    ("first-help", "with:lettered open:Classic select left right wait:500"),
    ("first-cursor", "with:cursor with:lettered open:Classic select"),
    ("classic", "WON open:Classic SIZE select"),
    ("random", "WON open:Random SIZE select best*2 left wait:200"),
    ("cursor", "WON with:cursor open:Classic right*2 select best*4 select right wait:200"),
    ("daily", "open:Daily select*3 best*9"),
    ("four-pegs", "open:Four_pegs select SIZE select best*2"),
    ("four-peg-deal", "open:Four_pegs right select right*20 select best*6 hint"),
    ("flight", "WON open:Classic SIZE select 1 wait:200 3 wait:120"),
    ("hint", "open:Random SIZE select hint"),
    ("hint-five", "open:Classic right*2 select best*4 hint"),
    ("illegal", "open:Classic SIZE select 1 3 1 3 wait:130"),
    ("pause", "open:Random SIZE select best back"),
    ("ask-reset", "open:Classic right select best*10 reset"),
    ("ask-hint", "open:Classic right select best*10 hint"),
    ("watch", "open:Classic SIZE select watch wait:1560"),
    ("pointer", "WON open:Classic right*2 select best*11 click:10,100 click:10,100 wait:500"),
    ("pointer-hint", "open:Classic right*2 select best*5 click:10,100 click:10,100 wait:500 hint"),
    ("light", "with:light with:keyboard open:Classic right*4 select best*9 hint"),
    ("no-counts", "WON open:Settings to:Counts right back open:Classic right select best*5"),
    ("celebration", "open:Classic right select best*14 2 3 wait:640"),
    ("result", "open:Classic SIZE select best*2 undo best*3 undo undo best*32767 wait:900"),
    (
        "result-record",
        "open:Classic right select best undo best*15 wait:900 reset best*15 wait:900",
    ),
    (
        "result-long",
        "open:Random right*2 select 1 2 2 3 1 2 3 1 2 3 best*4 1 2 1 3 2 1 best*6 undo*3 best*99 wait:900",
    ),
    ("result-faster", "open:Classic select best wait:9000 best*6 reset best undo best*7 wait:900"),
    ("result-helped", "open:Classic select best*7 reset watch wait:9000"),
    ("result-daily", "DAILIES open:Daily select best*5 undo best*63 wait:900"),
    ("result-four-pegs", "open:Four_pegs right select right*2 select best*4 undo best*99 wait:900"),
    ("solver-setup", "open:Solver right"),
    ("solver", "open:Solver select SIZE select 2 3 1 2 left*2"),
    ("solver-four-pegs", "open:Solver right select right*20 select 1 2 3 4 1 3 2"),
    ("learn", "open:Learn"),
    ("learn-map", "open:Learn to:The_map"),
    ("rules-practice", "open:Learn open:The_rules select*2 best*2"),
    ("alternating-game", "open:Learn open:Alternating select*2 SIZE select"),
    ("alternating-wrong", "open:Learn open:Alternating select*3 1 2 wait:900"),
    ("largest-which-disk", "open:Learn open:Largest select*2 SIZE select right"),
    ("largest-which-peg", "open:Learn open:Largest select*3 3"),
    ("largest-wrong", "open:Learn open:Largest select*3 3 3"),
    ("calculator", "open:Calculator SIZE"),
    ("calculator-64", "open:Calculator right*70"),
    ("records-none", "open:Records"),
    (
        "records",
        "WON open:Classic right select best undo best*15 wait:900 back \
         open:Classic right select best*9 undo*9 best*31 wait:900 back \
         open:Classic right*20 select best*32767 wait:900 back open:Records",
    ),
    ("records-daily", "DAILIES open:Records right*2"),
    ("settings", "with:themes open:Settings"),
];

/// Each lesson's name in a picture's, its row, and its pages.
const BOOKS: [(&str, &str, usize); 8] = [
    ("rules", "The_rules", 2),
    ("proof", "Why", 4),
    ("alternating", "Alternating", 2),
    ("largest", "Largest", 2),
    ("recursion", "Recursion", 5),
    ("induction", "Induction", 5),
    ("map", "The_map", 6),
    ("frame-stewart", "Four_pegs", 5),
];

/// The scenes of a phone on either side, which also has `with:touch`.
const TOUCHED: [&str; 10] = [
    "menu",
    "setup-3",
    "daily-calendar",
    "pointer-hint",
    "pause-3",
    "result-long",
    "learn",
    "map-3",
    "records",
    "settings",
];
const PHONES: [Preset; 2] = [
    Preset { name: "phone", size: Size::new(260, 500), color: true },
    Preset { name: "phone-sideways", size: Size::new(500, 240), color: true },
];
/// A strip cannot play the scenes that need more than four disks or a coach.
const TOO_LARGE_FOR_A_STRIP: [&str; 9] = [
    "menu-continue",
    "daily-calendar",
    "result-daily",
    "records-daily",
    "rules-practice",
    "alternating-game",
    "alternating-wrong",
    "largest-which",
    "largest-wrong",
];

const NOTICES: [(&str, Notice); 4] = [
    ("notice-unreadable", Notice::SaveUnreadable),
    ("notice-later-version", Notice::SaveFromLaterVersion),
    ("notice-other-window", Notice::OtherWindow),
    ("notice-save-failed", Notice::SaveFailed),
];

fn scripts() -> Vec<(String, String)> {
    let mut scripts = Vec::new();
    for &(name, script) in SCENES {
        let script = script.replace("DAILIES", DAILIES).replace("WON", WON);
        if script.contains("SIZE") {
            scripts.push((format!("{name}-3"), script.replace("SIZE", "")));
            scripts.push((format!("{name}-most"), script.replace("SIZE", "right*12")));
        } else {
            scripts.push((name.to_owned(), script));
        }
    }
    for (name, row, pages) in BOOKS {
        for page in 0..pages {
            let script = format!("open:Learn open:{row} right*{page} wait:2200");
            scripts.push((format!("{name}-{}", page + 1), script));
        }
    }
    scripts
}

fn scenes(preset: Preset) -> Vec<(String, Player)> {
    let is_phone = preset.name.starts_with("phone");
    let options = if is_phone { "with:direct with:touch" } else { "with:direct" };
    let play = |script: &str| Player::new(preset).run(options).run(script).clone();
    let mut scripts = scripts();
    if is_phone {
        scripts.retain(|(name, _)| TOUCHED.contains(&name.as_str()));
    } else if preset.name == STRIP.name {
        let needs_film = ["recursion-", "induction-", "map-", "frame-stewart-"];
        scripts.retain(|(name, _)| {
            !TOO_LARGE_FOR_A_STRIP.iter().chain(&needs_film).any(|start| name.starts_with(start))
        });
    }
    let mut scenes: Vec<_> =
        scripts.into_iter().map(|(name, script)| (name, play(&script))).collect();
    if is_phone {
        return scenes;
    }
    let mut add = |name: &str, script: &str, call: &dyn Fn(&mut App)| {
        let mut player = play("");
        call(&mut player.app);
        player.run(script);
        scenes.push((name.to_owned(), player));
    };
    for (name, notice) in NOTICES {
        add(name, "", &|app| app.notify(notice));
    }
    let trial = Trial::new("ABAC".parse().unwrap()).to("CBBA".parse().unwrap());
    add("trial-start", "", &|app| app.start_trial(trial).unwrap());
    add("trial", "best", &|app| app.start_trial(trial).unwrap());
    add("trial-blind", "best*2", &|app| app.start_trial(trial.blind()).unwrap());
    add("trial-blind-pause", "back", &|app| app.start_trial(trial.blind()).unwrap());
    add("trial-blind-result", "best*15 wait:900", &|app| app.start_trial(trial.blind()).unwrap());
    scenes
}

/// Adds a fault for each picture that is not the one stored in `folder`.
fn compare(
    folder: &str,
    size: Size,
    pictures: Vec<(String, Vec<Rgb888>)>,
    faults: &mut Vec<String>,
) {
    let place = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots").join(folder);
    let count = pictures.len();
    for (name, pixels) in pictures {
        let mut display = SimulatorDisplay::<Rgb888>::new(size);
        let Ok(()) = display.fill_contiguous(&display.bounding_box(), pixels);
        let path = place.join(format!("{name}.png"));
        if SimulatorDisplay::load_png(&path).is_ok_and(|stored| stored == display) {
            continue;
        }
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::create_dir_all(&place).unwrap();
            display.to_rgb_output_image(&OutputSettings::default()).save_png(path).unwrap();
        } else {
            faults.push(format!("{folder}/{name} has changed"));
        }
    }
    if fs::read_dir(&place).map_or(0, Iterator::count) != count {
        faults.push(format!("{folder} has a picture with no scene"));
    }
}

#[test]
fn every_screen_matches_its_picture_with_no_text_clipped() {
    let mut faults = Vec::new();
    for preset in PANELS.into_iter().chain(PHONES) {
        let mut pictures = Vec::new();
        for (name, mut player) in scenes(preset) {
            let picture = player.picture();
            if player.app.has_clipped_text() {
                faults.push(format!("{}/{name} clips text", preset.name));
            }
            pictures.push((name, picture));
        }
        compare(preset.name, preset.size, pictures, &mut faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
