//! The kinds of line: blank, board, moves and text.

use super::board::is_board;
use super::moves::{DISK_NOUNS, VERBS, one_move};
use super::pegs::PegNames;
use super::source::{PIECE, first_line, line_length};
use super::tokens::{Cursor, Token};
use super::written::{Form, Written};

/// A label may end at any of a line's first few colons. Trying them all could take quadratic time.
const LABEL_ENDS: usize = 8;

pub enum Line {
    Blank,
    Board,
    Moves(Moves),
    Text,
}

/// A line of moves, or a piece of a long one. It may hold only the brackets round a list.
#[derive(Default)]
pub struct Moves {
    /// The bytes of the label before them.
    pub label: Option<usize>,
    /// Each with its place, in bytes from the start.
    pub moves: Vec<(Written, usize)>,
    /// Whether a bracket opens a list before them.
    pub opens: bool,
    /// The brackets that are open after them, and the most that were.
    pub depth: usize,
    pub deepest: usize,
    /// The bytes that were read, and whether the line goes on after them.
    pub length: usize,
    pub goes_on: bool,
}

/// The kind of the line that `text` starts with, inside `depth` brackets.
pub fn kind(text: &[u8], depth: usize, names: &PegNames) -> Line {
    let start = Cursor::new(text);
    let line = if depth > 0 {
        moves(text, start, depth, names).map(Line::Moves)
    } else {
        unlabelled(text, start, names).or_else(|| labelled(text, start, names))
    };
    match line {
        Some(line) => line,
        None if after_marker(start).is_blank() => Line::Blank,
        None => Line::Text,
    }
}

/// The next piece of a long line, if it is still moves.
pub fn more_moves(text: &[u8], depth: usize, names: &PegNames) -> Option<Moves> {
    moves(text, Cursor::new(text), depth, names)
}

/// All the moves in a table's cell or a JSON string, if it holds nothing else. A number there
/// counts a disk or a step.
pub fn moves_in(cell: &[u8], names: &PegNames) -> Option<Vec<Written>> {
    let (mut rest, mut depth, mut all) = (cell, 0, Vec::new());
    while !rest.is_empty() {
        let line = moves(rest, after_marker(Cursor::new(rest)), depth, names)?;
        all.extend(line.moves.iter().map(|&(written, _)| written));
        (rest, depth) = (&rest[line.length..], line.depth);
    }
    let is_number = cell.trim_ascii().iter().all(u8::is_ascii_digit);
    (depth == 0 && !all.is_empty() && !is_number).then_some(all)
}

/// Whether the next move in `text` is spelled like `13`, with no text before it.
pub fn next_move_is_digits(mut text: &[u8], names: &PegNames) -> bool {
    while !text.is_empty() {
        match kind(text, 0, names) {
            Line::Text => return false,
            Line::Moves(line) if !line.moves.is_empty() => {
                return line.moves[0].0.form == Form::Digits;
            }
            _ => text = &text[line_length(text)..],
        }
    }
    false
}

/// Whether `text` starts with a line like ` ```json `.
pub fn is_fence(text: &[u8]) -> bool {
    let start = text.iter().position(|byte| !b" \t".contains(byte)).unwrap_or(0);
    text[start..].strip_prefix(b"```").is_some_and(|rest| {
        first_line(rest)
            .trim_ascii()
            .iter()
            .all(|&byte| byte.is_ascii_alphanumeric() || byte == b'`')
    })
}

fn unlabelled(text: &[u8], start: Cursor<'_>, names: &PegNames) -> Option<Line> {
    let at = after_marker(start);
    // The first pile of `[1] [3,2] []` is also a way to number a step.
    if is_board(at, names) || start.token == Token::Open && is_board(start, names) {
        return Some(Line::Board);
    }
    moves(text, at, 0, names).map(Line::Moves)
}

fn labelled(text: &[u8], start: Cursor<'_>, names: &PegNames) -> Option<Line> {
    let ends = start.along_line().filter(|at| at.token == Token::Colon);
    ends.take(LABEL_ENDS).find_map(|end| {
        let label = text.len() - end.after().len();
        match unlabelled(text, Cursor::new(end.after()), names)? {
            // A board is passed over without a word, so its label must not hide a move.
            Line::Board if !holds_move(&text[..label], names) => Some(Line::Board),
            Line::Moves(line) if line.opens || !line.moves.is_empty() => {
                Some(Line::Moves(Moves { label: Some(label), ..line }))
            }
            _ => None,
        }
    })
}

/// The place after any bullet and step number.
fn after_marker(mut at: Cursor<'_>) -> Cursor<'_> {
    let is_bullet = matches!(at.token, Token::Dash | Token::Arrow) || at.is_word(&["•", "+"]);
    let is_minus = at.after().first().is_some_and(u8::is_ascii_digit);
    at.eat_if(is_bullet && !is_minus);
    at.attempt(|at| is_step(at).then_some(()));
    at
}

/// Passes `3.`, `3)`, `(3)`, `Step 3`, `Move 3:`, or the number in `3 Move a disk`.
fn is_step(at: &mut Cursor<'_>) -> bool {
    if at.eat(Token::Open) {
        return at.number().is_some() && at.eat(Token::Close);
    }
    let is_called_step = at.eat_word(&["step"]);
    let is_bare = !is_called_step && !at.eat_word(&["move"]);
    at.eat_word(&["#"]);
    if at.number().is_none() {
        return false;
    }
    if is_called_step {
        at.eat_word(&[".", ")", ":", ",", "-", "–", "—"]);
        return true;
    }
    at.eat_word(&[".", ")", ":"]) || is_bare && (at.is_word(VERBS) || at.is_word(DISK_NOUNS))
}

/// Only moves, separators and a list's brackets, and then perhaps an aside. `at` is in `text`.
fn moves(text: &[u8], mut at: Cursor<'_>, depth: usize, names: &PegNames) -> Option<Moves> {
    let mut line = Moves { depth, deepest: depth, ..Moves::default() };
    let mut is_closed = false;
    while !at.at_line_end() {
        let place = text.len() - at.rest.len();
        if at.eat(Token::Separator) || at.eat(Token::Stop) {
            continue;
        } else if place > PIECE && !line.moves.is_empty() && !is_closed {
            return Some(Moves { length: place, goes_on: true, ..line });
        } else if !is_closed && let Some(written) = one_move(&mut at, names) {
            line.moves.push((written, place));
        } else if !line.moves.is_empty() && at.attempt(|at| aside(at, names)).is_some() {
            break;
        } else if (line.depth > 0 || line.moves.is_empty() && !is_closed) && at.eat(Token::Open) {
            line.opens |= line.depth == 0;
            line.depth += 1;
            line.deepest = line.deepest.max(line.depth);
        } else if line.depth > 0 && at.eat(Token::Close) {
            line.depth -= 1;
            is_closed = line.depth == 0;
        } else {
            return None;
        }
    }
    Some(Moves { length: text.len() - at.after().len(), ..line })
}

/// Passes `(the last one)`, if it ends the line and holds no move.
fn aside(at: &mut Cursor<'_>, names: &PegNames) -> Option<()> {
    let inside = at.after();
    at.eat_word(&["("]).then_some(())?;
    *at = at.along_line().find(|at| at.is_word(&["(", ")"]))?;
    let inside = &inside[..inside.len() - at.rest.len()];
    at.eat(Token::Close).then_some(())?;
    at.eat_word(&[".", ",", ";"]);
    (at.at_line_end() && !holds_move(inside, names)).then_some(())
}

/// Among words, `12` is only a number.
fn holds_move(words: &[u8], names: &PegNames) -> bool {
    let mut moves = Cursor::new(words).along_line().filter_map(|mut at| one_move(&mut at, names));
    moves.any(|written| written.form != Form::Digits)
}
