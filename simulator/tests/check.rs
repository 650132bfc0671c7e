//! `hanoi check`, against verdicts worked out by a separate search.

mod support;

use std::io::{BufWriter, Write};

use support::*;

/// The first seven values of the JSON verdict, between spaces.
#[track_caller]
fn verdict(puzzle: &str, list: impl AsRef<[u8]>) -> String {
    let run = run(&format!("check {puzzle} - --json"), list);
    let object: serde_json::Value = serde_json::from_str(&run.out).expect(&run.err);
    let keys = "legal solved shortest moves minimum first_illegal first_wasted".split(' ');
    let values: Vec<_> = keys.map(|key| object.get(key).unwrap().to_string()).collect();
    assert_eq!(run.status, i32::from(values[..2] != ["true", "true"]));
    values.join(" ")
}

fn perfect(moves: usize) -> String {
    format!("true true true {moves} {moves} null null")
}

#[test]
fn random_play_gets_the_verdict_of_a_search() {
    let mut dice = Dice(3);
    for round in 0..200 {
        let (disks, pegs) = (1 + dice.below(5), 3 + round % 2);
        let start = dice.position(disks, pegs);
        let goal = match round % 4 {
            0 | 1 => dice.position(disks, pegs),
            _ => dice.position(1, pegs).repeat(disks),
        };
        let distance = distances(&goal, pegs);
        let (mut position, mut list, mut moves) = (start.clone(), String::new(), 0);
        let mut first_wasted = None;
        while position != goal && dice.below(60) > 0 {
            // Mostly any of the best moves, so that ties between solutions are met.
            let mut choices = neighbours(&position, pegs);
            if dice.below(6) > 0 {
                choices.retain(|(_, next)| distance[next] < distance[&position]);
            }
            let (line, next) = choices.swap_remove(dice.below(choices.len()));
            moves += 1;
            if distance[&next] >= distance[&position] {
                first_wasted.get_or_insert(moves);
            }
            (position, list) = (next, list + &line);
        }
        let (solved, minimum) = (position == goal, distance[&start]);
        let shortest = solved && moves == minimum;
        let wasted = first_wasted.map_or("null".to_owned(), |number| number.to_string());
        let puzzle = format!("{start} --to {goal} --pegs {pegs}");
        let expected = format!("true {solved} {shortest} {moves} {minimum} null {wasted}");
        assert_eq!(verdict(&puzzle, &list), expected, "{puzzle}\n{list}");
    }
}

#[test]
fn reads_all_that_solve_prints() {
    for (puzzle, moves) in [("5", 31), ("1 --to B", 1), ("15 --pegs 4", 129), ("CC", 0)] {
        for format in ["arrows", "sentences", "json", "csv"] {
            let list = output(&format!("solve {puzzle} --format {format}"));
            assert_eq!(verdict(puzzle, list), perfect(moves), "{puzzle} as {format}");
        }
    }
    for method in ["recursive", "stack", "alternating"] {
        for format in ["arrows", "sentences"] {
            let list = output(&format!("solve 4 --method {method} --trace --format {format}"));
            assert_eq!(verdict("4", list), perfect(15), "{method} as {format}");
        }
    }
}

/// `lists/index.tsv` gives each file's arguments and its right verdict, and says whether it must be
/// read, must be refused or may be either.
#[test]
fn each_sample_list_gets_its_outcome() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists");
    let index = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    for row in index.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let (args, pattern) = cells[1].split_once(" '").unzip();
        let mut command = command(&format!("check --json {}", args.unwrap_or(cells[1])));
        command.args(pattern.map(|quoted| quoted.trim_end_matches('\''))).arg("-");
        let run = feed(command, std::fs::read(folder.join(cells[0])).unwrap());
        if run.status == 2 {
            assert!(cells[2].contains("refuse") && run.err.contains("line "), "{row}: {run:?}");
        } else {
            let found: serde_json::Value = serde_json::from_str(&run.out).unwrap();
            let found = ["legal", "solved", "moves"].map(|key| found[key].to_string());
            assert_eq!(found, cells[3..], "{row}");
        }
    }
}

#[test]
fn a_verdict_says_what_it_is_about() {
    let run = run("check 2 - --json", "Mine\n\nA->B\nA->C\nB->C\nScratch that");
    let found: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(found["lines"], serde_json::json!([3, 5]));
    let notes = [
        r#"skipped line 1, "Mine", and any text before it"#,
        r#"skipped line 6, "Scratch that", and any text after it"#,
        "marked lines 3 to 5",
    ];
    assert_eq!(found["notes"], serde_json::json!(notes));
    assert!(notes.iter().all(|note| run.err.contains(note)), "{run:?}");
}

#[test]
fn reads_files_as_they_are_saved() {
    // The sample output of CSES 2165.
    let text = "3\r\n1 2\r\n\r\n1 3\r\n2 3";
    let marked = format!("\u{feff}{text}");
    let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for bytes in
        [text.into(), marked.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
    {
        assert_eq!(verdict("2", &bytes), perfect(3), "{bytes:?}");
    }
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("two disks.txt");
    std::fs::write(&path, b"L\xf6sung\nAB AC BC").unwrap();
    let output = command("check 2").arg(path).output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("two disks.txt: skipped line 1"));
    assert_refused("check 2 no-such-file", "", "no-such-file");
}

#[test]
fn the_list_shows_how_its_pegs_are_numbered() {
    for (puzzle, list, moves) in [
        ("1", "0 2", 1),
        ("1", "[1,1,3]", 1),
        ("1 --to B", "1 2", 1),
        ("1 --to B", "1,1,2", 1),
        ("B", "[1,1,2]", 1),
        ("B --first-peg 0", "1 2", 1),
        ("1 --to B --first-peg 1", "[1,1,2]", 1),
        ("BB --to A", "1 2\n1 0\n2 0", 3),
        ("AA", "[1,1,2] [2,1,3] [1,2,3]", 3),
        ("2", "A->B\n0->2\nB->C", 3),
        ("2 --first-peg 0", "AB AC BC", 3),
        ("1 --pegs 4", "0 3", 1),
        ("1 --pegs 4", "[1,1,4]", 1),
    ] {
        assert_eq!(verdict(puzzle, list), perfect(moves), "{puzzle}: {list}");
    }
    assert_refused("check 2 -", "0 1\n1 3", "line 1 has a peg 0 and line 2 a peg 3");
}

#[test]
fn an_illegal_move_is_explained() {
    for (list, reason) in [
        (
            "A->B\n\nA->B",
            "move 2 (A->B, line 3) is illegal: disk 2 cannot go on the smaller disk 1",
        ),
        ("B->C", "peg B is empty"),
        ("A->A", "starts and ends on peg A"),
        ("A->D", "there is no peg D"),
        ("1 7", "there is no peg 7"),
        ("Move disk 2 from A to C.", "disk 2 is not on top of peg A"),
        ("[3,0,2]", "there is no disk 3"),
    ] {
        let run = run("check 2 -", list);
        assert!(run.status == 1 && run.out.contains(reason), "{list}: {run:?}");
    }
    assert_eq!(verdict("2", "AB AC BC AC CA"), "false false false 5 3 4 null");
    assert_eq!(verdict("2", "AB AC BC CA AC"), "true true false 5 3 null 4");
}

#[test]
fn the_verdict_in_words() {
    assert_eq!(
        run("check 2 -", "A->C\nA->B").out,
        "legal: yes\nsolved: no, the board ends at /2/1\nshortest: no\nmoves: 2\nminimum: 3\n\
         first wasted: move 1 (A->C, line 1)\n"
    );
}

#[test]
fn doubtful_lists_get_a_note() {
    for (list, note) in [
        ("", "no moves"),
        ("7\n1 3", "skipped line 1"),
        ("1 1 3\n2 1 2\n3 3 2\n4 1 3", "counts the steps"),
    ] {
        assert!(run("check 3 -", list).err.contains(note), "{list}");
    }
    assert_refused("check 3 -", "A->C\nA->B\nC to ?", "standard input: line 3");
}

#[test]
fn nothing_is_wasted_on_the_strength_of_a_bound() {
    // With 16 scattered disks out of place there is only a bound, so no minimum is known.
    let list = output(&format!("solve {PAST_EXACT}"));
    let moves = list.lines().count();
    assert_eq!(verdict(PAST_EXACT, &list), format!("true true null {moves} null null null"));
    // A list that is longer than the bound is certainly not the shortest.
    let longer = verdict(PAST_EXACT, list + "D->A A->D");
    assert_eq!(longer, format!("true true false {} null null null", moves + 2));
    // From a stack the minimum is known, but after these moves only a bound is.
    assert_eq!(verdict("16 --pegs 4", "AB AC BD"), "true false false 3 161 null null");
    assert_eq!(verdict("15 --pegs 4", "AB AC BD"), "true false false 3 129 null 3");
    assert_eq!(verdict("15 --pegs 4", "AB BC"), "true false false 2 129 null 2");
    let far = format!("{} --to {}", "A".repeat(30), "BC".repeat(15));
    assert_eq!(verdict(&format!("{far} --pegs 4"), "AB"), "true false false 1 null null null");
}

/// A shortest solution backwards is one too, though not the one that the hints would take.
#[test]
fn any_shortest_four_peg_solution_passes() {
    for (disks, moves) in [(13, 97), (15, 129), (21, 321), (28, 769)] {
        let there = output(&format!("solve {disks} --pegs 4"));
        let back: String =
            there.lines().rev().map(|line| format!("{}{} ", &line[3..], &line[..1])).collect();
        assert_eq!(verdict(&format!("{} --to A", "D".repeat(disks)), back), perfect(moves));
    }
}

#[test]
fn a_million_moves_stream_on_one_line() {
    for (puzzle, minimum) in [("3", 7), ("64 --pegs 4", 18_433)] {
        let mut child = command(&format!("check {puzzle} - --json")).spawn().unwrap();
        let mut input = BufWriter::new(child.stdin.take().unwrap());
        input.write_all(b"[[1,0,2]").unwrap();
        let there_and_back = format!("{:96}", ",[1,2,0],[1,0,2]");
        (0..500_000).for_each(|_| input.write_all(there_and_back.as_bytes()).unwrap());
        input.write_all(b"]").unwrap();
        if let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", child.id())) {
            let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
            assert!(peak.parse::<u32>().unwrap() < 24 * 1024, "{peak} KiB for 48 MB of moves");
        }
        drop(input);
        let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let middle =
            format!(r#"1000001,"minimum":{minimum},"first_illegal":null,"first_wasted":2,"#);
        assert!(out.contains(&middle), "{out}");
    }
}

/// The minima are those of OEIS A024023 (adjacent), A005666 (cyclic, A to C) and A005665 (A to B).
#[test]
fn the_other_rules_are_obeyed() {
    for (puzzle, moves) in
        [("3 --rules adjacent", 26), ("3 --rules cyclic", 21), ("3 --rules cyclic --to B", 15)]
    {
        assert_eq!(verdict(puzzle, output(&format!("solve {puzzle}"))), perfect(moves), "{puzzle}");
    }
    assert_eq!(verdict("1 --rules adjacent", "AC"), "false false false 1 2 1 null");
    assert_eq!(verdict("1 --rules adjacent", "AB BA AB BC"), "true true false 4 2 null 2");
    assert_eq!(verdict("1 --rules cyclic", "1,A,B\n1,B,A"), "false false false 2 2 2 null");
    assert_refused("check 3 - --rules cyclic --pegs 4", "AB", "three pegs");
}
