//! The moving boards of the lessons. Every move comes from the core.

use core::ops::ControlFlow;

use hanoi_core::{
    Move, Peg,
    Peg::{A, B, C, D},
    PegCount, Position, Route,
    textbook::{self, Job, Task},
};
use hanoi_display::{Motion, Place, Trail};
use heapless::Vec;

use crate::settings::Animation;

/// Milliseconds to read the line before anything moves, and then for each move.
const LEAD_IN: u32 = 700;
const BEAT: u32 = 640;
const FLIGHT: u32 = 480;

const MOST_MOVES: usize = 31;

/// A stack of so many disks, taken from the first of these pegs to the last over the rest.
type Stage = (u8, &'static [Peg]);

/// A whole solution, of which a page shows a part.
#[derive(Clone, Copy, Debug)]
pub enum Film {
    /// The shortest way home from this position on three pegs, given smallest disk first.
    Shortest(&'static [Peg]),
    /// A stack in three stages: the top ones aside, the rest across, and the top ones back on.
    Split(PegCount, [Stage; 3]),
    /// No moves: a stack that gains a disk at every beat.
    Growth,
}

pub const STACK_OF_THREE: Film = Film::Shortest(&[A; 3]);
pub const STACK_OF_FOUR: Film = Film::Shortest(&[A; 4]);
/// Ten moves from home, which is the average for four disks.
pub const AVERAGE_DEAL: Film = Film::Shortest(&[A, A, B, A]);
pub const NEARLY_HOME: Film = Film::Shortest(&[A, B, C, C]);
pub const ONE_DISK: Film =
    Film::Split(PegCount::Three, [(0, &[A, C, B]), (1, &[A, B, C]), (0, &[B, A, C])]);
pub const INDUCTION: Film =
    Film::Split(PegCount::Three, [(3, &[A, C, B]), (1, &[A, B, C]), (3, &[B, A, C])]);
pub const FRAME_STEWART: Film =
    Film::Split(PegCount::Four, [(3, &[A, C, D, B]), (3, &[A, C, D]), (3, &[B, A, C, D])]);

/// What stands beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Nothing,
    /// The calls of the recursive function that are under way.
    Calls,
    /// The moves of each stage so far.
    Tally,
    Map,
}

/// Part of a film: from after one count of moves to after another.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    pub film: Film,
    pub from: u8,
    pub to: u8,
    pub aside: Aside,
}

/// One moment of a clip.
#[derive(Clone, Debug)]
pub struct Shot {
    pub position: Position,
    pub motion: Option<Motion>,
    pub trail: Trail,
    pub tally: [u8; 3],
    /// Outermost first.
    pub calls: Vec<Job, 4>,
}

impl Film {
    fn start(self) -> Option<Position> {
        match self {
            Self::Shortest(pegs) => Position::from_pegs(PegCount::Three, pegs.iter().copied()).ok(),
            Self::Split(pegs, [(top, _), (rest, _), _]) => {
                Position::stack(pegs, top + rest, A).ok()
            }
            Self::Growth => Position::stack(PegCount::Three, 1, A).ok(),
        }
    }

    /// Each move's stage and pegs.
    fn moves(self) -> Option<Vec<(usize, Peg, Peg), MOST_MOVES>> {
        let mut moves = Vec::new();
        let mut add = |stage, start: Position, names: &[Peg]| {
            let mut route = Route::to_peg(start, start.peg_count().last()).ok()?;
            route.try_for_each(|step| {
                moves.push((stage, names[step.from.index()], names[step.to.index()])).ok()
            })
        };
        match self {
            Self::Shortest(_) => add(0, self.start()?, &[A, B, C])?,
            Self::Split(_, stages) => {
                for (stage, (disks, pegs)) in stages.into_iter().enumerate() {
                    add(stage, Position::stack(PegCount::new(pegs.len())?, disks, A).ok()?, pegs)?;
                }
            }
            Self::Growth => {}
        }
        Some(moves)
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

        let mut shot = Shot {
            position: self.film.start()?,
            motion: None,
            trail: Trail::EMPTY,
            tally: [0; 3],
            calls: Vec::new(),
        };
        if let Film::Growth = self.film {
            shot.position = Position::stack(PegCount::Three, made, A).ok()?;
        }
        let mut last = None;
        for (stage, from, to) in self.film.moves()?.into_iter().take(made.into()) {
            let step = shot.position.play(from, to).ok()?;
            shot.trail.add(shot.position, step);
            shot.tally[stage] += 1;
            last = Some(step);
        }
        if let (Some(step), Some(playing), true) = (last, playing, millis < self.length(animation))
        {
            shot.motion = flight(step, playing % Self::beat(animation), animation.scale(FLIGHT));
        }
        if self.aside == Aside::Calls {
            shot.calls = calls_at(Job::new(shot.position.disk_count(), A, C).ok()?, made);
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

/// The calls under way as move number `made` is made; before the first, only the outermost.
fn calls_at(job: Job, made: u8) -> Vec<Job, 4> {
    let (mut calls, mut moves_to_go) = (Vec::new(), made);
    let _ = textbook::recursive(job, |task, depth| {
        calls.truncate(depth.into());
        match task {
            Task::Job(call) => _ = calls.push(call),
            Task::Move(_) => moves_to_go -= 1,
        }
        if moves_to_go == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    calls
}
