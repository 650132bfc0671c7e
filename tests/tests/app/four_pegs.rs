//! Four-peg games that only the search makes exact.
#![cfg(feature = "four-peg-table")]

use hanoi_app::{Distance, Event, Wasted};
use hanoi_tests::{panel::OLED, player::Player};

use crate::{last_win, wasted};

const DEAL_OF_FIFTEEN: &str = "open:Four_pegs right select right*12 select";

#[test]
fn a_deal_of_fifteen_is_exact_at_every_move_and_sets_a_record() {
    let mut player = Player::new(OLED);
    let minimum = player.run(DEAL_OF_FIFTEEN).game().distance().exact().unwrap();
    assert_eq!(player.game().start().disk_count(), 15);
    let mut player = player.run("best*5 undo back").rebooted(OLED);
    player.run("select").events.clear();
    assert_eq!((player.game().distance(), wasted(&player)), (Distance::Exact(minimum - 4), 2));
    assert!(last_win(player.run("best*130")).1);
    for event in &player.events {
        if let Event::Moved { moves, distance, wasted, .. } = *event {
            assert_eq!(
                (distance, wasted),
                (Distance::Exact(minimum + 2 - moves), Some(Wasted::Exact(2)))
            );
        }
    }
}

#[test]
fn deferred_searches_change_nothing_but_when_the_count_comes() {
    let script = "hint hint hint hint undo 1 2 2 3 4 1 back back hint hint watch wait:99000";
    let mut prompt = Player::new(OLED);
    let mut deferred = prompt.clone();
    prompt.run(DEAL_OF_FIFTEEN).run(script);
    deferred.run("with:deferred").run(DEAL_OF_FIFTEEN);
    let mut first_move = deferred.clone();
    assert_eq!(deferred.run(script).events, prompt.events);

    assert_eq!(first_move.run("hint hint").app.next_wake(), Some(1));
    assert_eq!(first_move.events.len(), 1);
    assert_eq!(first_move.run("wait:1").events[..], prompt.events[..2]);
}

#[test]
fn a_slow_chip_shows_a_continued_game_before_it_searches() {
    let mut player = Player::new(OLED);
    let left = player.run(DEAL_OF_FIFTEEN).run("best back").game().distance();
    let mut player = player.rebooted(OLED);
    assert_eq!(player.run("with:deferred select").game().distance().exact(), None);
    assert_eq!(player.app.next_wake(), Some(player.now + 1));
    assert_eq!((player.run("wait:1").game().distance(), wasted(&player)), (left, 0));
}
