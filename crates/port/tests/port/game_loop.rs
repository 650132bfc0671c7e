//! Whole sessions: the loop, on a board whose time jumps ahead whenever it sleeps.

use std::collections::VecDeque;
use std::future;

use embassy_futures::poll_once;
use embedded_graphics::geometry::Size;
use embedded_storage::nor_flash::NorFlash;
use hanoi_app::{App, Controls, Key};
use hanoi_display::Theme;
use hanoi_port::{Board, Control, PageBuffer, Panel, Saves, Scanner};

use crate::bench::{CLOSED, NOW, contacts, new_app, now};
use crate::flash::{Flash, Usual};
use crate::saves::flash_from_a_later_version;

#[derive(Default)]
struct ScriptedBoard {
    /// The times at which the contacts change, and what to.
    changes: VecDeque<(u64, u32)>,
    end: u64,
}

impl ScriptedBoard {
    fn hold(&mut self, closed: u32, millis: u64) {
        self.changes.extend([(self.end + 50, closed), (self.end + 50 + millis, 0)]);
        self.end += 100 + millis;
    }
}

impl Board for ScriptedBoard {
    async fn sleep(&mut self, _closed: u32, until: Option<u64>) {
        let until = until.unwrap_or(u64::MAX);
        match self.changes.front() {
            Some(&(time, closed)) if time <= until => {
                NOW.set(time);
                CLOSED.set(closed);
                self.changes.pop_front();
            }
            _ if until <= self.end => NOW.set(until),
            _ => future::pending().await,
        }
    }
}

/// Counts the frames that changed a pixel.
#[derive(Default)]
struct WatchedPanel {
    buffer: PageBuffer<128, 8>,
    frames: usize,
}

impl Panel for WatchedPanel {
    const SIZE: Size = Size::new(128, 64);

    fn show(&mut self, app: &mut App) -> Option<u64> {
        let Ok(()) = app.draw(&mut self.buffer, &Theme::MONO);
        if self.buffer.take_changes().count() > 0 {
            self.frames += 1;
        }
        None
    }
}

/// Ways to press the four keys that reach everything.
#[derive(Clone, Copy, Debug)]
enum Hardware {
    TwoButtons,
    ThreeButtons,
    Encoder,
}

impl Hardware {
    fn controls(self) -> [Option<Control>; 3] {
        let third = Some(Control::select_or_back(2));
        match self {
            Self::TwoButtons => [Some(Control::two_buttons(0, 1)), None, None],
            Self::ThreeButtons => {
                [Some(Control::button(0, Key::Left)), Some(Control::button(1, Key::Right)), third]
            }
            Self::Encoder => [Some(Control::encoder(0, 1)), third, None],
        }
    }

    fn press(self, key: Key, board: &mut ScriptedBoard) {
        match (self, key) {
            (Self::Encoder, Key::Left | Key::Right) => {
                let phases = if key == Key::Right { [1, 3, 2, 0] } else { [2, 3, 1, 0] };
                board.changes.extend((board.end + 10..).zip(phases));
                board.end += 100;
            }
            (_, Key::Left) => board.hold(1, 50),
            (_, Key::Right) => board.hold(2, 50),
            (Self::TwoButtons, Key::Select) => board.hold(3, 50),
            (Self::TwoButtons, _) => board.hold(1, 600),
            (_, Key::Select) => board.hold(4, 50),
            _ => board.hold(4, 600),
        }
    }
}

struct Session {
    app: App,
    panel: WatchedPanel,
}

/// Boots, presses the keys and waits.
fn play(hardware: Hardware, flash: impl NorFlash, keys: &[Key], wait: u64) -> Session {
    NOW.set(0);
    let mut board = ScriptedBoard::default();
    keys.iter().for_each(|&key| hardware.press(key, &mut board));
    let mut session = Session { app: new_app(), panel: WatchedPanel::default() };
    session.app.set_default_controls(Controls::Direct);
    board.end += wait;
    let scanner = Scanner::new(now, contacts);
    scanner.listen(hardware.controls());
    let Session { app, panel } = &mut session;
    let _ = poll_once(hanoi_port::run(app, &mut board, &scanner, panel, &mut Saves::at_end(flash)));
    session
}

/// Starts Classic and moves a disk from A to B.
const ONE_MOVE: [Key; 4] = [Key::Select, Key::Select, Key::Left, Key::Select];

fn continued_moves(flash: impl NorFlash) -> Option<u64> {
    play(Hardware::ThreeButtons, flash, &[Key::Select], 0).app.game().map(|game| game.moves())
}

#[test]
fn few_buttons_enter_and_leave_every_row_of_the_menu_and_play() {
    for hardware in [Hardware::TwoButtons, Hardware::ThreeButtons, Hardware::Encoder] {
        let label_after =
            |keys: &[Key]| play(hardware, Usual::blank(), keys, 0).app.selected_label();
        let mut keys = Vec::new();
        let mut rows = Vec::new();
        while let Some(row) = label_after(&keys).filter(|row| !rows.contains(row)) {
            rows.push(row);
            keys.push(Key::Select);
            assert_ne!(label_after(&keys), Some(row), "{hardware:?} enters {row}");
            keys.push(Key::Back);
            assert_eq!(label_after(&keys), Some(row), "{hardware:?} leaves {row}");
            keys.push(Key::Right);
        }
        assert!(["Learn", "Calculator", "Records"].iter().all(|row| rows.contains(row)));
        assert_eq!(label_after(&[Key::Left]), rows.last().copied());

        let mut flash = Usual::blank();
        play(hardware, &mut flash, &ONE_MOVE, 4000);
        assert_eq!(continued_moves(&mut flash), Some(1));
    }
}

#[test]
#[ignore = "until the app decides this"]
fn a_later_versions_save_goes_only_when_the_player_says_so() {
    for (answer, moves) in [(&[Key::Select][..], None), (&[Key::Right, Key::Select], Some(1))] {
        let mut flash = flash_from_a_later_version();
        let before = flash.bytes.clone();
        play(Hardware::ThreeButtons, &mut flash, &[answer, &ONE_MOVE].concat(), 4000);
        assert_eq!(flash.bytes == before, moves.is_none());
        assert_eq!(continued_moves(&mut flash), moves);
    }
}

#[test]
#[ignore = "until the app decides this"]
fn a_failed_save_is_shown_with_no_further_press_and_is_made_later() {
    let keys = [&ONE_MOVE[..], &[Key::Back]].concat();
    let session = |flash: &mut Usual, wait| play(Hardware::ThreeButtons, flash, &keys, wait);
    let frames = |flash: &mut Usual| session(flash, 4000).panel.frames;
    let mut flash = Usual { broken_until: 5000, ..Flash::blank() };
    assert_eq!(frames(&mut flash), frames(&mut Usual::blank()) + 1);
    assert_eq!(continued_moves(&mut flash), None);

    session(&mut flash, 6000);
    assert_eq!(continued_moves(&mut flash), Some(1));
}
