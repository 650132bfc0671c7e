//! `hanoi count`, `deal`, `daily`, `completions` and the help.

mod support;

use std::collections::HashSet;

use support::*;

#[test]
fn count_gives_moves_and_time() {
    for (args, expected) in [
        ("1", "1 move: under a second at 2 a second"),
        ("3", "7 moves: about 4 seconds at 2 a second"),
        ("10", "1023 moves: about 9 minutes at 2 a second"),
        ("15", "32767 moves: about 4½ hours at 2 a second"),
        ("64", "18446744073709551615 moves: about 292 billion years at 2 a second"),
        ("64 --rate 1e9", "18446744073709551615 moves: about 585 years at 1000000000 a second"),
        ("3 --rate 0.25", "7 moves: about 28 seconds at 0.25 a second"),
        ("3 --json", r#"{"moves":7,"seconds":3.5}"#),
        // The count is from UVa 10254.
        ("64 --pegs 4 --rate 1 --json", r#"{"moves":18433,"seconds":18433}"#),
    ] {
        assert_eq!(output(&format!("count {args}")).trim_end(), expected);
    }
    assert_refused("count 65", "", "the limit is 64");
    for rate in ["0", "-1", "NaN", "inf", "fast"] {
        assert_refused(&format!("count 3 --rate {rate}"), "", "moves a second");
    }
}

#[test]
fn deals_are_the_positions_with_the_largest_disk_off_the_goal() {
    for (pegs, goal) in [(3, "CCC"), (4, "DDD")] {
        let deals = output(&format!("deal 3 --pegs {pegs} --seed 7 --count 1000"));
        assert_eq!(deals.lines().count(), 1000);
        let all = distances(goal, pegs).into_keys().filter(|position| position[..1] != goal[..1]);
        let expected: HashSet<_> = all.map(|position| slashes(&position, pegs)).collect();
        assert_eq!(deals.lines().map(str::to_owned).collect::<HashSet<_>>(), expected);
    }
    assert_refused("deal 0 --count 0", "", "at least 1 disk");
    assert_refused("deal 65", "", "the limit is 64");
    assert_refused("deal 16 --pegs 4", "", "the limit is 15");
}

#[test]
fn only_a_seed_repeats_a_deal() {
    assert_eq!(output("deal 5 --seed 1 --count 2"), "5,2/3/4,1\n/5,1/4,3,2\n");
    // The first release dealt this, when four pegs stopped at ten disks.
    assert_eq!(output("deal 10 --pegs 4 --seed 1"), "3/10,9,4/5,2/8,7,6,1\n");
    assert_ne!(output("deal 64"), output("deal 64"));
}

#[test]
fn the_daily_deal_depends_on_the_date() {
    assert_eq!(output("daily --date 2026-12-25"), "/6,4,2,1/5,3\n");
    assert_ne!(output("daily --date 2028-02-29"), output("daily --date 2028-03-01"));
    assert_refused("daily --date 2027-02-29", "", "days 1 to 28");
    assert_refused("daily --date 1/2/2027", "", "YYYY-MM-DD");
}

/// These two zones are a day apart, so at any hour one of them is on another date than UTC.
#[test]
#[cfg(unix)]
fn today_is_by_the_local_calendar() {
    for zone in ["WEST12", "EAST-12"] {
        let in_zone = |command: &mut std::process::Command| {
            String::from_utf8(command.env("TZ", zone).output().unwrap().stdout).unwrap()
        };
        let by_date = || {
            let date = in_zone(std::process::Command::new("date").arg("+%Y-%m-%d"));
            output(&format!("daily --date {}", date.trim()))
        };
        // Midnight may pass in between.
        let (before, deal, after) = (by_date(), in_zone(&mut command("daily")), by_date());
        assert!(deal == before || deal == after, "{zone}");
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(output(&format!("completions {shell}")).contains("first-peg"), "{shell}");
    }
}

#[test]
fn the_examples_in_the_help_run() {
    for name in ["", " solve", " distance", " hint", " at", " count", " deal", " daily", " puzzles"]
    {
        let help = output(&format!("help{name}"));
        let examples = help.lines().filter_map(|line| line.strip_prefix("  hanoi "));
        let commands = examples.filter_map(|example| example.split("  ").next());
        let runnable = |args: &&str| !args.contains("moves.txt") && !args.starts_with("play");
        assert!(commands.filter(|args| !args.is_empty()).filter(runnable).map(output).count() > 1);
    }
}

#[test]
fn deals_at_a_distance_are_all_the_positions_there_about_equally_often() {
    let all = distances("CCCCC", 3);
    for distance in [0, 1, 11, 16, 31] {
        let deals = output(&format!("deal 5 --distance {distance} --seed 2 --count 6400"));
        let there: Vec<_> =
            all.iter().filter(|it| *it.1 == distance).map(|it| slashes(it.0, 3)).collect();
        let counts = there.iter().map(|position| deals.lines().filter(|it| it == position).count());
        let counts: Vec<_> = counts.collect();
        assert_eq!(counts.iter().sum::<usize>(), 6400);
        assert!(
            counts.iter().all(|count| (4800..8000).contains(&(count * there.len()))),
            "{counts:?}"
        );
    }
    assert_refused("deal 5 --distance 32", "", "31");
    assert_refused("deal 5 --distance 3 --pegs 4", "", "three pegs");
}

#[test]
fn echoed_text_cannot_drive_the_terminal() {
    let text = "x\u{1b}[2J\u{7}\u{9b}\u{202e}y";
    for args in [
        "check 3 ?",
        "check --batch ?",
        "daily --date ?",
        "solve ?",
        "play --script ?",
        "?",
        "map 3 --?",
    ] {
        let run = run(&args.replace('?', text), "");
        let is_raw = |sign: char| sign.is_control() && sign != '\n' || sign == '\u{202e}';
        assert!(run.status == 2 && !run.err.contains(is_raw), "{args}: {run:?}");
    }
    assert!(!run("check 3 -", text).err.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']));
}
