//! Input, a frame, a save, sleep, and round again.

use embedded_storage::nor_flash::NorFlash;
use hanoi_app::{App, Input};

use crate::board::{Board, Panel};
use crate::controls::earliest;
use crate::log::log;
use crate::saves::{SaveFailed, Saves};
use crate::scanner::Scanner;

/// Loads the last save into `app`, then plays until the power goes.
pub async fn run(
    app: &mut App,
    board: &mut impl Board,
    scanner: &Scanner,
    panel: &mut impl Panel,
    saves: &mut Saves<impl NorFlash>,
) -> ! {
    saves.load(app);
    loop {
        update(app, scanner, panel);
        if let Some(cue) = app.take_cue() {
            board.sound(cue);
        }
        let panel_wake = panel.show(app);
        board.feed_watchdog();
        let saving = save_between_presses(app, board, scanner, saves);
        // A failure has put a notice on the screen, which must be drawn before any sleep.
        if saving != Saving::Failed {
            let put_off = saving == Saving::PutOff;
            let deadline = earliest(app.next_wake(), panel_wake);
            sleep(board, scanner, deadline, put_off).await;
        }
    }
}

// Out of line, or its temporaries would stay on the stack while a frame is drawn.
#[inline(never)]
fn update(app: &mut App, scanner: &Scanner, panel: &mut impl Panel) {
    app.tick(scanner.now());
    take_events(app);
    while let Some(input) = scanner.take() {
        if let Input::Press(key) = input {
            log!(debug, "press {}", key);
            panel.note_press();
        }
        app.input(input, scanner.now());
        take_events(app);
    }
}

fn take_events(app: &mut App) {
    while let Some(event) = app.take_event() {
        log!(info, "{}", event);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    UpToDate,
    PutOff,
    Failed,
}

/// Writing flash stops the scanning, so it waits while a press is queued or under way: afterwards,
/// that button's next press could not be told from its bounce.
fn save_between_presses(
    app: &mut App,
    board: &mut impl Board,
    scanner: &Scanner,
    saves: &mut Saves<impl NorFlash>,
) -> Saving {
    board.latch_taps(true);
    let controls = scanner.status();
    let saving = if controls.has_input || controls.is_mid_press {
        Saving::PutOff
    } else {
        match saves.store(app) {
            Ok(()) => Saving::UpToDate,
            Err(SaveFailed) => Saving::Failed,
        }
    };
    scanner.scan();
    board.latch_taps(false);
    saving
}

/// Sleeps until there is an input, `deadline` comes, or a save that was put off can be made.
async fn sleep(board: &mut impl Board, scanner: &Scanner, deadline: Option<u64>, put_off: bool) {
    loop {
        let controls = scanner.status();
        let is_due = deadline.is_some_and(|deadline| deadline <= scanner.now());
        if controls.has_input || is_due || put_off && !controls.is_mid_press {
            return;
        }
        board.sleep(controls.closed, earliest(deadline, controls.next_wake)).await;
    }
}
