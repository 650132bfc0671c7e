//! The streak, the calendar, and what is kept of each day.

use hanoi_core::Date;
use hanoi_tests::{panel::OLED, player::Player};

use crate::last_win;

fn day(number: u32) -> Date {
    let first = Date::new(2027, 12, 20).unwrap();
    Date::from_day_number(first.day_number() + number).unwrap()
}

/// Plays the deal of `date` after `start`, and says whether that set a record.
fn win(player: &mut Player, date: Date, start: &str) -> bool {
    player.app.set_date(date);
    let record = last_win(player.run("open:Daily select").run(start).run("best*63")).1;
    player.run("back");
    record
}

fn said_of(player: &Player, date: Date) -> String {
    let mut player = player.rebooted(OLED);
    player.app.set_date(date);
    player.run("open:Daily").app.narration().to_string()
}

#[test]
fn a_streak_runs_over_months_and_years_and_ends_with_a_missed_day() {
    let mut player = Player::new(OLED);
    for number in (0..3).chain(4..75) {
        win(&mut player, day(number), "");
    }
    for (number, state, streak) in [
        (2, "won", 3),
        (3, "not yet won", 3),
        (74, "won", 71),
        (75, "not yet won", 71),
        (76, "not yet won", 0),
    ] {
        let expected = format!("The deal for {} is {state}. The streak is {streak}.", day(number));
        assert_eq!(said_of(&player, day(number)), expected + " Select starts.");
    }
}

#[test]
fn an_unbroken_streak_never_falls() {
    let mut player = Player::new(OLED);
    for days in 1..=560 {
        win(&mut player, day(days), "");
        let expected = if days < 480 { days.to_string() } else { "480+".into() };
        let line = player.app.share_line().unwrap().to_string();
        assert!(line.ends_with(&format!(" {expected}-day streak")), "{line}");
    }
}

#[test]
fn a_win_on_an_earlier_date_never_displaces_a_later_one() {
    let mut player = Player::new(OLED);
    let months = |range: std::ops::Range<u32>| range.map(|month| day(31 * month));
    assert!(months(10..26).all(|date| win(&mut player, date, "")));
    months(0..10).for_each(|date| _ = win(&mut player, date, ""));
    let mut player = player.rebooted(OLED);
    for date in months(10..26) {
        assert!(said_of(&player, date).contains("is won"));
        assert!(!win(&mut player, date, ""), "the record of {date} was lost");
    }
}

#[test]
fn help_is_remembered_for_every_day() {
    let mut player = Player::new(OLED);
    for number in 0..40 {
        player.app.set_date(day(number));
        player.run("open:Daily select hint back open:Quit");
    }
    let mut player = player.rebooted(OLED);
    assert!((0..40).all(|number| !win(&mut player, day(number), "")));
    assert!(win(&mut player, day(40), ""));
}

#[test]
fn the_menu_ticks_the_day_and_there_is_a_line_to_share() {
    let mut player = Player::new(OLED);
    win(&mut player, day(0), "best undo");
    let ticked = player.picture();
    let line = player.app.share_line().unwrap().to_string();
    assert!(
        line.starts_with("Hanoi 2027-12-20 ★★☆ 2 wasted, ") && line.ends_with("s, 1-day streak"),
        "{line}"
    );
    player.app.set_date(day(1));
    assert!(player.picture() != ticked && player.app.share_line().is_none());
}
