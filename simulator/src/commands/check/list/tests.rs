use proptest::prelude::*;

use super::*;

/// Each move as `disk:from>to@line`, with the disk left out where the list gives none.
fn read(text: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let mut list = MoveList::new(text.as_ref());
    let moves = std::iter::from_fn(|| list.next_move().transpose());
    moves.map(|found| found.map(|(it, line)| show(it.disk, it.from, it.to, line))).collect()
}

fn show(disk: Option<u64>, from: impl fmt::Display, to: impl fmt::Display, line: u64) -> String {
    format!("{}{from}>{to}@{line}", disk.map_or(String::new(), |disk| format!("{disk}:")))
}

#[test]
fn reads_each_form() {
    for (text, moves) in [
        ("A->C a→b; c - b, AC  B to A", "A>C@1 A>B@1 C>B@1 A>C@1 B>A@1"),
        ("1 3\r1,2\r\n3\t2;;\n1 -> 3, 2-1", "1>3@1 1>2@2 3>2@3 1>3@4 2>1@4"),
        ("(1,3) (1 2)\n[('A', 'C')]", "1>3@1 1>2@1 A>C@2"),
        ("3. Move disk 1 from Peg 1 to Peg 3\n4) 2 1\n5: B A", "1:1>3@1 2>1@2 B>A@3"),
        ("Step 1: Move the top disk from rod A to rod C.", "A>C@1"),
        ("Move 2: A => C (disk 1)\nMove 2 from A to B", "1:A>C@1 2:A>B@2"),
        ("- **Disk 1**: A ➡️ C\n• Disk 2 moved from A to B", "1:A>C@1 2:A>B@2"),
        ("\u{1b}[1;32mA->C\u{1b}[0m", "A>C@1"),
        ("1.0,1.000e+00,3.0", "1:1>3@1"),
        ("7\n1 3", "1>3@2"),
        ("Sure:\n```python\nmoves = [\n [1, 0, 2], # go\n [2,\n0,\n1]]\n```", "1:0>2@4 2:0>1@5"),
        (r#"{"disks":3,"moves":[{"to":"C","step":1,"from":"A"}]}"#, "A>C@1"),
        ("to;note;From Peg\nC;\"a;b\";A\n;;\nB;;A;", "A>C@2 A>B@4"),
        ("step,from,to\n5,1,3\n6 1 2", "1>3@2 1>2@3"),
        ("Step Disk From Peg To Peg\n9 1 A C", "1:A>C@2"),
        ("| # | Move |\n|--:|---|\n| 2 | A->C |", "A>C@3"),
        ("moves = []", ""),
    ] {
        assert_eq!(read(text).map(|read| read.join(" ")).as_deref(), Ok(moves), "{text:?}");
    }
}

#[test]
fn a_title_is_not_a_move() {
    for title in [
        "Moves from A to C",
        "A to C with 3 disks",
        "Goal: A to C",
        "A B C",
        "Peg 1: 3 2 1",
        "Start: [[3,2,1],[],[]]",
        "[[3,2,1],[],[]]",
        "[3,2,1] [] []",
        "1. Move the two small disks aside",
        "2026-01-03",
    ] {
        assert_eq!(read(format!("{title}\n1 3")), Ok(vec!["1>3@2".to_owned()]), "{title:?}");
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, message) in [
        ("A->C\nA->\nC->B", r#"line 2, move 2: cannot read "A->""#),
        ("A->C\n1 3 1 2", "alone on its line"),
        ("A->C\n1 3, 1 2", "line 2"),
        ("A->C\n-1 3", "line 2"),
        ("A->C\n1.5 3", "line 2"),
        ("A->C\n1,,3", "line 2"),
        ("A->C\n2.", "line 2"),
        ("A->C\n#N/A", "line 2"),
        ("A->C\nMove 1 to C", "line 2"),
        ("A->C\n1 99999999999999999999", "line 2"),
        ("A->C A->B oops\nC->B", r#"line 1, move 3: cannot read "oops""#),
        ("Move disk 1 from A to C. oops\nA->B", "line 1"),
        ("disk,from,to\n1,3\n", "line 2, move 1: cannot read \"1,3\" as a move: a row"),
        ("[\n{\n \"disk\": null}]", r#"line 2, move 1: cannot read "{ \"disk\": null}]""#),
        ("\n[[1,0,2],\n[2,0,1]", "line 2: a bracket is never closed"),
        ("[1,0,2]\n]", "closes a bracket that is not open"),
        ("hello\nworld", "no moves found from line 1"),
        ("A\0-\0>\0C\0", "UTF-16 with a byte-order mark"),
    ] {
        let refusal = read(text).expect_err(text);
        assert!(refusal.contains(message), "{text:?} gave {refusal:?}");
    }
}

#[test]
fn endless_text_is_refused_at_a_limit() {
    for start in ["", "A->C ", "disk,from,to\n"] {
        for (byte, limit) in [(b'x', MAX_GAP), (b' ', MAX_GAP), (b'\n', MAX_GAP), (b'[', MAX_DEPTH)]
        {
            let mut list = MoveList::new(start.as_bytes().chain(std::io::repeat(byte)));
            let refusal = list.next_move().and_then(|_| list.next_move()).expect_err(start);
            assert!(refusal.contains(&limit.to_string()), "{start:?}, {byte}: {refusal}");
        }
    }
}

#[test]
fn moves_are_whole_across_the_window_edge() {
    // Eleven bytes a move, so that the edge falls at another place in the move each time.
    let count = MAX_GAP as u64;
    let text = "[12,\r\n0,2],".repeat(count as usize);
    let mut list = MoveList::new(text.as_bytes());
    let written = Written {
        disk: Some(12),
        from: Label::Number(0),
        to: Label::Number(2),
        is_json_triple: true,
    };
    for line in 1..=count {
        assert_eq!(list.next_move(), Ok(Some((written, line))));
    }
    assert_eq!(list.next_move(), Ok(None));
    assert!(list.window.capacity() <= 8 * MAX_GAP);
}

/// `D`, `F` and `T` stand for the disk and the pegs' letters; `%` and `&` for the pegs' numbers.
const FORMS: [&str; 11] = [
    "F->T",
    "F→T",
    "F - T",
    "FT",
    "F to T",
    "% &",
    "(%,&)",
    "% -> &",
    "Move disk D from F to T.",
    "Move disk D from Peg % to Peg &",
    "[D,%,&]",
];

const PIECES: [&str; 30] = [
    "A", "c", "AC", "0", "1", "3", "1.0", "->", "→", " ", "\n", "\r", ",", ";", ".", ":", "=", "[",
    "]", "(", ")", "{", "}", "\"", "# ", "```", "moves", "disk", "from", "to",
];

proptest! {
    #![proptest_config(crate::seeded::seeded(4000))]

    #[test]
    fn any_mix_of_forms_reads_back(
        moves in prop::collection::vec((0..FORMS.len(), 1..=64_u64, 0..4_u8, 0..4_u8), 1..20),
        title in prop::sample::select(&["", "My solution"]),
        step in prop::sample::select(&["", "#. ", "#) ", "#: "]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r", " \n"]),
        utf16 in any::<bool>(),
    ) {
        let (mut text, mut expected) = (format!("\u{feff}{title}{line_end}"), Vec::new());
        for (line, (form, disk, from, to)) in (2..).zip(moves) {
            let form = FORMS[form];
            let name = |peg: u8| char::from(peg + if form.contains('F') { b'A' } else { b'0' });
            text += &step.replace('#', &(line - 1).to_string());
            text.extend(form.chars().map(|sign| match sign {
                'D' => disk.to_string(),
                'F' | '%' => name(from).to_string(),
                'T' | '&' => name(to).to_string(),
                _ => sign.to_string(),
            }));
            text += line_end;
            expected.push(show(form.contains('D').then_some(disk), name(from), name(to), line));
        }
        let wide = || text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        prop_assert_eq!(read(if utf16 { wide() } else { text.clone().into_bytes() }), Ok(expected));
    }

    #[test]
    fn any_text_gives_moves_or_names_a_line(
        text in prop_oneof![
            prop::collection::vec(prop::sample::select(&PIECES), 0..24)
                .prop_map(|pieces| pieces.concat().into_bytes()),
            prop::collection::vec(any::<u8>(), 0..64),
        ],
    ) {
        match read(&text) {
            Ok(moves) => prop_assert!(2 * moves.len() <= text.len()),
            Err(refusal) => prop_assert!(refusal.contains("line ") && !refusal.contains('\n')),
        }
    }
}
