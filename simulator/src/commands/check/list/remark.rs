//! Lines that are no part of a list, and whether it is safe to pass over them.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::Regex;
use strsim::generic_levenshtein;

use super::forms::digits;
use super::pegs::is_description;
use super::tokens::Token::{self, *};
use super::tokens::{Cursor, pattern};

/// Words about the whole puzzle or the page, which no single move has.
pub static TITLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(dis[kc]s|rings|pegs|rods|towers|moves|steps|hanoi|goal|task|problem|puzzle|solution
        |solv[a-z]+|total|done|case|test|input|homework|exercise|question|part|name|\d{4})\b
        | \btower\ from\b",
    )
});
/// The end of a label that says a list is next, or a program's prompt, which has no line end.
pub static ANNOUNCES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(moves|steps|solution|answer|plan|output|result|sequence|list|final|think>|^\s*>
        | \b(enter|many|number)\b.*\b(dis[kc]s|rings|n)) \W*$",
    )
});
static ONE_DISK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(dis[kc]|ring)\ \#?\d"));

/// How likely a line is to hold a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    None,
    Possible,
    Likely,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub line: u64,
    pub text: Vec<u8>,
}

impl Remark {
    /// A damaged move looks like the sound one on a `neighbour`ing line, but for one word or a label.
    pub fn risk(&self, neighbour: &[u8]) -> Risk {
        let (own, sound) = (shape(&self.text), shape(neighbour));
        let arrows = own.iter().filter(|&&token| token == Arrow).count();
        let is_title = TITLE.is_match(&self.text) && !ONE_DISK.is_match(&self.text) && arrows < 2;
        let holds_move = match sound[..] {
            [] => false,
            [Number] => {
                Cursor::new(&self.text).along_line().any(|mut at| digits(&mut at).is_some())
            }
            _ => own.windows(sound.len()).any(|part| part == sound),
        };
        // A sentence is long enough to be known by its end, even after a label.
        let end = if sound.len() > 4 { own.len().saturating_sub(sound.len()) } else { 0 };
        let is_one_slip_away =
            [0, end].iter().any(|&from| generic_levenshtein(&own[from..].to_vec(), &sound) <= 1);
        match (is_title, holds_move) {
            _ if own.is_empty() || self.count().is_some() => Risk::None,
            (true, true) => Risk::Possible,
            (true, false) => Risk::None,
            // `Anna` is one slip from `AC`, and `Blatt 3` from `1 3`, but slips make no long words.
            _ if is_one_slip_away && own.len() <= 2 && self.has_long_word() => Risk::Possible,
            _ if holds_move || is_one_slip_away => Risk::Likely,
            _ if self.speaks_of_a_move() => Risk::Possible,
            _ => Risk::None,
        }
    }

    /// Whether it has a numbered disk, or a peg beside an arrow or with another peg near it.
    fn speaks_of_a_move(&self) -> bool {
        let is_peg = |word: &[u8]| {
            matches!(word, [b'0'..=b'4' | b'A'..=b'D' | b'b'..=b'd']) || is_description(word)
        };
        let tokens =
            Cursor::new(&self.text).along_line().filter(|at| !matches!(at.token, Tower | Article));
        let tokens = tokens.map(|at| {
            if is_peg(at.word()) {
                Letter
            } else if at.token == Letter {
                Word
            } else {
                at.token
            }
        });
        let is_part_of_move = |tokens: &[Token]| {
            matches!(
                tokens,
                [Letter, Letter | Arrow | To, _]
                    | [From | To | Arrow, Letter, _]
                    | [Letter, _, Letter]
                    | [TwoLetters, ..]
            )
        };
        let is_run_together = matches!(self.text.trim_ascii(), [b'A'..=b'D', _, .., b'A'..=b'D'] if shape(&self.text) == [Word]);
        is_run_together
            || ONE_DISK.is_match(&self.text)
            || tokens.chain([End; 2]).collect_vec().windows(3).any(is_part_of_move)
    }

    fn has_long_word(&self) -> bool {
        Cursor::new(&self.text).along_line().any(|at| at.token == Word && at.word().len() > 3)
    }

    pub fn is_only_values(&self) -> bool {
        let shape = shape(&self.text);
        !shape.contains(&Word) && (shape.contains(&Number) || shape.contains(&Letter))
    }

    /// The number, if that is all that the line holds.
    pub fn count(&self) -> Option<u64> {
        let tokens = Cursor::new(&self.text).along_line().filter(|at| at.token != Separator);
        tokens.exactly_one().ok()?.number()
    }

    /// The opening words, short enough to quote.
    pub fn excerpt(&self) -> String {
        const SHOWN: usize = 48;
        let text = String::from_utf8_lossy(&self.text).split_whitespace().take(SHOWN).join(" ");
        let cut = if text.chars().nth(SHOWN).is_some() { "..." } else { "" };
        text.chars().take(SHOWN).chain(cut.chars()).collect()
    }

    /// A refusal that names the option most likely to help.
    pub fn refusal(&self) -> String {
        let (line, text) = (self.line, self.excerpt());
        let has_named_pegs =
            shape(&self.text).windows(3).any(|it| matches!(it, [Word, Arrow | To, Word]));
        let advice = if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            "the file must be text in UTF-8, or in UTF-16 with a byte-order mark"
        } else if has_named_pegs {
            "give the pegs' names with --peg-names, or mark only the last list with --last"
        } else {
            "write moves like A->C, 1 3 or [1,0,2], describe them with --pattern, or mark only the \
             last list with --last"
        };
        format!("line {line}: cannot read {text:?} as a move: {advice}")
    }
}

/// The kinds of token that a line starts with.
pub fn shape(line: &[u8]) -> Vec<Token> {
    Cursor::new(line).along_line().map(|at| at.token).take(64).collect()
}
