//! What a table's headings, and a JSON object's keys, are called.

use super::moves::DISK_NOUNS;
use super::pegs::PEG_NOUNS;

/// The names of each column. Of two that a table has, the earlier one counts.
pub const DISK: &[&str] = DISK_NOUNS;
pub const FROM: &[&str] = &["from", "source", "src", "origin", "start"];
pub const TO: &[&str] = &["to", "destination", "target", "dest", "dst", "end"];
/// A whole move, such as `A->C`, or its number.
pub const MOVE: &[&str] = &["move", "action"];

/// The name in a heading such as `From`, `from_peg` or `**Disk no.**`, if it is one of those above.
pub fn name(heading: &[u8]) -> Option<&'static str> {
    let letters = heading.iter().filter(|byte| !b" \t_-.#*`\"".contains(byte));
    let letters: String = letters.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    let is_qualifier = |word: &str| {
        PEG_NOUNS.contains(&word) || ["", "id", "no", "number", "size", "moved"].contains(&word)
    };
    [DISK, FROM, TO, MOVE].into_iter().flatten().copied().find(|name| {
        letters.strip_prefix(name).or(letters.strip_suffix(name)).is_some_and(is_qualifier)
    })
}
