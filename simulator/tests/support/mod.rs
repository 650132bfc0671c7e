//! Running the program, and a plain model of the puzzle that shares no code with it.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::{HashMap, VecDeque};
use std::io::Write;
use std::process::{Command, Stdio};

/// Sixteen scattered disks on four pegs, which is one more than has an exact distance.
pub const PAST_EXACT: &str = "ADDBACCCCCCCAAAB";

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program with `args` split at spaces, and all three streams piped.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(args.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    feed(command(args), input)
}

pub fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    // A refusal can come before all the input has been read.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The output of a command that must succeed.
#[track_caller]
pub fn output(args: &str) -> String {
    let run = run(args, "");
    assert_eq!(run.status, 0, "{args}: {run:?}");
    run.out
}

#[track_caller]
pub fn assert_refused(args: &str, input: &str, cause: &str) {
    let run = run(args, input);
    assert_eq!((run.status, run.out.as_str()), (2, ""), "{args}: {run:?}");
    assert!(run.err.starts_with("error: ") && run.err.contains(cause), "{args}: {run:?}");
}

/// `AB AC` as the lines `A->B` and `A->C`.
pub fn arrows(pairs: &str) -> String {
    pairs.split_whitespace().map(|pair| format!("{}->{}\n", &pair[..1], &pair[1..])).collect()
}

/// The position after a legal move. Positions are a letter for each disk, largest first.
pub fn moved(position: &str, from: char, to: char) -> Option<String> {
    let disk = position.rfind(from)?;
    let legal = position.rfind(to).is_none_or(|under| under < disk);
    legal.then(|| format!("{}{to}{}", &position[..disk], &position[disk + 1..]))
}

/// Each legal move as a line, with the position after it.
pub fn neighbours(position: &str, pegs: usize) -> Vec<(String, String)> {
    let letters = || "ABCD".chars().take(pegs);
    let pairs = letters().flat_map(|from| letters().map(move |to| (from, to)));
    pairs.filter_map(|(a, b)| Some((format!("{a}->{b}\n"), moved(position, a, b)?))).collect()
}

/// The position after some lines of arrows, which must be legal.
pub fn played(start: &str, lines: &str) -> String {
    lines.lines().map(str::as_bytes).fold(start.to_owned(), |position, line| {
        moved(&position, line[0].into(), line[3].into()).expect("a legal move")
    })
}

/// Every position's distance from `goal`, by breadth-first search.
pub fn distances(goal: &str, pegs: usize) -> HashMap<String, usize> {
    let mut found = HashMap::from([(goal.to_owned(), 0)]);
    let mut queue = VecDeque::from([(goal.to_owned(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (_, next) in neighbours(&position, pegs) {
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found
}

/// A position as the program prints it.
pub fn slashes(position: &str, pegs: usize) -> String {
    let pile = |peg| {
        let disks = position.match_indices(peg).map(|(at, _)| (position.len() - at).to_string());
        disks.collect::<Vec<_>>().join(",")
    };
    "ABCD".chars().take(pegs).map(pile).collect::<Vec<_>>().join("/")
}

/// A seeded generator: Knuth's MMIX multiplier, read from the high bits.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % sides
    }

    pub fn position(&mut self, disks: usize, pegs: usize) -> String {
        (0..disks).map(|_| char::from(b'A' + self.below(pegs) as u8)).collect()
    }
}
