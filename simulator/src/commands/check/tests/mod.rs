//! The reader: what it reads, what it refuses, and that it never gives a wrong verdict.

mod damage;
mod forms;
mod headings;
mod last;
mod titles;

use std::io::Read;

use super::ListArgs;
use super::list::{Doubt, Notation, Reader, Sink, Source, Written};
use super::referee::Referee;
use super::shortest::ShortestDistance;
use crate::puzzle::{NotationArgs, Puzzle, PuzzleArgs};

#[derive(Clone, Copy)]
enum Lists {
    All,
    Last,
}

fn stack(disks: u8) -> Puzzle {
    let start = disks.to_string();
    PuzzleArgs { start, to: None, notation: NotationArgs::default() }.read().unwrap()
}

/// Whether a list is legal and solved, and its length.
type Outcome = Result<(bool, bool, u64), String>;

fn outcome(lists: Lists, disks: u8, text: &str) -> Outcome {
    let mut args = ListArgs::default();
    args.last = matches!(lists, Lists::Last);
    let (puzzle, shortest) = (stack(disks), ShortestDistance::new(stack(disks)));
    let (verdict, _) = args.mark(text.as_bytes(), Referee::new(puzzle.start, &shortest))?;
    Ok((verdict.report().legal, verdict.is_solved(), verdict.moves))
}

/// Lists for three disks, with their verdicts.
const LISTS: [(&str, (bool, bool, u64)); 3] = [
    ("AC AB CB AC BA BC AC", (true, true, 7)),
    ("AC AB CB AC BA", (true, false, 5)),
    ("AC AB CB AC BA CB", (false, false, 6)),
];

/// A move to a line, with `%` and `&` for its pegs' letters, or `$` and `@` for their numbers.
fn lines(form: &str, moves: &str) -> String {
    let line = |pair: &str| {
        let (from, to) = pair.split_at(1);
        let number = |peg| ("ABC".find(peg).unwrap() + 1).to_string();
        let lettered = form.replace('%', from).replace('&', to);
        lettered.replace('$', &number(from)).replace('@', &number(to)) + "\n"
    };
    moves.split(' ').map(line).collect()
}

#[derive(Clone, Default)]
struct Recorder(Vec<(Written, u64)>);

impl Sink for Recorder {
    fn add(&mut self, written: Written, line: u64) {
        self.0.push((written, line));
    }

    fn moves(&self) -> u64 {
        self.0.len() as u64
    }

    fn doubt(&mut self, _: Doubt, _: String) {}
}

/// Each move as `disk:from>to@line`, with the disk left out where the list gives none.
fn read(input: impl Read) -> Result<String, String> {
    let mut moves = Recorder::default();
    Reader::new(Source::new(input)?, Notation::new(stack(3), &[])?).read_all(&mut moves)?;
    let show = |&(Written { disk, from, to, .. }, line): &(Written, u64)| {
        format!("{}{from}>{to}@{line}", disk.map_or(String::new(), |disk| format!("{disk}:")))
    };
    Ok(moves.0.iter().map(show).collect::<Vec<_>>().join(" "))
}
