//! Reading a script.

use std::io::{self, Read};
use std::path::Path;

use embedded_graphics::prelude::Point;
use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_app::Input::{PointerDown, PointerMove, PointerUp, Press};
use hanoi_host::words::{KEYS, key_named};

use crate::failure::Failure;
use crate::input::Input;
use crate::values::whole_number;

/// A script is read whole, so that a bad one plays nothing. Fifteen disks by four buttons, with a
/// wait after every press, take a quarter of this.
const MAX_MIB: u64 = 16;
/// The most of a bad word that a message repeats.
const QUOTED_CHARS: usize = 40;
const OTHER_WORDS: &str = "wait:MS choose:LABEL pointer-down:X,Y pointer-move:X,Y pointer-up:X,Y";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Input(hanoi_app::Input),
    /// Milliseconds. The game's own clock holds 32 bits, so it cannot tell a longer wait apart.
    Wait(u32),
    /// Whether the screen has this label is known only when the word is played.
    Choose {
        label: Box<str>,
        line: u32,
    },
}

/// Reads the script at `path`, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<Word>, Failure> {
    let Input { name, bytes } = Input::open(path)?;
    let text = decode(bytes);
    let words = text.map_err(|error| error.to_string()).and_then(|text| parse(&text));
    words.map_err(|cause| Failure::new(format_args!("{name}: {cause}")))
}

fn decode(input: impl Read) -> io::Result<String> {
    let mut limited = input.take((MAX_MIB << 20) + 1);
    let mut text = Vec::new();
    DecodeReaderBytesBuilder::new().strip_bom(true).build(&mut limited).read_to_end(&mut text)?;
    if limited.limit() == 0 {
        return Err(io::Error::other(format!(
            "the script is too long: the limit is {MAX_MIB} MiB"
        )));
    }
    // A comment may be in any encoding. Elsewhere, what is replaced makes an unknown word.
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn parse(text: &str) -> Result<Vec<Word>, String> {
    // A carriage return alone ends a line too, or a comment would swallow the rest of the file.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut words = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let code = line.split_once('#').map_or(line, |(code, _comment)| code);
        for word in code.split_whitespace() {
            let parsed = parse_word(word, number);
            words.push(parsed.map_err(|cause| format!("line {number}: {} {cause}", quoted(word)))?);
        }
    }
    Ok(words)
}

/// The start of a word, for a message.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(QUOTED_CHARS).collect();
    format!("{start:?}{}", if start.len() < word.len() { "…" } else { "" })
}

fn parse_word(word: &str, line: u32) -> Result<Word, String> {
    if let Some(key) = key_named(word) {
        return Ok(Word::Input(Press(key)));
    }
    let (name, value) = word.split_once(':').unwrap_or((word, ""));
    let pointer = |input: fn(Point) -> hanoi_app::Input| match parse_point(value) {
        Some(point) => Ok(Word::Input(input(point))),
        None => Err(format!("needs a point of the screen, as in {name}:40,100")),
    };
    match name.to_ascii_lowercase().as_str() {
        "wait" => match whole_number(value) {
            Ok(millis) => Ok(Word::Wait(millis.try_into().unwrap_or(u32::MAX))),
            Err(_) => Err("needs a whole number of milliseconds, as in wait:500".into()),
        },
        "choose" if value.is_empty() => Err("needs a label, as in choose:four-pegs".into()),
        "choose" => Ok(Word::Choose { label: value.into(), line }),
        "pointer-down" => pointer(PointerDown),
        "pointer-move" => pointer(PointerMove),
        "pointer-up" => pointer(PointerUp),
        _ => {
            let names = KEYS.map(|(name, _)| name).join(" ");
            Err(format!("is not one of a script's words: {names} {OTHER_WORDS}"))
        }
    }
}

fn parse_point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some(Point::new(x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into()))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    fn read_bytes(bytes: &[u8]) -> Result<Vec<Word>, String> {
        parse(&decode(bytes).map_err(|error| error.to_string())?)
    }

    fn word() -> impl Strategy<Value = (String, Word)> {
        prop_oneof![
            select(&KEYS).prop_map(|(name, key)| (name.into(), Word::Input(Press(key)))),
            select(&KEYS).prop_map(|(name, key)| (name.to_uppercase(), Word::Input(Press(key)))),
            any::<u32>().prop_map(|millis| (format!("wait:{millis}"), Word::Wait(millis))),
        ]
    }

    /// What may stand between words, and the lines that it ends.
    fn gap() -> impl Strategy<Value = (&'static str, usize)> {
        select(&[(" ", 0), ("\t\u{a0}", 0), ("\n", 1), ("\r\n", 1), (" \r ", 1), ("#é up#\n\n", 2)])
    }

    fn encoded(text: &str, encoding: u8) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(256))]

        #[test]
        fn layout_and_encoding_change_nothing(parts in vec((word(), gap()), 0..40), encoding in 0..4u8) {
            let text: String = parts.iter().flat_map(|((word, _), (gap, _))| [word, *gap]).collect();
            let words = parts.iter().map(|((_, word), _)| word.clone()).collect();
            prop_assert_eq!(read_bytes(&encoded(&text, encoding)), Ok(words));

            let line = 1 + parts.iter().map(|(_, (_, lines))| lines).sum::<usize>();
            let error = read_bytes(&encoded(&(text + "jump up"), encoding)).unwrap_err();
            prop_assert!(error.starts_with(&format!("line {line}: \"jump\"")), "{}", error);
        }

        #[test]
        fn any_bytes_give_words_or_a_short_plain_message(
            start in select(vec![&b""[..], b"wait:", b"up #", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb"]),
            rest in vec(any::<u8>(), 0..300),
        ) {
            if let Err(message) = read_bytes(&[start, &rest].concat()) {
                prop_assert!(message.starts_with("line ") && message.len() < 600, "{}", message);
                prop_assert!(!message.contains(char::is_control), "{:?}", message);
            }
        }
    }
}
