//! The words of a script that press keys.

use hanoi_app::Key;
use hanoi_core::Peg;

/// Each word, with its key.
pub const KEYS: [(&str, Key); 22] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("select", Key::Select),
    ("back", Key::Back),
    ("1", Key::Peg(Peg::A)),
    ("2", Key::Peg(Peg::B)),
    ("3", Key::Peg(Peg::C)),
    ("4", Key::Peg(Peg::D)),
    ("5", Key::Number(5)),
    ("6", Key::Number(6)),
    ("7", Key::Number(7)),
    ("8", Key::Number(8)),
    ("9", Key::Number(9)),
    ("hint", Key::Hint),
    ("undo", Key::Undo),
    ("reset", Key::Reset),
    ("shuffle", Key::Shuffle),
    ("watch", Key::Watch),
    ("pause", Key::Pause),
    ("help", Key::Help),
];

/// The key that `word` presses, in either case.
#[must_use]
pub fn key_named(word: &str) -> Option<Key> {
    KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, key)| key)
}
