//! Boards that are drawn over several lines, with no words.

use std::sync::LazyLock;

use hanoi_core::Peg;
use itertools::Itertools;
use regex::bytes::Regex;

use super::pegs::Notation;
use super::source::{first_line, lines};
use super::tokens::Token::*;
use super::tokens::{Cursor, pattern};

/// A row of a board drawn in signs, or the frame of a table.
pub static SIGNS: LazyLock<Regex> = LazyLock::new(|| {
    let sign = r"(?u:[\ \t=\#*_+|\-\u{2500}-\u{25ff}])";
    pattern(&format!(r"^{sign}* (?u:[|\u{{2500}}-\u{{25ff}}] | \+--) {sign}* ([\r\n]|$)"))
});

/// Besides a row for each disk, a drawing may have the pegs' tips, a base and their names.
const MOST_OTHER_ROWS: usize = 4;

/// The pegs as numbered lines (`1: 3 2`), which no moves are like: any three share a peg.
static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\ *[0-4]: [\d,\ \[\]-]* (\r\n|\r|\n|$)){3,4}"));
/// The pegs with no names: a list on each line, or `3,2 | - | 1`.
static UNNAMED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^( (\ *\[[\d,\ ]*\]\ * (\r\n|\r|\n|$)){3,4} | ([\d,\ -]+\|){2,3} [\d,\ -]+ (\r|\n|$) )",
    )
});

impl Notation {
    /// The lines of a board of piles that `text` starts with. Among moves of bare numbers, only the
    /// pegs' numbers can show that it is one.
    pub fn pile_lines(&self, text: &[u8], is_among_numbers: bool) -> Option<usize> {
        let unnamed = || (!is_among_numbers).then(|| UNNAMED.find(text))?;
        let found = NUMBERED.find(text).or_else(unnamed)?.as_bytes().trim_ascii_end();
        let rows = || lines(found).take(self.pegs);
        let piles = rows().filter_map(|row| row.rsplit(|&byte| byte == b':').next());
        let disks =
            piles.flat_map(|pile| Cursor::new(pile).along_line()).filter_map(|mut at| at.number());
        are_all(disks, self.disks).then(|| rows().count())
    }

    /// The lines of the board that `text` starts with. A board names each peg once, in order, and
    /// has each disk once or draws them in signs. No moves do that.
    pub fn drawn_lines(&self, text: &[u8]) -> Option<usize> {
        let first = first_line(text);
        first.iter().any(|byte| byte.is_ascii_alphanumeric() || *byte == b'|').then_some(())?;
        let names = Peg::ALL.map(|peg| peg.letter() as u8);
        let (mut pegs, mut disks) = (Vec::<u8>::new(), Vec::new());
        let lines = lines(text).take(usize::from(self.disks) + MOST_OTHER_ROWS);
        for (line, count) in lines.zip(1..) {
            let before = pegs.len();
            for mut at in Cursor::new(line).along_line() {
                match at.token {
                    Letter if names[..self.pegs].get(pegs.len()) == at.word().first() => {
                        pegs.extend(at.word());
                    }
                    Number if disks.len() < self.disks.into() => disks.push(at.number()?),
                    Separator | Dash | Colon | Open | Close | Hash | Other => {}
                    _ => return None,
                }
            }
            // Two pegs on a line may be a move.
            (pegs.len() - before != 2).then_some(())?;
            let has_disks = are_all(disks.iter().copied(), self.disks);
            if pegs == names[..self.pegs]
                && (has_disks || disks.is_empty() && SIGNS.is_match(first))
            {
                return Some(count);
            }
        }
        None
    }
}

/// Whether these are all the disks, each once.
fn are_all(disks: impl Iterator<Item = u64>, count: u8) -> bool {
    disks.sorted().eq(1..=count.into())
}
