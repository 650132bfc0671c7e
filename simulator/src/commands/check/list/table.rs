//! Moves in rows under a header: CSV, TSV and Markdown.

use csv::{ByteRecord, Reader, ReaderBuilder};
use itertools::Itertools;

use super::headings::{self, DISK, FROM, MOVE, TO};
use super::line::{Moves, moves_in};
use super::moves::{in_cells, with_disk};
use super::pegs::PegNames;
use super::source::{PIECE, first_line, line_length};
use super::tokens::{Cursor, Token};
use super::written::{Form, Label, Written};

#[derive(Clone, Copy)]
pub struct Table {
    delimiter: u8,
    width: usize,
    disk: Option<usize>,
    pegs: PegColumns,
}

#[derive(Clone, Copy)]
enum PegColumns {
    Apart {
        from: usize,
        to: usize,
    },
    /// One column has whole moves, such as `A->C`.
    Together(usize),
}

impl Table {
    /// The table whose header `text` starts with, perhaps after a label such as `Format:`.
    pub fn headed(text: &[u8], names: &PegNames) -> Option<Self> {
        let (line, below) = (first_line(text), &text[line_length(text)..]);
        if is_comment(line) || !line.iter().any(u8::is_ascii_alphabetic) {
            return None;
        }
        let after_label = line.iter().position(|&byte| byte == b':').map(|at| &line[at + 1..]);
        let mut headers = after_label.into_iter().chain([line]).cartesian_product(*b",;\t| ");
        headers.find_map(|(line, delimiter)| {
            let header = line.contains(&delimiter).then(|| rows(line, delimiter).next())??;
            Self::with_header(&header, delimiter, below, names)
        })
    }

    fn with_header(
        header: &ByteRecord,
        delimiter: u8,
        below: &[u8],
        names: &PegNames,
    ) -> Option<Self> {
        let headings = cells(header, delimiter);
        let named = headings.iter().map(|heading| headings::name(heading)).collect_vec();
        // Any sentence has spaces, so they part only headings that are all known.
        if delimiter == b' ' && named.contains(&None) {
            return None;
        }
        let column = |names: &[&str]| {
            let name = *names.iter().find(|&&name| named.contains(&Some(name)))?;
            named.iter().positions(|it| it == &Some(name)).exactly_one().ok()
        };
        let pegs = match column(FROM).zip(column(TO)) {
            Some((from, to)) => PegColumns::Apart { from, to },
            // A line that starts with a number is a damaged row.
            None if delimiter == b' ' || first_token(&headings) == Token::Number => return None,
            None => {
                let row = rows(below, delimiter).find(|row| !is_blank(row))?;
                PegColumns::Together(column_of_moves(&named, &cells(&row, delimiter), names)?)
            }
        };
        Some(Self { delimiter, width: headings.len(), disk: column(DISK), pegs })
    }

    /// Whether the first row under the header in `text` calls its pegs by words.
    pub fn has_named_pegs(&self, text: &[u8], names: &PegNames) -> bool {
        let row = rows(&text[line_length(text)..], self.delimiter).find(|row| !is_blank(row));
        let written = row.and_then(|row| self.move_in(&row, names));
        written.is_some_and(|written| matches!(written.from, Label::Named(_)))
    }

    /// The rows that `text` starts with, if any, up to the first line that is not one.
    pub fn rows(&self, text: &[u8], names: &PegNames) -> Option<Moves> {
        let (mut found, mut row) = (Moves::default(), ByteRecord::new());
        // The reader would look past any number of empty lines, and so again for each of them.
        if first_line(text).is_empty() {
            return None;
        }
        let mut reader = reader(text, self.delimiter);
        while found.length < PIECE && reader.read_byte_record(&mut row).is_ok_and(|read| read) {
            let end = reader.position().byte() as usize;
            let raw = text[found.length..end].trim_ascii_start();
            // A quotation mark that is never closed would hide the rows below it.
            let is_unclosed = row.as_slice().iter().any(|byte| b"\r\n".contains(byte))
                && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
            match self.move_in(&row, names).filter(|_| !is_unclosed && !is_comment(raw)) {
                Some(written) => found.moves.push((written, end - raw.len())),
                None => break,
            }
            found.length = end;
        }
        (!found.moves.is_empty()).then_some(found)
    }

    fn move_in(&self, row: &ByteRecord, names: &PegNames) -> Option<Written> {
        let cells = cells(row, self.delimiter);
        if cells.iter().skip(self.width).any(|cell| !cell.trim_ascii().is_empty()) {
            return None;
        }
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let disk = self.disk.map(cell).unwrap_or_default();
        let written = match self.pegs {
            PegColumns::Apart { from, to } => in_cells(disk, cell(from), cell(to), names)?,
            PegColumns::Together(column) => with_disk(only_move(cell(column), names)?, disk)?,
        };
        Some(Written { form: Form::Cells, ..written })
    }
}

/// The one column of `row` that holds a move. Prose has commas too, so unless a heading is known
/// the row must start with its number. Under an unknown heading, `3 2` may be a pile.
fn column_of_moves(headings: &[Option<&str>], row: &[&[u8]], names: &PegNames) -> Option<usize> {
    let holds_move = |(heading, cell): (&Option<&str>, &&[u8])| {
        let is_called_move = heading.is_some_and(|name| MOVE.contains(&name));
        only_move(cell, names).is_some_and(|it| is_called_move || it.form == Form::Words)
    };
    let is_table = headings.iter().any(Option::is_some) || first_token(row) == Token::Number;
    let filled = row.iter().filter(|cell| !cell.trim_ascii().is_empty()).count();
    let column = headings.iter().zip(row).positions(holds_move).exactly_one().ok();
    column.filter(|_| is_table && filled > 1 && row.len() == headings.len())
}

fn only_move(cell: &[u8], names: &PegNames) -> Option<Written> {
    moves_in(cell, names)?.into_iter().exactly_one().ok()
}

fn reader(text: &[u8], delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text)
}

fn rows(text: &[u8], delimiter: u8) -> impl Iterator<Item = ByteRecord> {
    reader(text, delimiter).into_byte_records().flatten()
}

/// A run of spaces is one delimiter.
fn cells(row: &ByteRecord, delimiter: u8) -> Vec<&[u8]> {
    row.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()).collect()
}

fn first_token(cells: &[&[u8]]) -> Token {
    let mut tokens = cells.iter().map(|cell| Cursor::new(cell).token);
    tokens.find(|&token| token != Token::End).unwrap_or(Token::End)
}

fn is_blank(row: &ByteRecord) -> bool {
    Cursor::new(row.as_slice()).is_blank()
}

fn is_comment(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    line.starts_with(b"# ") || line.starts_with(b"//")
}
