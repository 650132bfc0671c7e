//! Every screen on every preset against its stored picture. `UPDATE_SNAPSHOTS=1` rewrites them.
#![cfg(feature = "four-peg-table")]

use std::{env, fs, path::Path};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use hanoi_app::Notice;
use hanoi_tests::{
    panel::{PRESETS, Preset},
    player::Player,
};

/// Scripts from the main menu. One with `SIZE` runs with 3 disks and with the most that fit.
const SCENES: &[(&str, &str)] = &[
    ("menu", ""),
    ("menu-continue", "open:Classic select 1 3 back open:Quit"),
    ("confirm", "open:Classic select 1 3 back open:Quit open:Random select"),
    ("keys-1", "help"),
    ("keys-2", "help select"),
    ("keys-3", "help select*2"),
    ("setup", "open:Classic SIZE"),
    ("setup-record", "open:Classic SIZE select best*32767 back open:Classic"),
    ("setup-four-pegs", "open:Four_pegs right select right*20"),
    ("setup-daily", "open:Daily select right select"),
    ("classic", "open:Classic SIZE select"),
    ("random", "open:Random SIZE select best*2 select wait:200"),
    ("daily", "open:Daily select*3 best*9"),
    ("four-pegs", "open:Four_pegs select SIZE select best*2"),
    (
        "four-pegs-bound",
        "open:Four_pegs select right*20 select best*30 undo*3 best 4 1 4 2 4 3 4 4 wait:500",
    ),
    ("flight", "open:Classic SIZE select hint hint wait:160"),
    ("hint", "open:Random SIZE select hint"),
    ("illegal", "open:Classic SIZE select 1 3 1 3 wait:200"),
    ("pause", "open:Random SIZE select best back"),
    ("watch", "open:Classic SIZE select watch wait:1560"),
    ("pointer", "open:Classic right*2 select best*11 click:10,200 click:10,200 wait:500"),
    ("result", "open:Classic SIZE select best*2 undo best*3 undo undo best*32767 wait:900"),
    (
        "result-long",
        "open:Random right*3 select best*9 undo*3 best*20 undo*6 best*12 undo best*99 wait:900",
    ),
    ("result-helped", "open:Classic select watch wait:9000"),
    ("solver-setup", "open:Solver right"),
    ("solver", "open:Solver select SIZE select 2 3 1 2 left*2"),
    ("solver-four-pegs", "open:Solver right select right*20 select 1 2 3 4 1 3 2"),
    ("learn", "open:Learn"),
    ("rules-1", "open:Learn open:The_rules"),
    ("rules-2", "open:Learn open:The_rules select"),
    ("rules-practice", "open:Learn open:The_rules select*2 best*2"),
    ("proof-1", "open:Learn open:Why"),
    ("proof-2", "open:Learn open:Why select"),
    ("proof-3", "open:Learn open:Why select*2"),
    ("proof-4", "open:Learn open:Why select*3"),
    ("alternating-1", "open:Learn open:Alternating"),
    ("alternating-2", "open:Learn open:Alternating select"),
    ("alternating-game", "open:Learn open:Alternating select*2 SIZE select"),
    ("alternating-wrong", "open:Learn open:Alternating select*3 1 2 wait:300"),
    ("largest-1", "open:Learn open:Largest"),
    ("largest-2", "open:Learn open:Largest select"),
    ("largest-which-disk", "open:Learn open:Largest select*2 SIZE select right"),
    ("largest-which-peg", "open:Learn open:Largest select*3 3"),
    ("largest-wrong", "open:Learn open:Largest select*3 3 3"),
    ("calculator", "open:Calculator SIZE"),
    ("calculator-64", "open:Calculator right*70"),
    ("records-none", "open:Records"),
    (
        "records",
        "open:Classic select best*7 back open:Classic right select best undo best*15 back \
         open:Classic right*20 select best*32767 back open:Records",
    ),
    ("records-daily", "open:Daily select*3 best undo best*63 back open:Records right*2"),
];

const NOTICES: [(&str, Notice); 4] = [
    ("notice-unreadable", Notice::SaveUnreadable),
    ("notice-later-version", Notice::SaveFromLaterVersion),
    ("notice-other-window", Notice::OtherWindow),
    ("notice-save-failed", Notice::SaveFailed),
];

fn scenes(preset: Preset) -> Vec<(String, Player)> {
    let play = |script: &str| Player::new(preset).run(script).clone();
    let mut scenes = Vec::new();
    for &(name, script) in SCENES {
        if script.contains("SIZE") {
            scenes.push((format!("{name}-3"), play(&script.replace("SIZE", ""))));
            scenes.push((format!("{name}-most"), play(&script.replace("SIZE", "right*12"))));
        } else {
            scenes.push((name.to_owned(), play(script)));
        }
    }
    for (name, notice) in NOTICES {
        let mut player = play("");
        player.app.notify(notice);
        scenes.push((name.to_owned(), player));
    }
    scenes
}

#[test]
fn every_screen_matches_its_picture_with_no_text_clipped() {
    let mut faults = Vec::new();
    for preset in PRESETS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots").join(preset.name);
        let scenes = scenes(preset);
        let count = scenes.len();
        for (name, mut player) in scenes {
            let mut display = SimulatorDisplay::<Rgb888>::new(preset.size);
            let Ok(()) = display.fill_contiguous(&display.bounding_box(), player.picture());
            if player.app.has_clipped_text() {
                faults.push(format!("{}/{name} clips text", preset.name));
            }
            let path = folder.join(format!("{name}.png"));
            if SimulatorDisplay::load_png(&path).is_ok_and(|stored| stored == display) {
                continue;
            }
            if env::var_os("UPDATE_SNAPSHOTS").is_some() {
                fs::create_dir_all(&folder).unwrap();
                display.to_rgb_output_image(&OutputSettings::default()).save_png(path).unwrap();
            } else {
                faults.push(format!("{}/{name} has changed", preset.name));
            }
        }
        if fs::read_dir(&folder).unwrap().count() != count {
            faults.push(format!("{} has a picture with no scene", preset.name));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
