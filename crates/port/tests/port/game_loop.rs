//! Whole sessions: the loop, on a board whose time jumps ahead whenever it sleeps.

use std::collections::VecDeque;
use std::future;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Wake, Waker};

use embassy_futures::poll_once;
use embedded_graphics::geometry::Size;
use embedded_storage::nor_flash::NorFlash;
use hanoi_app::{App, Controls, Event, Input, Key};
use hanoi_core::Position;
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
    events: Vec<Event>,
    /// Sleeps that have begun and not been followed by `wake`.
    sleeps: usize,
}

impl ScriptedBoard {
    fn hold(&mut self, closed: u32, millis: u64) {
        self.changes.extend([(self.end + 50, closed), (self.end + 50 + millis, 0)]);
        self.end += 100 + millis;
    }
}

impl Board for ScriptedBoard {
    async fn sleep(&mut self, _closed: u32, until: Option<u64>) {
        self.sleeps += 1;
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

    fn wake(&mut self) {
        self.sleeps -= 1;
    }

    fn note_event(&mut self, event: &Event) {
        self.events.push(*event);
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

#[test]
fn steady_play_is_stored_within_30_seconds() {
    let start: Position = "AAAAAAAAAA".parse().unwrap();
    let (mut app, mut board, mut flash) = (new_app(), ScriptedBoard::default(), Usual::blank());
    app.set_default_controls(Controls::Direct);
    app.start(hanoi_app::Challenge::new(start)).unwrap();
    // A move takes 300 ms, so the power goes 30 seconds after the first.
    for step in start.solve().take(101) {
        [step.from, step.to].iter().for_each(|peg| board.hold(1 << peg.index(), 50));
    }
    let scanner = Scanner::new(now, contacts);
    let keys = [(0, Key::Left), (1, Key::Select), (2, Key::Right)];
    scanner.listen(keys.map(|(contact, key)| Control::button(contact, key)));
    let (panel, saves) = (&mut WatchedPanel::default(), &mut Saves::at_end(&mut flash));
    let _ = poll_once(hanoi_port::run(&mut app, &mut board, &scanner, panel, saves));
    assert_eq!(app.game().unwrap().moves(), 101);
    assert!(continued_moves(&mut flash).is_some_and(|moves| moves > 0));
}

#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Relaxed);
    }
}

#[test]
fn an_input_that_is_sent_wakes_the_loop_and_the_board_hears_of_the_win() {
    let start: Position = "A".parse().unwrap();
    let (mut app, mut board) = (new_app(), ScriptedBoard::default());
    app.start(hanoi_app::Challenge::new(start)).unwrap();
    let scanner = Scanner::new(now, || 0);
    let woken = Arc::new(Woken::default());
    let waker = Waker::from(woken.clone());
    {
        let (panel, saves) = (&mut WatchedPanel::default(), &mut Saves::at_end(Usual::blank()));
        let mut game = pin!(hanoi_port::run(&mut app, &mut board, &scanner, panel, saves));
        let mut poll = || game.as_mut().poll(&mut Context::from_waker(&waker)).is_pending();
        for peg in start.solve().flat_map(|step| [step.from, step.to]) {
            assert!(poll() && !woken.0.load(Relaxed));
            scanner.send(Input::Press(Key::Peg(peg)));
            assert!(woken.0.swap(false, Relaxed));
        }
        assert!(poll());
    }
    assert!(board.events.iter().any(|event| matches!(event, Event::Won { moves: 1, .. })));
    assert_eq!(board.sleeps, 1, "each sleep but the last was followed by a wake");
}

#[test]
fn an_app_of_another_size_is_laid_out_for_the_panel() {
    let picture = |size| {
        let (mut app, mut panel) = (App::new(size, 1), WatchedPanel::default());
        let (board, scanner) = (&mut ScriptedBoard::default(), Scanner::new(now, contacts));
        let saves = &mut Saves::at_end(Usual::blank());
        let _ = poll_once(hanoi_port::run(&mut app, board, &scanner, &mut panel, saves));
        (0..8).for_each(|page| panel.buffer.invalidate(page));
        panel.buffer.take_changes().map(|span| span.bytes.to_vec()).collect::<Vec<_>>()
    };
    assert_eq!(picture(Size::new(320, 240)), picture(WatchedPanel::SIZE));
}

#[test]
fn a_save_that_comes_due_waits_until_a_knob_has_stopped_turning() {
    // A move, and then half a minute of ten clicks a second.
    let keys = [&ONE_MOVE[..], &[Key::Left; 300]].concat();
    let is_saved_after = |wait| {
        let mut flash = Usual::blank();
        play(Hardware::Encoder, &mut flash, &keys, wait);
        continued_moves(&mut flash).is_some_and(|moves| moves > 0)
    };
    assert_eq!([50, 200].map(is_saved_after), [false, true]);
}
