//! `--last`, on answers in the manner of a language model's.

use super::*;

const RIGHT: &str = "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]";
const WRONG: &str = "[[1, 0, 2], [2, 0, 1]]";

fn last(text: &str) -> Outcome {
    outcome(Lists::Last, 2, &text.replace("RIGHT", RIGHT).replace("WRONG", WRONG))
}

#[test]
fn reasoning_drafts_and_closing_words_are_ignored() {
    for text in [
        "First I try WRONG, which fails. So the answer is RIGHT.",
        "<think>\n1. Move disk 1 from A to C\nNo, wait.\n</think>\n\nmoves=RIGHT",
        "```\nmoves = WRONG\n```\n## Final answer\n```python\nmoves = RIGHT\n```\nThat is 3 moves.",
        "A->C\nA->B\n\nFinal answer:\nA->B\nA->C\nB->C",
        "# Draft\nA->C\nA->B\n# Final answer\nA->B\nA->C\nB->C",
        "WRONG\nAnswer:\n**First**\n1. A->B\n**Then the large disk**\n2. A->C\n\nLast:\n3. B->C",
        "<think>WRONG</think>\n<answer>\n$A \\to B$\n$A \\to C$\n$B \\rightarrow C$\n</answer>",
        "moves = RIGHT\n\nAnswer: 3 moves",
        "moves = RIGHT\n\nEach is [disk, from peg, to peg], so `[1, 0, 1]` moves disk 1.",
        "from,to\nA,B\nA,C\nB,C\n3",
        "moves = RIGHT\n\nFormat: moves = [[disk id, from peg, to peg], ...]",
        "moves = RIGHT\n\nThe board goes from [[2, 1], [], []] to [[], [], [2, 1]].",
        "moves = RIGHT\n\n1. Move n-1 disks aside\n2. Move disk 2 from peg 0 to peg 2\n3. Move them back",
        "moves = RIGHT\n\n```python\ndef hanoi(n, a, c, b):\n    return [[1, a, c]]\n```",
        "moves = RIGHT\n\n```python\nmoves = []\nhanoi(2, 0, 2, 1)\n```",
        "Move disk 1 from 0 to 2.\n\n```csv\nmove_id,from_peg,to_peg,peg0\n1,0,1,2\n2,0,2,\n3,1,2,\n```",
    ] {
        assert_eq!(last(text), Ok((true, true, 3)), "{text}");
    }
}

#[test]
fn a_right_draft_does_not_save_a_wrong_answer() {
    for ending in [
        "moves = WRONG",
        "```\nA->C\n```\nDone.",
        "Final answer: A->C",
        "moves = [[1, 0, 2]]\nDone.",
        "moves = []",
        "moves = [[1, 0, 1], ...",
        "moves = [[one, 0, 1], [2, 0, 2], [1, 1, 2]]",
        "move_id,from,to,peg0\n1,0,?,2\n2,0,2,\n3,1,2,",
        "moves = [[1, x, 1], [2, 0, 2], [1, 1, 2]]",
        "moves = [\n[1, 0, 2],\n[2, 0, 1] oops,\n[1, 0, 1],\n[2, 0, 2],\n[1, 1, 2]\n]",
        "Final answer:\n1. Move disk 1 to C\n2. Move disk 2 to B",
        "Final answer: there is no solution.",
        "Respuesta final:\nMover el disco 1 de A a C",
        "So the answer is\n\\boxed{\\text{A} \\to \\text{C}}",
        "# Final answer\nB->C",
        "Final answer:\n1. A->C\nThen:\n2. A->B\n3. A->C\n4. B->C",
        "Final answer:\nA->C\nNow go on:\nA->B\nA->C\nB->C",
        "A->C\nC -> ?\nA->C",
        "A->C\nC->\nA->B\nA->C\nB->C",
    ] {
        let found = last(&format!("Draft: RIGHT\n\nOn second thoughts:\n\n{ending}"));
        assert!(!matches!(found, Ok((_, true, _))), "{ending}");
    }
}

#[test]
fn the_end_of_a_list_is_not_marked_as_the_whole() {
    for text in [
        "## Part 1\nA->B\n## Part 2\nA->C\nB->C",
        "A->B\nNow the hard bit.\nA->C\nB->C",
        "RIGHT\n\nSee\n(1, 2)",
    ] {
        assert!(last(text).expect_err(text).contains("may belong with those before"), "{text}");
    }
    assert_eq!(last("A->B\nA->C\nB->C\n## Final answer\nA->B\nA->C"), Ok((true, false, 2)));
}
