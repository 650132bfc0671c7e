//! For `--last`: what the text so far leaves to the next list, and which list is the last.

use super::candidate::Candidate;
use super::cues::ANNOUNCES;
use super::gap::Gap;
use super::remark::{Remark, shape};
use super::tokens::Token;
use super::written::{Doubt, Sink};

/// After a list, closing words may tell of two moves. More, or two in a row, are another list.
const MOST_MOVES_TOLD: usize = 2;
/// A list in brackets or a table is seldom followed by a better one in prose, and often explained.
const MOST_MOVES_EXPLAINED: usize = 4;

type Reading<S> = Result<Candidate<S>, String>;

pub struct Earlier<S> {
    /// The list to mark if no other follows.
    last: Option<Reading<S>>,
    since: SinceLast,
    /// The list just before, if it was loose moves: later ones may be the rest of it.
    pub unclosed: Option<Reading<S>>,
    /// Whether the list just before was a table, which a row that is no move may have broken.
    pub follows_table: bool,
    /// The latest loose lists, taken as the parts of one.
    pub parts: Option<S>,
    /// Whether any line has said "Answer:".
    pub is_answered: bool,
}

/// What the text has done since the last list.
#[derive(Default)]
struct SinceLast {
    /// The lines with a move that was not marked.
    moves_told: Vec<u64>,
    is_checking: bool,
    has_retracted: bool,
    /// The list was in brackets or a table.
    is_formal: bool,
    /// The list was in parts, so one more move is one more part.
    is_in_parts: bool,
}

impl<S: Sink> Earlier<S> {
    pub fn new() -> Self {
        let since = SinceLast::default();
        Self {
            last: None,
            since,
            unclosed: None,
            follows_table: false,
            parts: None,
            is_answered: false,
        }
    }

    pub fn into_last(self) -> Option<Result<S, String>> {
        self.last.map(|last| last.map(|list| list.alone))
    }

    pub fn mark(&mut self, list: Reading<S>) {
        self.last = Some(list);
        self.since = SinceLast { is_formal: self.unclosed.is_none(), ..SinceLast::default() };
    }

    pub fn mark_parts(&mut self, whole: Reading<S>) {
        self.mark(whole);
        self.since.is_in_parts = true;
    }

    /// Step numbers show that a list goes on past some words, and that no move is among them.
    pub fn continued_by(&self, step: u64) -> Option<Candidate<S>> {
        self.unclosed.as_ref()?.as_ref().ok().filter(|list| step == list.moves() + 1).cloned()
    }

    /// The same for a table under a header of its own.
    pub fn table_continued_by(&self, step: Option<u64>) -> Option<Candidate<S>> {
        let last = self.last.as_ref()?.as_ref().ok()?;
        (step == Some(last.moves() + 1)).then(|| last.clone())
    }

    /// Refuses or doubts loose moves that nothing announces, if they may belong to a list above.
    pub fn check_stray(&self, line: u64, list: &mut impl Sink) -> Result<(), String> {
        let refusal = format!(
            "line {line}: these moves may belong with those before: put \"Answer:\" where the list \
             begins, and number its steps throughout"
        );
        let follows_loose = self.unclosed.is_some();
        // Once the answer has begun, not even a whole solution shows a fresh start.
        if follows_loose && self.is_answered && list.moves() > 1 {
            return Err(refusal);
        }
        if follows_loose
            || self.follows_table
            || (list.moves() == 1 || list.played() == 0) && self.last.is_some()
        {
            list.doubt(Doubt::Other, refusal);
        }
        Ok(())
    }

    /// Whether `list` only goes through the last one again, or through its start if it `breaks_off`.
    pub fn is_checked_by(&self, list: &Candidate<S>, breaks_off: bool) -> bool {
        let Some(Ok(last)) = &self.last else { return false };
        let is_repeat = list.repeats(last) && (breaks_off || list.moves() == last.moves());
        is_repeat && self.since.is_checking && !self.since.has_retracted
    }

    /// Whether the last list is long enough to have this step, or there is none to show.
    pub fn has_step(&self, step: u64) -> bool {
        !matches!(&self.last, Some(Ok(last)) if last.moves() < step)
    }

    /// A lone move has none: the next lone move is likelier the rest of its list.
    pub fn can_have_examples(&self) -> bool {
        match &self.last {
            Some(Ok(last)) => last.moves() > 1 && !self.since.is_in_parts,
            last => last.is_some(),
        }
    }

    pub fn pass_example(&mut self, line: &Remark, moves: u64) {
        if moves > 0 {
            self.pass_move(line);
        }
    }

    /// Goes past the words after a list. A draft does not stand in for an answer that cannot be read.
    pub fn pass(&mut self, gap: &Gap) {
        if let Some(Ok(list)) = &self.last
            && let Err(refusal) = gap.check_answer(list.moves())
        {
            self.last = Some(Err(refusal));
        }
        for place in 0..=gap.remarks.len() {
            let remark = gap.remarks.get(place);
            let ends_check = remark.is_some_and(|it| ANNOUNCES.is_match(&it.text));
            self.since.is_checking =
                gap.check == Some(place) || self.since.is_checking && !ends_check;
            self.since.has_retracted |= gap.retraction == Some(place);
            let Some(remark) = remark else { break };
            let begins_a_move = remark.is_order() || shape(&remark.text).contains(&Token::Arrow);
            if remark.tells_a_move()
                || remark.mentions().make_a_list()
                || self.since.has_retracted && begins_a_move
            {
                self.pass_move(remark);
            }
        }
    }

    fn pass_move(&mut self, remark: &Remark) {
        let SinceLast { moves_told, is_checking, has_retracted, is_formal, .. } = &mut self.since;
        let Some(Ok(last)) = &self.last else { return };
        let is_whole_list = remark.mentions().make_a_list();
        if *is_checking && !*has_retracted && !is_whole_list {
            return;
        }
        let is_in_a_row = moves_told.last() == Some(&(remark.line - 1));
        moves_told.push(remark.line);
        let is_list = match is_formal {
            true => moves_told.len() > MOST_MOVES_EXPLAINED,
            false => is_in_a_row || moves_told.len() > MOST_MOVES_TOLD,
        };
        let is_as_long = moves_told.len() as u64 >= last.moves();
        if *has_retracted || is_list || is_as_long || is_whole_list {
            let (line, text) = (remark.line, remark.excerpt());
            self.last = Some(Err(format!(
                "line {line}: {text:?} may be part of a later list, which cannot be read: try --pattern"
            )));
        }
    }
}
