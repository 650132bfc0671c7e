//! Reading START and GOAL.

use std::fmt::Display;

use hanoi_core::{Distance, Error, Move, Notation, Peg, PegCount, Position, Route, Rules};

use crate::failure::{Failure, note};
use crate::values::{disk_count, peg_count, rules};

/// The options that say how a position is written, and under which rules it is played.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct NotationArgs {
    /// The number of pegs, where the text does not show it [default: 3]
    #[arg(long, value_name = "3|4", value_parser = peg_count)]
    pub pegs: Option<PegCount>,
    /// Letters run from the smallest disk to the largest
    #[arg(long)]
    pub smallest_first: bool,
    /// Which pegs a disk may move between: adjacent is A-B and B-C; cyclic is A->B, B->C and C->A
    /// [default: classic]
    #[arg(long, ignore_case = true, value_parser = rules())]
    pub rules: Option<Rules>,
}

impl NotationArgs {
    /// Reads START: a number of disks stacked on A, or a position.
    pub fn read_start(self, text: &str) -> Result<Position, Failure> {
        match disk_count(text) {
            Ok(disks) => {
                stack(self.pegs.unwrap_or_default(), disks, self.rules.unwrap_or_default())
                    .map_err(|error| unusable("start", text, error))
            }
            Err(_) => self.read_position("start", text),
        }
    }

    fn read_goal(self, text: &str, start: Position) -> Result<Position, Failure> {
        let pegs = start.peg_count();
        match text.parse() {
            Ok(peg) => Position::stack(pegs, start.disk_count(), peg)
                .map_err(|error| unusable("goal", text, error)),
            Err(_) if disk_count(text).is_ok() => {
                Err(unusable("goal", text, "a goal is a peg's letter or a position"))
            }
            Err(_) => Self { pegs: Some(pegs), ..self }.read_position("goal", text),
        }
    }

    fn read_position(self, role: &str, text: &str) -> Result<Position, Failure> {
        let notation = Notation::new().smallest_first(self.smallest_first);
        let notation = self.pegs.map_or(notation, |pegs| notation.pegs(pegs));
        notation.parse(text).map_err(|error| unusable(role, text, error))
    }
}

/// A stack on A, if the rules take so many disks.
pub fn stack(pegs: PegCount, disks: u8, rules: Rules) -> Result<Position, Error> {
    if disks > rules.max_disks() {
        return Err(Error::TooManyDisks { limit: rules.max_disks() });
    }
    Position::stack(pegs, disks, Peg::A)
}

fn unusable(role: &str, text: &str, cause: impl Display) -> Failure {
    Failure::new(format_args!("{role} {text:?}: {cause}"))
}

/// A start and a goal, as typed.
#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// A number of disks stacked on A, or a position such as 3,2//1 or AAC
    #[arg(allow_negative_numbers = true)]
    pub start: String,
    /// A peg's letter or a position [default: the last peg]
    #[arg(long, value_name = "GOAL")]
    pub to: Option<String>,
    #[command(flatten)]
    pub notation: NotationArgs,
}

impl PuzzleArgs {
    pub fn read(&self) -> Result<Puzzle, Failure> {
        let mut start = self.notation.read_start(&self.start)?;
        let rules = self.notation.rules.unwrap_or_default();
        let Some(text) = &self.to else {
            let pegs = start.peg_count();
            let goal = Position::stack(pegs, start.disk_count(), pegs.last())?;
            rules.check(&start)?;
            return Ok(Puzzle { start, goal, rules });
        };
        // A goal that shows a fourth peg gives one to a start that does not say.
        if self.notation.pegs.is_none()
            && text.parse().is_ok_and(|goal: Position| goal.peg_count() == PegCount::Four)
        {
            let four_pegs = NotationArgs { pegs: Some(PegCount::Four), ..self.notation };
            start = four_pegs.read_start(&self.start).unwrap_or(start);
        }
        let goal = self.notation.read_goal(text, start)?;
        match Route::with_rules(start, goal, rules) {
            Ok(_) | Err(Error::ScatteredGoal) => Ok(Puzzle { start, goal, rules }),
            Err(error) => Err(error.into()),
        }
    }
}

/// Two positions with the same disks and pegs, and rules that take them.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Position,
    pub rules: Rules,
}

impl Puzzle {
    /// `None` for a scattered goal on four pegs, which needs a search.
    pub fn distance(self) -> Option<Distance> {
        Route::with_rules(self.start, self.goal, self.rules).ok().map(|route| route.distance())
    }

    /// The solution after its first `skipped` moves, with a note if it is not proved shortest.
    pub fn route_after(self, skipped: u128) -> Result<Route, Failure> {
        let mut route = Route::with_rules(self.start, self.goal, self.rules).map_err(|error| {
            Failure::new(format_args!("{error}: search with `hanoi solve --method bfs`"))
        })?;
        let proved = route.distance().exact().is_some();
        let made = route.advance(u64::try_from(skipped).unwrap_or(u64::MAX));
        require_within(skipped, made)?;
        if !proved {
            note(
                "note: this four-peg solution is not proved shortest: \
                 more than 15 scattered disks are out of place",
            );
        }
        Ok(route)
    }
}

/// Refuses to go `moves` moves into a solution that has only `length`.
pub fn require_within(moves: u128, length: u64) -> Result<(), Failure> {
    if moves <= length.into() {
        return Ok(());
    }
    Err(Failure::new(format_args!("K is past the end of the solution: the limit is {length}")))
}

/// Each legal move, with the position that it leads to.
pub fn neighbours(position: Position, rules: Rules) -> impl Iterator<Item = (Move, Position)> {
    rules.legal_moves(&position).filter_map(move |step| {
        let mut next = position;
        next.apply(step).ok().map(|()| (step, next))
    })
}
