//! The processor time of the smooth painter's frames: `cargo bench -p hanoi-host`.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use embedded_graphics::prelude::Size;
use hanoi_app::{App, Challenge, Input, Key, Layout, MenuItem};
use hanoi_core::{Peg, PegCount, Position};
use hanoi_host::{Painter, Viewport};

const WINDOWS: [(Size, f32); 2] = [(Size::new(1920, 1080), 1.0), (Size::new(1170, 2250), 3.0)];
/// Each frame counts at the median of this many runs.
const RUNS: usize = 9;
const FRAME_MILLIS: usize = 16;

fn main() {
    println!("| Window | Frame | Frames | Mean, ms | Slowest, ms |\n|---|---|---|---|---|");
    for (size, density) in WINDOWS {
        let viewport = Viewport::new(size, density);
        let cases: [(_, fn(_) -> _); 3] = [
            ("A moving disk", moving_disk),
            ("A whole new screen", new_screens),
            ("No change", idle),
        ];
        for (name, case) in cases {
            let runs: Vec<Vec<Duration>> = (0..RUNS).map(|_| case(viewport)).collect();
            let frames: Vec<_> =
                (0..runs[0].len()).map(|frame| median_millis(&runs, frame)).collect();
            let mean = frames.iter().sum::<f64>() / frames.len() as f64;
            let slowest = frames.iter().copied().fold(0.0, f64::max);
            let (width, height, count) = (size.width, size.height, frames.len());
            println!(
                "| {width}×{height} at {density}× | {name} | {count} | {mean:.2} | {slowest:.2} |"
            );
        }
    }
}

fn median_millis(runs: &[Vec<Duration>], frame: usize) -> f64 {
    let mut times: Vec<_> = runs.iter().map(|run| run[frame]).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// The time to bring the picture up to date, and whether any of it changed.
fn timed(painter: &mut Painter, app: &App) -> (Duration, bool) {
    let began = ThreadTime::now();
    let has_changed = !black_box(painter.show(app)).is_empty();
    (began.elapsed(), has_changed)
}

fn menu(viewport: Viewport) -> App {
    App::with_menu(Layout::smooth(viewport.screen()), 1, MenuItem::ALL)
}

fn game(viewport: Viewport, disks: u8) -> App {
    let mut app = menu(viewport);
    let stack = Position::stack(PegCount::Three, disks, Peg::A).expect("a stack");
    app.start(Challenge::new(stack)).expect("room for the disks");
    app
}

/// Every frame that changes as a disk is lifted and moved, with the largest disks and the most.
fn moving_disk(viewport: Viewport) -> Vec<Duration> {
    let mut times = Vec::new();
    for disks in [3, 15] {
        let (mut app, mut painter) = (game(viewport, disks), Painter::new(viewport));
        painter.show(&app);
        for (pressed, peg) in [(0, Peg::A), (500, Peg::C)] {
            app.input(Input::Press(Key::Peg(peg)), pressed);
            for now in (pressed..pressed + 500).step_by(FRAME_MILLIS) {
                app.tick(now);
                let (time, has_changed) = timed(&mut painter, &app);
                times.extend(has_changed.then_some(time));
            }
        }
    }
    times
}

/// The first frame of a new painter, with no glyph kept: the menu, each screen that it opens, a
/// game, its pause and its result.
fn new_screens(viewport: Viewport) -> Vec<Duration> {
    let mut screens = vec![menu(viewport), game(viewport, 15)];
    for label in menu(viewport).labels() {
        let mut app = menu(viewport);
        app.choose(label, 0);
        screens.push(app);
    }
    for (key, wait) in [(Key::Pause, 0), (Key::Watch, 60_000)] {
        let mut app = game(viewport, 5);
        app.input(Input::Press(key), 0);
        (0..wait).step_by(FRAME_MILLIS).for_each(|now| app.tick(now));
        screens.push(app);
    }
    screens.iter().map(|app| timed(&mut Painter::new(viewport), app).0).collect()
}

/// What it costs to find that nothing has changed. A front end asks only when something wakes it.
fn idle(viewport: Viewport) -> Vec<Duration> {
    let time = |app: App| {
        let mut painter = Painter::new(viewport);
        painter.show(&app);
        let (time, has_changed) = timed(&mut painter, &app);
        assert!(!has_changed, "a still screen was repainted");
        time
    };
    [menu(viewport), game(viewport, 15)].map(time).into()
}
