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
    ("menu-continue", "select select 1 3 back left select"),
    ("confirm", "select select 1 3 back left select right select select"),
    ("keys-1", "help"),
    ("keys-2", "help select"),
    ("keys-3", "help select*2"),
    ("setup", "select SIZE"),
    ("setup-record", "select SIZE select best*32767 back select"),
    ("setup-four-pegs", "right*3 select right select right*20"),
    ("setup-daily", "right*2 select select right select"),
    ("classic", "select SIZE select"),
    ("random", "right select SIZE select best*2 select wait:200"),
    ("daily", "right*2 select select*3 best*9"),
    ("four-pegs", "right*3 select select SIZE select best*2"),
    (
        "four-pegs-bound",
        "right*3 select select right*20 select best*30 undo*3 best 4 1 4 2 4 3 4 4 wait:500",
    ),
    ("flight", "select SIZE select hint hint wait:160"),
    ("hint", "right select SIZE select hint"),
    ("illegal", "select SIZE select 1 3 1 3 wait:200"),
    ("pause", "right select SIZE select best back"),
    ("watch", "select SIZE select watch wait:1560"),
    ("pointer", "select right*2 select best*11 click:10,200 click:10,200 wait:500"),
    ("result", "select SIZE select best*2 undo best*3 undo undo best*32767 wait:900"),
    (
        "result-long",
        "right select right*3 select best*9 undo*3 best*20 undo*6 best*12 undo best*99 wait:900",
    ),
    ("result-helped", "select select watch wait:9000"),
    ("solver-setup", "right*4 select right"),
    ("solver", "right*4 select select SIZE select 2 3 1 2 left*2"),
    ("solver-four-pegs", "right*4 select right select right*20 select 1 2 3 4 1 3 2"),
    ("learn", "right*5 select"),
    ("rules-1", "right*5 select select"),
    ("rules-2", "right*5 select select*2"),
    ("rules-practice", "right*5 select select*3 best*2"),
    ("proof-1", "right*5 select right select"),
    ("proof-2", "right*5 select right select*2"),
    ("proof-3", "right*5 select right select*3"),
    ("proof-4", "right*5 select right select*4"),
    ("alternating-1", "right*5 select right*2 select"),
    ("alternating-2", "right*5 select right*2 select*2"),
    ("alternating-game", "right*5 select right*2 select*3 SIZE select"),
    ("alternating-wrong", "right*5 select right*2 select*4 1 2 wait:300"),
    ("largest-1", "right*5 select right*3 select"),
    ("largest-2", "right*5 select right*3 select*2"),
    ("largest-which-disk", "right*5 select right*3 select*3 SIZE select right"),
    ("largest-which-peg", "right*5 select right*3 select*4 3"),
    ("largest-wrong", "right*5 select right*3 select*4 3 3"),
    ("calculator", "right*6 select SIZE"),
    ("calculator-64", "right*6 select right*70"),
    ("records-none", "left select"),
    (
        "records",
        "select select best*7 back select right select best undo best*15 back \
         select right*20 select best*32767 back left select",
    ),
    ("records-daily", "right*2 select select*3 best undo best*63 back right*5 select right*2"),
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
