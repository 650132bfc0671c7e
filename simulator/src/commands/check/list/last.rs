//! `--last`: the last list in a text of reasoning, drafts and closing words.

use super::forms::step_number;
use super::gap::{Gap, weigh};
use super::line::Syntax;
use super::reader::Reader;
use super::tokens::Cursor;
use super::written::{Doubt, Sink};

/// What the text so far leaves to the next list.
struct Earlier<S> {
    /// The list to mark if no other follows.
    last: Option<Result<S, String>>,
    /// The list just before, if it was loose moves: later ones may be the rest of it.
    unclosed: Option<Result<S, String>>,
    /// Whether any line has said "Answer:".
    is_answered: bool,
}

impl<S: Sink> Earlier<S> {
    /// Step numbers show that a list goes on past some words, and that no move is among them.
    fn continued_by(&self, step: u64) -> Option<S> {
        self.unclosed.as_ref()?.as_ref().ok().filter(|list| step == list.moves() + 1).cloned()
    }

    /// Refuses or doubts loose moves that nothing announces, if they may belong to a list above.
    fn check_stray(&self, line: u64, list: &mut S) -> Result<(), String> {
        let refusal = format!(
            "line {line}: these moves may belong with those before: put \"Answer:\" where the list begins"
        );
        let follows_loose = self.unclosed.is_some();
        // Once the answer has begun, not even a whole solution shows a fresh start.
        if follows_loose && self.is_answered && list.moves() > 1 {
            return Err(refusal);
        }
        if follows_loose || list.moves() == 1 && self.last.is_some() {
            list.doubt(Doubt::Other, refusal);
        }
        Ok(())
    }

    /// A draft does not stand in for an answer that cannot be read.
    fn drop_if_superseded(&mut self, after: &Gap) {
        if let Some(Ok(list)) = &self.last
            && let Err(refusal) = after.check_answer(list.moves())
        {
            self.last = Some(Err(refusal));
        }
    }
}

impl Reader<'_> {
    /// Reads every list, and keeps the last. If that cannot be read, no earlier one takes its place.
    pub fn read_last<S: Sink>(mut self, blank: &S) -> Result<S, String> {
        self.breaks_end_lists = true;
        let mut earlier = Earlier { last: None, unclosed: None, is_answered: false };
        let mut gap = self.skip_to_moves()?;
        while let Some(syntax) = &gap.next {
            gap = self.read_candidate(&gap, syntax, blank, &mut earlier)?;
            earlier.drop_if_superseded(&gap);
        }
        earlier.last.unwrap_or_else(|| gap.require_empty().map(|()| blank.clone()))
    }

    /// Reads one list, which becomes the last unless it is an example. Returns what follows it.
    fn read_candidate<S: Sink>(
        &mut self,
        before: &Gap,
        syntax: &Syntax,
        blank: &S,
        earlier: &mut Earlier<S>,
    ) -> Result<Gap, String> {
        let (line, first_line) = (self.source.line, self.source.line_start().to_vec());
        let is_loose = before.is_before_loose_moves();
        let step = step_number(&mut Cursor::new(&first_line), false).filter(|_| is_loose);
        let begun = step.and_then(|step| earlier.continued_by(step));
        let starts_loose_list = is_loose && begun.is_none();
        let is_announced = before.announces || before.answer.is_some() && step == Some(1);
        let is_stray = starts_loose_list && !is_announced;

        let mut list = begun.unwrap_or_else(|| blank.clone());
        let (mut outcome, after) = self.read_list(syntax, &mut list)?;
        // A damaged move at either end would be a remark beside the list.
        if starts_loose_list {
            outcome = outcome.and(weigh(before.opening().last(), &first_line, &mut list));
        }
        if is_stray {
            outcome = earlier.check_stray(line, &mut list).and(outcome);
        }
        earlier.is_answered |= before.answer.is_some();
        earlier.unclosed = is_loose.then(|| outcome.clone().map(|()| list.clone()));
        outcome = outcome.and(self.check_end(syntax, &after, &mut list));

        // One loose move among words is an example, and `moves = []` a line of a program.
        let has_words_after = !after.closing().is_empty();
        let is_example = match list.moves() {
            0 => outcome.is_ok() && has_words_after,
            1 => is_stray && (has_words_after || before.label.is_some()),
            _ => false,
        };
        if !is_example || earlier.last.is_none() {
            earlier.last = Some(outcome.map(|()| list));
        }
        Ok(after)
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
