//! Moves as the matches of the user's own regular expression.

use regex::bytes::{Regex, RegexBuilder};

use super::found::{Frame, List, Player, Text};
use super::moves::in_cells;
use super::pegs::PegNames;
use super::source::Source;

/// Reads the value of `--pattern`.
pub fn parse(text: &str) -> Result<Regex, String> {
    let regex = RegexBuilder::new(text)
        .multi_line(true)
        .crlf(true)
        .build()
        .map_err(|error| error.to_string())?;
    let has = |group| regex.capture_names().any(|name| name == Some(group));
    if !has("from") || !has("to") {
        return Err(
            r"a pattern needs groups named from and to, as in (?<from>\w) a (?<to>\w)".into()
        );
    }
    Ok(regex)
}

pub fn read<P: Player>(
    pattern: &Regex,
    mut source: Source<'_>,
    names: &PegNames,
    fresh: &P,
) -> Result<List<P>, String> {
    let mut list = List::new(fresh, Frame::None);
    let is_empty = source.ahead().trim_ascii().is_empty();
    loop {
        let (text, place) = source.around();
        let Some(found) = pattern.captures_at(text, place) else { break };
        let group = |name| found.name(name).map_or(&[][..], |group| group.as_bytes());
        let written = in_cells(group("disk"), group("from"), group("to"), names);
        let written = written.ok_or_else(|| Text::new(0, &found[0]));
        let span = found.get_match().range();
        source.advance(span.start - place)?;
        let line = source.found_move();
        let written = written.map_err(|text| {
            format!(
                "line {line}: cannot read the match {text}: if the pegs have other names, give \
                 them with --peg-names"
            )
        })?;
        list.add(written, line);
        source.advance(span.len())?;
    }
    source.advance(source.ahead().len())?;
    if list.moves > 0 || is_empty { Ok(list) } else { Err("--pattern matches nothing".into()) }
}
