//! A touch panel of 320×240 needs no buttons.

use std::collections::{HashSet, VecDeque};

use embedded_graphics::geometry::{Point, Size};
use hanoi_app::{App, Input, Position};

/// A finger covers more than this many pixels.
const GRID: usize = 16;
/// Long enough for Watch to finish, and for a new button to take taps.
const SETTLE_MILLIS: u64 = 30_000;

#[derive(Clone)]
struct Player {
    app: App,
    now: u64,
}

impl Player {
    fn after(&self, act: impl FnOnce(&mut App, u64)) -> Self {
        let (mut app, now) = (self.app.clone(), self.now + SETTLE_MILLIS);
        act(&mut app, self.now);
        while let Some(wake) = app.next_wake().filter(|&wake| wake < now) {
            app.tick(wake);
        }
        app.tick(now);
        Self { app, now }
    }

    fn after_each_tap(&self) -> impl Iterator<Item = Self> {
        let row = |y| (4..320).step_by(GRID).map(move |x| Point::new(x, y));
        (4..240).step_by(GRID).flat_map(row).map(|point| {
            self.after(|app, now| {
                app.input(Input::PointerDown(point), now);
                app.input(Input::PointerUp(point), now + 100);
            })
        })
    }

    /// What tells one screen from another.
    fn place(&self) -> (Vec<&'static str>, Option<Position>) {
        let position = self.app.game().map(|game| game.start());
        (self.app.labels().collect(), position)
    }

    fn can_tap_to_menu(&self) -> bool {
        let (mut seen, mut to_try) = (HashSet::new(), VecDeque::from([self.clone()]));
        while let Some(player) = to_try.pop_front() {
            if player.app.is_at_menu() {
                return true;
            }
            let is_new = |next: &Self| seen.insert((next.app.is_at_menu(), next.place().0));
            to_try.extend(player.after_each_tap().filter(is_new));
        }
        false
    }

    /// Checks this screen and those up to `depth` choices beyond it, and counts them.
    fn check(&self, path: &str, depth: u8) -> usize {
        let outcome = |next: &Self| {
            let stayed = next.place() == self.place();
            (next.place(), next.app.selected_label().filter(|_| stayed))
        };
        // A list or a row of tabs may have to be moved along first.
        let (mut by_tap, mut to_try) = (HashSet::from([outcome(self)]), vec![self.clone()]);
        while let Some(player) = to_try.pop() {
            let is_new = |next: &Self| by_tap.insert(outcome(next)) && next.place() == self.place();
            to_try.extend(player.after_each_tap().filter(is_new));
        }
        assert!(self.can_tap_to_menu(), "no taps lead to the menu from{path}");
        let mut screens = 1;
        for label in self.app.labels() {
            let next = self.after(|app, now| assert!(app.choose(label, now), "{path} > {label}"));
            assert!(by_tap.contains(&outcome(&next)), "no tap chooses{path} > {label}");
            if depth > 0 && !next.app.is_at_menu() && next.place().0 != self.place().0 {
                screens += next.check(&format!("{path} > {label}"), depth - 1);
            }
        }
        screens
    }
}

#[test]
fn a_tap_chooses_every_label_and_leaves_every_screen() {
    let mut app = App::new(Size::new(320, 240), 1);
    app.set_touch(true);
    app.offer_themes();
    let screens = Player { app, now: 0 }.after(|_, _| {}).check("", 3);
    assert!(screens > 30, "{screens} screens");
}
