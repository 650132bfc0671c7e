//! A text as lists of moves, with remarks round them.

use super::items::{Item, Items};
use super::json;
use super::line::{Line, Syntax, classify};
use super::pegs::Notation;
use super::remark::{ANNOUNCES, Remark, Risk};
use super::source::Source;
use super::tokens::Cursor;
use super::written::{Form, Sink};

pub struct Reader<'a> {
    source: Source<'a>,
    notation: Notation,
    /// The start of the latest line of moves.
    previous: Vec<u8>,
}

/// All that stands between some moves and the next. [`Source`] limits its length.
#[derive(Default)]
struct Gap {
    remarks: Vec<Remark>,
    /// How many of those come before the first fence or heading, and before the last.
    breaks: Option<(usize, usize)>,
    /// The first line with a board on it.
    board: Option<u64>,
    /// The words in front of the next moves, on their line.
    label: Option<Remark>,
    /// `None` at the end of the text.
    next: Option<Syntax>,
}

impl Gap {
    /// The remarks that no fence or heading parts from the moves before.
    fn closing(&self) -> &[Remark] {
        &self.remarks[..self.breaks.map_or(self.remarks.len(), |(first, _)| first)]
    }

    /// Those that none parts from the moves after.
    fn opening(&self) -> &[Remark] {
        &self.remarks[self.breaks.map_or(0, |(_, last)| last)..]
    }

    fn is_before_loose_moves(&self) -> bool {
        matches!(self.next, Some(Syntax::Loose | Syntax::Doubtful))
    }

    /// For a text that is all gap: only an empty one is an empty list.
    fn require_empty(&self) -> Result<(), String> {
        let riskiest = self.remarks.iter().rev().max_by_key(|remark| remark.risk(&[]));
        let board = self.board.map(|line| format!("line {line} is a position, and not a move"));
        let cause = riskiest.map(Remark::refusal).or(board);
        cause.map_or(Ok(()), |cause| Err(format!("no moves found: {cause}")))
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>, notation: Notation) -> Self {
        Self { source, notation, previous: Vec::new() }
    }

    /// The text is one list, with perhaps a title before it and closing words after. Returns notes.
    pub fn read_all(mut self, sink: &mut impl Sink) -> Result<Vec<String>, String> {
        let title = self.skip_to_moves()?;
        let Some(syntax) = &title.next else { return title.require_empty().map(|()| Vec::new()) };
        let (first, is_table) =
            (self.source.line_start().to_vec(), matches!(syntax, Syntax::Table(_)));
        if let Some(remark) =
            title.remarks.iter().find(|it| !is_table && it.risk(&first) == Risk::Likely)
        {
            return Err(remark.refusal());
        }
        // A bracket or a header shows where a list begins, and a loose move does not.
        if title.is_before_loose_moves() {
            weigh(title.opening().iter().chain(&title.label), &first, sink)?;
        }
        self.read_moves(syntax, sink)?;
        let closing = loop {
            let gap = self.skip_to_moves()?;
            let Some(syntax) = &gap.next else { break gap.remarks };
            let label = gap.label.iter().filter(|it| it.risk(&[]) > Risk::None);
            if let Some(remark) = gap.remarks.iter().chain(label).next() {
                return Err(remark.refusal());
            }
            let (line, before) = (self.source.line, sink.moves());
            self.read_moves(syntax, sink)?;
            if gap.breaks.is_some() || !gap.is_before_loose_moves() && sink.moves() > before + 1 {
                sink.doubt(format!(
                    "line {line}: a second list may begin here: --last marks only the last"
                ));
            }
        };

        // One more move would undo a solution, so here even a possible one is refused.
        let moves = sink.moves();

        let is_unsafe = |it: &&Remark| {
            it.risk(&self.previous) > Risk::None || it.is_only_values() && it.count() != Some(moves)
        };
        if let Some(remark) = closing.iter().find(is_unsafe) {
            return Err(remark.refusal());
        }
        let note = |remark: &Remark| match remark.count() {
            Some(count) => format!("the list begins with a count of {count} but has {moves} moves"),
            None => format!(
                "skipped line {} ({:?}) and all before the first move",
                remark.line,
                remark.excerpt()
            ),
        };
        let skipped = title.remarks.iter().find(|it| it.count().is_none());
        Ok(skipped
            .into_iter()
            .chain(title.remarks.last().filter(|it| it.count().is_some_and(|count| count != moves)))
            .map(note)
            .collect())
    }

    /// Reads every list, and keeps the last. If that cannot be read, no earlier one takes its place.
    pub fn read_last<S: Sink>(mut self, blank: &S) -> Result<S, String> {
        let (mut before, mut last, mut follows_loose_moves) = (self.skip_to_moves()?, None, false);
        while let Some(syntax) = &before.next {
            let (mut list, first) = (blank.clone(), self.source.line_start().to_vec());
            let is_loose = before.is_before_loose_moves();
            let lead = before.label.as_ref().or(before.remarks.last());
            let is_announced = lead.is_some_and(|it| ANNOUNCES.is_match(&it.text));
            if let Some(remark) = lead.filter(|_| {
                follows_loose_moves && is_loose && !is_announced && before.breaks.is_none()
            }) {
                list.doubt(format!(
                    "line {}: the list may go on across {:?}",
                    remark.line,
                    remark.excerpt()
                ));
            }
            let (mut outcome, after) = self.read_list(syntax, &mut list)?;
            if is_loose {
                outcome = outcome.and(weigh(before.opening().last(), &first, &mut list));
            }
            if is_loose || matches!(syntax, Syntax::Table(_)) {
                outcome = outcome.and(weigh(after.closing().first(), &self.previous, &mut list));
            }
            // One loose move among words is an example, and `moves = []` a line of a program.
            let has_words_after = !after.closing().is_empty();
            let is_example = match list.moves() {
                0 => outcome.is_ok() && has_words_after,
                1 => is_loose && !is_announced && (has_words_after || before.label.is_some()),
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
        let is_whole = matches!(syntax, Syntax::Enclosed | Syntax::Json)
            && list.moves() != 1
            && outcome.is_ok();
        let mut has_failed = outcome.is_err();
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

    /// Goes on to the next moves, past their label.
    fn skip_to_moves(&mut self) -> Result<Gap, String> {
        let mut gap = Gap::default();
        while !self.source.ahead().is_empty() {
            match classify(self.source.ahead(), &self.previous, &self.notation) {
                Line::Blank => {}
                Line::Board => gap.board = gap.board.or(Some(self.source.line)),
                Line::Break => {
                    let here = gap.remarks.len();
                    gap.breaks.get_or_insert((here, here)).1 = here;
                    self.notation.columns.clear();
                }
                Line::Remark => {
                    gap.remarks.push(self.source.remark());
                    self.notation.columns.clear();
                }
                Line::Moves(label, syntax) => {
                    let text = &self.source.ahead()[..label];
                    gap.label =
                        (label > 0).then(|| Remark { line: self.source.line, text: text.into() });
                    gap.next = Some(syntax);
                    self.source.advance(label)?;
                    break;
                }
            }
            self.source.skip_line()?;
        }
        Ok(gap)
    }

    /// Reads a line of moves, or a whole list that marks its own end.
    fn read_moves(&mut self, syntax: &Syntax, sink: &mut impl Sink) -> Result<(), String> {
        let start = self.source.line;
        self.source.line_start().clone_into(&mut self.previous);
        match syntax {
            Syntax::Json => return json::read(&mut self.source, &self.notation, sink).map(drop),
            Syntax::Table(table) => {
                return table.read(&mut self.source, &mut self.notation, &mut self.previous, sink);
            }
            Syntax::Doubtful => sink.doubt(format!(
                "line {start}: this may be a move or a title: leave only the moves"
            )),
            Syntax::Loose | Syntax::Enclosed => {}
        }
        let mut items = Items::default();
        loop {
            let (text, form, depth) = (self.source.ahead(), items.form, items.depth);
            let mut at = Cursor::new(text);
            let item = items
                .next(&self.notation, &mut at)
                .ok_or_else(|| self.source.remark().refusal())?;
            let length = text.len() - at.text.len();
            match item {
                Item::Move(written) => {
                    if form == Some(Form::Explicit)
                        && matches!(written.form, Form::Round | Form::Square)
                    {
                        let line = self.source.line;
                        sink.doubt(format!("line {line}: the brackets may repeat the move before: describe the moves with --pattern"));
                    }
                    self.source.give(written, sink);
                }
                Item::End if depth > 0 => {
                    return Err(format!(
                        "line {start}: a bracket is never closed: is the list cut short?"
                    ));
                }
                Item::LineEnd | Item::End if depth == 0 => return self.source.skip_line(),
                _ => {}
            }
            self.source.advance(length)?;
            if *syntax == Syntax::Enclosed && depth > 0 && items.depth == 0 {
                return Ok(());
            }
        }
    }
}

/// Refuses or doubts the line of `moves` that these remarks stand beside.
fn weigh<'r>(
    remarks: impl IntoIterator<Item = &'r Remark>,
    moves: &[u8],
    sink: &mut impl Sink,
) -> Result<(), String> {
    for remark in remarks {
        match remark.risk(moves) {
            Risk::Likely => return Err(remark.refusal()),
            Risk::Possible => sink.doubt(remark.refusal()),
            Risk::None => {}
        }
    }
    Ok(())
}
