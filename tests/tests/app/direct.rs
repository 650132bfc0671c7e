//! The direct controls, the questions that both controls ask, and what follows a win.

use hanoi_app::Controls;
use hanoi_tests::{
    panel::{OLED, PANELS, Preset},
    player::Player,
};

use crate::{CLASSIC, DAILY, RANDOM, last_win, position};

fn direct(preset: Preset, script: &str) -> Player {
    Player::new(preset).run("with:direct").run(script).clone()
}

#[test]
fn a_move_is_two_presses() {
    let moves =
        "left right  left select  right select  left right  select left  up right  left right";
    for preset in PANELS {
        let mut player = direct(preset, CLASSIC);
        assert_eq!(player.run(moves).game().moves(), 7);
        assert!(last_win(&player).1);
    }
}

#[test]
fn four_pegs_keep_a_cursor_and_up_and_down_only_lift_and_drop() {
    let mut player = direct(OLED, "open:Four_pegs select select up left down");
    assert_eq!(position(&player), "3,2///1");
    assert!(last_win(player.run("best*9")).1);
}

#[test]
fn no_one_key_and_no_stray_select_after_it_costs_the_day() {
    for key in ["up", "down", "back", "pause", "hint", "watch", "shuffle"] {
        let mut player = direct(OLED, DAILY);
        player.run(key).run("select wait:2000 1 1");
        // One of these leaves a disk in the hand.
        player.run("pause pause");
        assert!(last_win(player.run("best*63")).1, "{key}");
    }
}

#[test]
fn help_that_would_cost_a_long_game_its_record_asks_once() {
    let mut player = direct(OLED, "open:Classic right*2 select best*10 hint");
    assert!(last_win(player.clone().run("select best*21")).1);
    assert_eq!(player.run("open:Show_me hint hint hint").game().moves(), 12);
    assert!(!last_win(player.run("best*19")).1);
}

#[test]
fn stars_fall_with_waste_and_help() {
    // A third of the fifteen moves of four disks is five.
    for (start, stars) in [("", 3), ("best undo best undo", 2), ("best*3 undo*3", 1), ("hint", 1)] {
        let mut player = direct(OLED, "open:Classic right select");
        let said = player.run(start).run("best*15").app.narration().to_string();
        assert!(said.contains(&format!("{stars} of 3 stars")), "{start}: {said}");
    }
}

#[test]
fn the_players_choice_of_controls_is_saved_and_a_script_can_overrule_it() {
    let mut player = Player::new(OLED);
    let mut player = player.run("open:Settings right back").rebooted(OLED);
    let lifts_at_left =
        |player: &Player| player.clone().run(CLASSIC).run("left right").game().moves() == 1;
    assert!(lifts_at_left(&player));
    player.app.set_controls(Controls::Cursor);
    assert!(!lifts_at_left(&player));
}

const BOTH: [&str; 2] = ["with:direct", "with:cursor"];

#[test]
fn reset_and_shuffle_ask_from_ten_moves_on() {
    let questions = [("reset", "Start_again"), ("shuffle", "Deal_again")];
    for (controls, (key, answer)) in BOTH.into_iter().flat_map(|it| questions.map(|q| (it, q))) {
        let mut player = Player::new(OLED);
        player.run(controls).run("open:Random right*3 select best*9");
        assert_eq!(player.clone().run(key).game().moves(), 0);
        player.run("best").run(key);
        for refusal in ["select", "back", key] {
            assert_eq!(player.clone().run(refusal).game().moves(), 10, "{key} {refusal}");
        }
        assert_eq!(player.run(&format!("open:{answer}")).game().moves(), 0);
    }
}

#[test]
fn the_first_help_asks_at_once_where_reset_would_not_clear_it() {
    // A deal whose minimum is only a bound can set no record.
    let is_exact = hanoi_core::EXACT_FOUR_PEG_DISKS != 0;
    let four_peg_deal = "open:Four_pegs right choose:start";
    let games = [(RANDOM, true), (DAILY, true), (four_peg_deal, is_exact), (CLASSIC, false)];
    for (controls, (game, asks)) in BOTH.into_iter().flat_map(|it| games.map(|game| (it, game))) {
        for help in ["hint", "watch"] {
            let label = Player::new(OLED).run(controls).run(game).run(help).app.selected_label();
            assert_eq!(label == Some("Play on"), asks, "{controls} {game} {help}");
        }
    }
}

#[test]
fn menus_are_the_same_under_both_controls() {
    for (script, label) in [
        ("up", "Settings"),
        ("open:Learn up", "Four pegs"),
        ("open:Classic select back", "Resume"),
        ("open:Classic select back up", "Quit"),
        ("open:Classic select best*7", "Next size"),
    ] {
        for controls in BOTH {
            assert_eq!(
                Player::new(OLED).run(controls).run(script).app.selected_label(),
                Some(label)
            );
        }
    }
}
