use embassy_futures::block_on;
use embedded_storage::nor_flash::NorFlash;
use hanoi_app::{App, Input, Key};
use hanoi_core::Position;
use hanoi_port::{SaveFailed, Saves};

use crate::bench::new_app;
use crate::flash::{Flash, PROGRAM, Usual};

/// An app whose unfinished game, of this many moves, is due to be saved.
fn game_of(moves: u64) -> App {
    let mut app = new_app();
    let start: Position = "AAAAAAAAAAAA".parse().unwrap();
    app.start(start).unwrap();
    for step in start.solve().take(moves as usize) {
        app.input(Input::Press(Key::Peg(step.from)), 0);
        app.input(Input::Press(Key::Peg(step.to)), 0);
    }
    app.close(0);
    app
}

fn boot_and_save(flash: impl NorFlash, app: &App) -> Result<(), SaveFailed> {
    let mut saves = Saves::at_end(flash);
    saves.load(&mut new_app());
    saves.store(&mut app.clone())
}

/// The moves of the game that a board with this flash offers to continue.
fn saved_moves(flash: impl NorFlash) -> Option<u64> {
    let mut app = new_app();
    Saves::at_end(flash).load(&mut app);
    app.input(Input::Press(Key::Select), 0);
    app.game().map(|game| game.moves())
}

/// Cuts the save that follows `old` at every byte that it writes or erases, from either end.
fn cut_everywhere<const WORD: usize, const UNIT: usize>(before: &Flash<WORD, UNIT>, old: u64) {
    let (next, later) = (game_of(old + 1), game_of(old + 2));
    let old = Some(old).filter(|&moves| moves > 0);
    for backwards in [false, true] {
        for power in 0.. {
            let mut flash = Flash { power, backwards, ..before.clone() };
            let finished = boot_and_save(&mut flash, &next).is_ok();
            flash.power = usize::MAX;
            let (found, new) = (saved_moves(&mut flash), old.unwrap_or(0) + 1);
            assert!(found == Some(new) || found == old && !finished, "{found:?} at byte {power}");

            assert_eq!(boot_and_save(&mut flash, &later), Ok(()));
            assert_eq!(saved_moves(&mut flash), Some(new + 1), "after a cut at byte {power}");
            if finished {
                assert!(power > 20, "a save of {power} bytes");
                break;
            }
        }
    }
}

/// The first three saves, and the first that has to erase.
fn cuts_leave_the_old_game_or_the_new<const WORD: usize, const UNIT: usize>() {
    let mut flash = Flash::<WORD, UNIT>::blank();
    let mut moves = 0;
    while flash.erases == 0 {
        let before = flash.clone();
        boot_and_save(&mut flash, &game_of(moves + 1)).unwrap();
        if moves < 3 || flash.erases > 0 {
            cut_everywhere(&before, moves);
        }
        moves += 1;
    }
}

#[test]
fn cuts_on_flash_like_an_rp2040s() {
    cuts_leave_the_old_game_or_the_new::<1, 4096>();
}

#[test]
fn cuts_on_flash_like_an_nrf52s() {
    cuts_leave_the_old_game_or_the_new::<4, 4096>();
}

#[test]
fn cuts_on_flash_whose_erase_unit_is_smaller_than_a_save() {
    cuts_leave_the_old_game_or_the_new::<2, 1024>();
    cuts_leave_the_old_game_or_the_new::<8, 128>();
}

#[test]
fn cuts_on_flash_with_wide_words_and_large_units() {
    cuts_leave_the_old_game_or_the_new::<32, 8192>();
}

#[test]
fn saves_take_four_erase_units_and_at_least_8_kib() {
    assert_eq!(Saves::<Usual>::SIZE, 16 * 1024);
    assert_eq!(Saves::<Flash<2, 1024>>::SIZE, 8 * 1024);
    assert_eq!(Saves::<Flash<4, 1536>>::SIZE, 12 * 1024);
}

#[test]
fn a_region_that_is_not_in_the_flash_fails_to_save() {
    for start in [PROGRAM + 1024 * 1024, u32::MAX] {
        let mut saves = Saves::new(Usual::blank(), start);
        saves.load(&mut new_app());
        assert_eq!(saves.store(&mut game_of(1)), Err(SaveFailed));
    }
}

#[test]
fn another_programs_data_gives_a_fresh_game_that_saves() {
    let patterns: [fn(usize) -> u8; 3] =
        [|_| 0, |index| (index * index / 7) as u8, |index| b"print(1)\n"[index % 9]];
    for pattern in patterns {
        let mut flash = Usual::blank();
        flash.bytes = (0..flash.bytes.len()).map(pattern).collect();
        assert_eq!(saved_moves(&mut flash), None);
        for moves in 1..=3 {
            boot_and_save(&mut flash, &game_of(moves)).unwrap();
            assert_eq!(saved_moves(&mut flash), Some(moves));
        }
    }
}

/// Flash whose newest save claims format 200, written by `sequential-storage` directly.
pub fn flash_from_a_later_version() -> Usual {
    use sequential_storage::cache::Cache;
    use sequential_storage::map::{MapConfig, MapStorage};

    let mut flash = Usual::blank();
    let chip = embassy_embedded_hal::adapter::BlockingAsync::new(&mut flash);
    let config = MapConfig::new(PROGRAM..PROGRAM + 8192);
    let mut log = MapStorage::<u8, _, _>::new(chip, config, Cache::new_uncached());
    let value: &[u8] = b"\x08\0\0\0HNOI\xC8 and whatever it has";
    block_on(log.store_item(&mut [0; 64], &b'H', &value)).unwrap();
    flash
}

#[test]
#[ignore = "until the app decides this"]
fn a_later_versions_save_is_not_written_over() {
    let mut flash = flash_from_a_later_version();
    let before = flash.bytes.clone();
    assert_eq!(boot_and_save(&mut flash, &game_of(1)), Ok(()));
    assert!(flash.bytes == before);
}
