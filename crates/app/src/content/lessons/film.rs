//! The moving boards of the lessons. Every move comes from the core.

use core::{fmt::Debug, panic::RefUnwindSafe};

use hanoi_core::{
    Move, Peg,
    Peg::{A, B, C, D},
    PegCount, Position, Route,
};
use hanoi_display::{Motion, Place, Trail};

use crate::io::Animation;

/// Milliseconds to read the line before anything moves, and then for each move.
const LEAD_IN: u32 = 700;
const BEAT: u32 = 640;
const FLIGHT: u32 = 480;

/// A whole solution, of which a page shows a part. An `App` holds one, and keeps its own auto traits
/// only through these bounds.
pub trait Film: Debug + Sync + RefUnwindSafe {
    /// The scene after this many moves.
    fn after(&self, moves: u8) -> Option<Shot>;
}

/// The shortest way home from this position on three pegs, given smallest disk first.
#[derive(Debug)]
struct Shortest(&'static [Peg]);

/// A stack in three stages: the top ones aside, the rest across, and the top ones back on. Each
/// takes so many disks from the first of its pegs to the last, over the others.
#[derive(Debug)]
struct Split(PegCount, [(u8, &'static [Peg]); 3]);

/// No moves: a stack that gains a disk at every beat.
#[derive(Debug)]
pub struct Growth;

pub const STACK_OF_THREE: &dyn Film = &Shortest(&[A; 3]);
pub const STACK_OF_FOUR: &dyn Film = &Shortest(&[A; 4]);
/// Ten moves from home, which is the average for four disks.
pub const AVERAGE_DEAL: &dyn Film = &Shortest(&[C, A, B, A]);
pub const NEARLY_HOME: &dyn Film = &Shortest(&[A, B, C, C]);
pub const ONE_DISK: &dyn Film =
    &Split(PegCount::Three, [(0, &[A, C, B]), (1, &[A, B, C]), (0, &[B, A, C])]);
pub const INDUCTION: &dyn Film =
    &Split(PegCount::Three, [(3, &[A, C, B]), (1, &[A, B, C]), (3, &[B, A, C])]);
pub const FRAME_STEWART: &dyn Film =
    &Split(PegCount::Four, [(3, &[A, C, D, B]), (3, &[A, C, D]), (3, &[B, A, C, D])]);

/// Part of a film: from after one count of moves to after another.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    pub film: &'static dyn Film,
    pub from: u8,
    pub to: u8,
}

/// One moment of a film.
#[derive(Clone, Debug)]
pub struct Shot {
    pub position: Position,
    pub motion: Option<Motion>,
    pub trail: Trail,
    /// The moves of each stage so far.
    pub tally: [u8; 3],
    last_move: Option<Move>,
}

impl Shot {
    const fn of(position: Position) -> Self {
        Self { position, motion: None, trail: Trail::EMPTY, tally: [0; 3], last_move: None }
    }

    pub fn moves(&self) -> u8 {
        self.tally.iter().sum()
    }

    /// Plays the best way home from `start`, whose pegs are called `names` here, until the film
    /// has had `moves` moves.
    fn play(&mut self, stage: usize, start: Position, names: &[Peg], moves: u8) -> Option<()> {
        let route = Route::to_peg(start, start.peg_count().last()).ok()?;
        for step in route.take((moves - self.moves()).into()) {
            let step = self.position.play(names[step.from.index()], names[step.to.index()]).ok()?;
            self.trail.add(self.position, step);
            self.tally[stage] += 1;
            self.last_move = Some(step);
        }
        Some(())
    }
}

impl Film for Shortest {
    fn after(&self, moves: u8) -> Option<Shot> {
        let start = Position::from_pegs(PegCount::Three, self.0.iter().copied()).ok()?;
        let mut shot = Shot::of(start);
        shot.play(0, start, &[A, B, C], moves)?;
        Some(shot)
    }
}

impl Film for Split {
    fn after(&self, moves: u8) -> Option<Shot> {
        let Self(pegs, stages @ [(top, _), (rest, _), _]) = *self;
        let mut shot = Shot::of(Position::stack(pegs, top + rest, A).ok()?);
        for (stage, (disks, names)) in stages.into_iter().enumerate() {
            let stack = Position::stack(PegCount::new(names.len())?, disks, A).ok()?;
            shot.play(stage, stack, names, moves)?;
        }
        Some(shot)
    }
}

impl Film for Growth {
    fn after(&self, beats: u8) -> Option<Shot> {
        Position::stack(PegCount::Three, beats, A).ok().map(Shot::of)
    }
}

impl Clip {
    const fn beat(animation: Animation) -> u32 {
        if matches!(animation, Animation::None) { BEAT } else { animation.scale(BEAT) }
    }

    /// The milliseconds until it comes to rest.
    pub const fn length(self, animation: Animation) -> u32 {
        if self.from == self.to {
            0
        } else {
            LEAD_IN + (self.to - self.from) as u32 * Self::beat(animation)
        }
    }

    /// The moment `millis` after the page was turned to.
    pub fn shot(self, millis: u32, animation: Animation) -> Option<Shot> {
        let playing = millis.checked_sub(LEAD_IN);
        let beats = playing.map_or(0, |millis| millis / Self::beat(animation) + 1);
        let made = u32::from(self.from).saturating_add(beats).min(self.to.into()) as u8;
        let mut shot = self.film.after(made)?;
        if let (Some(step), Some(playing), true) =
            (shot.last_move, playing, millis < self.length(animation))
        {
            shot.motion = flight(step, playing % Self::beat(animation), animation.scale(FLIGHT));
        }
        Some(shot)
    }
}

fn flight(step: Move, age: u32, duration: u32) -> Option<Motion> {
    let (from, to) = (Place::On(step.from), Place::On(step.to));
    (age < duration).then(|| Motion {
        disk: step.disk,
        from,
        to,
        progress: (age * 255 / duration) as u8,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pages quote these counts.
    #[test]
    fn each_film_gets_home_at_its_last_move_and_not_before() {
        let films = [
            (STACK_OF_THREE, [7, 0, 0]),
            (STACK_OF_FOUR, [15, 0, 0]),
            (AVERAGE_DEAL, [10, 0, 0]),
            (NEARLY_HOME, [2, 0, 0]),
            (ONE_DISK, [0, 1, 0]),
            (INDUCTION, [7, 1, 7]),
            (FRAME_STEWART, [5, 7, 5]),
        ];
        for (film, tally) in films {
            let length: u8 = tally.iter().sum();
            let is_home = |moves| film.after(moves).map(|shot| shot.position.is_solved());
            assert_eq!([length - 1, length].map(is_home), [Some(false), Some(true)], "{film:?}");
            assert_eq!(film.after(u8::MAX).map(|shot| shot.tally), Some(tally), "{film:?}");
        }
    }
}
