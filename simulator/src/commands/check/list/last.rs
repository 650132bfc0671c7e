//! `--last`: the last list in a text of reasoning, drafts and closing words.

use super::gap::{Gap, weigh};
use super::line::Syntax;
use super::reader::Reader;
use super::written::{Doubt, Sink};

impl Reader<'_> {
    /// Reads every list, and keeps the last. If that cannot be read, no earlier one takes its place.
    pub fn read_last<S: Sink>(mut self, blank: &S) -> Result<S, String> {
        let (mut before, mut last, mut follows_loose_moves) = (self.skip_to_moves()?, None, false);
        while let Some(syntax) = &before.next {
            let (line, first_line) = (self.source.line, self.source.line_start().to_vec());
            let (mut list, is_loose) = (blank.clone(), before.is_before_loose_moves());
            let (mut outcome, after) = self.read_list(syntax, &mut list)?;

            // A damaged move at either end would be a remark beside the list.
            if is_loose {
                outcome = outcome.and(weigh(before.opening().last(), &first_line, &mut list));
            }
            let is_table = matches!(syntax, Syntax::Table(_));
            if is_loose || is_table {
                outcome = outcome.and(weigh(after.closing().first(), &self.previous, &mut list));
            }
            let has_no_row = is_table && list.moves() == 0;
            if let Some(row) =
                after.closing().first().filter(|it| has_no_row && it.is_only_values())
            {
                outcome = Err(row.refusal());
            }
            let is_unannounced = is_loose && !before.announces;
            if is_unannounced && (follows_loose_moves || list.moves() == 1 && last.is_some()) {
                list.doubt(Doubt::Other, format!(
                    "line {line}: these moves may belong with those before: put \"Answer:\" where the list begins"
                ));
            }

            // One loose move among words is an example, and `moves = []` a line of a program.
            let has_words_after = !after.closing().is_empty();
            let is_example = match list.moves() {
                0 => outcome.is_ok() && has_words_after,
                1 => is_unannounced && (has_words_after || before.label.is_some()),
                _ => false,
            };
            if !is_example || last.is_none() {
                last = Some(outcome.map(|()| list));
            }
            (before, follows_loose_moves) = (after, is_loose);
        }
        last.unwrap_or_else(|| before.require_empty().map(|()| blank.clone()))
    }

    /// Reads moves up to a remark, a fence or the end of their brackets, even past a damaged one.
    /// Returns the first refusal, and what follows the list.
    fn read_list(
        &mut self,
        syntax: &Syntax,
        list: &mut impl Sink,
    ) -> Result<(Result<(), String>, Gap), String> {
        let mut outcome = self.read_moves(syntax, list);
        let mut has_failed = outcome.is_err();
        let is_whole =
            matches!(syntax, Syntax::Enclosed | Syntax::Json) && list.moves() != 1 && !has_failed;
        loop {
            if has_failed {
                self.source.skip_line()?;
            }
            let gap = self.skip_to_moves()?;
            let is_alike = gap.is_before_loose_moves()
                || *syntax == Syntax::Json && gap.next == Some(Syntax::Json);
            let goes_on = !is_whole && is_alike && gap.remarks.is_empty() && gap.breaks.is_none();
            let Some(next) = gap.next.as_ref().filter(|_| goes_on) else {
                return Ok((outcome, gap));
            };
            let read = self.read_moves(next, list);
            has_failed = read.is_err();
            outcome = outcome.and(read);
        }
    }
}
