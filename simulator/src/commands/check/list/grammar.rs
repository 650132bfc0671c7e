//! What stands between the moves of a list, and before the first.

use super::table::Header;
use super::tokens::{Cursor, Token};
use super::{MAX_DEPTH, Written, excerpt, forms};

const LABELS: &[&str] = &["moves", "solution", "answer", "plan", "steps"];

/// Why the text at the cursor cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAMove,
    TooDeep,
    Unopened,
    Unclosed { line: u64 },
}

/// What came before the first move.
#[derive(Clone, Debug, Default)]
pub struct Preamble {
    /// The number of moves that the list says it has.
    pub count: Option<u64>,
    pub lines_skipped: u64,
    /// The number and the opening words of the first of those.
    pub first_skipped: Option<(u64, String)>,
    /// Whether one of them was more than a comment, and so may have been meant as a move.
    pub has_prose: bool,
}

/// How far reading has come.
#[derive(Debug, Default)]
pub struct Grammar {
    pub preamble: Preamble,
    pub header: Option<Header>,
    place: Place,
    /// From the first move, bracket or header on, every line must make sense.
    pub in_body: bool,
}

#[derive(Clone, Debug, Default)]
struct Place {
    /// The brackets that are open round the moves, each with its line.
    open: Vec<(u8, u64)>,
    mid_line: bool,
    line_has_move: bool,
}

enum Item {
    Move(Written),
    Punctuation,
    LineEnd,
    End,
}

impl Grammar {
    /// The next move and its line. On a fault the cursor is left at its cause.
    pub fn next_move(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<(Written, u64)>, Fault> {
        loop {
            if !self.in_body && !self.place.mid_line {
                self.read_preamble_line(cursor);
            }
            let line = cursor.line;
            match self.place.item(cursor, self.header.as_ref())? {
                Item::Move(written) => return Ok(Some((written, line))),
                Item::Punctuation | Item::LineEnd => {}
                Item::End => {
                    let unclosed = self.place.open.last();
                    return unclosed.map_or(Ok(None), |&(_, line)| Err(Fault::Unclosed { line }));
                }
            }
        }
    }

    /// Takes a header, count, label or title, and stops short of anything that begins the list.
    fn read_preamble_line(&mut self, cursor: &mut Cursor<'_>) {
        let line = cursor.rest_of_line();
        if self.begins_list(cursor) {
            return;
        }
        if let Some(after_label) = after_label(*cursor) {
            *cursor = after_label;
            if self.begins_list(cursor) {
                return;
            }
        } else if let Some(header) = Header::read(line) {
            (self.header, self.in_body) = (Some(header), true);
            return cursor.skip_to_line_end();
        }
        let is_count = |cursor: &mut Cursor<'_>| {
            let count = cursor.number()?;
            while cursor.eat(Token::Separator) {}
            cursor.at_line_end().then_some(count)
        };
        if let Some(count) = cursor.attempt(is_count) {
            self.preamble.count = Some(count);
            return;
        }
        let mut rest = *cursor;
        while rest.eat(Token::Separator) {}
        let is_prose = !rest.at_line_end() && line.trim_ascii() != b"{";
        if is_prose || line.starts_with(b"#") {
            self.preamble.has_prose |= is_prose;
            self.preamble.lines_skipped += 1;
            self.preamble.first_skipped.get_or_insert_with(|| (cursor.line, excerpt(line)));
        }
        cursor.skip_to_line_end();
    }

    /// Whether the line reads as part of a list to its end, for two moves, or for one that names
    /// its disk. Less is not enough: a title can begin `A to C`, and a position `[3,2,1]`.
    fn begins_list(&mut self, cursor: &Cursor<'_>) -> bool {
        let (mut place, mut ahead) = (Place::default(), *cursor);
        let (mut moves, mut has_list) = (0, false);
        self.in_body = loop {
            match place.item(&mut ahead, None) {
                Ok(Item::Move(_)) if moves == 1 => break true,
                Ok(Item::Move(Written { disk: Some(_), is_json_triple: false, .. })) => break true,
                Ok(Item::Move(_)) => moves += 1,
                Ok(Item::Punctuation) => has_list |= !place.open.is_empty(),
                Ok(Item::LineEnd | Item::End) => break moves > 0 || has_list,
                Err(fault) => break fault == Fault::TooDeep,
            }
        };
        self.in_body
    }
}

/// The place just after `moves =`, `"solution":` or the like.
fn after_label(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    while !cursor.at_line_end() {
        if !cursor.eat_word(LABELS) {
            cursor.take();
        } else if cursor.eat(Token::Equals) || cursor.eat(Token::Colon) {
            return Some(cursor);
        }
    }
    None
}

impl Place {
    fn item(&mut self, cursor: &mut Cursor<'_>, header: Option<&Header>) -> Result<Item, Fault> {
        if cursor.at_line_end() {
            (self.mid_line, self.line_has_move) = (false, false);
            return Ok(if cursor.take() == Token::End { Item::End } else { Item::LineEnd });
        }
        if !std::mem::replace(&mut self.mid_line, true) {
            if let Some(row) = header.and_then(|header| header.read_row(cursor.rest_of_line())) {
                cursor.skip_to_line_end();
                return Ok(Item::Move(row));
            }
            if cursor.attempt(ruling).is_some() || cursor.attempt(bullet).is_some() {
                return Ok(Item::Punctuation);
            }
        }
        if cursor.eat(Token::Separator) || cursor.eat(Token::FullStop) {
            return Ok(Item::Punctuation);
        }
        if let Some(written) = self.one_move(cursor, header) {
            self.line_has_move = true;
            return Ok(Item::Move(written));
        }
        if cursor.attempt(|cursor| forms::step_number(cursor, !self.open.is_empty())).is_none() {
            self.bracket(cursor)?;
        }
        Ok(Item::Punctuation)
    }

    fn one_move(&self, cursor: &mut Cursor<'_>, header: Option<&Header>) -> Option<Written> {
        let columns = header.map(|header| header.columns.as_slice());
        let bare = |cursor: &mut Cursor<'_>| forms::bare_line(cursor, columns);
        cursor
            .attempt(|cursor| forms::bracketed(cursor, columns))
            .or_else(|| if self.line_has_move { None } else { cursor.attempt(bare) })
            // Under a header, only the header can say that a number is a disk.
            .or_else(|| {
                let is_row = header.is_some() && matches!(cursor.token, Token::Number(_));
                cursor.attempt(|at| forms::phrase(at).filter(|it| !is_row || it.disk.is_none()))
            })
    }

    fn bracket(&mut self, cursor: &mut Cursor<'_>) -> Result<(), Fault> {
        match cursor.token {
            Token::Open(_) if self.open.len() == MAX_DEPTH => return Err(Fault::TooDeep),
            Token::Open(b'{') => return Err(Fault::NotAMove),
            Token::Open(bracket) => {
                // An empty list among others is a peg of a position, or a move gone missing.
                let mut ahead = *cursor;
                ahead.take();
                let among_others = self.line_has_move || !self.open.is_empty();
                if among_others && ahead.token == Token::Close(bracket) {
                    return Err(Fault::NotAMove);
                }
                self.open.push((bracket, cursor.line));
            }
            // This ends the object whose label began the list.
            Token::Close(b'{') if self.open.is_empty() => {}
            Token::Close(bracket) => {
                self.open.pop_if(|(open, _)| *open == bracket).ok_or(Fault::Unopened)?;
            }
            _ => return Err(Fault::NotAMove),
        }
        cursor.take();
        Ok(())
    }
}

/// A line such as `|---|:--:|`.
fn ruling(cursor: &mut Cursor<'_>) -> Option<()> {
    let mut dashes = false;
    while matches!(cursor.token, Token::Arrow | Token::Separator | Token::Colon) {
        dashes |= cursor.take() == Token::Arrow;
    }
    (dashes && cursor.at_line_end()).then_some(())
}

/// A dash and a space. Without the space it would be a minus sign.
fn bullet(cursor: &mut Cursor<'_>) -> Option<()> {
    (cursor.text.trim_ascii_start().starts_with(b"- ") && cursor.eat(Token::Arrow)).then_some(())
}
