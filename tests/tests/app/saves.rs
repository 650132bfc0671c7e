use std::cell::Cell;

use crc::{CRC_32_ISO_HDLC, Crc};
use hanoi_app::{Controls, LoadError, SAVE_CAPACITY};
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
/// Likewise for version 2: see `a_later_history`.
const VERSION_2: &[u8] = include_bytes!("../../data/save-v2.bin");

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

/// That, and then settings, two more days of which one had help, and more of the unfinished game.
fn a_later_history() -> Player {
    let mut player = a_varied_history().rebooted(OLED);
    player.run("date:2028-02-03 open:Daily select open:Replace best*63 back");
    player.run("date:2028-02-04 open:Daily select hint back open:Quit");
    player.run("open:Classic right select 1 2 1 3 2 1 best*9 back open:Quit");
    player.run("with:themes open:Settings right down right down right down right down right back");
    player
}

/// The largest `u32`, as a varint.
const LONGEST: [u8; 5] = [0xff, 0xff, 0xff, 0xff, 0x0f];

fn varint(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value > 127 {
        bytes.push(value as u8 | 128);
        value >>= 7;
    }
    [bytes, vec![value as u8]].concat()
}

fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    bytes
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
fn version_2_opens_whole() {
    let mut player = Player::new(WIDE);
    player.app.load(VERSION_2).unwrap();
    let mut original = a_later_history().rebooted(WIDE);
    let screens = [
        "with:themes open:Settings",
        "back open:Records",
        "right",
        "right",
        "right",
        "back date:2028-02-04 open:Daily",
        "back open:Continue",
        "undo*3 best*99 wait:900",
    ];
    for script in screens {
        assert!(player.run(script).picture() == original.run(script).picture(), "{script}");
    }
    assert_eq!((player.game().start().disk_count(), player.game().moves()), (6, 70));
    assert!(player.cues.is_empty());
    assert!(!last_win(player.run("back open:Daily select best*63")).1, "the help was forgotten");
}

#[test]
fn version_1_is_saved_again_as_version_2_with_nothing_lost() {
    let mut old = Player::new(WIDE);
    old.app.load(VERSION_1).unwrap();
    let mut new = old.clone().run("open:Settings right*2 back").rebooted(WIDE);
    assert_eq!(new.saves[0][..5], *b"HNOI\x02");
    for script in
        ["open:Records", "right", "right", "right", "back open:Daily", "back open:Continue undo*7"]
    {
        assert!(new.run(script).picture() == old.run(script).picture(), "{script}");
    }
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
fn the_largest_save_of_version_1_migrates() {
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
    let mut migrated = player.rebooted(WIDE);
    assert_eq!(migrated.run("select").game().moves(), 1 << 63);
    let said = migrated.run("back open:Quit open:Records right*2").app.narration().to_string();
    assert_eq!(said.matches("Wasted").count(), 16);
}

#[test]
fn the_largest_save_of_version_2_fits_and_is_written_back_the_same() {
    let day = |date: &str| date.parse::<Date>().unwrap().day_number().to_le_bytes()[..3].to_vec();
    let mut bytes =
        [&b"HNOI\x02\x0f\x05\x02\x04\x01\x01\x01\x01\x01"[..], &day("9999-12-31")].concat();
    bytes.extend(((1_u64 << 52) - 1).to_le_bytes());
    bytes.extend([&[52][..], &[0xff; 8 * 52], &[16]].concat());
    for number in 1..=16 {
        bytes.extend([&day(&format!("9999-12-{number:02}"))[..], &[0xff; 8]].concat());
    }
    bytes.push(17);
    for month in 12 * 9998..12 * 9998 + 17 {
        bytes.extend([&varint(month)[..], &[0xff, 0xff, 0xff, 0x0f].repeat(2)].concat());
    }
    let (position, moves) = (varint(0x1555_5555), varint(1 << 63));
    bytes.extend(
        [&[1, 0, 4, 3, 15][..], &position, &position, &moves, &moves, &LONGEST, &[1]].concat(),
    );
    bytes.extend(
        [&[32][..], &[0x14; 32], &[32], &[0xff, 0x7f].repeat(32), &LONGEST, &[58, 46], &[0xff; 46]]
            .concat(),
    );
    let bytes = sealed(bytes);
    assert_eq!(bytes.len(), 1003);
    assert!(bytes.len() <= SAVE_CAPACITY);

    let mut player = Player::new(WIDE);
    player.app.load(&bytes).unwrap();
    assert_eq!(player.run("open:Settings right*2 back").saves, [bytes]);
}

#[test]
fn any_cut_or_flipped_bit_is_refused_and_changes_nothing() {
    let mut player = Player::at(OLED, "ABC");
    let before = player.picture();
    for save in [VERSION_1, VERSION_2] {
        for length in 0..save.len() {
            assert_eq!(player.app.load(&save[..length]), Err(LoadError::Damaged));
        }
        for bit in 0..8 * save.len() {
            let mut bytes = save.to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            let expected = if bytes[4] > 2 { LoadError::LaterVersion } else { LoadError::Damaged };
            assert_eq!(player.app.load(&bytes), Err(expected));
        }
    }
    assert!(player.picture() == before);
}

/// With the checksum made right, only the loader's own checks stand in the way.
#[test]
fn forged_bytes_are_refused_or_play_to_the_end() {
    [VERSION_1, VERSION_2].into_iter().for_each(forge);
}

fn forge(save: &[u8]) {
    let body = 5..save.len() - 4;
    let edits = prop::collection::vec((body.clone(), prop_oneof![0..20_u8, any::<u8>()]), 1..4);
    let played = Cell::new(0);
    proptest!(seeded(3000), |(edits in edits)| {
        let mut bytes = save[..body.end].to_vec();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let mut player = Player::new(OLED);
        if player.app.load(&sealed(bytes)).is_ok() {
            player.app.set_controls(Controls::Cursor);
            player.clone().run("open:Records").draw();
            player.clone().run("open:Daily").draw();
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
