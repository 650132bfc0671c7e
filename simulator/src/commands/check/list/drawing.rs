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

impl Notation {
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
            let has_disks = disks.iter().copied().sorted().eq(1..=self.disks.into());
            if pegs == names[..self.pegs]
                && (has_disks || disks.is_empty() && SIGNS.is_match(first))
            {
                return Some(count);
            }
        }
        None
    }
}
