use hanoi_core::{
    Dealer, Error, Notation,
    PegCount::{Four, Three},
    Position,
};
use hanoi_tests::search::Space;

use crate::position;

// The pinned deals come from a separate implementation of the PCG reference generator. They must
// never change.

#[test]
fn seeded_deals_are_pinned() {
    for (seed, pegs, disks, deals) in [
        (0, Three, 5, ["BACAA", "AAABC"]),
        (1, Three, 15, ["AABAABCCCBACBAC", "BAAAACCCBACCCAA"]),
        (42, Four, 10, ["CDDAACCCCD", "CAAAADDABB"]),
        (18446744073709551615, Three, 8, ["BAABBBCC", "AACCCBBB"]),
    ] {
        let mut dealer = Dealer::new(seed);
        for deal in deals {
            assert_eq!(dealer.deal(pegs, disks).ok(), Notation::new().pegs(pegs).parse(deal).ok());
        }
    }
}

#[test]
fn daily_deals_are_pinned() {
    for (date, deal) in [
        ("0001-01-01", "BACABC"),
        ("2000-02-29", "BCABBB"),
        ("2026-12-25", "BCBCBB"),
        ("2026-12-31", "BCBAAA"),
        ("2027-01-01", "AACBBC"),
        ("2028-02-29", "AAABCC"),
        ("9999-12-31", "ACCBCC"),
    ] {
        assert_eq!(Position::daily(date.parse().unwrap()), position(deal), "{date}");
    }
}

#[test]
fn deals_are_uniform_over_the_positions_whose_largest_disk_is_off_the_goal() {
    const EACH: usize = 400;
    for (pegs, disks) in [(Three, 5), (Four, 4)] {
        let space = Space::new(pegs.get(), disks.into());
        // The largest disk is the highest digit, so the allowed positions come first.
        let allowed = space.size() / pegs.get() * (pegs.get() - 1);
        let (mut counts, mut dealer) = (vec![0_usize; allowed], Dealer::new(9));
        for _ in 0..allowed * EACH {
            counts[space.number(dealer.deal(pegs, disks).unwrap())] += 1;
        }
        // Chi-squared has a mean of its degrees of freedom, and twice that as its variance.
        let chi_squared: f64 =
            counts.iter().map(|&count| count.abs_diff(EACH).pow(2) as f64 / EACH as f64).sum();
        let freedom = (allowed - 1) as f64;
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}

#[test]
fn no_three_peg_deal_is_under_half_the_worst_distance() {
    let mut dealer = Dealer::new(5);
    for disks in (1..=64).cycle().take(6400) {
        assert!(dealer.deal(Three, disks).unwrap().distance().upper_bound() >= 1 << (disks - 1));
    }
}

#[test]
fn impossible_deals_name_the_limit() {
    let mut dealer = Dealer::new(0);
    assert_eq!(dealer.deal(Three, 0), Err(Error::EmptyDeal));
    assert_eq!(dealer.deal(Three, 65), Err(Error::TooManyDisks { limit: 64 }));
    assert_eq!(dealer.deal(Four, 11), Err(Error::TooManyDisks { limit: 10 }));
}

#[test]
fn a_stuck_generator_still_deals() {
    struct Stuck;
    impl rand_core::TryRng for Stuck {
        type Error = std::convert::Infallible;
        fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
            Ok(u32::MAX)
        }
        fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
            Ok(u64::MAX)
        }
        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
            bytes.fill(255);
            Ok(())
        }
    }
    assert_eq!(Position::deal(Three, 3, &mut Stuck), Ok(position("BAA")));
}
