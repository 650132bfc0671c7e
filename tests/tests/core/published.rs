use hanoi_core::{Distance, Notation, PegCount, Route};

#[test]
fn every_published_answer_holds() {
    let mut checked = 0;
    for row in include_str!("../../data/published.tsv").lines().skip(2) {
        let cells: Vec<_> = row.split('\t').collect();
        let [_, kind, pegs, from, to, k, expected] = cells[..] else { panic!("malformed: {row}") };
        let notation = Notation::new().pegs(PegCount::new(pegs.parse().unwrap()).unwrap());
        let mut route =
            Route::new(notation.parse(from).unwrap(), notation.parse(to).unwrap()).unwrap();
        match kind {
            "distance" if hanoi_core::EXACT_FOUR_PEG_DISKS > 0 => {
                assert_eq!(route.distance(), Distance::Exact(expected.parse().unwrap()), "{row}");
            }
            "distance" => assert_eq!(route.distance().upper_bound().to_string(), expected, "{row}"),
            "move-list" => {
                let moves: Vec<_> = route.map(|step| format!("{}{}", step.from, step.to)).collect();
                assert_eq!(moves.join(" "), expected, "{row}");
            }
            "state-after-k-moves" => {
                route.advance(k.parse().unwrap());
                assert_eq!(route.current(), notation.parse(expected).unwrap(), "{row}");
            }
            _ => panic!("unknown kind: {row}"),
        }
        checked += 1;
    }
    assert_eq!(checked, 69);
}
