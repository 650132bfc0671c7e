use hanoi_app::{Cause, Event};
use hanoi_core::{EXACT_FOUR_PEG_DISKS, Peg, textbook};
use hanoi_tests::{
    panel::{OLED, WIDE},
    player::Player,
};

use crate::{position, wasted};

#[test]
fn after_a_reset_or_take_over_at_any_frame_the_game_takes_exactly_the_distance_shown() {
    // In the smallest build, only a stack has an exact distance on four pegs.
    let four_pegs = if EXACT_FOUR_PEG_DISKS == 0 { "4,3,2,1///" } else { "ADBCA" };
    for start in ["ABCA", four_pegs] {
        let mut watcher = Player::at(OLED, start);
        watcher.run("watch");
        let mut frames = 0;
        while !watcher.game().is_solved() {
            for interruption in ["reset", "back", "watch", "1", "pause undo back"] {
                let mut player = watcher.clone();
                player.run(interruption);
                if interruption == "1" {
                    // The reach that took over has lifted a disk, if A has one.
                    player.run("1");
                }
                let (made, shown) = (player.game().moves(), player.game().distance().upper_bound());
                player.run(&format!("best*{shown}"));
                assert!(player.game().is_solved(), "{interruption} at frame {frames}");
                assert_eq!((player.game().moves(), wasted(&player)), (made + shown, 0));
            }
            watcher.wait(20);
            frames += 1;
        }
        assert!(frames > 100);
    }
}

#[test]
fn four_buttons_hold_step_and_step_back_at_no_cost() {
    let mut player = Player::at(OLED, "AAA");
    player.run("1 2 watch select wait:5000");
    assert_eq!(player.game().moves(), 1);
    assert_eq!(player.run("right select*3").game().moves(), 4);
    player.run("left*2 select*9");
    assert_eq!(
        (position(&player), player.game().moves(), wasted(&player)),
        ("3,2/1/".into(), 1, 1)
    );
    assert_eq!(position(player.run("left select wait:5000 1 3")), "3/1/2");
}

#[test]
fn speed_is_chosen_and_remembered() {
    let moves_in_two_seconds = |player: &mut Player| {
        let before = player.run("wait:1000").game().moves();
        player.run("wait:2000").game().moves() - before
    };
    let mut player = Player::at(WIDE, "AAAAAAAAAA");
    assert_eq!(moves_in_two_seconds(player.run("watch")), 4);
    assert_eq!(moves_in_two_seconds(player.run("right*2 select")), 8);
    assert_eq!(moves_in_two_seconds(player.run("up*9")), 100);
    assert_eq!(
        moves_in_two_seconds(player.run("back back").rebooted(WIDE).run("select watch")),
        100
    );
}

#[test]
fn a_late_tick_plays_the_same_moves_as_many_punctual_ones() {
    let mut punctual = Player::at(WIDE, "AAAAAA");
    let mut late = punctual.run("watch").clone();
    punctual.wait(2777);
    late.app.tick(2777);
    assert!(late.picture() == punctual.picture());
}

#[test]
fn every_move_is_an_event_however_late_the_ticks() {
    let job = textbook::Job::new(6, Peg::A, Peg::C).unwrap();
    let solution: Vec<_> = textbook::Alternating::new(job).zip(1..).collect();
    for period in [1, 110, 1000, 60_000] {
        let mut player = Player::at(WIDE, "AAAAAA");
        player.run("watch up*9").events.clear();
        while !player.game().is_solved() {
            player.now += period;
            player.app.tick(player.now);
            player.events.extend(std::iter::from_fn(|| player.app.take_event()));
        }
        assert!(matches!(player.events.pop(), Some(Event::Won { moves: 63, .. })));
        let moved = player.events.iter().map(|event| match *event {
            Event::Moved { step, moves, .. } => (step, moves),
            other => panic!("{other:?} among the moves"),
        });
        assert_eq!(moved.collect::<Vec<_>>(), solution, "every {period} ms");
    }
}

#[test]
fn a_move_says_what_caused_it() {
    let mut player = Player::at(OLED, "AAAA");
    player.run("1 2 hint hint undo watch wait:400 choose:step choose:step-back");
    let causes = player.events.iter().filter_map(|event| match *event {
        Event::Moved { cause, .. } => Some(cause),
        _ => None,
    });
    let expected =
        [Cause::Hand, Cause::Hint, Cause::Undo, Cause::Watch, Cause::Watch, Cause::StepBack];
    assert_eq!(causes.collect::<Vec<_>>(), expected);
}
