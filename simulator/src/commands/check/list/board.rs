//! A line that shows the disks on the pegs.

use hanoi_core::Peg;
use itertools::Itertools;

use super::pegs::PegNames;
use super::tokens::{Cursor, Token};
use super::written::Label;

/// Whether the rest of the line is only piles.
pub fn is_board(at: Cursor<'_>, names: &PegNames) -> bool {
    are_named_piles(at, names) || are_bracketed_piles(at)
}

/// `A: 3 2`, `Peg 0 = [3, 2]`, or `A: 3, B: empty, C: -`.
fn are_named_piles(mut at: Cursor<'_>, names: &PegNames) -> bool {
    while eat_name(&mut at, names) {
        if at.attempt(bracketed_pile).is_none() && !at.eat(Token::Dash) && !at.eat_word(&["empty"])
        {
            while at.eat(Token::Number) || at.eat_word(&[","]) {}
        }
        at.eat(Token::Separator);
        if at.at_line_end() {
            return true;
        }
    }
    false
}

/// Passes `A:`, `Peg 0 =` or `Source (A):`. A number alone, as in `1:`, counts a step.
fn eat_name(at: &mut Cursor<'_>, names: &PegNames) -> bool {
    let after_word = at.attempt(|at| {
        (at.eat(Token::Word) && at.eat(Token::Open)).then_some(())?;
        names.peg(at).filter(|_| at.eat(Token::Close))
    });
    let is_peg = match after_word.or_else(|| (at.token != Token::Number).then(|| names.peg(at))?) {
        Some(Label::Letter(letter)) => Peg::from_letter(letter).is_some(),
        label => label.is_some(),
    };
    is_peg && at.eat_word(&[":", "="])
}

/// `[[3,2],[],[1]]` or `[3,2] [] [1]`. Moves look much the same, but any three of them name some
/// peg twice, and a board has no disk twice. Fewer than three that could all be moves are moves.
fn are_bracketed_piles(mut at: Cursor<'_>) -> bool {
    let is_enclosed = at.token == Token::Open && Cursor::new(at.after()).token == Token::Open;
    at.eat_if(is_enclosed);
    let next_pile = || {
        at.eat(Token::Separator);
        at.attempt(bracketed_pile)
    };
    let piles = std::iter::from_fn(next_pile).take(Peg::ALL.len()).collect_vec();
    let is_whole = (!is_enclosed || at.eat(Token::Close)) && at.at_line_end();
    let is_no_move = |pile: &Vec<u32>| pile.len() == 1 || pile.len() > 3;
    is_whole
        && (piles.len() >= 3 || piles.iter().any(is_no_move))
        && piles.iter().flatten().all_unique()
}

fn bracketed_pile(at: &mut Cursor<'_>) -> Option<Vec<u32>> {
    at.eat(Token::Open).then_some(())?;
    let mut disks = Vec::new();
    while let Some(disk) = at.number() {
        disks.push(disk);
        at.eat_word(&[","]);
    }
    at.eat(Token::Close).then_some(disks)
}
