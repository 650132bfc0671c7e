//! Four-peg games that only the search makes exact.
#![cfg(feature = "four-peg-search")]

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
