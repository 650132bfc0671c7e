//! The ways to name a peg.

use std::cmp::Reverse;

use hanoi_core::{Peg, PegCount, Position};
use itertools::Itertools;

use super::tokens::{Cursor, Token};
use super::written::Label;

pub const PEG_NOUNS: &[&str] = &["peg", "rod", "pole", "tower", "post", "stack"];
const PLACES: [&str; 3] = ["left", "middle", "right"];
const ROLES: [&str; 3] = ["source", "auxiliary", "destination"];

/// The words that stand for pegs, besides letters and numbers.
pub struct PegNames {
    /// Longest first, since one may begin with another.
    names: Vec<(String, Peg)>,
    /// Whether they came from `--peg-names`, so that no other letter is a peg.
    are_given: bool,
}

impl PegNames {
    /// Places need three pegs, and roles also need one stack that is to go to another peg.
    pub fn usual(start: Position, goal: Position) -> Self {
        let stack =
            |position: Position| position.disks().map(|(_, peg)| peg).all_equal_value().ok();
        let mut names = Vec::new();
        if start.peg_count() == PegCount::Three {
            names.extend(PLACES.map(String::from).into_iter().zip(Peg::ALL));
            if let Some((from, to)) = stack(start).zip(stack(goal))
                && let Ok(spare) =
                    PegCount::Three.iter().filter(|&peg| peg != from && peg != to).exactly_one()
            {
                names.extend(ROLES.map(String::from).into_iter().zip([from, spare, to]));
            }
        }
        Self { names, are_given: false }
    }

    pub fn given(names: &[String], pegs: PegCount) -> Result<Self, String> {
        let names = names.iter().map(|name| name.trim().to_ascii_lowercase()).collect_vec();
        if names.len() != pegs.get() || names.contains(&String::new()) || !names.iter().all_unique()
        {
            return Err(format!("--peg-names needs {pegs} different names, left to right"));
        }
        let names = names.into_iter().zip(Peg::ALL).sorted_by_key(|(name, _)| Reverse(name.len()));
        Ok(Self { names: names.collect(), are_given: true })
    }

    /// `A`, `1`, `peg A`, `the left rod` or `top of peg #2`.
    pub fn peg(&self, at: &mut Cursor<'_>) -> Option<Label> {
        at.attempt(|at| {
            at.eat_word(&["the"]);
            if at.eat_phrase(&["top", "of"]) {
                at.eat_word(&["the"]);
            }
            if let Some(peg) = self.name(at) {
                at.eat_word(PEG_NOUNS);
                return Some(peg);
            }
            if at.eat_word(PEG_NOUNS) {
                at.eat_word(&["#"]);
            }
            self.name(at).or_else(|| self.letter_or_number(at))
        })
    }

    /// `AC`, or two given names of one letter each.
    pub fn joined_letters(&self, at: &mut Cursor<'_>) -> Option<(Label, Label)> {
        let is_pair = at.token == Token::Word && at.text().len() == 2;
        if !is_pair || self.name(&mut { *at }).is_some() {
            return None;
        }
        // Any two letters would take "to" and "no" for moves.
        let peg = |letter: u8| match self.peg(&mut Cursor::new(&[letter]))? {
            Label::Letter(letter) if Peg::from_letter(letter).is_none() => None,
            label => Some(label),
        };
        let pegs = peg(at.text()[0]).zip(peg(at.text()[1]))?;
        at.advance();
        Some(pegs)
    }

    fn name(&self, at: &mut Cursor<'_>) -> Option<Label> {
        let (name, peg) = self.names.iter().find(|(name, _)| {
            let start = at.rest.get(..name.len()).filter(|start| start.len() >= at.text().len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
        })?;
        *at = Cursor::new(&at.rest[name.len()..]);
        Some(Label::Named(*peg))
    }

    /// A peg's number has one digit, which leaves `13` to be a move.
    fn letter_or_number(&self, at: &mut Cursor<'_>) -> Option<Label> {
        let label = match *at.text() {
            [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.', b'0'] => {
                Label::Number(digit - b'0')
            }
            [letter] if letter.is_ascii_alphabetic() && !self.are_given => {
                Label::Letter(letter.to_ascii_uppercase().into())
            }
            _ => return None,
        };
        at.advance();
        Some(label)
    }
}
