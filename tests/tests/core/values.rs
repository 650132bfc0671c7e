//! What a program of someone else's does with the core's values: sort, convert, print and store.

use hanoi_core::{BytesError, Date, Disk, Distance, Move, Peg, PegCount, Position, Wasted};
use hanoi_tests::{search::Space, seeded};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::{any_position, position};

const STEP: Move = Move { disk: Disk::new(12).unwrap(), from: Peg::A, to: Peg::C };

fn any_puzzle() -> impl Strategy<Value = Position> {
    prop_oneof![any_position(PegCount::Three, 0..=64), any_position(PegCount::Four, 0..=64)]
}

#[test]
fn a_stack_can_be_a_constant() {
    const STACK: Option<Position> = match Position::stack(PegCount::Three, 3, Peg::B) {
        Ok(stack) => Some(stack),
        Err(_) => None,
    };
    assert_eq!(STACK, Some(position("BBB")));
}

#[test]
fn positions_sort_by_pegs_then_disks_then_letters() {
    let spaces =
        [3, 4].into_iter().flat_map(|pegs| (0..4).map(move |disks| Space::new(pegs, disks)));
    let all: Vec<_> =
        spaces.flat_map(|space| (0..space.size()).map(move |at| space.position(at))).collect();
    for (i, a) in all.iter().enumerate() {
        for (j, b) in all.iter().enumerate() {
            assert_eq!(a.cmp(b), i.cmp(&j), "{a} and {b}");
        }
    }
}

#[test]
fn a_move_reads_with_its_disk() {
    assert_eq!(format!("{STEP:#}"), "12 A->C");
    for text in ["12 A->C", " 12: a -> c ", "12,A,C", "12AC", "12\tA → C"] {
        assert_eq!(text.parse(), Ok(STEP), "{text}");
    }
    let form = "a move is a disk and two pegs, like 3 A->C";
    for (text, message) in [
        ("", "the text is empty"),
        ("A->C", form),
        ("1 A", form),
        ("1 A->B->C", form),
        ("1 A->A", "the move starts and ends on peg A"),
        ("1 A<-B", "'<' is not a peg: pegs are A to D"),
        ("1 A->E", "'E' is not a peg: pegs are A to D"),
        ("65 A->B", "there is no disk 65: disks are numbered from 1 to 64"),
    ] {
        assert_eq!(text.parse::<Move>().unwrap_err().to_string(), message, "{text}");
    }
}

#[test]
fn values_honour_width_and_alignment() {
    let (bound, floor, start) = (Distance::AtMost(56), Wasted::AtLeast(2), position("AAC"));
    let date = Date::new(2027, 1, 2).unwrap();
    for (printed, expected) in [
        (format!("{bound:6}|{:6}", Distance::Exact(56)), "  <=56|    56"),
        (format!("{bound:<6}|{bound:*^7}|{bound:2}"), "<=56  |*<=56**|<=56"),
        (format!("{floor:4}|{floor:<4}|"), "  2+|2+  |"),
        (format!("{STEP:6}|{STEP:>6}|{STEP:>#8}"), "A->C  |  A->C| 12 A->C"),
        (format!("{start:8}|{start:·>8}|{start:^8}"), "3,2//1  |··3,2//1| 3,2//1 "),
        (format!("{date:>11}"), " 2027-01-02"),
    ] {
        assert_eq!(printed, expected);
    }
}

#[test]
fn the_byte_form_is_pinned_and_names_what_is_wrong() {
    let mut buffer = [0xff; Position::MAX_BYTES];
    assert_eq!(position("//").to_bytes(&mut buffer), [0]);
    assert_eq!(position("BDCBA").to_bytes(&mut buffer), [0x85, 0b11_10_01_00, 0b01]);
    for (bytes, error) in [
        (&[][..], BytesError::Length { expected: 1, found: 0 }),
        (&[5, 0], BytesError::Length { expected: 3, found: 2 }),
        (&[4, 0, 0], BytesError::Length { expected: 2, found: 3 }),
        (&[65], BytesError::TooManyDisks),
        (&[2, 0b11_00], BytesError::OnPegD(Disk::new(2).unwrap())),
        (&[2, 0b01_00_00], BytesError::UnusedBits),
    ] {
        assert_eq!(Position::from_bytes(bytes), Err(error), "{bytes:?}");
    }
}

#[test]
fn of_all_pairs_of_bytes_only_the_positions_of_one_to_four_disks_read() {
    let read = (0..=u16::MAX).filter_map(|pair| Position::from_bytes(&pair.to_le_bytes()).ok());
    assert_eq!(read.count(), (3 + 9 + 27 + 81) + (4 + 16 + 64 + 256));
}

fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(postcard::to_slice(value, &mut [0; 64]).unwrap()).unwrap()
}

#[test]
fn serde_writes_what_a_person_would() {
    let date = Date::new(2027, 1, 2).unwrap();
    let values =
        (position("AAC"), STEP, PegCount::Four, date, Distance::AtMost(5), Wasted::Exact(1));
    let json =
        r#"["3,2//1",{"disk":12,"from":"A","to":"C"},4,"2027-01-02",{"AtMost":5},{"Exact":1}]"#;
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(values));
    assert_eq!(through_postcard(&values), values);
}

#[test]
fn serde_refuses_what_the_constructors_refuse() {
    fn refusal<T: DeserializeOwned>(json: &str) -> String {
        serde_json::from_str::<T>(json).err().unwrap().to_string()
    }
    assert!(refusal::<Position>(r#""3//1""#).starts_with("disk 2 is missing"));
    assert!(refusal::<Position>("7").contains("expected a position"));
    assert!(refusal::<Disk>("0").contains("a disk from 1 to 64"));
    assert!(refusal::<PegCount>("5").contains("3 or 4 pegs"));
    assert!(refusal::<Date>(r#""2027-02-29""#).starts_with("that month has days 1 to 28"));
    assert!(postcard::from_bytes::<Position>(&[2, 1, 0b11]).is_err());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_position_reads_back_from_bytes_and_serde(start in any_puzzle()) {
        let mut buffer = [0; Position::MAX_BYTES];
        prop_assert_eq!(Position::from_bytes(start.to_bytes(&mut buffer)), Ok(start));
        prop_assert_eq!(through_postcard(&start), start);
        let json = serde_json::to_string(&start).unwrap();
        prop_assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), start);
    }

    #[test]
    fn any_text_is_an_error_or_a_move_that_reads_back(text in "[0-9]{0,3}[ :]?[a-e→é>-]{0,4}") {
        match text.parse::<Move>() {
            Ok(step) => prop_assert_eq!(format!("{step:#}").parse(), Ok(step)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
