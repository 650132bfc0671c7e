//! Joining lines into lists. Text, a label, a fence, a header or a change of form ends a list.

use super::grammar::Grammar;
use super::json::{self, Node};
use super::line::{Item, Line, Moves};
use super::source::{Source, first_line, line_length};
use super::table::Table;
use super::types::{Form, Frame, List, Player, Text, Written};

/// The most brackets that may be open round a move.
const MAX_DEPTH: usize = 16;

/// Which list of a text is to be marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lists {
    OnlyOne,
    Last,
}

/// The list to be marked, played by a copy of `fresh`; or why there is none.
pub fn read<P: Player>(
    source: Source<'_>,
    grammar: &Grammar,
    lists: Lists,
    fresh: &P,
) -> Result<List<P>, String> {
    let mut reader = Reader { source, grammar, lists, fresh, list: None, state: State::default() };
    while !reader.source.ahead().is_empty() {
        reader.read_on()?;
    }
    if let (None, Some((line, error))) = (&reader.list, reader.state.broken_json) {
        return Err(format!("no moves found: line {line} begins JSON that is not valid: {error}"));
    }
    match (reader.list, reader.state.first_unread) {
        (Some(List { frame: Frame::OpenBracket, lines: Some([_, last]), .. }), _) => {
            Err(format!("line {last}: the list stops here, and its bracket is never closed"))
        }
        (Some(list), _) => Ok(list),
        (None, None) => Ok(List::new(fresh, Frame::None)),
        (None, Some(Text { line, quoted, .. })) => Err(format!(
            "no moves found: line {line} is {quoted}: if it is a move, name its pegs with \
             --peg-names or describe it with --pattern"
        )),
    }
}

struct Reader<'a, 'b, P> {
    source: Source<'b>,
    grammar: &'a Grammar,
    lists: Lists,
    fresh: &'a P,
    /// The latest list.
    list: Option<List<P>>,
    state: State,
}

#[derive(Default)]
struct State {
    /// The latest list's form, for as long as it may go on.
    form: Option<Form>,
    /// The brackets that are open.
    depth: usize,
    /// The table whose header is above, until its rows end, and whether no text has come since.
    table: Option<Table>,
    is_under_header: bool,
    latest_text: Option<Text>,
    /// The first text or board, to quote if there is no list.
    first_unread: Option<Text>,
    /// The line where broken JSON last began. What it has up to its error is not parsed again.
    broken_json: Option<(u64, serde_json::Error)>,
}

impl<P: Player> Reader<'_, '_, P> {
    /// Reads one line, or the JSON value or the rows of a table that begin with it.
    fn read_on(&mut self) -> Result<(), String> {
        let (text, line, grammar) = (self.source.ahead(), self.source.line, self.grammar);
        if let Some(rows) = self.state.table.and_then(|table| table.rows(text, grammar)) {
            return self.take_items(&rows);
        }
        let is_past =
            |(start, error): &(u64, serde_json::Error)| line + 1 >= start + error.line() as u64;
        if self.state.depth == 0 && self.state.broken_json.as_ref().is_none_or(is_past) {
            match json::probe(text) {
                Ok(()) => return self.read_json(),
                Err(Some(error)) => self.state.broken_json = Some((line, error)),
                Err(None) => {}
            }
        }
        let kind = grammar.line(text, self.state.depth);
        // `| # | Move |` is also a comment, and `source,destination` a move.
        let goes_on =
            self.state.form.is_some() && matches!(&kind, Line::Moves(it) if !it.items.is_empty());
        let header = if goes_on { None } else { Table::headed(text, grammar) };
        // A number alone is a count after a label, or before any move.
        let is_count = |moves: &Moves| {
            (moves.label > 0 || self.list.is_none()) && grammar.is_lone_number(text, moves)
        };
        match kind {
            _ if header.is_some() || grammar.fence.is_match(text) => {
                self.end_list();
                (self.state.table, self.state.is_under_header) = (header, header.is_some());
            }
            Line::Moves(moves) if !is_count(&moves) => return self.read_moves(moves),
            Line::Moves(_) | Line::Text => self.take_text(self.this_line()),
            Line::Board => {
                self.state.first_unread = self.state.first_unread.take().or(Some(self.this_line()))
            }
            Line::Blank => {}
        }
        self.source.advance(line_length(self.source.ahead()))
    }

    fn read_moves(&mut self, mut moves: Moves) -> Result<(), String> {
        // `moves = []` is an answer, where the start is the goal.
        let is_empty = matches!(moves.items[..], [(Item::Open, _), (Item::Close, _)]);
        if moves.label > 0 && (!is_empty || self.list.is_some()) {
            self.take_text(Text::new(self.source.line, &self.source.ahead()[..moves.label]));
        }
        self.take_items(&moves)?;
        while moves.goes_on {
            let more = self.grammar.moves(self.source.ahead(), 0, self.state.depth);
            let line = self.source.line;
            moves =
                more.ok_or(format!("line {line}: a long line turns into text: try --pattern"))?;
            self.take_items(&moves)?;
        }
        Ok(())
    }

    fn take_items(&mut self, moves: &Moves) -> Result<(), String> {
        let mut passed = 0;
        for &(item, place) in &moves.items {
            self.source.advance(place - passed)?;
            passed = place;
            match (item, self.state.depth) {
                (Item::Move(written), _) => self.add(written)?,
                (Item::Open, MAX_DEPTH) => {
                    let line = self.source.line;
                    return Err(format!(
                        "line {line}: brackets nest past the limit of {MAX_DEPTH}"
                    ));
                }
                (Item::Open, 0) => (self.state.form, self.state.depth) = (None, 1),
                (Item::Open, _) => self.state.depth += 1,
                (Item::Close, 1) => {
                    let list = self.list.as_mut().filter(|_| self.state.form.is_some());
                    list.into_iter().for_each(|list| list.frame = Frame::Brackets);
                    self.end_list();
                }
                (Item::Close, _) => self.state.depth -= 1,
            }
        }
        self.source.advance(moves.length - passed)
    }

    fn read_json(&mut self) -> Result<(), String> {
        let text = self.this_line();
        match json::read(&mut self.source, self.grammar, self.fresh)? {
            Node::Move(written) => self.add(written),
            Node::List { list, .. } => {
                self.end_list();
                self.begin(list?, text.line)
            }
            Node::Text(_) | Node::Other => {
                self.take_text(text);
                Ok(())
            }
        }
    }

    fn add(&mut self, written: Written) -> Result<(), String> {
        let line = self.source.found_move();
        if self.state.form != Some(written.form) {
            let frame = match written.form {
                _ if self.state.depth > 0 && self.state.form.is_none() => Frame::OpenBracket,
                Form::Cells if self.state.is_under_header => Frame::Header,
                _ => Frame::None,
            };
            self.begin(List::new(self.fresh, frame), line)?;
            (self.state.form, self.state.is_under_header) = (Some(written.form), false);
        }
        self.list.iter_mut().for_each(|list| list.add(written, line));
        Ok(())
    }

    /// Puts `list`, which starts on `line`, in the place of the one before.
    fn begin(&mut self, list: List<P>, line: u64) -> Result<(), String> {
        if let Some(earlier) = self.list.as_ref().filter(|_| self.lists == Lists::OnlyOne) {
            let cause = match &earlier.after {
                Some(Text { line, quoted, .. }) => format!(
                    "line {line}: {quoted} stands between two lists: begin a remark with \"# \","
                ),
                None if self.state.form.is_some() => format!("line {line}: the moves change form:"),
                None => format!("line {line}: a second list begins:"),
            };
            return Err(
                cause + " mark the last list with --last, or describe the moves with --pattern"
            );
        }
        let earlier = self.list.as_ref().and_then(|list| list.earlier.max(Some(list.moves)));
        self.list = Some(List { before: self.state.latest_text.clone(), earlier, ..list });
        Ok(())
    }

    fn end_list(&mut self) {
        self.state.table.take_if(|_| self.state.form == Some(Form::Cells));
        (self.state.form, self.state.depth, self.state.is_under_header) = (None, 0, false);
    }

    fn take_text(&mut self, text: Text) {
        self.end_list();
        if let Some(list) = &mut self.list {
            list.after.get_or_insert_with(|| text.clone());
        }
        self.state.first_unread.get_or_insert_with(|| text.clone());
        self.state.latest_text = Some(text);
    }

    fn this_line(&self) -> Text {
        Text::new(self.source.line, first_line(self.source.ahead()))
    }
}
