use hanoi_core::{Dealer, Distance, Error, FourPegSearch, Game, Notation, Peg, Position};
use hanoi_core::{PegCount::Four, PegCount::Three, Route, Wasted};
use hanoi_tests::search::Space;
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::position;

/// The distance must be the truth, and the move must lower it.
fn check(space: Space, truth: &[u16], number: usize, goal: Peg, search: &mut FourPegSearch) {
    let start = space.position(number);
    let (distance, step) = search.shortest(&start, goal).unwrap();
    assert_eq!(distance, u64::from(truth[number]), "{start} to {goal}");
    let mut next = start;
    step.inspect(|&step| next.apply(step).unwrap());
    assert_eq!(truth[space.number(next)], truth[number].saturating_sub(1), "{start} to {goal}");
}

#[test]
fn every_position_up_to_nine_disks_matches_search() {
    let mut search = FourPegSearch::new();
    for disks in 0..=9 {
        let (space, goal) = (Space::new(4, disks), Peg::ALL[(disks as usize + 2) % 4]);
        let truth = space.distances_to(space.stack(goal));
        (0..space.size()).for_each(|number| check(space, &truth, number, goal, &mut search));
    }
}

#[test]
fn samples_up_to_twelve_disks_match_search() {
    let (mut rng, mut search) = (Pcg32::new(12, 4), FourPegSearch::new());
    for (disks, goal) in [(10, Peg::A), (11, Peg::B), (12, Peg::C)] {
        let space = Space::new(4, disks);
        let truth = space.distances_to(space.stack(goal));
        for _ in 0..10_000 {
            check(space, &truth, rng.next_u32() as usize % space.size(), goal, &mut search);
        }
    }
}

#[test]
fn routes_are_as_long_as_a_search_of_all_fifteen_disks_found() {
    let mut search = FourPegSearch::new();
    let rows: Vec<_> = include_str!("../../data/four-pegs.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 49);
    for row in rows {
        let (text, distance) = row.split_once('\t').unwrap();
        let mut now = Notation::new().pegs(Four).parse(text).unwrap();
        let mut route = now.solve().refined(&mut search);
        for left in (1..=distance.parse().unwrap()).rev() {
            assert_eq!(route.distance(), Distance::Exact(left), "{row}");
            assert_eq!(route.goals().last().unwrap().peg, route.hint().unwrap().step.to);
            now.apply(route.next().unwrap()).unwrap();
        }
        assert!(now.is_solved() && route.next().is_none(), "{row}");
    }
}

#[test]
fn skipping_and_filling_follow_the_same_route() {
    for start in [position("DDDBACCCCCCCAAA"), position("ABCAB")] {
        let route = start.solve().refined(Box::new(FourPegSearch::new()));
        let moves: Vec<_> = route.clone().map(Some).collect();
        let mut skipping = route.clone();
        assert_eq!((skipping.advance(5), skipping.nth(2)), (5, moves[7]));
        assert_eq!(skipping.advance(u64::MAX), moves.len() as u64 - 8);
        assert!(skipping.current().is_solved());

        let (mut filling, mut buffer) = (route, [None; 64]);
        let filled = filling.fill(&mut buffer[..9], Some) + filling.fill(&mut buffer[9..], Some);
        assert_eq!(buffer[..filled], moves);
    }
}

#[test]
fn a_route_is_refined_towards_any_peg() {
    // Exchanging the letters D and B changes no distance.
    let route = Route::to_peg(position("BBBDACCCCCCCAAA"), Peg::B).unwrap();
    assert_eq!(route.refined(FourPegSearch::new()).count(), 46);
}

#[test]
fn only_disks_out_of_place_count_towards_the_limit() {
    let refined = |text: &str| position(text).solve().refined(FourPegSearch::new()).distance();
    assert_eq!(refined(&format!("{}BACCCCCCCAAA", "D".repeat(52))), Distance::Exact(46));
    let sixteen = "ABCDABCDABCDABCD";
    assert_eq!(refined(sixteen), Distance::AtMost(position(sixteen).distance().upper_bound()));

    let shortest = |text| FourPegSearch::new().shortest(&position(text), Peg::D);
    assert_eq!(shortest(sixteen), Err(Error::TooManyDisks { limit: 15 }));
    assert_eq!(shortest("ABC"), Err(Error::NeedsFourPegs));
}

#[test]
fn a_bound_that_proves_right_keeps_its_hint() {
    let (mut dealer, mut search, mut kept) = (Dealer::new(2), FourPegSearch::new(), 0);
    for _ in 0..200 {
        let start = dealer.deal_searchable(Four, 13).unwrap();
        let route = start.solve().refined(&mut search);
        if route.distance().upper_bound() == start.distance().upper_bound() {
            assert_eq!(route.hint(), start.hint(), "{start}");
            kept += 1;
        }
    }
    assert!(kept > 20);
}

#[test]
fn a_refined_game_is_scored_as_search_says_however_seldom_it_is_refined() {
    let space = Space::new(4, 11);
    let truth = space.distances_to(space.stack(Peg::D));
    let distance = |position: Position| u64::from(truth[space.number(position)]);
    let (mut rng, mut search) = (Pcg32::new(5, 6), FourPegSearch::new());
    for _ in 0..60 {
        let start = Dealer::new(rng.next_u64()).deal_searchable(Four, 11).unwrap();
        let mut game = Game::<11>::new(start).unwrap();
        let mut known = 0;
        while !game.is_solved() {
            match rng.next_u32() as usize % 256 {
                pegs @ ..16 => _ = game.play(Peg::ALL[pegs / 4], Peg::ALL[pegs % 4]),
                16..24 => _ = game.undo(),
                24..64 => _ = game.take_back(),
                64 => {
                    game.reset();
                    known = 0;
                }
                65..70 => {
                    let (moves, history) = (game.moves(), game.history());
                    game = Game::resume(start, game.position(), moves, known, history).unwrap();
                }
                _ => _ = game.play_best(),
            }
            let left = distance(game.position());
            let wasted = game.moves() + left - distance(start);
            if rng.next_u32() % 3 == 0 {
                game.refine(&mut search);
                assert_eq!(game.minimum(), Distance::Exact(distance(start)));
                assert_eq!(game.distance(), Distance::Exact(left));
                assert_eq!(game.wasted(), Some(Wasted::Exact(wasted)));
                let mut next = game.position();
                game.hint().inspect(|hint| next.apply(hint.step).unwrap());
                assert_eq!(distance(next), left.saturating_sub(1));
            }
            assert!(game.distance().exact().is_none_or(|exact| exact == left));
            let counted = game.wasted().map_or(known, Wasted::lower_bound);
            assert!((known..=wasted).contains(&counted));
            known = counted;
        }
    }
}

#[test]
fn searchable_deals_are_the_ordinary_ones_and_go_to_fifteen() {
    for (pegs, disks) in [(Three, 64), (Four, 1), (Four, 10)] {
        let ordinary = Dealer::new(42).deal(pegs, disks).unwrap();
        assert_eq!(Dealer::new(42).deal_searchable(pegs, disks), Ok(ordinary));
    }
    // From a separate implementation of the PCG reference generator. This must never change.
    assert_eq!(Dealer::new(42).deal_searchable(Four, 15), Ok(position("BDABBDDDAACCCCD")));
    assert_eq!(Dealer::new(0).deal_searchable(Four, 16), Err(Error::TooManyDisks { limit: 15 }));
    assert_eq!(Dealer::new(0).deal_searchable(Four, 0), Err(Error::EmptyDeal));
}

#[test]
fn the_workspace_is_16_kib() {
    assert_eq!(size_of::<FourPegSearch>(), 16 * 1024);
}
