use embedded_graphics::geometry::Point;
use hanoi_app::Input::{self, Press, Repeat};
use hanoi_app::Key::{Back, Left, Right, Select};
use hanoi_port::{Control, Scanner};

use crate::bench::{CLOSED, NOW, contacts, now};

/// Holds each state of the contacts for its milliseconds, and then lets go.
fn inputs_every(millis: u64, control: Control, states: &[(u32, u64)]) -> Vec<Input> {
    let scanner = Scanner::new(now, contacts);
    scanner.listen([control]);
    let mut inputs = Vec::new();
    for &(closed, duration) in states.iter().chain(&[(0, 1000)]) {
        CLOSED.set(closed);
        for _ in 0..duration {
            if now().is_multiple_of(millis) {
                scanner.scan();
                inputs.extend(scanner.take());
            }
            NOW.set(now() + 1);
        }
    }
    inputs
}

fn inputs(control: Control, states: &[(u32, u64)]) -> Vec<Input> {
    inputs_every(1, control, states)
}

/// A press that chatters as it closes and again as it opens.
fn bouncing(closed: u32, millis: u64) -> [(u32, u64); 6] {
    [(closed, 1), (0, 2), (closed, millis), (0, 3), (closed, 1), (0, 50)]
}

#[test]
fn a_button_acts_once_and_then_repeats() {
    let button = || Control::button(31, Right);
    assert_eq!(inputs(button(), &bouncing(1 << 31, 100)), [Press(Right)]);
    assert_eq!(inputs(button(), &[(1 << 31, 550)]), [Press(Right), Repeat(Right), Repeat(Right)]);
    assert_eq!(inputs(button(), &[(1 << 30, 100)]), []);
}

#[test]
fn a_contact_past_31_is_never_closed() {
    assert_eq!(inputs(Control::button(32, Left), &[(u32::MAX, 100)]), []);
}

#[test]
fn a_tap_is_select_and_a_long_press_is_only_back() {
    let button = || Control::select_or_back(2);
    assert_eq!(inputs(button(), &bouncing(4, 400)), [Press(Select)]);
    assert_eq!(inputs(button(), &bouncing(4, 600)), [Press(Back)]);
    assert_eq!(inputs(button(), &bouncing(4, 60_000)), [Press(Back)]);
}

#[test]
fn two_buttons_give_four_keys() {
    let pair = || Control::two_buttons(0, 1);
    assert_eq!(inputs(pair(), &bouncing(1, 80)), [Press(Left)]);
    assert_eq!(inputs(pair(), &bouncing(2, 80)), [Press(Right)]);
    // Fingers never land or lift together.
    assert_eq!(inputs(pair(), &[(1, 60), (3, 50), (2, 60)]), [Press(Select)]);
    for held in 1..=3 {
        assert_eq!(inputs(pair(), &bouncing(held, 700)), [Press(Back)]);
    }
}

#[test]
fn a_scan_that_ends_one_tap_and_begins_the_next_counts_both() {
    let taps = [(1, 40), (0, 20), (2, 40)];
    assert_eq!(inputs_every(10, Control::two_buttons(0, 1), &taps), [Press(Left), Press(Right)]);
}

#[test]
fn an_encoder_gives_one_key_a_click() {
    let turn = |phases: &[u32]| {
        inputs(Control::encoder(0, 1), &phases.iter().map(|&phase| (phase, 2)).collect::<Vec<_>>())
    };
    assert_eq!(turn(&[1, 3, 2, 0, 1, 3, 2]), [Press(Right), Press(Right)]);
    assert_eq!(turn(&[2, 3, 1]), [Press(Left)]);
    assert_eq!(turn(&[1, 0, 1, 3, 1, 3, 2, 3, 2, 0, 2]), [Press(Right)], "bouncing");
    assert_eq!(turn(&[1, 2]), [Press(Right)], "too fast to see every phase");
    assert_eq!(turn(&[1, 3, 1]), [], "half a click and back");
    assert_eq!(turn(&[1, 3, 2].repeat(200)), [Press(Right)], "never seen at rest");
}

#[test]
fn a_pointers_moves_take_one_place_in_the_queue() {
    let (scanner, at) = (Scanner::new(now, contacts), |x| Point::new(x, 0));
    scanner.send(Input::PointerDown(at(0)));
    (1..=100).for_each(|x| scanner.send(Input::PointerMove(at(x))));
    scanner.send(Input::PointerUp(at(100)));
    let taken: Vec<_> = std::iter::from_fn(|| scanner.take()).collect();
    assert_eq!(
        taken,
        [Input::PointerDown(at(0)), Input::PointerMove(at(100)), Input::PointerUp(at(100))]
    );
}
