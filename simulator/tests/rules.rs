//! `--rules` on each command, and `hanoi puzzles`.

mod support;

use std::collections::{HashMap, VecDeque};

use support::*;

/// The moves that each of the other rules allows.
const OPEN: [(&str, &[&str]); 2] =
    [("adjacent", &["A->B", "B->A", "B->C", "C->B"]), ("cyclic", &["A->B", "B->C", "C->A"])];

/// The fewest moves from `start` to `goal` that keep to `open`, by breadth-first search.
fn fewest(start: &str, goal: &str, open: &[&str]) -> usize {
    let mut found = HashMap::from([(start.to_owned(), 0)]);
    let mut queue = VecDeque::from([(start.to_owned(), 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        for (line, next) in neighbours(&position, 3) {
            if open.contains(&line.trim()) && !found.contains_key(&next) {
                found.insert(next.clone(), moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    found[goal]
}

#[test]
fn every_command_keeps_to_the_rules() {
    let mut dice = Dice(23);
    for (rules, open) in OPEN {
        for _ in 0..5 {
            let (start, goal) = (dice.position(5, 3), dice.position(5, 3));
            let puzzle = format!("{start} --to {goal} --rules {rules}");
            let (solution, moves) =
                (output(&format!("solve {puzzle}")), fewest(&start, &goal, open));
            assert!(solution.lines().all(|line| open.contains(&line)), "{puzzle}");
            assert_eq!((played(&start, &solution), solution.lines().count()), (goal, moves));

            assert_eq!(output(&format!("distance {puzzle}")), format!("{moves}\n"));
            assert_eq!(output(&format!("hint {puzzle}")).lines().next(), solution.lines().next());
            let half = solution.lines().take(moves / 2).collect::<Vec<_>>().join("\n");
            let at = output(&format!("at {puzzle} {}", moves / 2));
            assert_eq!(at.trim(), slashes(&played(&start, &half), 3));
            for method in ["bfs", "astar", "idastar --heuristic exact"] {
                assert_eq!(output(&format!("solve {puzzle} --method {method}")), solution);
            }
        }
    }
}

#[test]
fn a_hint_says_where_a_stop_leads() {
    assert_eq!(
        output("hint 2 --rules Adjacent --why"),
        "A->B\n\
         Disk 2 must reach C by way of B, so the smaller ones gather on C.\n\
         Disk 2 must reach C by way of B.\n\
         To free disk 2, disk 1 must go to C by way of B.\n"
    );
}

#[test]
fn counts_and_skips_reach_forty_disks() {
    // OEIS A005666, and 3^40 − 1.
    assert!(output("count 10 --rules cyclic").starts_with("24959 moves: "));
    assert!(output("count 40 --rules adjacent").starts_with("12157665459056928800 moves: "));
    assert_eq!(output("solve 40 --rules adjacent --skip 12157665459056928798"), arrows("AB BC"));
}

#[test]
fn what_the_rules_cannot_take_is_refused() {
    for command in ["solve", "distance", "hint", "count"] {
        assert_refused(&format!("{command} 41 --rules cyclic"), "", "the limit is 40");
        assert_refused(&format!("{command} 99 --rules cyclic"), "", "the limit is 40");
        assert_refused(&format!("{command} 3 --pegs 4 --rules adjacent"), "", "three pegs only");
        assert_refused(&format!("{command} 3 --rules linear"), "", "classic, adjacent, cyclic");
    }
    assert_refused("solve ABCD --to DCBA --rules cyclic --method bfs", "", "three pegs only");
    for method in ["recursive", "stack", "alternating"] {
        assert_refused(&format!("solve 3 --rules cyclic --method {method}"), "", "classic rules");
    }
}

#[test]
fn a_map_draws_only_the_moves_that_the_rules_allow() {
    let edges = |rules| {
        let map = output(&format!("map 3 --rules {rules}"));
        let graph = map.lines().find(|line| line.contains(r#"id="graph""#)).unwrap().to_owned();
        graph.matches('M').count()
    };
    // Under the cyclic rules each pair of neighbours is joined one way.
    assert_eq!(["classic", "adjacent", "cyclic"].map(edges), [39, 26, 39]);
}

#[test]
fn each_puzzle_is_a_line_that_the_other_commands_take() {
    let (text, json) = (output("puzzles"), output("puzzles --json"));
    assert_eq!((text.lines().count(), json.lines().count()), (60, 60));
    for (line, object) in text.lines().zip(json.lines()) {
        let words: Vec<_> = line.split_whitespace().collect();
        let [id, start, "to", goal, rules, minimum, ..] = words[..] else { panic!("{line}") };
        assert_eq!(
            object,
            format!(
                r#"{{"id":"{id}","start":"{start}","goal":"{goal}","rules":"{rules}","minimum":{minimum}}}"#
            )
        );
        assert_eq!(
            output(&format!("distance {start} --to {goal} --rules {rules}")).trim(),
            minimum
        );
    }
}
