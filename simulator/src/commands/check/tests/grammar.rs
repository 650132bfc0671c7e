//! What is read, and what is refused.

use std::io::Read;

use proptest::prelude::*;

use super::{assert_refused, outcome, read};

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    for &(text, moves) in cases {
        assert_eq!(read(text.as_bytes()).as_deref(), Ok(moves), "{text:?}");
    }
}

#[test]
fn words_and_arrows() {
    assert_reads(&[
        ("A->C a→b; c - b, B to A. A => C", "A>C@1 A>B@1 C>B@1 B>A@1 A>C@1"),
        ("1 -> 3, 2-1\ra->2->c", "1>3@1 2>1@1 2:A>C@2"),
        ("Move disk 1 from peg A to peg C via B", "1:A>C@1"),
        ("Take the smallest disk from left and put it on right", "1:left>right@1"),
        (
            "source -> destination\nthe middle peg to auxiliary",
            "source>destination@1 middle>auxiliary@2",
        ),
        ("Move a disk on peg #1 to the top of rod 3.", "1>3@1"),
        ("- **Disk 1**: A ➡️ C\n• Disk 2 moved from A to B", "1:A>C@1 2:A>B@2"),
        ("Move 2: A->C (the last one).\nMove 2 from A to B // so", "A>C@1 2:A>B@2"),
        (
            "3. A->C\n4) A->B\n(5) C->B\n### Step 6: A->C\n7 Move B->A",
            "A>C@1 A>B@2 C>B@3 A>C@4 B>A@5",
        ),
        ("How many disks? A->B\nA->C\n\nTotal moves: 2", "A>B@1 A>C@2"),
    ]);
}

#[test]
fn brackets() {
    assert_reads(&[
        ("(1,3) (1 2)\n[1,0,2]", "1>3@1 1>2@1 1:0>2@2"),
        ("My list: [(1, 'A', 'C'), (2, 'A', 'B')]", "1:A>C@1 2:A>B@1"),
        (
            "Sure:\n```python\nmoves = [\n [1, 0, 2], # go\n [2,\n0,\n1\n],\n]\n```",
            "1:0>2@4 2:0>1@5",
        ),
        ("[[1,2],[1,3],[2,3]]", "1>2@1 1>3@1 2>3@1"),
        ("['A->C', 'A->B']", "A>C@1 A>B@1"),
        ("moves = []", ""),
    ]);
}

#[test]
fn bare_moves_and_counts() {
    assert_reads(&[
        ("1 3\r1,2\r\n3\t2;;\nAC ab\n12;A;C", "1>3@1 1>2@2 3>2@3 A>C@4 A>B@4 12:A>C@5"),
        ("1 3, 1 2, 3 2", "1>3@1 1>2@1 3>2@1"),
        ("1: 1 3\n2: 1 2", "1>3@1 1>2@2"),
        ("12\n13, 23\nTotal: 31", "1>2@1 1>3@2 2>3@2"),
        ("Output: 12\n\n13", "1>2@1 1>3@3"),
        ("Hanoi\n31\n1 3", "1>3@3"),
    ]);
}

#[test]
fn blank_lines_and_boards_are_passed_over() {
    for line in [
        "────────",
        "-",
        "2.",
        "Step 2:",
        "# A->B, perhaps",
        "// no",
        "A: 3 2",
        "B:",
        "Peg 0 = [3, 2]",
        "Source (A): []",
        "A: 3,2 | B: - | C: empty",
        "[[3,2],[],[1]]",
        "[1] [3,2] [5,4]",
        "  - State: ((3,2), (), (1))",
    ] {
        assert_reads(&[(&format!("A->C\n{line}\nA->B"), "A>C@1 A>B@3")]);
    }
}

#[test]
fn any_other_line_is_text() {
    for line in [
        "A->",
        "1 3 1 2",
        "1,3,1,2",
        "Move disk 1 to 3",
        "1,,3",
        "#N/A",
        "Move 1 to C",
        "1 99999999999999999999",
        "A->C oops",
        "A->C (then A->B)",
        "A->C (then [1,0,1])",
        "A->C: [[3,2],[],[1]]",
        "3,2//1",
        "3 2 1 0",
        "[1,0,2]]",
        "## Phase 2",
        "Phase 2:",
    ] {
        let refusal = read(format!("1 3\n{line}\n1 2").as_bytes()).expect_err(line);
        assert!(refusal.starts_with(&format!("line 2: {line:?} stands between")), "{refusal}");
    }
}

#[test]
fn tables() {
    assert_reads(&[
        ("to;note;From Peg\nC;\"a;b\";A\n;;\nB;;A;", "A>C@2 A>B@4"),
        ("Homework,,\r\n,,\r\nDISK,FROM,TO\r\n1,a,c\r\n\r\n2,a,b\r\n", "1:A>C@4 2:A>B@6"),
        ("from,to,note\nA,C,\"or else\nA to B\"\nA,B,", "A>C@2 A>B@4"),
        ("Format: to from\nB A\nC  A", "A>B@2 A>C@3"),
        ("Columns: from, to, disk\n1, 3, 2", "2:1>3@2"),
        ("| # | Move |\n|--:|---|\n| 2 | A->C |", "A>C@3"),
        ("#\tZug\tStand\n1\tA->C\t3 2\n2\tA->B\t3", "A>C@2 A>B@3"),
        ("disk,from,to\n1.000e+00,1.0,3E+00", "1:1>3@2"),
        ("Nr,Zug\n1,A->C", "A>C@2"),
        ("Destination,Source\nC,A", "A>C@2"),
        ("source,destination\nsource,auxiliary", "source>destination@1 source>auxiliary@2"),
        ("disk,from,to\n", ""),
    ]);
}

#[test]
fn json() {
    assert_reads(&[
        (r#"{"disks":3,"Moves":[{"TO":"C","step":1,"From":"A"}]}"#, "A>C@1"),
        ("Here:\n```json\n[\r\n\"A\\u2192C\",\r\n\"2. A to B\"\r\n]\r\n```", "A>C@4 A>B@5"),
        ("{\"n\":3}\n{\"from\":\"A\",\"to\":\"C\"}\n{\"from\":\"A\",\"to\":\"B\"}", "A>C@2 A>B@3"),
        (r#"{"start":[[3,2],[5,4],[1]],"x":{"y":[[1,0,2]]},"from":"A","to":"C"}"#, "1:0>2@1"),
        (r#"[{"move":[1,0,2],"state":[[3,2],[],[1]],"why":"not A to B"}]"#, "1:0>2@1"),
        (r#"{"draft":["A->B"],"moves":"A->C, A->B","steps":12}"#, "A>C@1 A>B@1"),
        (r#"{"moves":[]}"#, ""),
    ]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, cause) in [
        ("Mueve el disco 1 de A a C", "--pattern"),
        ("Move disk 1 from red to blue", "--peg-names"),
        ("L->M\nL->R\nM->R", "line 1: no peg is called L"),
        ("A: 3 2 1\nB:\nC:", "no moves found: line 1"),
        ("from,to,note\nA,C,\nA,B,\"never closed\nC,B,", "line 3"),
        ("|Step|Move|Step|Move|\n|1|A→C|3|C→B|\n|2|A→B|4|A→C|", "no moves found"),
        (r#"["A->C", null, "A->B"]"#, "entry 2 is no move"),
        (r#"{"moves":["A->C",]}"#, "not valid: "),
        (r#"{"a":["A->C"],"b":["A->B"]}"#, "two lists"),
        (r#"{"moves":["left"],"draft":["A->B"]}"#, "cannot be read"),
        (r#"{"moves":[[1,0,2]],"count":"#, "cut short"),
        ("\n[[1,0,2],\n[2,0,1]", "line 3: the list stops here"),
        ("[[1,0,2],\nand so on]", "its bracket is never closed"),
        ("[[[[[[[[[[[[[[[[[[1,0,2]", "the limit of 16"),
        ("A\0-\0>\0C\0", "UTF-16 with a byte-order mark"),
    ] {
        assert_refused("3", text, cause);
    }
}

#[test]
fn a_list_shows_what_its_numbers_mean() {
    for text in ["[0,0,1] [1,0,2] [0,1,2]", "1 A->B\n2 A->C\n3 B->C", "1 A->B\n2 A->C\n1 B->C"] {
        assert_eq!(outcome("2", text), Ok((true, true, 3)), "{text:?}");
    }
    // Neither counts the steps to the end.
    for text in ["1,A,B\n2,A,C\n3,B,A\n1,A,C", "Disk 1 A-B, disk 2 A-C, disk 3 B-C, disk 4 C-A"] {
        assert_eq!(outcome("2", text), Ok((false, false, 4)), "{text:?}");
    }
}

#[test]
fn endless_text_is_refused_at_a_limit() {
    for start in ["", "A->C ", "disk,from,to\n", "[\"A->C\","] {
        for byte in *b"x \n[" {
            let refusal = read(start.as_bytes().chain(std::io::repeat(byte))).expect_err(start);
            assert!(refusal.contains("limit"), "{start:?}, {byte}: {refusal}");
        }
    }
}

#[test]
fn broken_json_that_nests_on_every_line_is_parsed_once() {
    assert_refused("3", &("{\"a\":\n".repeat(100_000) + "x"), "no moves found");
}

#[test]
fn moves_are_whole_across_the_window_edge() {
    // Each list is several windows long, and an odd length puts each edge elsewhere in a move.
    let padding = " ".repeat(100);
    for (start, each, end) in [
        ("[", "[12,\r\n0,2],", "]"),
        ("[", "[\"12\",0,\n2],", "[9,0,1]]"),
        ("disk,from,to\n", "12,0,2\n", ""),
    ] {
        let text = format!("{start}{}{end}", format!("{padding}{each}").repeat(40_000));
        assert_eq!(read(text.as_bytes()).unwrap().matches("12:0>2@").count(), 40_000, "{each:?}");
    }
}

const PIECES: [&str; 30] = [
    "A", "c", "AC", "0", "1", "3", "1.0", "->", "→", " ", "\n", "\r", ",", ";", ".", ":", "=", "[",
    "]", "(", ")", "{", "}", "\"", "# ", "```", "moves", "disk", "from", "to",
];

proptest! {
    #![proptest_config(crate::seeded::seeded(4000))]

    #[test]
    fn any_text_gives_moves_or_names_a_line(
        header in prop::sample::select(&["", "from,to,note\n"]),
        text in prop_oneof![
            prop::collection::vec(prop::sample::select(&PIECES), 0..24)
                .prop_map(|pieces| pieces.concat().into_bytes()),
            prop::collection::vec(any::<u8>(), 0..64),
        ],
    ) {
        match read(header.as_bytes().chain(&text[..])) {
            Ok(moves) => prop_assert!(2 * moves.matches('>').count() <= text.len()),
            Err(refusal) => prop_assert!(refusal.contains("line ") && !refusal.contains('\n')),
        }
    }
}
