//! `--last`: the last list in a text of reasoning, drafts and closing words.

use super::candidate::Candidate;
use super::cues::AND_SO_ON;
use super::earlier::Earlier;
use super::forms::{row_number, step_number};
use super::gap::{Gap, weigh};
use super::line::Syntax;
use super::opening::Opening;
use super::reader::Reader;
use super::remark::{Remark, Risk};
use super::tokens::Cursor;
use super::written::Sink;

impl Reader<'_> {
    /// Reads every list, and keeps the last. If that cannot be read, no earlier one takes its place.
    pub fn read_last<S: Sink>(mut self, blank: &S) -> Result<S, String> {
        self.breaks_end_lists = true;
        self.notation.allows_comments = true;
        let mut earlier = Earlier::new();
        let mut gap = self.skip_to_moves()?;
        while let Some(syntax) = &gap.next {
            gap = self.read_candidate(&gap, syntax, blank, &mut earlier)?;
            earlier.pass(&gap);
        }
        earlier.into_last().unwrap_or_else(|| gap.require_empty().map(|()| blank.clone()))
    }

    /// Reads one list, which becomes the last unless it only comments on that. Returns what follows.
    fn read_candidate<S: Sink>(
        &mut self,
        before: &Gap,
        syntax: &Syntax,
        blank: &S,
        earlier: &mut Earlier<S>,
    ) -> Result<Gap, String> {
        let is_loose = before.is_before_loose_moves();
        let (step, begun) = self.step_and_earlier_part(syntax, is_loose, earlier);
        let first = self.source.remark_start();
        let may_join = before.may_join(&self.previous, &first.text);
        let opening = Opening { before, first, step, is_continued: begun.is_some(), may_join };
        let first = &opening.first;

        // Read it on its own, and as the next part of the lists above.
        let mut list = begun.unwrap_or_else(|| Candidate::new(blank.clone()));
        list.joined = earlier.parts.take().filter(|_| may_join);
        let (mut outcome, after) = self.read_list(syntax, &mut list)?;
        let is_read = outcome.is_ok();
        let joined = list.joined.take().filter(|it| is_read && it.is_legal() && !list.is_solved());
        let may_be_figures = list.played() == 0 && !before.starts_afresh();
        if may_be_figures && before.heads_numbers(&first.text) && earlier.can_have_examples() {
            return Ok(after);
        }

        // Has it lost its first moves?
        if opening.starts_loose_list() {
            outcome = outcome.and(opening.check_above_loose(&mut list));
            // Words such as "The last moves" announce only a part, and "Fewest moves" no list.
            if opening.is_stray() || may_be_figures || joined.is_some() && !list.is_legal() {
                outcome = earlier.check_stray(first.line, &mut list).and(outcome);
            }
        }
        if *syntax == Syntax::Json {
            outcome = outcome.and(opening.check_above_records(&mut list));
        }
        // A lone move may quote a step of the list before.
        let is_tail =
            opening.late_step().is_some_and(|step| list.moves() > 1 || !earlier.has_step(step));
        if is_tail {
            let line = first.line;
            outcome = outcome.and(Err(format!(
                "line {line}: the steps before this one cannot be read: try --pattern"
            )));
        }

        // What a later list may go on from.
        let is_first_part =
            opening.may_be_first_part(earlier.unclosed.is_some()) && outcome.is_ok();
        earlier.parts = joined.clone().or_else(|| is_first_part.then(|| list.alone.clone()));
        earlier.unclosed = is_loose.then(|| outcome.clone().map(|()| list.clone()));
        earlier.follows_table = matches!(syntax, Syntax::Table(_));
        earlier.is_answered |= before.answer.is_some();

        // Is it the answer's last part, a check, an example, or the answer?
        let end = self.check_end(syntax, &after, &mut list);
        let outcome = outcome.and(end.clone());
        let breaks_off = after.closing().first().is_some_and(|it| AND_SO_ON.is_match(&it.text));
        let may_be_check = opening.is_stray() || breaks_off && !before.starts_afresh();
        let is_check =
            is_read && end.is_ok() && may_be_check && earlier.is_checked_by(&list, breaks_off);
        // One loose move among words is an example, and `moves = []` a line of a program.
        let has_words_after = !after.closing().is_empty();
        let is_among_words = has_words_after || before.label.is_some();
        let is_example = match list.moves() {
            0 => outcome.is_ok() && has_words_after,
            1 => opening.is_stray() && is_among_words && !is_tail && !opening.may_be_one_more(),
            _ => false,
        };
        match joined.filter(S::is_solved) {
            Some(whole) => earlier.mark_parts(end.map(|()| Candidate::new(whole))),
            None if is_check => {}
            None if is_example && earlier.can_have_examples() => {
                earlier.pass_example(first, list.moves());
            }
            None => earlier.mark(outcome.map(|()| list)),
        }
        Ok(after)
    }

    /// The number of the step ahead, and the list that this shows it to go on from.
    fn step_and_earlier_part<S: Sink>(
        &self,
        syntax: &Syntax,
        is_loose: bool,
        earlier: &Earlier<S>,
    ) -> (Option<u64>, Option<Candidate<S>>) {
        if let Syntax::Table(table) = syntax {
            let step = table.first_step(self.source.ahead());
            return (step, earlier.table_continued_by(step));
        }
        let mut at = Cursor::new(self.source.line_start());
        let in_row = |at: &mut Cursor<'_>| (at.word() == b"|").then(|| row_number(at))?;
        let step = at.attempt(|at| step_number(at, false)).or_else(|| in_row(&mut at));
        let step = step.filter(|_| is_loose);
        (step, step.and_then(|step| earlier.continued_by(step)))
    }

    /// Refuses or doubts a list with no bracket to end it, if the next line may be part of it.
    fn check_end(&self, syntax: &Syntax, after: &Gap, list: &mut impl Sink) -> Result<(), String> {
        let is_one_more = |next: &Remark| {
            next.is_order() && (next.risk(&self.previous) >= Risk::Possible || next.tells_a_move())
        };
        let garbled = after.closing().iter().find(|it| it.garbles(&self.previous));
        match (syntax, garbled.or(after.closing().first())) {
            (Syntax::Json, Some(next)) if next.text.starts_with(b"{") => {
                weigh([next], &self.previous, list)
            }
            (Syntax::Enclosed | Syntax::Json, _) => Ok(()),
            (Syntax::Table(_), Some(row)) if list.moves() == 0 && row.is_like_a_row() => {
                Err(row.refusal())
            }
            (Syntax::Table(_), None) if list.moves() == 0 && after.next.is_none() => {
                Err(format!("line {}: the text ends in a table with no rows", self.source.line))
            }
            _ if after.check == Some(0) && garbled.is_none() => Ok(()),
            (_, Some(next)) if is_one_more(next) => Err(next.refusal()),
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
            let is_parted = !gap.remarks.is_empty() || gap.breaks.is_some() || gap.may_sum_up;
            let Some(next) = gap.next.as_ref().filter(|_| !is_whole && is_alike && !is_parted)
            else {
                return Ok((outcome, gap));
            };
            let read = self.read_moves(next, list);
            has_failed = read.is_err();
            outcome = outcome.and(read);
        }
    }
}
