//! What `hanoi check` says of a list.

use std::fmt::Display;
use std::io::{self, Write};

use hanoi_core::{Distance, Position};

use super::referee::{Referee, Waste};

#[derive(Debug)]
pub struct Verdict<'a> {
    pub referee: Referee<'a>,
    pub goal: Position,
    /// All the moves in the list, played or not.
    pub moves: u64,
    pub minimum: Option<Distance>,
}

impl Verdict<'_> {
    /// A list with an illegal move solves nothing, wherever the board stood by then.
    pub fn is_solved(&self) -> bool {
        self.referee.illegal.is_none() && self.referee.position == self.goal
    }

    fn exact_minimum(&self) -> Option<u64> {
        self.minimum.and_then(Distance::exact)
    }

    fn is_shortest(&self) -> Option<bool> {
        if !self.is_solved() {
            return Some(false);
        }
        self.exact_minimum().map(|minimum| minimum == self.moves)
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let first_illegal = self.referee.illegal.as_ref().map(|(entry, _)| entry.number);
        let first_wasted = match self.referee.waste {
            Waste::First(entry) => Some(entry.number),
            _ => None,
        };
        writeln!(
            out,
            r#"{{"legal":{},"solved":{},"shortest":{},"moves":{},"minimum":{},"first_illegal":{},"first_wasted":{}}}"#,
            first_illegal.is_none(),
            self.is_solved(),
            or_null(self.is_shortest()),
            self.moves,
            or_null(self.exact_minimum()),
            or_null(first_illegal),
            or_null(first_wasted),
        )
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Referee { position, played, illegal, waste, .. } = &self.referee;
        match illegal {
            None => writeln!(out, "legal: yes"),
            Some((entry, reason)) => writeln!(out, "legal: no, {entry} is illegal: {reason}"),
        }?;
        match illegal {
            _ if self.is_solved() => writeln!(out, "solved: yes"),
            None => writeln!(out, "solved: no, the board ends at {position}"),
            Some(_) => writeln!(out, "solved: no, play stops at {position}"),
        }?;
        let shortest = self.is_shortest().map_or("not known", |it| if it { "yes" } else { "no" });
        writeln!(out, "shortest: {shortest}\nmoves: {}", self.moves)?;
        match self.minimum {
            Some(minimum) => writeln!(out, "minimum: {minimum}"),
            None => writeln!(out, "minimum: not known"),
        }?;
        let first_wasted = match *waste {
            Waste::NoneUpTo { cleared } if cleared == *played => "none".to_owned(),
            Waste::NoneUpTo { cleared } => format!("not known, none up to move {cleared}"),
            Waste::First(entry) => entry.to_string(),
            Waste::Between(first, last) => format!("not known, one of moves {first} to {last}"),
            Waste::Unknown => "not known".to_owned(),
        };
        writeln!(out, "first wasted: {first_wasted}")
    }
}

fn or_null(value: Option<impl Display>) -> String {
    value.map_or_else(|| "null".to_owned(), |value| value.to_string())
}
