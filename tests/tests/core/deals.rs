use hanoi_core::{
    Dealer, Error, Notation, Peg,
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
            let expected = Notation::new().pegs(pegs).parse(deal).unwrap();
            assert_eq!(dealer.deal(pegs, disks), Ok(expected), "seed {seed}");
        }
    }
    assert_eq!(Dealer::new(42).deal(Four, 15), Ok(position("BDABBDDDAACCCCD")));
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

/// How often the tests of uniformity expect each position.
const EACH: usize = 400;

fn assert_uniform(counts: &[usize]) {
    // Chi-squared has a mean of its degrees of freedom, and twice that as its variance.
    let chi_squared: f64 =
        counts.iter().map(|&count| count.abs_diff(EACH).pow(2) as f64 / EACH as f64).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
}

#[test]
fn deals_are_uniform_over_the_positions_whose_largest_disk_is_off_the_goal() {
    for (pegs, disks) in [(Three, 5), (Four, 4)] {
        let space = Space::new(pegs.get(), disks.into());
        // The largest disk is the highest digit, so the allowed positions come first.
        let allowed = space.size() / pegs.get() * (pegs.get() - 1);
        let (mut counts, mut dealer) = (vec![0_usize; allowed], Dealer::new(9));
        for _ in 0..allowed * EACH {
            counts[space.number(dealer.deal(pegs, disks).unwrap())] += 1;
        }
        assert_uniform(&counts);
    }
}

#[test]
fn deals_at_a_distance_are_uniform_over_the_positions_that_search_puts_there() {
    let (space, mut dealer) = (Space::new(3, 5), Dealer::new(13));
    let truth = space.distances_to(space.stack(Peg::C));
    let mut counts = vec![0; space.size()];
    for &distance in truth.iter().cycle().take(space.size() * EACH) {
        let number = space.number(dealer.deal_at_distance(5, distance.into()).unwrap());
        assert_eq!(truth[number], distance);
        counts[number] += 1;
    }
    assert_uniform(&counts);
    let farthest = dealer.deal_at_distance(64, u64::MAX).unwrap();
    assert_eq!(farthest.distance().exact(), Some(u64::MAX));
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
    assert_eq!(dealer.deal(Four, 16), Err(Error::TooManyDisks { limit: 15 }));
    assert_eq!(dealer.deal_at_distance(0, 0), Err(Error::EmptyDeal));
    assert_eq!(dealer.deal_at_distance(65, 1), Err(Error::TooManyDisks { limit: 64 }));
    let too_far = dealer.deal_at_distance(3, 8).unwrap_err();
    assert_eq!(too_far.to_string(), "the greatest distance with that many disks is 7");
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
