use std::cell::Cell;

use crc::{CRC_32_ISO_HDLC, Crc};
use hanoi_app::{LoadError, SAVE_CAPACITY};
use hanoi_core::Date;
use hanoi_tests::{
    panel::{NOKIA, OLED, WIDE},
    player::Player,
    seeded,
};
use proptest::prelude::*;

use crate::{CLASSIC, DAILY, last_win, position, wasted};

/// Written by format version 1, and never to be changed: see `a_varied_history`.
const VERSION_1: &[u8] = include_bytes!("../../data/save-v1.bin");

/// Records in four modes, a date, a speed, and an unfinished five-disk game.
fn a_varied_history() -> Player {
    let mut player = Player::new(OLED);
    player.run("open:Classic select best*7 back");
    player.run("open:Random select best undo best*7 back");
    player.run("open:Daily right select right select right select best*63 back");
    player.run("open:Four_pegs select select best*5 back");
    player.run("open:Classic right*2 select watch up back reset best*6 undo best*2 back");
    player
}

fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    bytes
}

fn win_daily(player: &mut Player, date: Date) -> bool {
    player.app.set_date(date);
    let record = last_win(player.run("select select best*63")).1;
    player.run("back");
    record
}

#[test]
fn version_1_opens_whole() {
    let mut player = Player::new(WIDE);
    player.app.load(VERSION_1).unwrap();
    let mut original = a_varied_history().rebooted(WIDE);
    for script in
        ["open:Records", "right", "right", "right", "back open:Daily", "back open:Continue"]
    {
        assert!(player.run(script).picture() == original.run(script).picture(), "{script}");
    }
    assert_eq!(
        (position(&player), player.game().moves(), wasted(&player)),
        ("5,4//3,2,1".into(), 9, 2)
    );
    assert!(
        player.clone().run("watch wait:2000").picture()
            == original.run("watch wait:2000").picture()
    );
    assert_eq!(position(player.run("undo*7")), "5,4,3,2,1//");
}

#[test]
fn a_restart_changes_nothing_about_the_game_or_its_result() {
    let mut player = Player::new(WIDE);
    player.run("open:Random right*4 select best*30 undo*5 best*9 back");
    let mut rebooted = player.rebooted(WIDE);
    let finish = "undo*3 best*200 wait:900";
    assert!(
        rebooted.run("select").run(finish).picture() == player.run("back").run(finish).picture()
    );
    assert_eq!(last_win(&rebooted), last_win(&player));
    assert!(
        rebooted.rebooted(WIDE).run("select").app.game().is_none(),
        "a won game is not offered"
    );
}

#[test]
fn help_is_remembered_across_a_restart() {
    let mut player = Player::new(OLED);
    player.run(DAILY).run("best back back");
    for help in ["hint", "watch wait:14000"] {
        assert!(
            !last_win(player.clone().run(help).rebooted(OLED).run("select best*63")).1,
            "{help}"
        );
    }
}

#[test]
fn saves_come_at_a_pause_a_win_and_three_idle_seconds_and_not_at_every_move() {
    let mut player = Player::new(OLED);
    let mut saves_after = |script| player.run(script).saves.len();
    assert_eq!(saves_after("open:Classic right select best*5 wait:2499"), 0);
    assert_eq!(saves_after("wait:1"), 1);
    assert_eq!(saves_after("wait:60000"), 1);
    assert_eq!(saves_after("best back"), 2);
    assert_eq!(saves_after("back back wait:60000"), 2);
    assert_eq!(saves_after("back best*9"), 3);
}

#[test]
fn a_new_game_asks_before_it_replaces_an_unfinished_one() {
    let mut player = Player::new(OLED);
    player.run(CLASSIC).run("1 3 back open:Quit open:Classic select");
    assert!(player.app.game().is_none());
    assert_eq!(position(player.clone().run("open:Keep back open:Continue")), "3,2//1");
    player.run("open:Replace back");
    assert_eq!(position(player.rebooted(OLED).run("select")), "3,2,1//");
}

#[test]
fn a_game_too_large_for_this_screen_is_kept_but_not_offered() {
    let mut large = Player::at(WIDE, &"A".repeat(15));
    let mut small = large.run("best back").rebooted(NOKIA);
    assert!(small.run("select").app.game().is_none());
    small.run("select select wait:3000");
    assert_eq!(small.rebooted(WIDE).run("select").game().moves(), 1);
}

#[test]
fn a_date_set_backwards_loses_no_record() {
    let day = |day| Date::new(2027, 3, day).unwrap();
    let mut player = Player::new(OLED);
    player.run("to:Daily");
    assert!((20..30).chain(1..7).all(|number| win_daily(&mut player, day(number))));
    let mut player = player.rebooted(OLED);
    player.run("to:Daily");
    assert!((20..30).chain(1..7).all(|number| !win_daily(&mut player, day(number))));
    // With the table full, further days before the 20th make room among themselves.
    assert!((7..20).all(|number| win_daily(&mut player, day(number))));
    assert!((20..30).all(|number| !win_daily(&mut player, day(number))));
}

#[test]
fn the_largest_possible_save_fits() {
    const LONGEST: [u8; 5] = [0xff, 0xff, 0xff, 0xff, 0x0f];
    let varint = |mut value: u64| {
        let mut bytes = Vec::new();
        while value > 127 {
            bytes.push(value as u8 | 128);
            value >>= 7;
        }
        [bytes, vec![value as u8]].concat()
    };
    let sizes = (0..4)
        .flat_map(|mode| (3..=if mode == 3 { 10 } else { 15 }).map(move |disks| 16 * mode + disks));
    let mut bytes =
        [&b"HNOI\x01\x0f\x05"[..], &varint(99_991_231), &varint(99_991_231), &[63]].concat();
    for contest in sizes.chain(99_991_201..=99_991_216) {
        bytes.extend([&varint(contest)[..], &LONGEST, &LONGEST].concat());
    }
    // Fifteen disks on B, disk 1 having gone round and round for 2^63 moves.
    let (position, moves) = (varint(0x1555_5555), varint(1 << 63));
    bytes.extend(
        [&[1, 4, 3, 15][..], &position, &position, &moves, &moves, &LONGEST, &[1, 64]].concat(),
    );
    bytes.extend([4, 1].repeat(32));
    bytes.extend([&[32][..], &[0xff, 0xff, 1].repeat(32), &LONGEST, &[58]].concat());
    let bytes = sealed(bytes);

    let mut player = Player::new(WIDE);
    player.app.load(&bytes).unwrap();
    player.run("select watch down back back").draw();
    assert!(!player.app.has_clipped_text());
    assert!((bytes.len()..=SAVE_CAPACITY).contains(&player.saves.last().unwrap().len()));
}

#[test]
fn any_cut_or_flipped_bit_is_refused_and_changes_nothing() {
    let mut player = Player::at(OLED, "ABC");
    let before = player.picture();
    for length in 0..VERSION_1.len() {
        assert_eq!(player.app.load(&VERSION_1[..length]), Err(LoadError::Damaged));
    }
    for bit in 0..8 * VERSION_1.len() {
        let mut bytes = VERSION_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let expected = if bytes[4] > 1 { LoadError::LaterVersion } else { LoadError::Damaged };
        assert_eq!(player.app.load(&bytes), Err(expected));
    }
    assert!(player.picture() == before);
}

/// With the checksum made right, only the loader's own checks stand in the way.
#[test]
fn forged_bytes_are_refused_or_play_to_the_end() {
    let body = 5..VERSION_1.len() - 4;
    let edits = prop::collection::vec((body.clone(), prop_oneof![0..20_u8, any::<u8>()]), 1..4);
    let played = Cell::new(0);
    proptest!(seeded(3000), |(edits in edits)| {
        let mut bytes = VERSION_1[..body.end].to_vec();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let mut player = Player::new(OLED);
        if player.app.load(&sealed(bytes)).is_ok() {
            player.clone().run("open:Records").draw();
            if player.run("select").app.game().is_some() {
                player.run("back back undo*9 watch up*5 wait:700000").draw();
                prop_assert!(player.game().is_solved());
                for save in &player.saves {
                    prop_assert_eq!(Player::new(OLED).app.load(save), Ok(()));
                }
                played.set(played.get() + 1);
            }
        }
    });
    assert!(played.get() > 0);
}
