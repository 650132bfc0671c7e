//! Moves in rows under a header, as spreadsheets and Markdown write them.

use super::forms::{self, DISK, PEG, Parts, SOURCE, TARGET};
use super::tokens::{Cursor, Token};
use super::{Label, Written};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Disk,
    From,
    To,
    /// A whole move, such as `A->C`; or, beside `From` and `To`, its number.
    Move,
    Step,
    Unknown,
}

impl Column {
    /// Reads a heading or a JSON key: `From`, `from_peg`, `"Disk no."`.
    pub fn named(heading: &[u8]) -> Self {
        let letters = heading.iter().filter(|byte| byte.is_ascii_alphabetic());
        let name: String = letters.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
        let is = |words: &[&str]| {
            words.iter().filter_map(|word| name.strip_prefix(word)).any(|rest| {
                PEG.contains(&rest) || ["", "id", "no", "number", "size", "moved"].contains(&rest)
            })
        };
        let meanings = [
            (DISK, Self::Disk),
            (&["from"], Self::From),
            (SOURCE, Self::From),
            (&["to"], Self::To),
            (TARGET, Self::To),
            (&["step", "no", "n", "index"], Self::Step),
        ];
        match meanings.into_iter().find(|(words, _)| is(words)) {
            Some((_, column)) => column,
            None if name == "move" || name == "action" => Self::Move,
            None => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Header {
    pub columns: Vec<Column>,
    /// `None` where spaces part the columns.
    delimiter: Option<u8>,
}

impl Header {
    /// The header that `line` is, if it names the columns of a move.
    pub fn read(line: &[u8]) -> Option<Self> {
        let delimited = b",;\t|".iter().filter(|delimiter| line.contains(delimiter)).map(|&at| {
            Self { columns: cells(line, at).map(Column::named).collect(), delimiter: Some(at) }
        });
        // With only spaces to go by, one unknown word makes the line a title.
        let is_peg = |word: &[u8]| PEG.iter().any(|peg| word.eq_ignore_ascii_case(peg.as_bytes()));
        let words = line.strip_prefix(b"# ").unwrap_or(line).split(|&byte| byte == b' ');
        let columns = words.filter(|word| !word.is_empty() && !is_peg(word)).map(Column::named);
        let spaced = Some(Self { columns: columns.collect(), delimiter: None })
            .filter(|header| !header.has(Column::Unknown) && header.has_pegs());
        delimited.chain(spaced).find(|header| header.has_pegs() || header.has(Column::Move))
    }

    fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    fn has_pegs(&self) -> bool {
        self.has(Column::From) && self.has(Column::To)
    }

    /// The move in a row. Columns that say nothing of the move may hold anything.
    pub fn read_row(&self, line: &[u8]) -> Option<Written> {
        let (mut parts, mut cells) = (Parts::default(), cells(line, self.delimiter?));
        for (&column, cell) in self.columns.iter().zip(&mut cells) {
            let cursor = &mut Cursor::new(cell, 0);
            match column {
                Column::Disk if cursor.token == Token::End => {}
                Column::Disk => {
                    cursor.eat_word(DISK);
                    parts.set(column, Label::Number(cursor.number()?))?;
                }
                Column::From | Column::To => parts.set(column, forms::peg(cursor)?)?,
                Column::Move if !self.has_pegs() => {
                    let Written { disk, from, to, .. } = forms::phrase(cursor)?;
                    cursor.eat(Token::FullStop);
                    disk.map_or(Some(()), |disk| parts.set(Column::Disk, Label::Number(disk)))?;
                    parts.set(Column::From, from).and(parts.set(Column::To, to))?;
                }
                Column::Move | Column::Step | Column::Unknown => continue,
            }
            cursor.eat(Token::End).then_some(())?;
        }
        parts.finish().filter(|_| cells.all(|extra| Cursor::new(extra, 0).token == Token::End))
    }
}

fn cells(line: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let mut quoted = false;
    line.split(move |&byte| {
        quoted ^= byte == b'"';
        byte == delimiter && !quoted
    })
}
