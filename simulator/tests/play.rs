//! Scripts, and the JSON and pictures that they leave.

mod play_support;
mod support;

use std::fs::{self, File};

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;
use hanoi_app::App;
use hanoi_display::Theme;
use play_support::{Folder, Picture, WIN, json, open};
use support::{Dice, assert_refused, distances, moved, output, slashes};

#[test]
fn random_presses_agree_with_a_plain_model() {
    let (folder, mut dice) = (Folder::new("model"), Dice(7));
    for (pegs, goal) in [(3, "CCCCC"), (4, "DDDDD")] {
        let distances = distances(goal, pegs);
        for _ in 0..10 {
            let start = format!("A{}", dice.position(4, pegs));
            let (mut position, mut script, mut moves) = (start.clone(), String::new(), 0);
            while moves < 12 && position != goal {
                let [from, to] = [dice.below(pegs), dice.below(pegs)];
                let letter = |peg| char::from(b'A' + peg as u8);
                if let Some(next) = moved(&position, letter(from), letter(to)) {
                    script += &format!("{} wait:{} {} ", from + 1, dice.below(200), to + 1);
                    (position, moves) = (next, moves + 1);
                }
            }
            let (minimum, left) = (distances[&start] as u64, distances[&position] as u64);
            let expected = json(&slashes(&position, pegs), moves, left, moves + left - minimum);
            assert_eq!(folder.play(&format!("{start} --pegs {pegs}"), script), expected);
        }
    }
}

#[test]
fn each_word_presses_its_key() {
    let folder = Folder::new("words");
    for (args, script, expected) in [
        (
            "",
            format!("{} select select right select", open("Classic")).as_str(),
            json("3,2/1/", 1, 7, 1),
        ),
        ("3", "select left select", json("3,2//1", 1, 6, 0)),
        ("3", "select back right select", json("3,2,1//", 0, 7, 0)),
        ("3", "hint hint up up", json("3/2/1", 2, 5, 0)),
        ("3", "1 3 1 2 undo down", json("3,2,1//", 4, 7, 4)),
        ("3", "1 2 reset", json("3,2,1//", 0, 7, 0)),
        ("3", "pause 1 3 pause 1 2", json("3,2/1/", 1, 7, 1)),
        ("3", "help 1 3 help 1 2", json("3,2/1/", 1, 7, 1)),
        ("3", "watch wait:60000", json("//3,2,1", 7, 0, 0)),
        ("CAA --smallest-first", "", json("3,2//1", 0, 6, 0)),
        ("3 --controls direct", "left right left select", json("3/2/1", 2, 5, 0)),
    ] {
        assert_eq!(folder.play(args, script), expected, "{script}");
    }
}

#[test]
fn the_seed_and_the_date_choose_the_deals() {
    let folder = Folder::new("deals");
    let random = |seed: u8, more| {
        folder.play(
            &format!("--seed {seed}"),
            format!("{} {}select {more}", open("Random"), "right ".repeat(9)),
        )
    };
    assert_eq!(random(1, ""), random(1, ""));
    assert_ne!(random(1, ""), random(2, ""));
    assert_ne!(random(1, ""), random(1, "shuffle"));
    let daily = folder.play("--date 2028-02-29", open("Daily") + " select");
    assert!(daily.contains(output("daily --date 2028-02-29").trim()), "{daily}");
}

#[test]
fn what_is_not_known_is_null() {
    let folder = Folder::new("null");
    let no_game = r#"{"position":null,"moves":null,"distance":null,"wasted":null,"solved":null}"#;
    assert_eq!(folder.play("", "").trim(), no_game);
}

#[test]
fn four_pegs_are_exact_to_fifteen_disks() {
    // The distance is from a search of all 4^15 positions.
    let played = Folder::new("exact").play("DDDBACCCCCCCAAA", "");
    assert_eq!(played, json(&slashes("DDDBACCCCCCCAAA", 4), 0, 46, 0));
}

#[test]
fn a_wait_of_ages_ends_and_time_goes_on_after_it() {
    let ages = "wait:99999999999999999999999 ".repeat(1000);
    let played = Folder::new("ages").play("15", format!("1 3 {ages} watch {ages}"));
    assert_eq!(played, json("//15,14,13,12,11,10,9,8,7,6,5,4,3,2,1", 32_767, 0, 0));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, script, cause) in [
        ("", "up\r\n# jump\r\n\r\nup jump", "standard input: line 4: \"jump\""),
        ("", "5", "line 1: \"5\""),
        ("", "wait 500", "\"wait\" needs a whole number"),
        ("", "wait:-1", "\"wait:-1\" needs a whole number"),
        ("", "wait:1.5", "\"wait:1.5\" needs a whole number"),
        ("", &"up ".repeat(6_000_000), "the limit is 16 MiB"),
        (" 16", "", "the limit is 15"),
        (" 15 --screen nokia", "", "nokia screen: too many disks"),
        (" --scale 0", "", "1..=16"),
        (" --png -", "", "need a file"),
        (" --png missing/a.png", "", "missing/a.png: "),
        (" --gif missing/a.gif", "", "missing/a.gif: "),
        (" --gif missing/a.gif", "wait:3600000 wait:1", "the limit is one hour"),
    ] {
        assert_refused(&format!("play --script -{args}"), script, cause);
    }
    assert_refused("play --script missing.txt", "", "missing.txt: ");
    assert_refused("play --png a.png", "", "--script");
}

#[test]
fn a_bad_script_plays_and_writes_nothing() {
    let folder = Folder::new("nothing");
    let run = folder.run("3 --png a.png --gif a.gif --data-dir data", format!("{WIN} oops"));
    assert_eq!(run.status, 2);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_names_the_way_without_one() {
    let folder = Folder::new("no-display");
    let output = folder.command("play").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("no display") && message.contains("--script"), "{message}");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[track_caller]
fn assert_enlarged<C: PixelColor + Into<Rgb888>>(
    large: &Picture,
    small: &SimulatorDisplay<C>,
    scale: u32,
) {
    assert_eq!(large.size(), small.size() * scale);
    for point in large.bounding_box().points() {
        assert_eq!(large.get_pixel(point), small.get_pixel(point / scale as i32).into(), "{point}");
    }
}

#[test]
fn the_png_is_what_a_panel_of_that_kind_is_sent() {
    fn drawn<C: PixelColor + From<BinaryColor>>(
        size: (u32, u32),
        theme: &Theme<C>,
    ) -> SimulatorDisplay<C> {
        let (mut app, mut panel) = (App::new(size.into(), 0), SimulatorDisplay::new(size.into()));
        app.start(hanoi_app::Challenge::new("AAAA".parse().unwrap())).unwrap();
        app.draw(&mut panel, theme).unwrap();
        panel
    }
    let folder = Folder::new("png");
    for (scale, option) in [(1, ""), (3, "--scale 3")] {
        let picture = |screen| folder.picture(&format!("4 --screen {screen} {option}"), "");
        for (screen, size) in [("oled", (128, 64)), ("nokia", (84, 48)), ("strip", (128, 32))] {
            assert_enlarged(&picture(screen), &drawn::<BinaryColor>(size, &Theme::MONO), scale);
        }
        for (screen, size) in [
            ("tft", (160, 128)),
            ("lcd", (240, 240)),
            ("wide", (320, 240)),
            ("upright", (135, 240)),
        ] {
            assert_enlarged(&picture(screen), &drawn::<Rgb565>(size, &Theme::NIGHT), scale);
        }
    }
}

#[test]
fn the_png_waits_for_disks_and_results_but_not_for_watch() {
    let folder = Folder::new("settle");
    for (script, more) in [("1 3", "wait:900"), ("hint hint", "wait:900"), (WIN, "wait:9000")] {
        let later = folder.picture("3", &format!("{script} {more}"));
        assert!(folder.picture("3", script) == later, "{script}");
    }
    // At 50 moves a second there is always a disk in flight, and the next move is never far.
    let fast = "watch up up up up wait:400";
    assert_eq!(folder.play("8 --png a.png --gif a.gif", fast), folder.play("8", fast));
    let after = |millis| folder.picture("8", &format!("{fast} wait:{millis}"));
    assert!(after(0) == after(19) && after(0) != after(20));
}

/// Each whole picture of a GIF, with the millisecond at which it ends.
fn frames(folder: &Folder, args: &str, script: &str) -> Vec<(Picture, u64)> {
    folder.play(&format!("--gif a.gif {args}"), script);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(File::open(folder.path("a.gif")).unwrap()).unwrap();
    assert_eq!(gif.repeat(), gif::Repeat::Infinite);
    let mut picture = Picture::new(Size::new(gif.width().into(), gif.height().into()));
    let (mut frames, mut end) = (Vec::new(), 0);
    while let Some(frame) = gif.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "a browser would stretch this frame");
        for (at, rgba) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, rgba)| rgba[3] > 0) {
            let (corner, width) =
                (Point::new(frame.left.into(), frame.top.into()), i32::from(frame.width));
            let color = Rgb888::new(rgba[0], rgba[1], rgba[2]);
            Pixel(corner + Point::new(at % width, at / width), color).draw(&mut picture).unwrap();
        }
        end += 10 * u64::from(frame.delay);
        frames.push((picture.clone(), end));
    }
    frames
}

#[test]
fn the_gif_shows_the_right_pixels_at_the_right_times() {
    let folder = Folder::new("gif");
    for args in ["3", "3 --screen oled --scale 2"] {
        // Waits that are not whole hundredths would add up to an error if each were rounded.
        let script = format!("wait:500 {} wait:1050 1 3 wait:1500", "right wait:27 ".repeat(150));
        let frames = frames(&folder, args, &script);
        let at = |millis| &frames.iter().find(|&&(_, end)| millis < end).unwrap().0;
        assert!(*at(0) == folder.picture(args, "") && at(0) == at(499) && at(0) != at(500));
        assert!(at(0) == at(5599) && at(5620) != at(5660), "the disk leaves at 5600 ms");
        assert!(frames.last().unwrap().0 == folder.picture(args, &script));
    }
}

#[test]
fn a_gif_holds_a_still_picture_for_as_long_as_the_script_does() {
    let frames = frames(&Folder::new("still"), "--screen nokia", "wait:3600000");
    assert_eq!(frames.last().unwrap().1, 3_600_000);
    assert!(frames.len() < 20 && frames.iter().all(|(picture, _)| *picture == frames[0].0));
}

#[test]
fn a_gif_stores_only_what_changes() {
    let folder = Folder::new("small");
    let size = |script| {
        let count = frames(&folder, "4", script).len() as u64;
        (count, fs::metadata(folder.path("a.gif")).unwrap().len())
    };
    let ((_, one_frame), (count, all)) = (size(""), size("watch wait:9000"));
    assert!(count > 200 && all / count < one_frame / 8, "{count} frames in {all} bytes");
}
