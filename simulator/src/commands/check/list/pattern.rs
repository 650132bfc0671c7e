//! Moves as the matches of the user's own regular expression.

use regex::bytes::{Regex, RegexBuilder};

use super::grammar::Grammar;
use super::source::Source;
use super::types::{Frame, List, Player, Text};

/// Reads the value of `--pattern`.
pub fn parse(text: &str) -> Result<Regex, String> {
    let regex = RegexBuilder::new(text).multi_line(true).crlf(true).build();
    let regex = regex.map_err(|error| error.to_string())?;
    let has = |group| regex.capture_names().any(|name| name == Some(group));
    let refusal = r"a pattern needs groups named from and to, as in (?<from>\w) a (?<to>\w)";
    if has("from") && has("to") { Ok(regex) } else { Err(refusal.into()) }
}

pub fn read<P: Player>(
    pattern: &Regex,
    mut source: Source<'_>,
    grammar: &Grammar,
    fresh: &P,
) -> Result<List<P>, String> {
    let mut list = List::new(fresh, Frame::None);
    let is_empty = source.ahead().trim_ascii().is_empty();
    while let Some(found) = pattern.captures_at(&source.window, source.place) {
        let group = |name| found.name(name).map_or(&[][..], |group| group.as_bytes());
        let written = grammar.in_cells(group("disk"), group("from"), group("to"));
        let written = written.ok_or_else(|| Text::new(0, &found[0]).quoted);
        let span = found.get_match().range();
        source.advance(span.start - source.place)?;
        let line = source.found_move();
        let refusal = |text| format!("line {line}: cannot read the match {text}: try --peg-names");
        list.add(written.map_err(refusal)?, line);
        source.advance(span.len())?;
    }
    source.advance(source.ahead().len())?;
    if list.moves > 0 || is_empty { Ok(list) } else { Err("--pattern matches nothing".into()) }
}
