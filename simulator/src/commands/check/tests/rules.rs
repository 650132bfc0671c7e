//! One list, text beside a list, and `--last`.

use hanoi_core::{Move, Peg, PegCount, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{assert_refused, outcome};

#[test]
fn a_text_has_one_list() {
    for (between, cause) in [
        ("\nThink again.\n", "line 2: \"Think again.\" stands between two lists"),
        ("\nThen: ", "line 2: \"Then:\" stands between two lists"),
        ("\n```\n", "line 3: a second list"),
        ("\nstep,move\n2,", "line 3: a second list"),
        ("\n(A,C) ", "line 2: the moves change form"),
    ] {
        assert_refused("2", &format!("A->B{between}A->C\nB->C"), cause);
    }
    assert_refused("2", "[[1,0,1]]\n[[2,0,2],[1,1,2]]", "line 2: a second list");
}

#[test]
fn text_before_a_list_may_be_its_first_move() {
    assert_refused("2", "Small one first\nA->C\nB->C", "line 1: cannot read");
    assert_refused("3", "Output: A->B\nC->B\nA->C", "may be the list's first move");
    for text in ["Title\n[(A,C), (B,C)]", "Title\nfrom,to\nA,C\nB,C", "Title\n[\"AC\",\"BC\"]"] {
        assert_eq!(outcome("2", text), Ok((false, false, 2)), "{text:?}");
    }
    assert_eq!(outcome("2", "Title\nA->B\nA->C"), Ok((true, false, 2)));
}

#[test]
fn text_after_a_list_may_be_its_next_move() {
    for text in ["A->B\nA->C\nDone", "A->B\nA->C\n3. Same as step 2.", "from,to\nA,B\nA,C\nB,?"] {
        assert_refused("2", text, "may be the list's next move");
    }
    for (text, verdict) in [
        ("A->B\nA->C\nThat took 2 moves", (true, false, 2)),
        ("[(A,B), (A,C)]\nDone", (true, false, 2)),
        ("A->B\nA->B\nDone", (false, false, 2)),
        ("A->B\nA->C\nB->C\nScratch that", (true, true, 3)),
    ] {
        assert_eq!(outcome("2", text), Ok(verdict), "{text:?}");
    }
}

#[test]
fn the_last_list_may_be_a_remark() {
    let after_a_draft = |last| format!("A->C\nA->B\nC->B\nNo.\n{last}");
    for last in ["A->B", "A->B, A->B, A->B"] {
        assert_refused("2 --last", &after_a_draft(last), "line 5: the last list is no solution");
    }
    for (last, verdict) in [
        ("AB AC BC", (true, true, 3)),
        ("AB AC BA AB", (true, false, 4)),
        ("[[1,0,1]]", (true, false, 1)),
        ("from,to\nA,B", (true, false, 1)),
    ] {
        assert_eq!(outcome("2 --last", &after_a_draft(last)), Ok(verdict), "{last:?}");
    }
    assert_refused("2 --last", &after_a_draft("AB AC BA AB\nAnd so on"), "next move");
}

/// `D`, `F` and `T` stand for the disk and the pegs' letters, `%` and `&` for the pegs' numbers, and
/// `N` for the step.
const FORMS: [&str; 12] = [
    "F->T",
    "N. F → T",
    "Step N: F to T",
    "N F - T",
    "FT",
    "% &",
    "%&",
    "D,F,T",
    "(%,&)",
    "- [D,%,&]",
    "Move disk D from F to T.",
    "Move disk D from Peg % to Peg &",
];

/// Words of which no line is a move, a board or blank.
const WORDS: [&str; 12] = [
    "Tower", "of", "Hanoi", "now,", "wait", "the", "small", "disk", "goes", "back.", "Move", "so:",
];

fn prose() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&WORDS), 1..6).prop_map(|words| words.join(" "))
}

/// A number of disks, and the lines of their shortest solution in some form.
fn solution() -> impl Strategy<Value = (String, Vec<String>)> {
    (3..=6_u8, select(&FORMS)).prop_map(|(disks, form)| {
        let line = |(Move { disk, from, to }, step): (Move, u32)| {
            let sign = |sign| match sign {
                'D' => disk.to_string(),
                'F' => from.to_string(),
                'T' => to.to_string(),
                '%' => (from.index() + 1).to_string(),
                '&' => (to.index() + 1).to_string(),
                'N' => step.to_string(),
                _ => String::from(sign),
            };
            form.chars().map(sign).collect()
        };
        let start = Position::stack(PegCount::Three, disks, Peg::A).unwrap();
        (disks.to_string(), start.solve().zip(1..).map(line).collect())
    })
}

proptest! {
    #![proptest_config(crate::seeded::seeded(400))]

    #[test]
    fn prose_between_two_moves_is_refused(
        (disks, mut lines) in solution(), place in any::<Index>(), prose in prose(),
    ) {
        let place = 1 + place.index(lines.len() - 1);
        lines.insert(place, prose);
        prop_assert!(outcome(&disks, &lines.join("\n")).is_err());
    }

    #[test]
    fn a_solution_with_a_garbled_move_is_refused(
        (disks, mut lines) in solution(), place in any::<Index>(), prose in prose(),
    ) {
        let last = lines.len() - 1;
        for place in [0, place.index(last), last] {
            let sound = std::mem::replace(&mut lines[place], prose.clone());
            prop_assert!(outcome(&disks, &lines.join("\n")).is_err(), "{lines:?}");
            lines[place] = sound;
        }
    }

    #[test]
    fn a_title_above_a_solution_changes_nothing(
        (disks, lines) in solution(), title in prose(), end in select(&["\n", "\r\n", "\r", "\n\n"]),
    ) {
        let perfect = Ok((true, true, lines.len() as u64));
        prop_assert_eq!(&outcome(&disks, &lines.join(end)), &perfect);
        prop_assert_eq!(&outcome(&disks, &format!("{title}{end}{}", lines.join(end))), &perfect);
    }
}
