//! Scripts, and the JSON that they leave.

mod play_support;
mod support;

use std::fs::{self, File};

use play_support::{Folder, WIN, json};
use serde_json::json as value;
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
        ("", "choose:classic select select right select", json("3,2/1/", 1, 7, 1)),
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
            format!("choose:random {}select {more}", "right ".repeat(9)),
        )
    };
    assert_eq!(random(1, ""), random(1, ""));
    assert_ne!(random(1, ""), random(2, ""));
    assert_ne!(random(1, ""), random(1, "shuffle"));
    let daily = folder.play("--date 2028-02-29", "choose:daily select");
    assert_eq!(daily["position"], output("daily --date 2028-02-29").trim());
}

#[test]
fn the_json_keeps_its_order_and_what_is_not_known_is_null() {
    let folder = Folder::new("null");
    let no_game = r#"{"position":null,"moves":null,"distance":null,"wasted":null,"solved":null,"goal":null,"rules":null,"labels":["#;
    let line = folder.run("", "").out;
    assert!(line.starts_with(no_game) && line.lines().count() == 1, "{line}");
}

#[test]
fn a_label_is_chosen_wherever_it_stands() {
    let folder = Folder::new("choose");
    let game = folder.report("", "down down CHOOSE:Four-Pegs choose:start");
    assert_eq!(game["goal"].as_str().unwrap().matches('/').count(), 3);
    let paused = folder.report("3", "pause");
    assert_eq!((&paused["labels"][0], &paused["selected"]), (&value!("Resume"), &value!("Resume")));

    let run = folder.run("3 --data-dir data", "1 3 pause\nchoose:nothing 1 2");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("line 2") && run.err.contains("Resume, "), "{}", run.err);
    assert!(!folder.path("data/hanoi.save").exists());
}

#[test]
fn the_pointer_taps_and_drags() {
    let folder = Folder::new("pointer");
    let taps = "pointer-down:55,150 pointer-up:55,150 pointer-down:265,150 pointer-up:265,150";
    let drag = "pointer-down:55,150 pointer-move:100,90 pointer-move:160,150 pointer-up:160,150";
    for args in ["3", "3 --prompts touch"] {
        assert_eq!(folder.play(args, format!("{taps} {drag}")), json("3/2/1", 2, 5, 0), "{args}");
    }
}

#[test]
fn other_rules_forbid_their_moves_and_count_their_distances() {
    let folder = Folder::new("rules");
    // A stack of three takes 3³ − 1 moves between neighbours, and 21 going one way round.
    for (rules, minimum) in [("adjacent", 26), ("cyclic", 21)] {
        let args = format!("3 --rules {rules}");
        assert_eq!(folder.play(&args, "1 3 back"), json("3,2,1//", 0, minimum, 0));
        assert_eq!(folder.play(&args, "1 2"), json("3,2/1/", 1, minimum - 1, 0));
        let report = folder.report(&format!("{args} --to B"), "");
        assert_eq!((&report["rules"], &report["goal"]), (&value!(rules), &value!("/3,2,1/")));
    }
}

#[test]
fn a_puzzle_is_the_one_that_the_ladder_lists() {
    let folder = Folder::new("puzzle");
    for line in output("puzzles --json").lines().step_by(7) {
        let listed: serde_json::Value = serde_json::from_str(line).unwrap();
        let played = folder.report(&format!("--puzzle {}", listed["id"].as_str().unwrap()), "");
        assert_eq!(
            ["position", "goal", "rules", "distance"].map(|key| &played[key]),
            ["start", "goal", "rules", "minimum"].map(|key| &listed[key]),
        );
    }
}

#[test]
#[cfg(unix)]
fn one_file_is_never_given_two_jobs() {
    let folder = Folder::new("same-file");
    folder.play("3 --data-dir data", "1 3");
    let save = fs::read(folder.path("data/hanoi.save")).unwrap();
    fs::write(folder.path("s.txt"), "1 2").unwrap();
    fs::hard_link(folder.path("s.txt"), folder.path("hard")).unwrap();
    std::os::unix::fs::symlink("t.csv", folder.path("dangling")).unwrap();
    std::os::unix::fs::symlink(".", folder.path("here")).unwrap();
    for args in [
        "s.txt --log t.csv --png ./t.csv",
        "s.txt --log t.csv --gif data/../t.csv",
        "s.txt --log t.csv --png dangling",
        "s.txt --png t.csv --gif here/t.csv",
        "s.txt --png s.txt",
        "s.txt --gif hard",
        "- --png s.txt",
        "s.txt --data-dir data --png data/hanoi.save",
        "s.txt --data-dir data --gif here/data/hanoi.save.new",
        "s.txt --data-dir new --log new/hanoi.lock",
    ] {
        let mut command = folder.command(&format!("play 3 --script {args}"));
        let run = command.stdin(File::open(folder.path("s.txt")).unwrap()).output().unwrap();
        let message = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(2) && message.contains("same file"), "{args}: {message}");
    }
    assert_eq!(fs::read(folder.path("s.txt")).unwrap(), b"1 2");
    assert_eq!(fs::read(folder.path("data/hanoi.save")).unwrap(), save);
    assert!(!folder.path("t.csv").exists() && !folder.path("new").exists());
    folder.play("3 --png /dev/null --gif /dev/null", "");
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
        ("", "13", "line 1: \"13\""),
        ("", "wait 500", "\"wait\" needs a whole number"),
        ("", "wait:-1", "\"wait:-1\" needs a whole number"),
        ("", "wait:1.5", "\"wait:1.5\" needs a whole number"),
        ("", &"up ".repeat(6_000_000), "the limit is 16 MiB"),
        (" 16", "", "the limit is 15"),
        (" 15 --screen nokia", "", "nokia screen: too many disks"),
        ("", "choose:", "needs a label"),
        ("", "pointer-up:3", "needs a point"),
        (" --screen 1025x64", "", "from 1 to 1024"),
        (" --screen 0x64-mono", "", "from 1 to 1024"),
        (" --screen eink", "", "one of oled, "),
        (" --screen 1024x1024 --scale 6", "", "the limit is 5120"),
        (" --window 800x4097", "", "from 1 to 4096"),
        (" --window 800", "", "such as 1280x800"),
        (" --rules cyclic", "", "needs a START"),
        (" 3 --rules cyclic --pegs 4", "", "pegs"),
        (" --puzzle 9-9", "", "--puzzle"),
        (" 3 --puzzle 1-1", "", "cannot be used with"),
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
