//! The way from one position to another, on three or four pegs.

use core::iter::FusedIterator;

use crate::{Disk, Distance, Error, Goals, Hint, Move, Peg, PegCount, Position, Rules, Solver};
use crate::{four_pegs, misplaced::Misplaced, restricted};

/// The moves from one position to another, as a lazy iterator in constant memory.
///
/// On three pegs any goal and any [`Rules`] will do, and the route is a shortest one. On four the
/// goal must be a stack, and the route is proved shortest if [`distance`](Self::distance) is exact.
///
/// ```
/// use hanoi_core::{Distance, Route};
///
/// // Here the largest disk does best to move twice.
/// let route = Route::new("ACC".parse()?, "CAA".parse()?)?;
/// assert_eq!(route.distance(), Distance::Exact(5));
/// assert_eq!(route.filter(|step| step.disk.get() == 3).count(), 2);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a route does nothing until it is asked for moves"]
pub struct Route {
    /// Where the current leg began.
    start: Position,
    goal: Position,
    rules: Rules,
    leg: Leg,
}

#[derive(Clone, Debug)]
enum Leg {
    /// The smallest disks follow `solver` until it has `until` moves left; `then` more moves
    /// finish the route.
    Three { solver: Solver, until: u64, then: u64 },
    /// A single move towards a stack on this peg.
    Four(four_pegs::Plan, Peg),
    /// A single move under the adjacent or the cyclic rules, with this many left in all.
    Restricted { left: u64 },
}

impl Route {
    /// The route from `start` to `goal` under the classic rules.
    ///
    /// # Errors
    /// [`Error::DifferentDisks`]; [`Error::DifferentPegs`]; [`Error::ScatteredGoal`] on four pegs.
    pub fn new(start: Position, goal: Position) -> Result<Self, Error> {
        Self::with_rules(start, goal, Rules::Classic)
    }

    /// The route from `start` to `goal` under any rules.
    ///
    /// # Errors
    /// Those of [`new`](Self::new) and of [`Rules::check`].
    #[inline]
    pub fn with_rules(start: Position, goal: Position, rules: Rules) -> Result<Self, Error> {
        rules.check(&start)?;
        if start.peg_count() != goal.peg_count() {
            return Err(Error::DifferentPegs);
        }
        if let Some(disk) = Disk::largest_in(start.all() ^ goal.all()) {
            return Err(Error::DifferentDisks { disk });
        }
        if goal.peg_count() == PegCount::Four && goal.set_off(goal.peg_under(Disk::SMALLEST)) != 0 {
            return Err(Error::ScatteredGoal);
        }
        Ok(Self::between(start, goal, rules, 0))
    }

    /// The route that gathers every disk of `start` on `goal`.
    ///
    /// # Errors
    /// [`Error::NoSuchPeg`].
    pub fn to_peg(start: Position, goal: Peg) -> Result<Self, Error> {
        Self::new(start, Position::stack(start.peg_count(), start.disk_count(), goal)?)
    }

    /// For a puzzle already checked, whose distance is known to be at least `floor`.
    #[inline]
    pub(crate) fn between(start: Position, goal: Position, rules: Rules, floor: u64) -> Self {
        if rules == Rules::Classic {
            return Self::classic(start, goal, floor);
        }
        let leg = Leg::Restricted { left: restricted::distance(rules, &start, &goal) };
        Self { start, goal, rules, leg }
    }

    pub(crate) fn classic(start: Position, goal: Position, floor: u64) -> Self {
        let peg = goal.peg_under(Disk::SMALLEST);
        let leg = match start.peg_count() {
            PegCount::Three => three_peg_leg(start, goal),
            PegCount::Four => Leg::Four(four_pegs::plan(&start, peg, floor), peg),
        };
        Self { start, goal, rules: Rules::Classic, leg }
    }

    /// The moves left. Where this is a bound, the route may turn out shorter.
    #[must_use]
    pub fn distance(&self) -> Distance {
        match &self.leg {
            Leg::Three { solver, until, then } => Distance::Exact(solver.distance() - until + then),
            Leg::Four(plan, _) => plan.distance,
            Leg::Restricted { left } => Distance::Exact(*left),
        }
    }

    /// The next move and its reason; `None` at the goal.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        match &self.leg {
            Leg::Three { solver, .. } => solver.hint().map(|hint| {
                let home = self.goal.peg_under(hint.largest);
                Hint { onward: (home != hint.target).then_some(home), ..hint }
            }),
            Leg::Four(plan, _) => plan.hint,
            Leg::Restricted { .. } => restricted::hint(self.rules, &self.start, &self.goal),
        }
    }

    /// The chain of goals behind the next move.
    pub fn goals(&self) -> Goals {
        Goals::behind(self.hint(), self.current(), self.rules)
    }

    /// The position after the moves taken so far.
    #[must_use]
    pub fn current(&self) -> Position {
        match &self.leg {
            Leg::Three { solver, .. } => self.start.overlaid(solver.current()),
            Leg::Four(..) | Leg::Restricted { .. } => self.start,
        }
    }

    /// Skips `moves` moves, or all that are left, and returns how many that was. On three pegs
    /// this is arithmetic; on four, where routes are short, it walks.
    pub fn advance(&mut self, moves: u64) -> u64 {
        let mut skipped = 0;
        while skipped < moves && self.distance().upper_bound() > 0 {
            skipped += match &mut self.leg {
                Leg::Three { solver, until, .. } => {
                    solver.advance((moves - skipped).min(solver.distance() - *until))
                }
                Leg::Four(..) => self.next().map_or(0, |_| 1),
                Leg::Restricted { left } => {
                    let count = (moves - skipped).min(*left);
                    self.start = restricted::after(self.rules, self.start, self.goal, count);
                    *left -= count;
                    count
                }
            };
            self.end_finished_leg();
        }
        skipped
    }

    /// Writes the next moves into `buffer` and returns how many, like [`Solver::fill`].
    pub fn fill<T: Copy>(&mut self, buffer: &mut [T], encode: impl Fn(Move) -> T) -> usize {
        let mut filled = 0;
        while filled < buffer.len() && self.distance().upper_bound() > 0 {
            let room = &mut buffer[filled..];
            filled += match &mut self.leg {
                Leg::Three { solver, until, .. } => {
                    let count = (solver.distance() - *until).min(room.len() as u64);
                    solver.fill(&mut room[..count as usize], &encode)
                }
                Leg::Four(..) | Leg::Restricted { .. } => {
                    room.iter_mut().zip(&mut *self).map(|(slot, step)| *slot = encode(step)).count()
                }
            };
            self.end_finished_leg();
        }
        filled
    }

    #[inline]
    fn end_finished_leg(&mut self) {
        if matches!(&self.leg, Leg::Three { solver, until, .. } if solver.distance() == *until) {
            *self = Self::classic(self.current(), self.goal, 0);
        }
    }
}

/// The moves up to and including the next move of the largest disk that is not home.
fn three_peg_leg(start: Position, goal: Position) -> Leg {
    let largest = Disk::largest_in(start.differences(&goal)).unwrap_or(Disk::SMALLEST);
    let (from, home) = (start.peg_under(largest), goal.peg_under(largest));
    let (moving, wanted) = (start.up_to(largest.get()), goal.up_to(largest.get()));
    if wanted.set_off(home) == 0 {
        return Leg::Three { solver: Solver::on_three_pegs(moving, home), until: 0, then: 0 };
    }

    // The largest disk goes home at once, the rest waiting on the spare peg; or it stops on the
    // spare peg while the rest cross from its home to the peg it left. That can overflow, but
    // only when it is the longer way.
    let spare = from.third(home);
    let gather = |position: Position, peg| Misplaced::find(&position.up_to(largest.get() - 1), peg);
    let once = (gather(start, spare).disks, gather(goal, spare).disks);
    let twice = (gather(start, home).disks, largest.mask() + gather(goal, from).disks);
    let (target, then) = if twice.0.saturating_add(twice.1) < once.0 + once.1 {
        (spare, twice.1)
    } else {
        (home, once.1)
    };
    Leg::Three { solver: Solver::on_three_pegs(moving, target), until: largest.mask() - 1, then }
}

impl Iterator for Route {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        match &mut self.leg {
            Leg::Three { solver, .. } => solver.next().inspect(|_| self.end_finished_leg()),
            Leg::Four(plan, peg) => {
                let step = plan.hint?.step;
                let floor = plan.distance.exact().map_or(0, |moves| moves - 1);
                self.start = self.start.after(step);
                *plan = four_pegs::plan(&self.start, *peg, floor);
                Some(step)
            }
            Leg::Restricted { left } => {
                let step = restricted::hint(self.rules, &self.start, &self.goal)?.step;
                self.start = self.start.after(step);
                *left -= 1;
                Some(step)
            }
        }
    }

    fn nth(&mut self, n: usize) -> Option<Move> {
        self.advance(n as u64);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let distance = self.distance();
        let at_least = usize::try_from(distance.exact().unwrap_or(0)).unwrap_or(usize::MAX);
        (at_least, usize::try_from(distance.upper_bound()).ok())
    }
}

impl FusedIterator for Route {}
