//! The list of moves in a JSON value of any shape, found as it streams past.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::{fmt, io};

use itertools::Itertools;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::board::is_board;
use super::found::{Frame, List, Player};
use super::headings::{self, DISK, FROM, MOVE, TO};
use super::line::moves_in;
use super::moves::{in_cells, with_disk};
use super::pegs::PegNames;
use super::source::{Source, first_line};
use super::tokens::Cursor;
use super::written::Written;

/// JSON is told from brackets round numbers by a string within this many bytes of its start.
const FIRST_STRING: usize = 256;
/// An array with more entries is neither one move nor a pile of disks.
const SHORT: usize = 64;

/// Whether a line begins a JSON value.
pub enum Probe {
    Json,
    /// It does not. The first so many lines are broken JSON, and not worth another look.
    Other {
        broken_lines: u64,
    },
}

/// Looks for a value with a string in it, which ends a line or runs past the end of `text`. Arrays
/// of numbers are left to the grammar, which also takes a last comma, a million moves on.
pub fn probe(text: &[u8]) -> Probe {
    let has_string = |text: &[u8]| text.iter().take(FIRST_STRING).any(|&byte| byte == b'"');
    let start = text.iter().find(|byte| !b" \t".contains(byte));
    if !matches!(start, Some(b'[' | b'{')) || !has_string(text) {
        return Probe::Other { broken_lines: 0 };
    }
    let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    let result = values.next();
    let (value, rest) = text.split_at(values.byte_offset());
    match result {
        Some(Ok(_)) if has_string(value) && first_line(rest).trim_ascii().is_empty() => Probe::Json,
        Some(Err(error)) if error.is_eof() => Probe::Json,
        Some(Err(error)) => Probe::Other { broken_lines: error.line().saturating_sub(1) as u64 },
        _ => Probe::Other { broken_lines: 0 },
    }
}

/// What a whole value holds.
pub enum Value<P> {
    List(List<P>),
    /// One move, as each line of JSON Lines is.
    Move(Written),
    Other,
}

/// Reads the value that `source` is at.
pub fn read<P: Player>(
    source: &mut Source<'_>,
    names: &PegNames,
    fresh: &P,
) -> Result<Value<P>, String> {
    let line = source.line();
    let walk = &Walk { source: RefCell::new(source), names, fresh };
    let node = walk.deserialize(&mut serde_json::Deserializer::from_reader(walk));
    let node = node.map_err(|error| match error {
        _ if error.is_io() => io::Error::from(error).to_string(),
        _ => format!("line {line}: is the JSON that starts here cut short? {error}"),
    })?;
    Ok(match (walk.only_move(&node), node) {
        (Some(written), _) => Value::Move(written),
        (None, Node::List(found)) => Value::List(found.list?),
        (None, _) => Value::Other,
    })
}

/// What a value inside another turned out to be.
enum Node<P> {
    /// A scalar or a short array, as the grammar would have it.
    Text(String),
    Move(Written),
    List(Found<P>),
    Other,
}

struct Found<P> {
    /// Or why it cannot be read, which matters only if it is the list to be marked.
    list: Result<List<P>, String>,
    is_under_moves: bool,
}

struct Walk<'a, 'b, P> {
    source: RefCell<&'a mut Source<'b>>,
    names: &'a PegNames,
    fresh: &'a P,
}

impl<P> io::Read for &Walk<'_, '_, P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut source = self.source.borrow_mut();
        let length = source.ahead().read(buffer)?;
        source.advance(length).map(|()| length).map_err(io::Error::other)
    }
}

impl<P: Player> Walk<'_, '_, P> {
    fn moves(&self, node: &Node<P>) -> Vec<Written> {
        match node {
            Node::Text(text) => moves_in(text.as_bytes(), self.names).unwrap_or_default(),
            Node::Move(written) => vec![*written],
            Node::List(_) | Node::Other => Vec::new(),
        }
    }

    fn only_move(&self, node: &Node<P>) -> Option<Written> {
        self.moves(node).into_iter().exactly_one().ok()
    }

    fn new_list(&self) -> List<P> {
        List::new(self.fresh, Frame::Brackets)
    }

    fn add(&self, list: &mut List<P>, moves: Vec<Written>) {
        for written in moves {
            list.add(written, self.source.borrow_mut().found_move());
        }
    }

    fn refusal(&self, what: &str) -> Result<List<P>, String> {
        let line = self.source.borrow().line();
        Err(format!(
            "line {line}: the JSON has {what}: mend it, or describe the moves with --pattern"
        ))
    }

    /// The list that an object has under `key`. A string of several moves is a list too, and under
    /// `"moves"` anything must be, except a count.
    fn list_under(&self, key: &str, node: Node<P>) -> Option<Found<P>> {
        let is_under_moves = key.trim().eq_ignore_ascii_case("moves");
        let moves = self.moves(&node);
        let list = match node {
            Node::List(found) if !is_under_moves => return Some(found),
            Node::List(found) => found.list,
            _ if !is_under_moves && moves.len() < 2 => return None,
            Node::Text(text) if text.parse::<u64>().is_ok() => return None,
            Node::Text(text) if text == "[]" => Ok(self.new_list()),
            _ if moves.is_empty() => self.refusal("\"moves\" that cannot be read"),
            _ => {
                let mut list = self.new_list();
                self.add(&mut list, moves);
                Ok(list)
            }
        };
        Some(Found { list, is_under_moves })
    }

    /// Of several lists, the one to be marked is under `"moves"`.
    fn better(&self, best: Option<Found<P>>, next: Found<P>) -> Found<P> {
        let Some(best) = best else { return next };
        match best.is_under_moves.cmp(&next.is_under_moves) {
            Ordering::Greater => best,
            Ordering::Less => next,
            Ordering::Equal => Found { list: self.refusal("two lists of moves"), ..best },
        }
    }
}

impl<'de, P: Player> DeserializeSeed<'de> for &Walk<'_, '_, P> {
    type Value = Node<P>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node<P>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars_as_text {
    ($($visit:ident($type:ty))*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Node<P>, E> {
            Ok(Node::Text(value.to_string()))
        }
    )*};
}

impl<'de, P: Player> Visitor<'de> for &Walk<'_, '_, P> {
    type Value = Node<P>;

    scalars_as_text! { visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str) }

    fn visit_unit<E>(self) -> Result<Node<P>, E> {
        Ok(Node::Text("null".into()))
    }

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    /// An array is a list if at least half of its entries are moves, and a sound one if all are.
    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Node<P>, A::Error> {
        let (mut list, mut inner, mut texts) = (None, None, Vec::new());
        let (mut count, mut strays, mut first_stray) = (0, 0, None);
        while let Some(node) = entries.next_element_seed(self)? {
            count += 1;
            let moves = self.moves(&node);
            if moves.is_empty() {
                strays += 1;
                first_stray.get_or_insert(count);
            } else {
                self.add(list.get_or_insert_with(|| self.new_list()), moves);
            }
            match node {
                Node::List(found) => inner = Some(self.better(inner, found)),
                Node::Text(text) if count <= SHORT => texts.push(text),
                _ => {}
            }
        }
        let text = (texts.len() == count).then(|| format!("[{}]", texts.join(",")));
        let is_piles =
            text.as_ref().is_some_and(|it| is_board(Cursor::new(it.as_bytes()), self.names));
        Ok(match (list, inner) {
            (Some(list), _) if 2 * strays <= count && !is_piles => {
                let refusal =
                    |entry| self.refusal(&format!("a list whose entry {entry} is no move"));
                let list = first_stray.map_or(Ok(list), refusal);
                Node::List(Found { list, is_under_moves: false })
            }
            (_, Some(found)) => Node::List(found),
            (_, None) => text.map_or(Node::Other, Node::Text),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Node<P>, A::Error> {
        let (mut cells, mut whole_move, mut best) = (BTreeMap::new(), None, None);
        while let Some(key) = entries.next_key::<String>()? {
            let node = entries.next_value_seed(self)?;
            match (headings::name(key.as_bytes()), node) {
                (Some(name), node) if MOVE.contains(&name) && self.only_move(&node).is_some() => {
                    whole_move = self.only_move(&node);
                }
                (Some(name), Node::Text(text)) => _ = cells.insert(name, text),
                (_, node) => {
                    if let Some(found) = self.list_under(&key, node) {
                        best = Some(self.better(best, found));
                    }
                }
            }
        }
        let cell = |names: &[&'static str]| {
            names.iter().find_map(|name| cells.get(name)).map_or(&[][..], String::as_bytes)
        };
        let written = in_cells(cell(DISK), cell(FROM), cell(TO), self.names)
            .or_else(|| with_disk(whole_move?, cell(DISK)));
        Ok(match (best, written) {
            // Beside a list, `from` and `to` describe the puzzle.
            (Some(found), _) => Node::List(found),
            (None, Some(written)) => Node::Move(written),
            (None, None) => Node::Other,
        })
    }
}
