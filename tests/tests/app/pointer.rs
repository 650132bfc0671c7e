//! A mouse and a finger.

use embedded_graphics::prelude::*;
use hanoi_app::Input;
use hanoi_tests::{
    panel::{LCD, TFT, WIDE},
    player::Player,
};

use crate::{CLASSIC, last_win, position};

#[test]
fn a_pointer_clicks_and_drags() {
    let [a, b, c] = [50, 160, 270].map(|x| Point::new(x, 150));
    let drag = |player: &mut Player, from, to| {
        for input in [Input::PointerDown(from), Input::PointerMove(to), Input::PointerUp(to)] {
            player.input(input);
        }
        position(player)
    };
    let mut player = Player::new(WIDE);
    player.run("choose:classic click:160,225 click:50,150 click:270,150");
    assert_eq!(position(&player), "3,2//1");
    assert_eq!(drag(&mut player, a, c), "3,2//1");
    assert_eq!(drag(&mut player, c, b), "3,2/1/");
    assert_eq!(drag(&mut player, a, Point::new(900, 900)), "3/1/2");
    assert_eq!(position(player.run("click:120,225")), "3,2/1/");
    assert_eq!(position(player.run("click:40,225 wait:500 click:40,225")), "3,2//1");
}

#[test]
fn a_click_on_a_message_dismisses_it_and_presses_no_button_behind_it() {
    for (preset, x) in [LCD, TFT, WIDE].into_iter().flat_map(|p| (0..4).map(move |x| (p, x))) {
        let (width, height) = (preset.size.width, preset.size.height);
        let [a, c] = [1, 5].map(|sixth| format!("click:{},{}", sixth * width / 6, height * 5 / 8));
        let mut player = Player::at(preset, "AAAAA");
        let refused = player.run(&format!("{a} {c} {a} {c} wait:900")).picture();
        player.run(&format!("click:{},{}", (2 * x + 1) * width / 8, height - 10));
        assert!(player.picture() != refused, "the message is still there");
        assert_eq!(player.run("back wait:5000").game().moves(), 1);
        assert!(last_win(player.run("best*30")).1, "button {x} of {}", preset.name);
    }
}

#[test]
fn a_first_click_presses_no_button_that_was_not_yet_showing() {
    let mut player = Player::at(WIDE, "AAA");
    assert_eq!(player.run("click:200,225 wait:5000").game().moves(), 0);
    assert!(player.run("click:200,225 wait:5000").game().is_solved());
}

#[test]
fn hover_goes_with_the_pointer() {
    let mut player = Player::at(WIDE, "AAA");
    player.input(Input::PointerMove(Point::new(1, 1)));
    let plain = player.picture();
    player.input(Input::PointerMove(Point::new(120, 225)));
    assert!(player.picture() != plain);
    player.input(Input::PointerGone);
    assert!(player.picture() == plain);
}

#[test]
fn a_touch_acts_where_it_ends() {
    let mut player = Player::at(WIDE, "AAA");
    player.run("with:touch best");
    let [undo, watch] = [120, 200].map(|x| Point::new(x, 220));
    player.input(Input::PointerDown(watch));
    assert_eq!(player.run("wait:3000").game().moves(), 1);
    player.input(Input::PointerUp(undo));
    assert_eq!(position(&player), "3,2,1//");

    player.input(Input::PointerDown(Point::new(50, 150)));
    player.input(Input::PointerMove(Point::new(160, 100)));
    player.input(Input::PointerUp(Point::new(160, 100)));
    assert_eq!(position(&player), "3,2/1/");
}

/// Wherever a first click leads, a second one must do no more than it does on a peg: lift a disk.
#[test]
fn the_second_half_of_a_double_click_presses_no_new_button() {
    let screens = ["", "open:Classic", "CLASSIC best*3 back", "CLASSIC best*7", "CLASSIC best*3"];
    let mut guarded = 0;
    for (script, options) in screens.into_iter().flat_map(|it| [(it, ""), (it, "with:touch")]) {
        let mut start = Player::new(WIDE);
        start.run(options).input(Input::PointerMove(Point::zero()));
        start.run(&script.replace("CLASSIC", CLASSIC));
        for (x, y) in (10..320).step_by(20).flat_map(|x| (5..240).step_by(10).map(move |y| (x, y)))
        {
            let click = format!("click:{x},{y} wait:150");
            let mut once = start.clone();
            if once.run(&click).app.labels().eq(start.app.labels()) {
                continue;
            }
            let mut twice = once.clone();
            twice.run(&click).run("wait:2000");
            let facts = |player: &Player| {
                (player.app.labels().collect::<Vec<_>>(), player.app.game().cloned())
            };
            assert_eq!(facts(&twice), facts(once.run("wait:2150")), "{script} {options} {click}");
            guarded += 1;
        }
    }
    assert!(guarded > 100);
}

#[test]
fn the_pegs_take_clicks_as_fast_as_they_come() {
    let mut player = Player::at(WIDE, "AAA");
    for peg in [0, 2, 0, 1, 2, 1, 0, 2, 1, 0, 1, 2, 0, 2] {
        player.run(&format!("click:{},150", [50, 160, 270][peg]));
    }
    assert_eq!((player.game().moves(), player.game().is_solved()), (7, true));
}

#[test]
fn a_disk_that_is_dragged_when_the_screen_turns_goes_back() {
    let mut player = Player::at(WIDE, "AAA");
    player.run("with:touch").input(Input::PointerDown(Point::new(50, 150)));
    player.input(Input::PointerMove(Point::new(160, 100)));
    player.app.resize(Size::new(240, 320)).unwrap();
    player.input(Input::PointerUp(Point::new(200, 160)));
    assert_eq!(position(&player), "3,2,1//");
    assert_eq!(position(player.run("1 2")), "3,2/1/");
}
