//! Reading a move list as people and programs write one, in constant memory.

mod forms;
mod grammar;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::fmt;
use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use self::grammar::{Fault, Grammar};
use self::tokens::{Cursor, Token};

/// The most text that may pass without a move.
const MAX_GAP: usize = 1 << 20;
/// The most brackets that may be open round a move.
const MAX_DEPTH: usize = 16;

/// A peg as the list names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// In upper case.
    Letter(char),
    Number(u64),
}

/// A move as the list gives it, which need not be legal or even name real pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub disk: Option<u64>,
    pub from: Label,
    pub to: Label,
    pub is_json_triple: bool,
}

impl Written {
    /// `None` for a letter with a number: `1 to C` says where disk 1 goes, not where from.
    fn new(disk: Option<u64>, from: Label, to: Label) -> Option<Self> {
        let alike = matches!(from, Label::Letter(_)) == matches!(to, Label::Letter(_));
        alike.then_some(Self { disk, from, to, is_json_triple: false })
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// The moves of a list, read through a window that slides over the input.
pub struct MoveList<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    input_ended: bool,
    window: Vec<u8>,
    /// Where in the window the last move ended, and on which line.
    offset: usize,
    line: u64,
    grammar: Grammar,
    moves: u64,
    /// The first move's disk, for as long as each later one has been one larger.
    rising_from: Option<u64>,
}

impl<R: Read> MoveList<R> {
    /// `input` is UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(input: R) -> Self {
        Self {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            input_ended: false,
            window: Vec::new(),
            offset: 0,
            line: 1,
            grammar: Grammar::default(),
            moves: 0,
            rising_from: None,
        }
    }

    /// The next move and its line, or a message that names the line that is wrong.
    pub fn next_move(&mut self) -> Result<Option<(Written, u64)>, String> {
        self.slide().map_err(|error| error.to_string())?;
        let text = &self.window[self.offset..];
        let mut cursor = Cursor::new(text, self.line);
        let found = self.grammar.next_move(&mut cursor);
        if text.len() - cursor.unseen() > MAX_GAP {
            let line = self.line;
            return Err(format!("line {line}: no move in the next {MAX_GAP} bytes, the limit"));
        }
        let found = found.map_err(|fault| self.explain(fault, &cursor))?;
        (self.offset, self.line) = (self.window.len() - cursor.text.len(), cursor.line);
        if let Some((Written { disk, .. }, _)) = found {
            self.rising_from = match self.moves {
                0 => disk.filter(|&disk| disk <= 1),
                _ => self.rising_from.filter(|first| disk == Some(first + self.moves)),
            };
            self.moves += 1;
        }
        let preamble = &self.grammar.preamble;
        match &preamble.first_skipped {
            Some((line, text)) if preamble.has_prose && !self.grammar.in_body => {
                Err(format!("no moves found from line {line} on: {}", self.not_a_move(text)))
            }
            _ => Ok(found),
        }
    }

    /// What the reader should know about the list, once it has been read.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let preamble = &self.grammar.preamble;
        let skipped = preamble.first_skipped.iter().map(|(line, text)| {
            let more = match preamble.lines_skipped - 1 {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            format!("skipped line {line} ({text:?}){more} before the first move")
        });
        let miscounted = preamble.count.filter(|&count| count != self.moves);
        let miscounted = miscounted.map(|count| {
            format!("the list begins with a count of {count} but has {} moves", self.moves)
        });
        // On four pegs the first three moves can be of disks 1, 2 and 3, but the fourth cannot.
        let steps = self.rising_from.filter(|_| self.moves > 3).map(|_| {
            "each move's first number was read as its disk: if it counts the steps, \
             end it with a full stop or add a header such as step,from,to"
                .to_owned()
        });
        let empty = (self.moves == 0).then(|| "the list has no moves".to_owned());
        skipped.chain(miscounted).chain(steps).chain(empty)
    }

    /// Keeps twice the longest gap in view, so that no move within the limit is seen cut short.
    fn slide(&mut self) -> std::io::Result<()> {
        if !self.input_ended && self.window.len() - self.offset < 2 * MAX_GAP {
            self.window.drain(..self.offset);
            self.offset = 0;
            let room = 3 * MAX_GAP - self.window.len();
            let read = (&mut self.input).take(room as u64).read_to_end(&mut self.window)?;
            self.input_ended = read < room;
        }
        Ok(())
    }

    fn explain(&self, fault: Fault, cursor: &Cursor<'_>) -> String {
        // An object's first line may hold nothing but its brace.
        let is_object = cursor.token == Token::Open(b'{');
        let text = excerpt(if is_object { cursor.text } else { cursor.rest_of_line() });
        let line = cursor.line;
        match fault {
            Fault::NotAMove => {
                format!("line {line}, move {}: {}", self.moves + 1, self.not_a_move(&text))
            }
            Fault::TooDeep => {
                format!("line {line}: brackets are nested deeper than {MAX_DEPTH}, the limit")
            }
            Fault::Unopened => format!("line {line}: {text:?} closes a bracket that is not open"),
            Fault::Unclosed { line } => {
                format!("line {line}: a bracket is never closed: is the list cut short?")
            }
        }
    }

    fn not_a_move(&self, text: &str) -> String {
        let advice = if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            "the file must be text in UTF-8, or in UTF-16 with a byte-order mark"
        } else if self.grammar.header.is_some() {
            "a row needs a peg under from and under to, and a number under disk"
        } else if text.starts_with(|c: char| c.is_ascii_digit()) {
            "a move in bare numbers is from, to or disk, from, to, alone on its line or in brackets"
        } else {
            "write moves like A->C, 1 3 or [1,0,2], and begin other text with \"# \""
        };
        format!("cannot read {text:?} as a move: {advice}")
    }
}

/// The opening of `line`, short enough to quote.
fn excerpt(line: &[u8]) -> String {
    const SHOWN: usize = 48;
    let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let text = words.take(SHOWN).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ");
    let cut = if text.chars().nth(SHOWN).is_some() { "..." } else { "" };
    text.chars().take(SHOWN).chain(cut.chars()).collect()
}
