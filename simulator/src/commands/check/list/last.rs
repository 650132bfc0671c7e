//! `--last`: the last list in a text of reasoning, drafts and closing words.

use super::forms::step_number;
use super::gap::{Gap, weigh};
use super::line::Syntax;
use super::reader::Reader;
use super::tokens::Cursor;
use super::written::{Doubt, Sink};

impl Reader<'_> {
    /// Reads every list, and keeps the last. If that cannot be read, no earlier one takes its place.
    pub fn read_last<S: Sink>(mut self, blank: &S) -> Result<S, String> {
        self.breaks_end_lists = true;
        let (mut before, mut last) = (self.skip_to_moves()?, None);
        // The list just before, if it was loose moves: later ones may be the rest of it.
        let mut unclosed: Option<Result<S, String>> = None;
        // Whether any line so far has said "Answer:".
        let mut is_answered = false;
        while let Some(syntax) = &before.next {
            let (line, first_line) = (self.source.line, self.source.line_start().to_vec());
            let (is_loose, follows_loose) = (before.is_before_loose_moves(), unclosed.is_some());
            // Step numbers show that a list goes on past some words, and that no move is among them.
            let step = step_number(&mut Cursor::new(&first_line), false).filter(|_| is_loose);
            let begun = unclosed.and_then(Result::ok).filter(|it| step == Some(it.moves() + 1));
            let goes_on = begun.is_some();
            let mut list = begun.unwrap_or_else(|| blank.clone());
            let (mut outcome, after) = self.read_list(syntax, &mut list)?;

            // A damaged move at either end would be a remark beside the list.
            if is_loose && !goes_on {
                outcome = outcome.and(weigh(before.opening().last(), &first_line, &mut list));
            }
            let is_announced = before.announces || before.answer.is_some() && step == Some(1);
            let is_stray = is_loose && !is_announced && !goes_on;
            if is_stray && (follows_loose || list.moves() == 1 && last.is_some()) {
                let refusal = format!(
                    "line {line}: these moves may belong with those before: put \"Answer:\" where the list begins"
                );
                // Once the answer has begun, not even a whole solution shows a fresh start.
                if is_answered && follows_loose && list.moves() > 1 {
                    outcome = Err(refusal);
                } else {
                    list.doubt(Doubt::Other, refusal);
                }
            }
            is_answered |= before.answer.is_some();
            unclosed = is_loose.then(|| outcome.clone().map(|()| list.clone()));
            outcome = outcome.and(self.check_end(syntax, &after, &mut list));

            // One loose move among words is an example, and `moves = []` a line of a program.
            let has_words_after = !after.closing().is_empty();
            let is_example = match list.moves() {
                0 => outcome.is_ok() && has_words_after,
                1 => is_stray && (has_words_after || before.label.is_some()),
                _ => false,
            };
            if !is_example || last.is_none() {
                last = Some(outcome.map(|()| list));
            }
            // A draft does not stand in for an answer that cannot be read.
            if let Some(Ok(list)) = &last
                && let Err(refusal) = after.check_answer(list.moves())
            {
                last = Some(Err(refusal));
            }
            before = after;
        }
        last.unwrap_or_else(|| before.require_empty().map(|()| blank.clone()))
    }

    /// Refuses or doubts a list with no bracket to end it, if the next line may be part of it.
    fn check_end(&self, syntax: &Syntax, after: &Gap, list: &mut impl Sink) -> Result<(), String> {
        match (syntax, after.closing().first()) {
            (Syntax::Enclosed | Syntax::Json, _) => Ok(()),
            (Syntax::Table(_), Some(row)) if list.moves() == 0 && row.is_only_values() => {
                Err(row.refusal())
            }
            (_, next) => weigh(next, &self.previous, list),
        }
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
                || matches!(gap.next, Some(Syntax::Rows(_)))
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
