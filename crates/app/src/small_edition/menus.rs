//! Every menu, question and notice, as data.

use crate::session::Command;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Continue,
    Classic,
    Random,
    Records,
    SwitchControls,
    /// Begins the game that has been set up, in place of the unfinished one.
    Replace,
    Apply(Command),
    Home,
    /// Closes a notice.
    Dismiss,
    Erase,
}

#[derive(Debug)]
pub struct Menu {
    pub title: &'static str,
    pub lines: &'static [&'static str],
    /// The harmless one comes first, under a finger that is pressing Select already.
    pub buttons: &'static [(&'static str, Action)],
    pub back: Option<Action>,
}

const RESUME: Action = Action::Apply(Command::Resume);
const CONFIRM: Action = Action::Apply(Command::Confirm);

pub static HOME: Menu = Menu {
    title: "Tower of Hanoi",
    lines: &["Bring every disk to peg C."],
    buttons: &[
        ("Continue", Action::Continue),
        ("Classic", Action::Classic),
        ("Random", Action::Random),
        ("Records", Action::Records),
        ("Controls", Action::SwitchControls),
    ],
    back: None,
};

pub static PAUSE: Menu = Menu {
    title: "Paused",
    lines: &[],
    buttons: &[
        ("Resume", RESUME),
        ("Hint", Action::Apply(Command::Hint)),
        ("Undo", Action::Apply(Command::Undo)),
        ("Reset", Action::Apply(Command::Reset)),
        ("Shuffle", Action::Apply(Command::Shuffle)),
        ("Quit", Action::Home),
    ],
    back: Some(RESUME),
};

/// Its title and lines come from the game.
pub static RESULT: Menu = Menu {
    title: "",
    lines: &[],
    buttons: &[
        ("Menu", Action::Home),
        ("Again", Action::Apply(Command::Reset)),
        ("Shuffle", Action::Apply(Command::Shuffle)),
    ],
    back: Some(Action::Home),
};

pub static MOVES_AT_RISK: Menu = Menu {
    title: "Start again?",
    lines: &["Your moves so far will be lost."],
    buttons: &[("Play on", RESUME), ("Start again", CONFIRM)],
    back: Some(RESUME),
};

pub static RECORD_AT_RISK: Menu = Menu {
    title: "Hint?",
    lines: &["With help, it sets no record."],
    buttons: &[("Play on", RESUME), ("Show me", CONFIRM)],
    back: Some(RESUME),
};

pub static REPLACE: Menu = Menu {
    title: "New game",
    lines: &["You have an unfinished game."],
    buttons: &[("Keep it", Action::Home), ("Replace it", Action::Replace)],
    back: Some(Action::Home),
};

pub static ERASE: Menu = Menu {
    title: "Not saving",
    lines: &["A later version made the save."],
    buttons: &[("Keep it", Action::Dismiss), ("Erase it", Action::Erase)],
    back: Some(Action::Dismiss),
};

pub static NOT_SAVING: Menu = Menu {
    title: "Not saving",
    lines: &["You can play on, but records", "and this game may not be kept."],
    buttons: &[("OK", Action::Dismiss)],
    back: Some(Action::Dismiss),
};
