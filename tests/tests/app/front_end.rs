//! What a port can ask of the app.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use hanoi_app::{App, Error, Event, Input, Layout, MenuItem, Trial};
use hanoi_tests::{
    panel::{LCD, NOKIA, OLED, STRIP, WIDE},
    player::Player,
};

use crate::{CLASSIC, DAILY, RANDOM, last_win, position};

#[test]
fn the_changed_area_holds_every_changed_pixel_and_is_none_when_idle() {
    let mut player = Player::at(WIDE, "AAA");
    let mut before = player.picture();
    assert_eq!(player.app.changed_area(), Some(Rectangle::new(Point::zero(), WIDE.size)));
    for word in ["right", "1", "wait:60", "3", "wait:2000"] {
        let after = player.run(word).picture();
        let area = player.app.changed_area().unwrap();
        let points = Rectangle::new(Point::zero(), WIDE.size).points();
        for (point, (old, new)) in points.zip(before.iter().zip(&after)) {
            assert!(old == new || area.contains(point), "{word}: {point}");
        }
        assert_ne!(area.size, WIDE.size);
        before = after;
    }
    player.draw();
    assert_eq!(player.app.changed_area(), None);
}

#[test]
fn on_a_slow_panel_a_press_is_one_frame() {
    let mut player = Player::new(WIDE);
    player.run("with:slow with:direct").run(CLASSIC).draw();
    for press in ["left", "right", "left", "right", "select"] {
        assert!(player.run(press).draw() > 0);
        assert!((0..200).all(|_| player.run("wait:20").draw() == 0), "{press}");
    }
}

#[test]
fn nothing_is_drawn_outside_a_safe_area() {
    let square = Rectangle::new(Point::new(35, 35), Size::new(170, 170));
    let mut player = Player::new(LCD);
    player.app.set_safe_area(square).unwrap();
    for script in ["", "select", "select hint", "back", "back best*6 1 3 wait:500", "wait:900"] {
        let picture = player.run(script).picture();
        assert!(!player.app.has_clipped_text());
        let pixels = Rectangle::new(Point::zero(), LCD.size).points().zip(&picture);
        let inked: Vec<_> = pixels.filter(|&(_, pixel)| *pixel != picture[0]).collect();
        assert!(
            !inked.is_empty() && inked.iter().all(|&(point, _)| square.contains(point)),
            "{script}"
        );
    }
}

#[test]
fn a_resize_keeps_the_game_or_is_refused() {
    let mut player = Player::at(WIDE, &"A".repeat(12));
    player.run("best*3");
    assert_eq!(player.app.resize(NOKIA.size), Err(Error::TooManyDisks { limit: 10 }));
    assert_eq!(player.app.resize(OLED.size), Ok(()));
    assert_eq!(player.run("best").game().moves(), 4);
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

#[test]
fn a_mode_that_does_not_fit_says_so() {
    for script in [DAILY, "open:Learn open:Recursion", "open:Learn open:The_rules select*2"] {
        let said = Player::new(STRIP).run(script).app.narration().to_string();
        assert!(said.ends_with("This needs a larger screen."), "{script}: {said}");
    }
}

#[test]
fn a_chosen_menu_offers_its_own_rows_and_keeps_the_records_of_the_others() {
    const MENU: &[MenuItem] = &[MenuItem::RANDOM, MenuItem::RECORDS];
    let mut full = Player::new(OLED);
    full.run(DAILY).run("best*63 back open:Four_pegs select*2 best*5 back");

    let mut small = Player::new(OLED);
    small.app = App::with_menu(Layout::with_pixel_type(OLED.size), 7, MENU);
    small.app.load(full.saves.last().unwrap()).unwrap();
    let labels = [0, 1, 2].map(|_| small.run("down").app.selected_label().unwrap());
    assert_eq!(labels, ["Records", "Random", "Records"]);

    full.run(RANDOM).run("best*7");
    assert_eq!(small.run(RANDOM).run("best*7").saves.last(), full.saves.last());
}

#[test]
fn an_empty_or_overlong_menu_is_safe() {
    for (menu, label) in [(&[][..], ""), (&[MenuItem::CLASSIC; 40], "Classic")] {
        let mut player = Player::new(WIDE);
        player.app = App::with_menu(Layout::with_pixel_type(WIDE.size), 7, menu);
        player.run("up*3 down*50 select back").draw();
        assert_eq!(player.app.selected_label(), Some(label));
    }
}

#[test]
fn a_game_from_outside_asks_or_stands_aside_and_loses_no_saved_game() {
    let mut player = Player::at(OLED, "AAAA");
    player.run("best back open:Quit");
    let other = "AAA".parse().unwrap();

    let mut asked = player.clone();
    asked.app.offer(other).unwrap();
    assert_eq!(position(asked.run("select open:Continue")), "4,3,2/1/");

    player.app.start_aside(other).unwrap();
    assert!(last_win(player.run("best*7")).1);
    assert_eq!(position(player.rebooted(OLED).run("open:Continue")), "4,3,2/1/");
}

#[test]
fn a_blind_trial_reports_every_lift_gives_no_help_and_saves_nothing() {
    let trial = Trial::new("AAA".parse().unwrap()).to("ABC".parse().unwrap()).blind();
    let mut player = Player::new(OLED);
    player.run("with:details").app.start_trial(trial).unwrap();
    player.run("1 1 hint hint watch wait:5000 1 3 undo 1 3 2 wait:5000");
    let kind = |event: &Event| format!("{event:?}").split(['(', ' ']).next().unwrap().to_owned();
    assert_eq!(
        player.events.iter().map(kind).collect::<Vec<_>>().join(" "),
        "Started Lifted Returned Lifted Moved Lifted Refused Moved Won"
    );
    assert!(player.saves.is_empty());
}

#[test]
fn the_keys_of_a_blind_trial_leave_out_those_that_do_nothing() {
    let keys_shown = |trial| {
        let mut player = Player::new(OLED);
        player.app.start_trial(trial).unwrap();
        let pages = ["help", "right", "right"];
        pages.map(|turn| player.run(turn).app.narration().to_string()).concat()
    };
    let trial = Trial::new("AAA".parse().unwrap());
    let (usual, blind) = (keys_shown(trial), keys_shown(trial.blind()));
    for key in ["hint", "undo", "watch"] {
        assert!(usual.contains(key) && !blind.contains(key), "{key}: {blind}");
    }
    assert!(blind.contains("reset"), "{blind}");
}

#[test]
fn a_later_save_is_erased_only_when_the_player_says_so() {
    let mut player = Player::new(OLED);
    player.app.offer_to_erase();
    assert_eq!(player.clone().run("select").events, []);
    assert_eq!(player.run("open:Erase").events, [Event::EraseChosen]);
    assert_eq!(player.saves.len(), 1);
}
