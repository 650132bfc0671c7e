//! Joining lines into lists. Text, a label, a fence, a header or a change of form ends a list.

use std::mem;

use super::found::{Frame, List, Player, Text};
use super::json::{self, Probe, Value};
use super::line::{self, Line, Moves};
use super::pegs::PegNames;
use super::source::{Source, first_line, line_length};
use super::table::Table;
use super::written::{Form, Written};

/// The most brackets that may be open round a move.
const MAX_DEPTH: usize = 16;

/// What to do with a text that has several lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lists {
    OnlyOne,
    Last,
}

/// The list to be marked, played by a copy of `fresh`; or why there is none.
pub fn read<P: Player>(
    source: Source<'_>,
    names: &PegNames,
    lists: Lists,
    fresh: &P,
) -> Result<List<P>, String> {
    if source.ahead().starts_with(b"\0") || source.ahead().get(1) == Some(&0) {
        return Err("line 1: the text is neither UTF-8 nor UTF-16 with a byte-order mark".into());
    }
    let mut reader = Reader {
        source,
        names,
        lists,
        fresh,
        list: None,
        form: None,
        next_frame: Frame::None,
        depth: 0,
        table: None,
        latest_text: None,
        first_unread: None,
        broken_json_until: 0,
    };
    while !reader.source.ahead().is_empty() {
        reader.read_on()?;
    }
    reader.finish()
}

struct Reader<'a, 'b, P> {
    source: Source<'b>,
    names: &'a PegNames,
    lists: Lists,
    fresh: &'a P,
    /// The latest list, and its form for as long as it may go on.
    list: Option<List<P>>,
    form: Option<Form>,
    /// The header or bracket that stands right before the next move.
    next_frame: Frame,
    /// The brackets that are open.
    depth: usize,
    /// The table whose header is above, until its rows end.
    table: Option<Table>,
    latest_text: Option<Text>,
    /// The first text or board, to quote if there is no list.
    first_unread: Option<Text>,
    /// The first line that may begin JSON again.
    broken_json_until: u64,
}

impl<P: Player> Reader<'_, '_, P> {
    /// Reads one line, or the JSON value or the rows of a table that begin with it.
    fn read_on(&mut self) -> Result<(), String> {
        let text = self.source.ahead();
        if line::is_fence(text) {
            self.end_list();
            (self.depth, self.table) = (0, None);
            return self.skip_line();
        }
        if let Some(rows) = self.table.and_then(|table| table.rows(text, self.names)) {
            return self.take_moves(&rows);
        }
        if self.depth == 0 && self.source.line() >= self.broken_json_until {
            match json::probe(text) {
                Probe::Json => return self.read_json(),
                Probe::Other { broken_lines } => {
                    self.broken_json_until = self.source.line() + broken_lines;
                }
            }
        }
        let kind = line::kind(text, self.depth, self.names);
        if let Some(table) = self.header(&kind) {
            self.end_list();
            (self.depth, self.table, self.next_frame) = (0, Some(table), Frame::Header);
            return self.skip_line();
        }
        match kind {
            Line::Moves(moves) if !self.is_count(&moves) => return self.read_moves(moves),
            Line::Moves(_) | Line::Text => self.take_text(self.this_line()),
            Line::Board if self.first_unread.is_none() => {
                self.first_unread = Some(self.this_line())
            }
            Line::Board | Line::Blank => {}
        }
        self.skip_line()
    }

    /// The table that this line is the header of. `| # | Move |` would otherwise be a comment, and
    /// `source,destination` a move, which it still is above more moves like it.
    fn header(&self, kind: &Line) -> Option<Table> {
        let text = self.source.ahead();
        match kind {
            Line::Moves(line) if line.moves.len() == 1 && self.form.is_none() => {
                Table::headed(text, self.names).filter(|it| !it.has_named_pegs(text, self.names))
            }
            Line::Moves(line) if !line.moves.is_empty() => None,
            _ => Table::headed(text, self.names),
        }
    }

    /// Whether the line's one move is a number alone that counts the moves, as in `Total: 31`.
    fn is_count(&self, line: &Moves) -> bool {
        matches!(line.moves[..], [(Written { form: Form::Digits, .. }, _)])
            && (line.label.is_some() || self.list.is_none())
            && !line::next_move_is_digits(&self.source.ahead()[line.length..], self.names)
    }

    fn read_moves(&mut self, mut line: Moves) -> Result<(), String> {
        // `moves = []` is an answer, where the start is the goal.
        let is_empty_list = line.moves.is_empty() && line.depth == 0;
        if let Some(length) = line.label.filter(|_| !is_empty_list || self.list.is_some()) {
            self.take_text(Text::new(self.source.line(), &self.source.ahead()[..length]));
        }
        self.take_moves(&line)?;
        while line.goes_on {
            line =
                line::more_moves(self.source.ahead(), self.depth, self.names).ok_or_else(|| {
                    let line = self.source.line();
                    format!("line {line}: a long line of moves turns into text: try --pattern")
                })?;
            self.take_moves(&line)?;
        }
        Ok(())
    }

    fn take_moves(&mut self, line: &Moves) -> Result<(), String> {
        if line.deepest > MAX_DEPTH {
            let line = self.source.line();
            return Err(format!(
                "line {line}: brackets nest more than {MAX_DEPTH} deep, the limit"
            ));
        }
        if line.opens {
            self.end_list();
            self.next_frame = Frame::OpenBracket;
        }
        let mut passed = 0;
        for &(written, place) in &line.moves {
            self.source.advance(place - mem::replace(&mut passed, place))?;
            self.add(written)?;
        }
        if line.deepest > 0 && line.depth == 0 {
            self.close_brackets();
        }
        self.depth = line.depth;
        self.source.advance(line.length - passed)
    }

    fn read_json(&mut self) -> Result<(), String> {
        let text = self.this_line();
        match json::read(&mut self.source, self.names, self.fresh)? {
            Value::Move(written) => self.add(written)?,
            Value::List(list) => {
                self.end_list();
                self.begin(list, text.line)?;
            }
            Value::Other => self.take_text(text),
        }
        Ok(())
    }

    fn add(&mut self, written: Written) -> Result<(), String> {
        let line = self.source.found_move();
        if !self.form.is_some_and(|form| form.goes_with(written.form)) {
            let frame = mem::take(&mut self.next_frame);
            let is_own = frame != Frame::Header || written.form == Form::Cells;
            self.begin(List::new(self.fresh, if is_own { frame } else { Frame::None }), line)?;
            self.form = Some(written.form);
        }
        if let Some(list) = &mut self.list {
            list.add(written, line);
        }
        Ok(())
    }

    /// Puts `list`, which starts on `line`, in the place of the one before.
    fn begin(&mut self, mut list: List<P>, line: u64) -> Result<(), String> {
        if let Some(earlier) = &self.list {
            if self.lists == Lists::OnlyOne {
                return Err(second_list(line, earlier.after.as_ref(), self.form.is_some()));
            }
            list.longest_earlier = earlier.longest_earlier.max(Some(earlier.moves));
        }
        list.before.clone_from(&self.latest_text);
        self.list = Some(list);
        Ok(())
    }

    fn close_brackets(&mut self) {
        if let Some(list) = self.list.as_mut().filter(|_| self.form.is_some())
            && list.frame == Frame::OpenBracket
        {
            list.frame = Frame::Brackets;
        }
        self.end_list();
    }

    fn end_list(&mut self) {
        if self.form.take() == Some(Form::Cells) {
            self.table = None;
        }
        self.next_frame = Frame::None;
    }

    fn take_text(&mut self, text: Text) {
        self.end_list();
        self.depth = 0;
        if let Some(list) = &mut self.list {
            list.after.get_or_insert_with(|| text.clone());
        }
        self.first_unread.get_or_insert_with(|| text.clone());
        self.latest_text = Some(text);
    }

    fn this_line(&self) -> Text {
        Text::new(self.source.line(), first_line(self.source.ahead()))
    }

    fn skip_line(&mut self) -> Result<(), String> {
        self.source.advance(line_length(self.source.ahead()))
    }

    fn finish(self) -> Result<List<P>, String> {
        match (self.list, self.first_unread) {
            (Some(List { frame: Frame::OpenBracket, after: Some(text), .. }), _) => Err(format!(
                "line {}: cannot read {text}, inside a list's brackets: mend it, or describe the \
                 moves with --pattern",
                text.line
            )),
            (Some(List { frame: Frame::OpenBracket, lines: Some([line, _]), .. }), _) => {
                Err(format!("line {line}: the bracket before this move is never closed"))
            }
            (Some(list), _) => Ok(list),
            (None, None) => Ok(List::new(self.fresh, Frame::None)),
            (None, Some(text)) => Err(format!(
                "no moves found: line {} is {text}: if it is a move, name its pegs with \
                 --peg-names or describe it with --pattern",
                text.line
            )),
        }
    }
}

fn second_list(line: u64, between: Option<&Text>, is_new_form: bool) -> String {
    let ways_out = "mark the last list with --last, or describe the moves with --pattern";
    match between {
        Some(text) => format!(
            "line {}: {text} stands between two lists of moves: begin a remark with \"# \", \
             {ways_out}",
            text.line
        ),
        None if is_new_form => format!("line {line}: the moves change their form: {ways_out}"),
        None => format!("line {line}: a second list begins: {ways_out}"),
    }
}
