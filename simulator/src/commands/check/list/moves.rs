//! One move, in each of its forms.

use super::pegs::PegNames;
use super::tokens::{Cursor, Token};
use super::written::{DiskNumber, Form, Label, Written};

pub const VERBS: &[&str] = &["move", "moving", "take"];
pub const DISK_NOUNS: &[&str] = &["disk", "disc", "ring"];

/// Passes one move, with any `via B` after it.
pub fn one_move(at: &mut Cursor<'_>, names: &PegNames) -> Option<Written> {
    let written = if at.token == Token::Open {
        at.attempt(|at| in_brackets(at, names))
    } else {
        at.attempt(|at| sentence(at, names))
            .or_else(|| at.attempt(|at| disk_between_arrows(at, names)))
            .or_else(|| at.attempt(|at| bare(at, names)))
    }?;
    at.attempt(|at| at.eat_word(&["via"]).then(|| names.peg(at))?);
    Some(written)
}

/// The move whose parts stand in cells of their own. The disk's may be empty.
pub fn in_cells(disk: &[u8], from: &[u8], to: &[u8], names: &PegNames) -> Option<Written> {
    let peg = |cell| {
        let at = &mut Cursor::new(cell);
        names.peg(at).filter(|_| at.token == Token::End)
    };
    with_disk(Written::new(None, peg(from)?, peg(to)?, Form::Cells)?, disk)
}

/// `written` with the disk from another cell, which may be empty. `None` if the two disagree.
pub fn with_disk(written: Written, cell: &[u8]) -> Option<Written> {
    let at = &mut Cursor::new(cell);
    if at.token == Token::End {
        return Some(written);
    }
    at.eat_word(DISK_NOUNS);
    let number = at.number().filter(|_| at.token == Token::End)?;
    let agrees = written.disk.is_none_or(|own| own.get() == number);
    agrees.then_some(Written { disk: Some(DiskNumber::Called(number)), ..written })
}

/// `A->C`, `2 A to B`, `Disk 1 moved from A to C`, `Take a disk from left and put it on right`.
fn sentence(at: &mut Cursor<'_>, names: &PegNames) -> Option<Written> {
    at.eat_word(VERBS);
    if let Some(disk) = at.attempt(disk_phrase) {
        at.eat_word(&[":", ","]);
        at.eat_word(&["is"]);
        at.eat_word(&["moved"]);
        return route(at, disk, names);
    }
    let numbered = at.attempt(|at| {
        let number = at.number()?;
        route(at, Some(DiskNumber::Leading(number)), names)
    });
    numbered.or_else(|| route(at, None, names))
}

/// `disk 2`, `a disk`, `the top disk` or `the smallest disk`, with its number if it shows one.
fn disk_phrase(at: &mut Cursor<'_>) -> Option<Option<DiskNumber>> {
    at.eat_word(&["a", "the"]);
    at.eat_word(&["top"]);
    let is_smallest = at.eat_word(&["smallest"]);
    at.eat_word(DISK_NOUNS).then_some(())?;
    at.eat_word(&["#"]);
    Some(at.number().or(is_smallest.then_some(1)).map(DiskNumber::Called))
}

/// `A->C`, `from A to C` or `on A and put it on C`.
fn route(at: &mut Cursor<'_>, disk: Option<DiskNumber>, names: &PegNames) -> Option<Written> {
    at.eat_word(&["from", "on"]);
    let from = names.peg(at)?;
    at.eat_phrase(&["and", "put", "it"]);
    let is_joined = at.eat(Token::Arrow) || at.eat(Token::Dash) || at.eat_word(&["to", "on"]);
    is_joined.then_some(())?;
    Written::new(disk, from, names.peg(at)?, Form::Words)
}

/// `a->1->c`. With numbered pegs that could as well be two moves.
fn disk_between_arrows(at: &mut Cursor<'_>, names: &PegNames) -> Option<Written> {
    let from = names.peg(at).filter(|peg| !matches!(peg, Label::Number(_)))?;
    let disk = at.eat(Token::Arrow).then(|| at.number())??;
    let to = at.eat(Token::Arrow).then(|| names.peg(at))??;
    Written::new(Some(DiskNumber::Called(disk)), from, to, Form::Words)
}

/// `(1,3)` or `[1,0,2]`, over any number of lines.
fn in_brackets(at: &mut Cursor<'_>, names: &PegNames) -> Option<Written> {
    let form = if at.text() == b"[" { Form::Square } else { Form::Round };
    at.advance();
    let between = |at: &mut Cursor<'_>| {
        at.eat(Token::Separator);
        at.eat(Token::LineEnd);
    };
    at.eat(Token::LineEnd);
    values(at, names, form, between, |at| {
        at.eat(Token::LineEnd);
        at.eat(Token::Close)
    })
}

/// `AC`, `13`, `1 3` or `1,A,C`. Separators part either the values or the moves, so a move with
/// them inside fills its line: `1,3,1,2` is no list.
fn bare(at: &mut Cursor<'_>, names: &PegNames) -> Option<Written> {
    if let Some((from, to)) = names.joined_letters(at) {
        return Written::new(None, from, to, Form::Bare);
    }
    let ends_move =
        |at: &mut Cursor<'_>| at.token != Token::Number && names.peg(&mut { *at }).is_none();
    let ends_line = |at: &mut Cursor<'_>| {
        while at.eat(Token::Separator) {}
        at.at_line_end() || matches!(at.token, Token::Stop | Token::Open)
    };
    values(at, names, Form::Bare, |at| _ = at.eat(Token::Separator), ends_line)
        .or_else(|| values(at, names, Form::Bare, |_| {}, ends_move))
        .or_else(|| digits(at))
}

/// Two pegs, or a disk and two pegs, and then what `ends` asks for.
fn values(
    at: &mut Cursor<'_>,
    names: &PegNames,
    form: Form,
    between: impl Fn(&mut Cursor<'_>),
    ends: impl Fn(&mut Cursor<'_>) -> bool,
) -> Option<Written> {
    let pegs = |at: &mut Cursor<'_>, disk| {
        let from = names.peg(at)?;
        between(at);
        let to = names.peg(at)?;
        Written::new(disk, from, to, form).filter(|_| ends(at))
    };
    let with_disk = at.attempt(|at| {
        let disk = at.number()?;
        between(at);
        pegs(at, Some(DiskNumber::Leading(disk)))
    });
    with_disk.or_else(|| at.attempt(|at| pegs(at, None)))
}

/// `13`.
fn digits(at: &mut Cursor<'_>) -> Option<Written> {
    let &[from @ b'0'..=b'4', to @ b'0'..=b'4'] = at.text() else { return None };
    at.advance();
    Written::new(None, Label::Number(from - b'0'), Label::Number(to - b'0'), Form::Digits)
}
