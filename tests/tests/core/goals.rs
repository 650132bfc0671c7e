use hanoi_core::{Goal, Position, Reason, Route};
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

/// Each goal must be the next move of its disk, and each reason true of the board.
fn check_chain(start: Position, route: &Route) {
    let goals: Vec<Goal> = route.goals().collect();
    assert_eq!(
        goals.last().map(|goal| (goal.disk, goal.peg)),
        route.clone().next().map(|step| (step.disk, step.to))
    );
    for goal in &goals {
        let step = route.clone().find(|step| step.disk == goal.disk).unwrap();
        assert_eq!(step.to, goal.peg, "{start}");
    }
    for (larger, goal) in goals.iter().zip(goals.iter().skip(1)) {
        assert!(goal.disk < larger.disk);
        let stands_on = start.peg_of(goal.disk).unwrap();
        match goal.reason {
            Reason::Frees(disk) => {
                assert_eq!((disk, start.peg_of(disk)), (larger.disk, Some(stands_on)));
            }
            Reason::Clears { peg, disk } => {
                assert_eq!((disk, peg, peg), (larger.disk, larger.peg, stands_on));
            }
            Reason::MakesWayFor(disk) => assert_eq!((disk, goals.len()), (larger.disk, 2)),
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
fn the_chain_foretells_the_route_on_four_pegs() {
    let space = Space::new(4, 6);
    for start in (0..space.size()).map(|number| space.position(number)) {
        check_chain(start, &start.solve());
    }
}
