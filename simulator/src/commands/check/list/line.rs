//! What a line is: the start of some moves, or something to pass over.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::items::{Item, Items};
use super::json;
use super::pegs::Notation;
use super::remark::{ANNOUNCES, TITLE, shape};
use super::source::first_line;
use super::table::Table;
use super::tokens::Token::*;
use super::tokens::{Cursor, pattern};
use super::written::{Form, Label, Written};

/// The most places on one line where a list is looked for.
const MAX_LABELS: usize = 256;

static BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\ \t]*(\#\# | ```\w*\ *([\r\n]|$))"));

pub enum Line {
    /// Nothing, or only punctuation or a comment.
    Blank,
    Board,
    /// A code fence or a heading.
    Break,
    Remark,
    /// Moves, after a label of this many bytes.
    Moves(usize, Syntax),
}

#[derive(PartialEq, Eq)]
pub enum Syntax {
    /// Moves to the end of the line.
    Loose,
    /// The same, but the line could also be a title.
    Doubtful,
    /// A list in brackets.
    Enclosed,
    Json,
    Table(Table),
}

/// The start of a text, as far as its second move or the end of its line or list.
#[derive(Default)]
struct Preview {
    first: Option<Written>,
    has_second: bool,
    has_board: bool,
    is_enclosed: bool,
}

impl Preview {
    /// `None` if it meets anything that a list cannot hold.
    fn new(notation: &Notation, mut at: Cursor<'_>) -> Option<Self> {
        let (mut preview, mut items) = (Self::default(), Items::default());
        loop {
            match items.next(notation, &mut at)? {
                Item::Move(_) if preview.first.is_some() => {
                    return Some(Self { has_second: true, ..preview });
                }
                Item::Move(written) => preview.first = Some(written),
                Item::Board => preview.has_board = true,
                Item::LineEnd if items.depth > 0 => {}
                Item::LineEnd | Item::End => return Some(preview),
                Item::Punctuation if preview.is_enclosed && items.depth == 0 => {
                    return Some(preview);
                }
                Item::Punctuation => {
                    preview.is_enclosed |= items.depth > 0 && preview.first.is_none()
                }
            }
        }
    }
}

/// What the line is that `text` starts with. `previous` is the latest line of moves, or empty.
pub fn classify(text: &[u8], previous: &[u8], notation: &Notation) -> Line {
    let start = Cursor::new(text);
    if BREAK.is_match(text) {
        return Line::Break;
    }
    let table = || Some(Line::Moves(0, Syntax::Table(Table::headed(text, notation)?)));
    match after_label(text, 0, previous, notation) {
        // A header can look like a comment, as `# | Move` does.
        Some(Line::Blank) if previous.is_empty() => table().unwrap_or(Line::Blank),
        Some(line) => line,
        None => table().unwrap_or_else(|| {
            let label_end = |(index, at): (usize, Cursor<'_>)| match at.token {
                Open | Brace => Some(text.len() - at.text.len()),
                Colon | Question => Some(text.len() - at.text.len() + at.word().len()),
                Arrow if index == 0 => Some(text.len() - at.text.len() + at.word().len()),
                _ => None,
            };
            let mut labels = start.along_line().enumerate().filter_map(label_end).take(MAX_LABELS);
            let moves = |label| {
                after_label(text, label, previous, notation)
                    .filter(|it| matches!(it, Line::Moves(..)))
            };
            labels.find_map(moves).unwrap_or(Line::Remark)
        }),
    }
}

/// The line, if all that follows its first `label` bytes can be read.
fn after_label(text: &[u8], label: usize, previous: &[u8], notation: &Notation) -> Option<Line> {
    let (before, rest) = text.split_at(label);
    let is_announced = || label == 0 || ANNOUNCES.is_match(before);
    let at = Cursor::new(rest);
    if json::starts(rest, notation) {
        return Some(Line::Moves(label, Syntax::Json));
    }
    let Some(Preview { first, has_second, has_board, is_enclosed }) = Preview::new(notation, at)
    else {
        // A list whose first move is damaged is still a list. A board would have an empty pile.
        let shape = shape(rest);
        let has = |wanted: &[_]| shape.windows(wanted.len()).any(|it| it == wanted);
        let is_damaged = shape.starts_with(&[Open, Open, Number])
            && has(&[Close, Separator, Open])
            && !has(&[Open, Close]);
        return is_damaged.then_some(Line::Moves(label, Syntax::Enclosed));
    };
    let syntax = match first {
        Some(_) if is_enclosed && has_second => Syntax::Enclosed,
        _ if is_enclosed && label > 0 => is_announced().then_some(Syntax::Enclosed)?,
        None if is_enclosed && previous.is_empty() => Syntax::Enclosed,
        None => return Some(if has_board { Line::Board } else { Line::Blank }),
        Some(_) if label > 0 && !is_label(before, notation) => return None,
        Some(_) if has_second && (is_announced() || !TITLE.is_match(before)) => Syntax::Loose,
        Some(first) => {
            // `[3,2,1]` may be the stack, `31` a count, and `From A to C` the task.
            let is_stack = is_stack(first, notation.disks);
            let is_task = at.token == From && first.disk.is_none();
            if is_announced() && !is_stack && !is_task && first.form != Form::Digits {
                return Some(Line::Moves(label, Syntax::Loose));
            }
            let next = text[first_line(text).len()..].trim_ascii_start();
            let is_like = |other| [shape(text), shape(rest)].contains(&shape(other));
            let is_alone = previous.is_empty() && next.is_empty();
            let is_title = TITLE.is_match(before)
                && (!is_announced() || first.form == Form::Digits && !previous.is_empty());
            if is_title && !(is_alone && has_second)
                || !is_alone && !is_like(previous) && !is_like(next)
            {
                return Some(if is_stack && label == 0 { Line::Board } else { Line::Remark });
            }
            let could_be_title = label > 0 || is_stack || at.word() == b"31";
            if could_be_title && previous.is_empty() { Syntax::Doubtful } else { Syntax::Loose }
        }
    };
    Some(Line::Moves(label, syntax))
}

/// A label is words and a sign, or a shell's `>`, and does not start with a move of its own.
fn is_label(text: &[u8], notation: &Notation) -> bool {
    let first = Items::default().next(notation, &mut Cursor::new(text));
    matches!(shape(text)[..], [_, .., Colon] | [.., Word, Question] | [Arrow])
        && !matches!(first, Some(Item::Move(_)))
}

/// Whether the numbers of a move are all the disks, in order.
fn is_stack(written: Written, disks: u8) -> bool {
    use Label::Number;
    match (written.form, written.disk, written.from, written.to) {
        (Form::Square, None, Number(2), Number(1)) => disks == 2,
        (Form::Square, Some(1), Number(2), Number(3)) => disks == 3,
        (form, Some(3), Number(2), Number(1)) => disks == 3 && form != Form::Explicit,
        _ => false,
    }
}
