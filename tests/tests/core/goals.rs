use hanoi_core::{Goal, Position, Reason, Route, Rules};
use hanoi_tests::search::Space;

use crate::position;

fn sentences(text: &str) -> Vec<String> {
    position(text).goals().map(|goal| goal.to_string()).collect()
}

#[test]
fn each_goal_says_why() {
    assert_eq!(
        sentences("3,2//1"),
        ["Disk 3 must reach C.", "To free disk 3, disk 2 must go to B."]
    );
    assert_eq!(sentences("3/1/2")[2], "To clear B for disk 2, disk 1 must go to A.");
    assert_eq!(
        sentences("3/2//1"),
        ["Disk 3 must reach D.", "To make way for disk 3, disk 1 goes to C."]
    );
    assert_eq!(sentences("2/1//"), ["Disk 2 must reach D."]);
    assert!(sentences("//2,1").is_empty());
}

#[test]
fn a_stop_on_the_way_names_where_the_disk_is_going() {
    let route = Route::with_rules(position("AA"), position("CC"), Rules::Adjacent).unwrap();
    assert_eq!(
        route.hint().unwrap().to_string(),
        "Disk 2 must reach C by way of B, so the smaller ones gather on C."
    );
    assert_eq!(
        route.goals().last().unwrap().to_string(),
        "To free disk 2, disk 1 must go to C by way of B."
    );

    let twice = Route::new(position("ACC"), position("CAA")).unwrap();
    assert_eq!(twice.goals().next().unwrap().to_string(), "Disk 3 must reach C by way of B.");
}

#[test]
fn a_disk_that_lands_in_the_way_on_four_pegs_is_said_to_wait() {
    assert_eq!(
        sentences("4,3,2/1//")[1],
        "Disk 2 waits on D for now, and leaves before disk 4 goes home."
    );
    let hint = position("4,3,2/1//").hint().unwrap().to_string();
    assert!(hint.starts_with("Disk 4 must reach D, but disk 2 waits on D for now."), "{hint}");
}

/// Each goal must be the next move of its disk, and each reason true of the board.
fn check_chain(start: Position, route: &Route) {
    let goals: Vec<Goal> = route.goals().collect();
    assert_eq!(
        goals.last().map(|goal| (goal.disk, goal.peg)),
        route.clone().next().map(|step| (step.disk, step.to))
    );
    for goal in &goals {
        let mut landings = route.clone().filter(|step| step.disk == goal.disk).map(|step| step.to);
        assert_eq!(landings.next(), Some(goal.peg), "{start}");
        assert!(goal.onward.is_none_or(|onward| landings.next() == Some(onward)), "{start}");
    }
    for (larger, goal) in goals.iter().zip(goals.iter().skip(1)) {
        assert!(goal.disk < larger.disk);
        let stands_on = start.peg_of(goal.disk).unwrap();
        let needed = [start.peg_of(larger.disk).unwrap(), larger.peg];
        let is_in_the_way = needed.contains(&goal.onward.unwrap_or(goal.peg));
        assert_eq!(is_in_the_way, matches!(goal.reason, Reason::Waits(_)), "{start}: {goal}");
        match goal.reason {
            Reason::Frees(disk) => {
                assert_eq!((disk, start.peg_of(disk)), (larger.disk, Some(stands_on)));
            }
            Reason::Clears { peg, disk } => {
                assert_eq!((disk, peg, peg), (larger.disk, larger.peg, stands_on));
            }
            Reason::MakesWayFor(disk) => assert_eq!((disk, goals.len()), (larger.disk, 2)),
            Reason::Waits(disk) => {
                assert_eq!(disk, larger.disk);
                let mut meanwhile = route.clone().skip(1).take_while(|step| step.disk != disk);
                assert!(meanwhile.any(|step| step.disk == goal.disk), "{start}");
            }
            Reason::Largest => panic!("{start} has two largest disks"),
        }
    }
}

#[test]
fn the_chain_foretells_the_route_between_any_two_three_peg_positions() {
    let space = Space::new(3, 5);
    for start in (0..space.size()).map(|number| space.position(number)) {
        assert!(start.goals().eq(start.solve().goals()));
        for goal in (0..space.size()).map(|number| space.position(number)) {
            check_chain(start, &Route::new(start, goal).unwrap());
        }
    }
}

#[test]
fn the_chain_foretells_the_route_under_the_other_rules() {
    let space = Space::new(3, 4);
    let positions = || (0..space.size()).map(|number| space.position(number));
    for (start, goal) in positions().flat_map(|start| positions().map(move |goal| (start, goal))) {
        for rules in [Rules::Adjacent, Rules::Cyclic] {
            check_chain(start, &Route::with_rules(start, goal, rules).unwrap());
        }
    }
}

#[test]
fn the_chain_foretells_the_route_on_four_pegs() {
    let space = Space::new(4, 6);
    for start in (0..space.size()).map(|number| space.position(number)) {
        check_chain(start, &start.solve());
    }
}
