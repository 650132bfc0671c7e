//! The small edition, judged by what the full one does with the same game.

use embedded_graphics::prelude::*;
use hanoi_app::{Event, Input, Key, Notice, SmallEdition};
use hanoi_core::Peg;
use hanoi_tests::{panel::OLED, player::Player, seeded};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{CLASSIC, DAILY, RANDOM, last_win, position};

/// Words that mean the same in both editions, and that never leave a game.
const MOVES: [&str; 12] = [
    "left",
    "right",
    "select",
    "1",
    "2",
    "3",
    "4",
    "best",
    "best*5",
    "undo",
    "wait:700",
    "wait:4000",
];

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_game_has_the_same_events_and_saves_in_both_editions(
        controls in select(&["with:cursor", "with:direct"]),
        mode in select(&["open:Classic", "open:Random"]),
        more_disks in 0..13,
        is_helped: bool,
        words in vec(select(&MOVES), 0..40),
    ) {
        let help = if is_helped { "hint hint" } else { "" };
        let opening = format!("{controls} {mode} right*{more_disks} select {help}");
        let (mut small, mut full) = (Player::small(), Player::new(OLED));
        small.run(&opening);
        full.run(&opening);
        for word in words {
            if !full.game().is_solved() {
                small.run(word);
                full.run(word);
            }
        }
        small.run("wait:3000");
        full.run("wait:3000");
        prop_assert!(!full.saves.is_empty());
        prop_assert_eq!((small.events, small.saves), (full.events, full.saves));
    }

    #[test]
    fn any_inputs_leave_a_right_picture_and_saves_that_open(steps in vec(step(), 0..120)) {
        let mut player = Player::small();
        player.app.set_dark_after(Some(5000));
        for step in steps {
            match step {
                Step::Input(input) => player.input(input),
                Step::Words(words) => _ = player.run(words),
                Step::Notify => player.app.notify(Notice::SaveFailed),
                Step::OfferToErase => player.app.offer_to_erase(),
            }
            prop_assert!(player.picture() == player.redrawn());
            let is_in_menu = player.app.selected_label().is_some();
            prop_assert!(is_in_menu || player.app.game().is_none_or(|game| !game.is_solved()));
        }
        for save in &player.saves {
            prop_assert_eq!(Player::new(OLED).app.load(save), Ok(()));
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Input(Input),
    Words(&'static str),
    Notify,
    OfferToErase,
}

fn step() -> impl Strategy<Value = Step> {
    use Key::{
        Back, Down, Help, Hint, Left, Pause, Reset, Right, Select, Shuffle, Undo, Up, Watch,
    };
    let buttons = || select(&[Left, Right, Select, Select, Back]);
    let others =
        select(&[Up, Down, Hint, Undo, Reset, Shuffle, Watch, Pause, Help, Key::Peg(Peg::D)]);
    prop_oneof![
        30 => buttons().prop_map(|key| Step::Input(Input::Press(key))),
        3 => buttons().prop_map(|key| Step::Input(Input::Repeat(key))),
        6 => others.prop_map(|key| Step::Input(Input::Press(key))),
        1 => Just(Step::Input(Input::PointerDown(Point::new(i32::MIN, 5)))),
        8 => select(&["best*7", "wait:500", "wait:6000", "with:direct"]).prop_map(Step::Words),
        1 => Just(Step::Notify),
        1 => Just(Step::OfferToErase),
    ]
}

#[test]
fn four_buttons_reach_a_hint_an_undo_a_reset_and_a_new_deal() {
    let mut player = Player::small();
    player.run("with:direct").run(CLASSIC);
    assert_eq!(position(player.run("back open:Hint")), "3,2,1//");
    assert_eq!(position(player.run("back open:Hint")), "3,2//1");
    assert_eq!(position(player.run("back open:Undo")), "3,2,1//");
    assert_eq!(player.run("left select back open:Reset").game().moves(), 0);
    let first = position(player.run("back open:Quit open:Random right*9 select"));
    assert_ne!(position(player.run("back open:Shuffle")), first);
}

#[test]
fn the_pause_key_pauses_and_resumes() {
    let mut player = Player::small();
    assert_eq!(player.run(CLASSIC).run("pause").app.selected_label(), Some("Resume"));
    assert_eq!(player.run("pause 1 3").game().moves(), 1);
}

#[test]
fn it_asks_before_a_long_game_loses_its_moves_or_its_record() {
    let mut player = Player::small();
    player.run("with:direct open:Classic right select best*10");
    assert_eq!(player.clone().run("reset select").game().moves(), 10);
    assert_eq!(player.clone().run("reset open:Start_again").game().moves(), 0);
    assert!(last_win(player.clone().run("hint back best*5")).1);
    assert!(!last_win(player.run("hint open:Show_me best*5")).1);
}

#[test]
fn it_keeps_the_records_of_the_modes_that_it_leaves_out() {
    let mut full = Player::new(OLED);
    full.run(DAILY).run("best*63 back open:Four_pegs select*2 best*5 back");
    let mut small = Player::small().with_last_save_of(&full);
    full.run(RANDOM).run("best*7");
    assert_eq!(small.run(RANDOM).run("best*7").saves.last(), full.saves.last());
}

#[test]
fn it_continues_any_game_on_three_pegs_and_keeps_one_on_four() {
    for start in ["B", "ABCABC", "AAAAAAAAAAAAAAA"] {
        let mut full = Player::at(OLED, start);
        full.run(if start == "B" { "2 1 back" } else { "best back" });
        let mut small = Player::small().with_last_save_of(&full);
        assert_eq!(position(small.run("open:Continue")), position(&full));
        small.draw();
    }

    let mut full = Player::new(OLED);
    let mut small =
        Player::small().with_last_save_of(full.run("open:Four_pegs select*2 best back"));
    assert_eq!(small.app.selected_label(), Some("Classic"));
    small.run("select right select open:Keep wait:3000");
    assert_eq!(small.saves.len(), 2);
    assert_eq!(position(small.rebooted(OLED).run("open:Continue")), position(&full));
    small.run("select select open:Replace back");
    assert_eq!(position(small.rebooted(OLED).run("open:Continue")), "4,3,2,1//");
}

#[test]
fn the_choice_of_controls_is_saved() {
    let mut player = Player::small();
    player.run("open:Controls wait:3000");
    assert_eq!(position(player.rebooted(OLED).run(CLASSIC).run("left right")), "3,2//1");
}

#[test]
fn a_notice_stops_the_clock_and_gives_the_game_back() {
    let mut player = Player::small();
    player.run(CLASSIC).run("best").app.notify(Notice::SaveFailed);
    assert_eq!(last_win(player.run("wait:9000 select best*6")).0, 3000);
}

#[test]
fn a_later_versions_save_is_given_up_only_by_choice() {
    let mut player = Player::small();
    player.app.offer_to_erase();
    assert_eq!(player.clone().run("select").events, []);
    assert_eq!(player.run("open:Erase").events, [Event::EraseChosen]);
    assert_eq!(player.saves.len(), 1);
}

#[test]
fn a_frame_is_sent_only_when_the_picture_changes() {
    let mut player = Player::small();
    assert_eq!(player.run(CLASSIC).run("best").draw(), 128 * 64);
    assert_eq!(player.app.changed_area().map(|area| area.size), Some(SmallEdition::SIZE));
    assert_eq!(player.run("wait:5000").draw(), 0);
    assert_eq!((player.app.changed_area(), player.app.next_wake()), (None, None));
}
