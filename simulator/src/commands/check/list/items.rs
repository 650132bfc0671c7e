//! Stepping through moves and what may stand between them.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::Regex;

use super::forms::{digits, step_number};
use super::mentions::Mentions;
use super::pegs::Notation;
use super::source::first_line;
use super::tokens::Token::*;
use super::tokens::{Cursor, pattern};
use super::written::{Form, Label, Written};

/// The most brackets that may be open round a move.
const MAX_DEPTH: usize = 16;
const LONGEST_COMMENT: usize = 200;

/// A caption such as `State 2:`, and then a whole position or one peg of it. What `next` matches
/// only shows that a row of disks has ended.
static BOARD: LazyLock<Regex> = LazyLock::new(|| {
    let caption = r"(([a-z]{2,}\ ?)+ \d*)? \** ([:=]|[-=]>|→)";
    let above =
        r"(state\ )?(after\ )?(move|step)\ \d+(\ of\ \d+)? | (current\ )?(state|board|position)";
    let pile = r"\[[\d,\ ]*\]";
    // Fewer words than may name a peg in a move, because `Start: 1 3` is a move with a label.
    let peg = r"((peg|rod|pole|tower|post|stack)\ ?\w | [a-z] | left|middle|right|source|auxiliary|destination|target)\b";
    let marks = r#"[\ \t*`'"{]*"#;
    pattern(&format!(
        r"^ ({caption})? {marks}
        ( (?<piles> [\[(] (\s* {pile} ,?){{3,4}} \s* [\])]    # [[3,2],[],[1]]
                  | ({pile} [,|\ ]*){{3,4}}                   # [3,2] [] [1]
                  | \[ (\d+,\ ?)+ 3,\ ?2,\ ?1 \]              # [4,3,2,1]
                  | ([\d,]*/){{2,3}} [\d,]* )                 # 3,2//1
        | [-=\ ]* ({above}) [*:=\ -]+ \r?(?m:$)            # a caption above one
        | {peg} {marks} [:=]? {marks} {pile}                  # A: [3, 2]
        | {peg} {marks} [:=] {marks} (empty | - | (\d+\b [,\ ]*)*) (?<next> [\r\n|;] | $ | \w+\ ?\w?:) )"
    ))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(Written),
    /// All of a position, or one peg of it.
    Board,
    Punctuation,
    LineEnd,
    End,
}

/// A place on a line, or in brackets that began on one.
#[derive(Default)]
pub struct Items {
    /// For each open bracket, whether it is round.
    open: Vec<bool>,
    /// The latest move on this line.
    latest: Option<Written>,
}

impl Items {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Steps past one item. `None` at any other text.
    pub fn next(&mut self, notation: &Notation, at: &mut Cursor<'_>) -> Option<Item> {
        if at.at_line_end() {
            self.latest = None;
            return Some(if at.take() == End { Item::End } else { Item::LineEnd });
        }
        // Without its space, a bullet would be a minus sign.
        if at.text.starts_with(b"- ") && at.eat(Dash) || at.eat_any(&[Separator, Stop, Then]) {
            return Some(Item::Punctuation);
        }
        if self.depth() == 0 && at.attempt(board).is_some() {
            return Some(Item::Board);
        }
        if let Some(written) = self.one_move(notation, at) {
            self.latest = Some(written);
            if self.depth() == 0 {
                at.attempt(|at| comment(at, written, notation.allows_comments));
            }
            return Some(Item::Move(written));
        }
        let skipped = at
            .attempt(|at| step_number(at, self.depth() > 0).map(drop))
            .or_else(|| at.attempt(ruling));
        skipped.or_else(|| at.attempt(|at| self.bracket(at))).map(|()| Item::Punctuation)
    }

    fn one_move(&self, notation: &Notation, at: &mut Cursor<'_>) -> Option<Written> {
        // After a move of another form, bare numbers could be a pile or a count.
        let allows = |form| self.latest.is_none_or(|latest| latest.form == form);
        at.attempt(|at| notation.tuple(at))
            .or_else(|| at.attempt(|at| allows(Form::Bare).then(|| notation.row(at))?))
            .or_else(|| at.attempt(|at| notation.phrase(at)))
            .or_else(|| at.attempt(|at| allows(Form::Bare).then(|| notation.spaced(at))?))
            .or_else(|| at.attempt(|at| allows(Form::Digits).then(|| digits(at))?))
            .or_else(|| at.attempt(|at| notation.object(at)))
    }

    fn bracket(&mut self, at: &mut Cursor<'_>) -> Option<()> {
        let is_round = matches!(at.word(), b"(" | b")");
        match (at.take(), at.token) {
            // An empty list among others is a move gone missing.
            (Open, Close) if self.latest.is_some() || self.depth() > 0 => None,
            (Open, _) => (self.depth() < MAX_DEPTH).then(|| self.open.push(is_round)),
            (Close, _) => self.open.pop_if(|open| *open == is_round).map(drop),
            _ => None,
        }
    }
}

/// Steps past a printed board. Piles have no number twice, whereas any three moves share a peg.
pub fn board(at: &mut Cursor<'_>) -> Option<()> {
    let found = BOARD.is_match(at.text).then(|| BOARD.captures(at.text))??;
    let piles = found.name("piles").map_or(&[][..], |piles| piles.as_bytes());
    let mut disks = piles.split(|byte| !byte.is_ascii_digit()).filter(|disk| !disk.is_empty());
    let end = found.name("next").map_or(found[0].len(), |next| next.start());
    disks.all_unique().then(|| *at = Cursor::new(&at.text[end..]))
}

/// Words or a board after a move, as in `A to C (the last one)`, if no other move is among them.
fn comment(at: &mut Cursor<'_>, after: Written, allows_words: bool) -> Option<()> {
    matches!((after.from, at.token), (Label::Letter(_), Open | Dash | Stop | Colon))
        .then_some(())?;
    let line = first_line(&at.text[..at.text.len().min(LONGEST_COMMENT)]);
    // Most are a full stop alone, which is not worth taking apart.
    let is_comment = (2..LONGEST_COMMENT).contains(&line.len())
        && Mentions::new(line).only_comment(allows_words);
    is_comment.then(|| *at = Cursor::new(&at.text[line.len()..]))
}

/// The rest of a line such as `|---|:--:|`.
fn ruling(at: &mut Cursor<'_>) -> Option<()> {
    at.eat(Colon);
    at.eat(Dash).then_some(())?;
    while at.eat_any(&[Dash, Separator, Colon]) {}
    at.at_line_end().then_some(())
}
