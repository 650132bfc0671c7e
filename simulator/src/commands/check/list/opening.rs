//! For `--last`: what the start of a list, and the words before it, say of its place in the text.

use super::gap::{Gap, weigh};
use super::remark::Remark;
use super::written::Sink;

pub struct Opening<'a> {
    pub before: &'a Gap,
    /// The start of the list's first line.
    pub first: Remark,
    pub step: Option<u64>,
    /// Whether that step goes on from an earlier list.
    pub is_continued: bool,
    /// Whether it may be the next part of the moves above.
    pub may_join: bool,
}

impl Opening<'_> {
    /// Loose moves have no bracket or header round them.
    pub fn starts_loose_list(&self) -> bool {
        self.before.is_before_loose_moves() && !self.is_continued
    }

    fn is_announced(&self) -> bool {
        self.before.announces || self.before.starts_afresh() && self.step == Some(1)
    }

    /// Whether loose moves begin here with nothing to say that they are a list.
    pub fn is_stray(&self) -> bool {
        self.starts_loose_list() && !self.is_announced()
    }

    /// Whether later parts may be joined to this one.
    pub fn may_be_first_part(&self, follows_loose: bool) -> bool {
        let is_set_apart = self.is_announced() || self.before.starts_afresh() || !follows_loose;
        self.before.is_before_loose_moves() && is_set_apart
    }

    /// Whether a lone move here may be one more of the list above, and so no example.
    pub fn may_be_one_more(&self) -> bool {
        self.may_join && self.step.is_none() && self.before.is_brief()
    }

    /// The step, if it is past the first and goes on from no list.
    pub fn late_step(&self) -> Option<u64> {
        self.step.filter(|&step| step > 1 && !self.is_continued)
    }

    /// Refuses or doubts loose moves whose true first move may be a remark above them.
    pub fn check_above_loose(&self, list: &mut impl Sink) -> Result<(), String> {
        let (above, line) = (self.before.opening(), &self.first.text);
        let garbled = above.iter().find(|it| it.garbles(line));
        self.before.check_line_above(line).and(weigh(garbled.or(above.last()), line, list))
    }

    /// The same for JSON records, one to a line.
    pub fn check_above_records(&self, list: &mut impl Sink) -> Result<(), String> {
        let record = self.before.opening().last().filter(|it| it.text.starts_with(b"{"));
        weigh(record, &self.first.text, list)
    }
}
