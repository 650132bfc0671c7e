//! Whether a list numbers its pegs from 0 or from 1.

use hanoi_core::PegCount;

use super::list::Label;
use super::referee::Entry;

/// The evidence so far. The last move of a list can be the first to give any.
#[derive(Debug)]
pub struct Numbering {
    given: Option<u64>,
    highest: u64,
    /// The first lines with a peg 0 and with the highest peg's number.
    zero_line: Option<u64>,
    highest_line: Option<u64>,
    /// What the form of the first move in numbers suggests.
    customary: Option<u64>,
}

impl Numbering {
    pub fn new(pegs: PegCount, given: Option<u64>) -> Self {
        let highest = pegs.get() as u64;
        Self { given, highest, zero_line: None, highest_line: None, customary: None }
    }

    pub fn observe(&mut self, Entry { line, written, .. }: Entry) -> Result<(), String> {
        for label in [written.from, written.to] {
            let Label::Number(number) = label else { continue };
            self.customary.get_or_insert(if written.is_json_triple { 0 } else { 1 });
            if number == 0 {
                self.zero_line.get_or_insert(line);
            } else if number == self.highest {
                self.highest_line.get_or_insert(line);
            }
        }
        match (self.given, self.zero_line, self.highest_line) {
            (None, Some(zero_line), Some(highest_line)) => Err(format!(
                "line {zero_line} has a peg 0 and line {highest_line} a peg {0}, which {0} pegs \
                 cannot both have: say which is first with --first-peg",
                self.highest
            )),
            _ => Ok(()),
        }
    }

    /// Whether any peg so far was a number.
    pub fn matters(&self) -> bool {
        self.customary.is_some()
    }

    /// The first peg's number, once nothing can change it.
    pub fn settled(&self) -> Option<u64> {
        self.given.or(self.zero_line.map(|_| 0)).or(self.highest_line.map(|_| 1))
    }

    /// The first peg's number, at the end of the list.
    pub fn first_peg(&self) -> u64 {
        self.settled().or(self.customary).unwrap_or(1)
    }
}
