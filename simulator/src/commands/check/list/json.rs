//! The list of moves in a JSON value of any shape, found as it streams past.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::{fmt, io};

use itertools::Itertools;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::grammar::Grammar;
use super::source::{Source, first_line};
use super::table::{DISK, FROM, MOVE, TO, column_name};
use super::types::{Frame, List, Player, Written};

/// JSON is told from brackets round numbers by a string within this many bytes of its start.
const FIRST_STRING: usize = 256;
/// An array with more entries is neither one move nor a pile of disks.
const SHORT: usize = 64;

/// Succeeds if `text` starts with a value that has a string in it, and that ends a line or runs past
/// the end. Arrays of numbers are left to the grammar, which also takes a last comma. Otherwise
/// gives the error, if it looked like JSON and broke.
pub fn probe(text: &[u8]) -> Result<(), Option<serde_json::Error>> {
    let has_string = |text: &[u8]| text.iter().take(FIRST_STRING).any(|&byte| byte == b'"');
    let start = text.iter().find(|byte| !b" \t".contains(byte));
    if !matches!(start, Some(b'[' | b'{')) || !has_string(text) {
        return Err(None);
    }
    let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    match (values.next(), text.split_at(values.byte_offset())) {
        (Some(Err(error)), _) if error.is_eof() => Ok(()),
        (Some(Err(error)), _) => Err(Some(error)),
        (_, (value, rest)) if has_string(value) && first_line(rest).trim_ascii().is_empty() => {
            Ok(())
        }
        _ => Err(None),
    }
}

/// Reads the value that `source` is at.
pub(super) fn read<P: Player>(
    source: &mut Source,
    grammar: &Grammar,
    fresh: &P,
) -> Result<Node<P>, String> {
    let line = source.line;
    let walk = &Walk { source: RefCell::new(source), grammar, fresh };
    match walk.deserialize(&mut serde_json::Deserializer::from_reader(walk)) {
        Ok(node) => Ok(walk.only_move(&node).map_or(node, Node::Move)),
        Err(error) if error.is_io() => Err(io::Error::from(error).to_string()),
        Err(error) => Err(format!("line {line}: is the JSON that starts here cut short? {error}")),
    }
}

/// What a value turned out to be.
pub(super) enum Node<P> {
    /// A scalar or a short array, as the grammar would have it.
    Text(String),
    Move(Written),
    /// That a list cannot be read matters only if it is the one to be marked.
    List {
        list: Result<List<P>, String>,
        is_under_moves: bool,
    },
    Other,
}

struct Walk<'a, 'b, P> {
    source: RefCell<&'a mut Source<'b>>,
    grammar: &'a Grammar,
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
            Node::Text(text) => self.grammar.moves_in(text.as_bytes()),
            Node::Move(written) => vec![*written],
            Node::List { .. } | Node::Other => Vec::new(),
        }
    }

    fn only_move(&self, node: &Node<P>) -> Option<Written> {
        self.moves(node).into_iter().exactly_one().ok()
    }

    fn add(&self, list: Option<List<P>>, moves: &[Written]) -> List<P> {
        let mut list = list.unwrap_or_else(|| List::new(self.fresh, Frame::Brackets));
        moves.iter().for_each(|&it| list.add(it, self.source.borrow_mut().found_move()));
        list
    }

    fn refusal(&self, what: &str) -> Result<List<P>, String> {
        let line = self.source.borrow().line;
        Err(format!("line {line}: the JSON has {what}: mend it, or try --pattern"))
    }

    /// The list that an object has under `key`. A string of several moves is a list too, and under
    /// `"moves"` anything must be, except a count.
    fn list_under(&self, key: &str, node: Node<P>) -> Node<P> {
        let (is_under_moves, moves) = (key.eq_ignore_ascii_case("moves"), self.moves(&node));
        let list = match node {
            _ if !is_under_moves && moves.len() < 2 => return node,
            Node::List { list, .. } => list,
            Node::Text(text) if text.parse::<u64>().is_ok() => return Node::Other,
            Node::Text(text) if text == "[]" => Ok(self.add(None, &[])),
            _ if moves.is_empty() => self.refusal("\"moves\" that cannot be read"),
            _ => Ok(self.add(None, &moves)),
        };
        Node::List { list, is_under_moves }
    }

    /// Whichever is a list, or of two lists the one under `"moves"`.
    fn better(&self, best: Node<P>, next: Node<P>) -> Node<P> {
        match (&best, &next) {
            (Node::List { is_under_moves: one, .. }, &Node::List { is_under_moves, .. })
                if *one == is_under_moves =>
            {
                Node::List { list: self.refusal("two lists of moves"), is_under_moves }
            }
            (Node::List { is_under_moves: true, .. }, _) => best,
            (_, Node::List { .. }) => next,
            _ => best,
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
        let (mut list, mut inner, mut texts) = (None, Node::Other, Vec::new());
        let (mut count, mut strays, mut first_stray) = (0, 0, None);
        while let Some(node) = entries.next_element_seed(self)? {
            count += 1;
            match &self.moves(&node)[..] {
                [] => (strays, first_stray) = (strays + 1, first_stray.or(Some(count))),
                moves => list = Some(self.add(list, moves)),
            }
            match node {
                Node::Text(text) if count <= SHORT => texts.push(text),
                node => inner = self.better(inner, node),
            }
        }
        let text = (texts.len() == count).then(|| format!("[{}]", texts.join(",")));
        let is_board = text.as_ref().is_some_and(|text| self.grammar.is_board(text.as_bytes()));
        let Some(list) = list.filter(|_| 2 * strays <= count && !is_board) else {
            return Ok(text.map_or(inner, Node::Text));
        };
        let refusal = |entry| self.refusal(&format!("a list whose entry {entry} is no move"));
        Ok(Node::List { list: first_stray.map_or(Ok(list), refusal), is_under_moves: false })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Node<P>, A::Error> {
        let (mut cells, mut whole_move, mut best) = (BTreeMap::new(), None, Node::Other);
        while let Some(key) = entries.next_key::<String>()? {
            match (column_name(key.as_bytes()), entries.next_value_seed(self)?) {
                (Some(name), node) if MOVE.contains(&name) && self.only_move(&node).is_some() => {
                    whole_move = self.only_move(&node);
                }
                (Some(name), Node::Text(text)) => _ = cells.insert(name, text),
                (_, node) => best = self.better(best, self.list_under(&key, node)),
            }
        }
        let [disk, from, to] = [DISK, FROM, TO].map(|names| {
            names.iter().find_map(|name| cells.get(name)).map_or(&[][..], String::as_bytes)
        });
        let written = self.grammar.in_cells(disk, from, to);
        let written = written.or_else(|| self.grammar.with_disk(whole_move?, disk));
        // Beside a list, `from` and `to` describe the puzzle.
        Ok(self.better(written.map_or(Node::Other, Node::Move), best))
    }
}
