//! The keys, and notices.

use super::book::{Book, Page, plain};
use crate::event::Notice;

pub const KEYS: Book = Book::new(
    "Keys",
    &[
        MOVING_KEYS,
        plain("H: hint, then play it\nU: undo\nR: reset · S: shuffle\nW: watch\nP: pause"),
        MOUSE,
    ],
);
pub const BLIND_KEYS: Book = Book::new("Keys", &[MOVING_KEYS, plain("R: reset\nP: pause"), MOUSE]);

const MOVING_KEYS: Page =
    plain("{how}\n1 to 4: use that peg\nEnter, Space: choose\nEsc: back\n?: these pages");
const MOUSE: Page =
    plain("Click a disk and then a peg, or drag it.\nRight-click is Back.\nThe wheel is ◀ and ▶.");

pub const TOO_SMALL: Book = Book::new("Does not fit", &[plain("This needs a larger screen.")]);

pub const fn about(notice: Notice) -> &'static Book {
    match notice {
        Notice::SaveUnreadable => &SAVE_UNREADABLE,
        Notice::SaveFromLaterVersion => &SAVE_FROM_LATER_VERSION,
        Notice::OtherWindow => &OTHER_WINDOW,
        Notice::SaveFailed => &SAVE_FAILED,
    }
}

const SAVE_UNREADABLE: Book = Book::new(
    "Not saving",
    &[plain(
        "The saved data cannot be read. It is kept as it is, and you can play without saving.",
    )],
);
const SAVE_FROM_LATER_VERSION: Book = Book::new(
    "Not saving",
    &[plain(
        "The saved data is from a later version. It is kept, and you can play without saving.",
    )],
);
const OTHER_WINDOW: Book = Book::new(
    "Not saving",
    &[plain("Another window has the saved data. You can play here without saving.")],
);
const SAVE_FAILED: Book = Book::new(
    "Not saving",
    &[plain("Saving failed. You can play on, but new records and this game may not be kept.")],
);
