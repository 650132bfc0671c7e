//! The ways to write one move. Each reader leaves the cursor anywhere if it finds nothing, so
//! callers go through [`Cursor::attempt`].

use super::table::Column;
use super::tokens::{Cursor, Token};
use super::{Label, Written};

const MOVE: &[&str] = &["move", "moved", "moving"];
pub const DISK: &[&str] = &["disk", "disc", "ring"];
pub const PEG: &[&str] = &["peg", "rod", "pole", "tower", "post", "stack"];
pub const SOURCE: &[&str] = &["source", "src", "origin", "start"];
pub const TARGET: &[&str] = &["target", "destination", "dest", "dst", "end"];

/// `A->C`, `AC`, `1,A,C`, `1 -> 3`, `Move disk 1 from peg A to peg C`, `A to C (disk 1)`.
pub fn phrase(cursor: &mut Cursor<'_>) -> Option<Written> {
    cursor.eat_word(MOVE);
    cursor.eat_word(&["the"]);
    cursor.eat_word(&["top"]);
    let disk = if cursor.eat_word(DISK) {
        let disk = cursor.number();
        let _ = cursor.eat(Token::Colon) || cursor.eat(Token::Separator) || cursor.eat_word(MOVE);
        disk
    } else {
        cursor.attempt(leading_disk)
    };
    cursor.eat_word(&["from"]);
    let (from, to) = cursor.attempt(joined_letters).or_else(|| two_pegs(cursor))?;
    Written::new(disk.or_else(|| cursor.attempt(trailing_disk)), from, to)
}

/// A number with no word before it is the disk only if a whole move follows it.
fn leading_disk(cursor: &mut Cursor<'_>) -> Option<u64> {
    let disk = cursor.number()?;
    cursor.eat(Token::Separator);
    let mut ahead = *cursor;
    let is_peg = ahead.eat(Token::Arrow) || ahead.eat_word(&["to"]);
    (!is_peg).then_some(disk)
}

fn trailing_disk(cursor: &mut Cursor<'_>) -> Option<u64> {
    (cursor.eat(Token::Open(b'(')) && cursor.eat_word(DISK)).then_some(())?;
    cursor.number().filter(|_| cursor.eat(Token::Close(b'(')))
}

fn joined_letters(cursor: &mut Cursor<'_>) -> Option<(Label, Label)> {
    let Token::Word(&[from, to]) = cursor.token else { return None };
    let letters = [from, to].map(|letter| char::from(letter.to_ascii_uppercase()));
    cursor.take();
    // Other pairs of letters are words.
    let [from @ 'A'..='D', to @ 'A'..='D'] = letters else { return None };
    Some((Label::Letter(from), Label::Letter(to)))
}

fn two_pegs(cursor: &mut Cursor<'_>) -> Option<(Label, Label)> {
    cursor.eat_word(SOURCE);
    let from = peg(cursor)?;
    if cursor.eat(Token::Arrow) || cursor.eat_word(&["to", "onto"]) {
        cursor.eat_word(TARGET);
    } else if let Label::Letter(_) = from {
        cursor.eat(Token::Separator);
    } else {
        return None;
    }
    Some((from, peg(cursor)?))
}

/// `A`, `1`, `peg A`.
pub fn peg(cursor: &mut Cursor<'_>) -> Option<Label> {
    cursor.eat_word(PEG);
    match cursor.take() {
        Token::Number(number) => Some(Label::Number(number)),
        Token::Word(&[letter]) => Some(Label::Letter(letter.to_ascii_uppercase().into())),
        _ => None,
    }
}

/// `1 3` or `1,1,3`, filling the rest of the line.
pub fn bare_line(cursor: &mut Cursor<'_>, header: Option<&[Column]>) -> Option<Written> {
    bare_values(cursor, header, false).filter(|_| {
        cursor.eat(Token::FullStop);
        cursor.at_line_end()
    })
}

/// `(1,3)`, `[1,0,2]` or `{"from":"A","to":"C"}`, over any number of lines.
pub fn bracketed(cursor: &mut Cursor<'_>, header: Option<&[Column]>) -> Option<Written> {
    cursor.eat_word(MOVE);
    let Token::Open(bracket) = cursor.token else { return None };
    cursor.take();
    let mut written = match bracket {
        b'{' => named_values(cursor),
        _ => bare_values(cursor, header, true),
    }?;
    written.is_json_triple = bracket == b'[' && written.disk.is_some();
    cursor.eat(Token::Close(bracket)).then_some(written)
}

fn bare_values(
    cursor: &mut Cursor<'_>,
    header: Option<&[Column]>,
    across_lines: bool,
) -> Option<Written> {
    let mut values = [Label::Number(0); 8];
    let mut count = 0;
    loop {
        while across_lines && cursor.eat(Token::LineEnd) {}
        if !matches!(cursor.token, Token::Number(_) | Token::Word(_)) {
            break;
        }
        *values.get_mut(count)? = peg(cursor)?;
        count += 1;
        // Two separators in a row are an empty cell, which ends the values.
        cursor.eat(Token::Separator);
    }
    while cursor.eat(Token::Separator) {}
    let columns = match (header, count) {
        (Some(columns), _) => columns,
        (None, 2) => &[Column::From, Column::To],
        (None, _) => &[Column::Disk, Column::From, Column::To],
    };
    let mut parts = Parts::default();
    columns.iter().zip(values).try_for_each(|(&column, value)| parts.set(column, value))?;
    parts.finish().filter(|_| columns.len() == count)
}

fn named_values(cursor: &mut Cursor<'_>) -> Option<Written> {
    let mut parts = Parts::default();
    loop {
        while cursor.eat(Token::LineEnd) || cursor.eat(Token::Separator) {}
        let Token::Word(name) = cursor.token else { return parts.finish() };
        cursor.take();
        cursor.eat(Token::Colon).then_some(())?;
        parts.set(Column::named(name), peg(cursor)?)?;
    }
}

/// A move put together from named values.
#[derive(Default)]
pub struct Parts {
    disk: Option<u64>,
    from: Option<Label>,
    to: Option<Label>,
}

impl Parts {
    /// `None` if the value does not suit the column, or that part was already given.
    pub fn set(&mut self, column: Column, value: Label) -> Option<()> {
        let is_new = match (column, value) {
            (Column::Disk, Label::Number(disk)) => self.disk.replace(disk).is_none(),
            (Column::Disk, Label::Letter(_)) => false,
            (Column::From, _) => self.from.replace(value).is_none(),
            (Column::To, _) => self.to.replace(value).is_none(),
            (Column::Move | Column::Step | Column::Unknown, _) => true,
        };
        is_new.then_some(())
    }

    pub fn finish(self) -> Option<Written> {
        Written::new(self.disk, self.from?, self.to?)
    }
}

/// `3.`, `3)`, `(3)`, `3:`, `Step 3:` or `Move 3:`, with more on the line. Inside a list, `3)`
/// would be the end of a move that could not be read.
pub fn step_number(cursor: &mut Cursor<'_>, in_list: bool) -> Option<()> {
    let named = cursor.eat_word(&["step"]);
    cursor.eat_word(MOVE);
    let opened = cursor.eat(Token::Open(b'('));
    cursor.number()?;
    let ended = match cursor.take() {
        Token::Close(b'(') => !in_list,
        Token::FullStop | Token::Colon => !opened,
        Token::Arrow | Token::Separator => named,
        _ => false,
    };
    (ended && !cursor.at_line_end()).then_some(())
}
