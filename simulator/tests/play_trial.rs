//! `hanoi play --to`, `--blind` and `--log`: the puzzle as a task in a study.

mod play_support;
mod support;

use std::fs;

use play_support::{Folder, WIN, json};

#[test]
fn the_log_has_a_row_for_everything_at_its_time() {
    let folder = Folder::new("log");
    let script = "wait:1500 1 wait:200 1 3 1 2 wait:300 1 2 back undo hint wait:50 1 2 1 3 2 3";
    assert_eq!(folder.play("2 --log log.csv", script), json("//2,1", 5, 0, 2));
    let expected = "\
ms,event,disk,from,to,position,distance
0,start,,,,\"2,1//\",3
1500,lift,1,A,,\"2,1//\",3
1700,return,1,A,A,\"2,1//\",3
1700,refused,,C,,\"2,1//\",3
1700,lift,1,A,,\"2,1//\",3
1700,move,1,A,B,2/1/,2
2000,lift,2,A,,2/1/,2
2000,refused,2,A,B,2/1/,2
2000,return,2,A,A,2/1/,2
2000,undo,1,B,A,\"2,1//\",3
2000,hint,1,A,B,\"2,1//\",3
2050,lift,1,A,,\"2,1//\",3
2050,move,1,A,B,2/1/,2
2050,lift,2,A,,2/1/,2
2050,move,2,A,C,/1/2,1
2050,lift,1,B,,/1/2,1
2050,move,1,B,C,\"//2,1\",0
2050,won,,,,\"//2,1\",0
";
    assert_eq!(fs::read_to_string(folder.path("log.csv")).unwrap(), expected);

    let again = folder.run("2 --log log.csv", "");
    assert!(again.status == 2 && again.err.contains("the file exists"), "{again:?}");
    assert_eq!(fs::read_to_string(folder.path("log.csv")).unwrap(), expected);
}

#[test]
fn the_log_follows_other_rules_and_tells_a_step_back_from_a_move() {
    let folder = Folder::new("rules-log");
    folder.play("2 --rules adjacent --log log.csv", "1 3 2 watch wait:1000 undo");
    let log = fs::read_to_string(folder.path("log.csv")).unwrap();
    // Two disks take 3² − 1 moves between neighbours.
    assert!(log.contains("0,refused,1,A,C,\"2,1//\",8\n0,move,1,A,B,2/1/,7\n"), "{log}");
    assert!(log.lines().last().unwrap().contains(",step-back,"), "{log}");
}

#[test]
fn watch_at_top_speed_logs_every_move() {
    let folder = Folder::new("watch-log");
    folder.play("8 --log log.csv", "watch up up up up wait:60000");
    assert_eq!(fs::read_to_string(folder.path("log.csv")).unwrap().matches(",move,").count(), 255);
}

#[test]
fn a_game_to_a_goal_ends_there_and_sets_no_record() {
    let folder = Folder::new("goal");
    assert_eq!(folder.play("ACC --to CAA", ""), json("3//2,1", 0, 5, 0));
    assert_eq!(folder.play("AAB --to ABC", "2 3 1 2"), json("3/2/1", 2, 0, 0));
    assert_eq!(folder.play("1 --pegs 4 --to B", "1 2"), json("/1//", 1, 0, 0));
    assert_eq!(folder.play("3 --to C --data-dir data", WIN), json("//3,2,1", 7, 0, 0));
    assert!(!folder.has_perfect_record("data"));
    assert_eq!(folder.run("ABCD --to DCBA", "").status, 2);
}

#[test]
fn a_blind_game_gives_no_help_shows_no_score_and_saves_nothing() {
    let folder = Folder::new("blind");
    let helped = folder.play("3 --blind", "1 3 hint hint up undo down watch wait:9000");
    assert_eq!(helped, json("3,2//1", 1, 6, 0));
    folder.play("3 --blind --data-dir data", WIN);
    assert!(!folder.path("data").exists());
    // Both reach the same board in one move, but from different distances.
    let looks_the_same = |options| {
        let picture = |start, script| folder.picture(&format!("{start}{options}"), script);
        picture("ABC", "3 1 wait:9000") == picture("ABB", "2 1 wait:9000")
    };
    assert!(looks_the_same(" --blind") && !looks_the_same(""));
}

#[test]
fn no_keys_lead_out_of_a_blind_game_or_on_from_its_win() {
    const KEYS: [&str; 10] =
        ["left", "right", "up", "down", "select", "back", "reset", "shuffle", "hint", "help"];
    let folder = Folder::new("sealed");
    let every_three = (0..1000).flat_map(|n| [n / 100, n / 10 % 10, n % 10]).map(|key| KEYS[key]);
    let keys = every_three.collect::<Vec<_>>().join(" ");
    for controls in ["cursor", "direct"] {
        let rows = |name: &str, start, opening| {
            let log = format!("{name}-{controls}.csv");
            let options = format!("{start} --blind --controls {controls} --log {log}");
            folder.play(&options, format!("{opening} {keys}"));
            fs::read_to_string(folder.path(&log)).unwrap()
        };
        let in_play = rows("play", "ABCABC", "back down select select select");
        let mut starts = in_play.lines().filter(|row| row.contains(",start,"));
        assert!(starts.all(|row| row.contains("6,3/5,2/4,1")), "{controls}");
        assert!(!in_play.contains(",hint,"), "{controls}");
        let after_win = rows("won", "3", WIN);
        assert!(after_win.lines().last().unwrap().contains(",won,"), "{controls}");
        assert_eq!(after_win.matches(",start,").count(), 1, "{controls}");
    }
}
