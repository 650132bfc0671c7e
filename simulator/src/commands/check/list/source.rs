//! A window that slides over the text, so that a list of any length takes the same memory.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most text that may pass without a move.
const MAX_GAP: usize = 1 << 20;
/// Moves are handed on once they fill this much text, even in the middle of a line or a table.
pub const PIECE: usize = 1 << 17;
/// Text that stays behind the place, so that `^` and `\b` in a pattern see what came before.
const BEHIND: usize = 4;

pub struct Source<'a> {
    /// `None` once it has all been read.
    input: Option<Box<dyn Read + 'a>>,
    pub window: Vec<u8>,
    /// How far reading has come in the window, and on which line.
    pub place: usize,
    pub line: u64,
    /// The bytes since the last move, and that move's line.
    gap: usize,
    gap_line: u64,
}

impl<'a> Source<'a> {
    /// `input` is UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(input: impl Read + 'a) -> Result<Self, String> {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input: Option<Box<dyn Read>> = Some(Box::new(text));
        let mut source = Self { input, window: Vec::new(), place: 0, line: 1, gap: 0, gap_line: 1 };
        source.advance(0)?;
        if source.window.iter().take(2).any(|&byte| byte == 0) {
            return Err("line 1: this is neither UTF-8 nor UTF-16 with a byte-order mark".into());
        }
        Ok(source)
    }

    /// The text ahead: all of it, or so much that whatever its end cuts short is over the limit.
    pub fn ahead(&self) -> &[u8] {
        &self.window[self.place..]
    }

    pub fn advance(&mut self, bytes: usize) -> Result<(), String> {
        let text = self.ahead();
        let ends_line = |&at: &usize| {
            text[at] == b'\n' || text[at] == b'\r' && text.get(at + 1) != Some(&b'\n')
        };
        self.line += (0..bytes).filter(ends_line).count() as u64;
        self.place += bytes;
        self.gap += bytes;
        if self.gap > MAX_GAP {
            let line = self.gap_line;
            return Err(format!("line {line}: no move in the next {MAX_GAP} bytes, the limit"));
        }
        let is_low = self.ahead().len() < 2 * MAX_GAP;
        let Some(input) = self.input.as_mut().filter(|_| is_low) else { return Ok(()) };
        let passed = self.place.saturating_sub(BEHIND);
        self.window.drain(..passed);
        self.place -= passed;
        let room = 3 * MAX_GAP - self.window.len();
        let read = input.take(room as u64).read_to_end(&mut self.window);
        if read.map_err(|error| error.to_string())? < room {
            self.input = None;
        }
        Ok(())
    }

    /// Notes that a move stands here, and gives its line.
    pub const fn found_move(&mut self) -> u64 {
        (self.gap, self.gap_line) = (0, self.line);
        self.line
    }
}

pub fn first_line(text: &[u8]) -> &[u8] {
    text.split(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or(text)
}

/// The length of the first line with its end, whichever way it ends.
pub fn line_length(text: &[u8]) -> usize {
    let length = first_line(text).len();
    if text[length..].starts_with(b"\r\n") { length + 2 } else { text.len().min(length + 1) }
}
