//! What the reader finds: a list, and the text beside it.

use std::fmt;

use itertools::Itertools;

use super::written::Written;

/// The most characters of a line that a message quotes.
const QUOTED: usize = 60;

/// What takes a list's moves. A stream cannot be read twice, so each list goes to a fresh copy as
/// it is read, and the copy with the list to be marked is kept.
pub trait Player: Clone {
    fn play(&mut self, written: Written, line: u64);
}

/// What shows where a list starts and ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Frame {
    #[default]
    None,
    /// A table's header shows the start.
    Header,
    /// A bracket that has not been closed.
    OpenBracket,
    /// Brackets show both ends, as in any JSON.
    Brackets,
}

#[derive(Debug)]
pub struct List<P> {
    pub player: P,
    pub moves: u64,
    /// The lines of the first move and of the last.
    pub lines: Option<[u64; 2]>,
    pub frame: Frame,
    /// The nearest text on each side.
    pub before: Option<Text>,
    pub after: Option<Text>,
    /// The moves in the longest list before this one, if there is any.
    pub longest_earlier: Option<u64>,
}

impl<P: Player> List<P> {
    pub fn new(fresh: &P, frame: Frame) -> Self {
        Self {
            player: fresh.clone(),
            moves: 0,
            lines: None,
            frame,
            before: None,
            after: None,
            longest_earlier: None,
        }
    }

    pub fn add(&mut self, written: Written, line: u64) {
        self.player.play(written, line);
        self.moves += 1;
        self.lines.get_or_insert([line; 2])[1] = line;
    }
}

/// A line, or a label, that the grammar does not read. It displays as a quotation.
#[derive(Clone, Debug)]
pub struct Text {
    pub line: u64,
    /// Its number, if it has exactly one.
    pub only_number: Option<u64>,
    start: String,
}

impl Text {
    pub fn new(line: u64, bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes.trim_ascii());
        let numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
        let only_number = numbers.exactly_one().ok().and_then(|digits| digits.parse().ok());
        let ellipsis = text.chars().nth(QUOTED).map(|_| '…');
        Self { line, only_number, start: text.chars().take(QUOTED).chain(ellipsis).collect() }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.start)
    }
}
