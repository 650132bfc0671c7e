//! A chapter's idea, shown on a board that solves a small example.

use core::fmt;

use hanoi_core::{Move, Position, Route};
use hanoi_display::{Canvas, Ink, Motion, Place, Typeface};
use heapless::Vec;

use crate::{
    content::{Challenge, puzzles::Chapter},
    io::Animation,
    ui::{
        Context,
        frame::{self, FRAME_MILLIS, Frame},
        parts,
    },
};

/// Milliseconds to see the start, then for each move, and for the flight within that.
const LEAD_IN: u32 = 900;
const BEAT: u32 = 760;
const FLIGHT: u32 = 520;

/// A start and a goal, a few moves apart, that show the idea and nothing else.
const fn example(chapter: Chapter) -> (&'static str, &'static str) {
    match chapter {
        Chapter::Gather => ("3/2/1", "//3,2,1"),
        Chapter::Rearrange => ("3,2//1", "1/2/3"),
        Chapter::LongWayRound => ("2,1//3", "3//2,1"),
        Chapter::FourPegs => ("3,2,1///", "///3,2,1"),
        Chapter::Neighbours | Chapter::OneWay => ("2,1//", "/2,1/"),
    }
}

#[derive(Clone, Debug)]
pub struct Idea {
    chapter: Chapter,
    challenge: Challenge,
    moves: Vec<Move, 5>,
    millis: u32,
}

impl Idea {
    pub fn new(chapter: Chapter, context: &Context) -> Option<Self> {
        let (start, goal) = example(chapter);
        let challenge =
            Challenge::new(start.parse().ok()?).to(goal.parse().ok()?).under(chapter.rules());
        let mut moves = Vec::new();
        for step in Route::with_rules(challenge.start, challenge.goal, challenge.rules).ok()? {
            moves.push(step).ok()?;
        }
        // A slow panel shows only how it ends.
        let millis = if context.front_end.is_slow_panel { u32::MAX } else { 0 };
        Some(Self { chapter, challenge, moves, millis })
    }

    pub const fn advance(&mut self, millis: u32) {
        self.millis = self.millis.saturating_add(millis);
    }

    pub fn next_change(&self) -> Option<u32> {
        (self.millis < LEAD_IN + BEAT * self.moves.len() as u32).then_some(FRAME_MILLIS)
    }

    /// The position after the moves that have set off, and the last one's flight if it is not over.
    fn moment(&self, context: &Context) -> (Position, Option<Motion>) {
        let (mut position, mut motion) = (self.challenge.start, None);
        for (&step, sets_off) in self.moves.iter().zip((LEAD_IN..).step_by(BEAT as usize)) {
            let Some(age) = self.millis.checked_sub(sets_off) else { break };
            position = position.with_disk_on(step.disk, step.to).unwrap_or(position);
            motion = (age < FLIGHT && context.animation() != Animation::None).then(|| Motion {
                disk: step.disk,
                from: Place::On(step.from),
                to: Place::On(step.to),
                progress: (age * 255 / FLIGHT) as u8,
            });
        }
        (position, motion)
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame, idea) =
            (context.layout, Frame::new(context.layout), self.chapter.idea());
        frame.paint_header(canvas, &self.chapter.name(), &"");
        frame.paint_footer(canvas, context, "{select} for the puzzles", "Puzzles");
        let mut body = frame.body;
        let has_room = |face: Typeface| 4 * face.height_of(&idea, body.width()) <= body.height();
        let face = if has_room(layout.prose()) { layout.prose() } else { layout.caption() };
        let margin = if layout.is_smooth() { body.height() / 8 } else { 2 * layout.gap() - 1 };
        let words = body.cut_bottom(face.height_of(&idea, body.width()) + margin);
        canvas.text(words, face.centered(Ink::TEXT), &idea);
        if !frame::is_strip(layout) {
            canvas.within(body, &|canvas| {
                let ((position, motion), Challenge { goal, rules, .. }) =
                    (self.moment(context), self.challenge);
                canvas.add(
                    &parts::picture(body, layout, position).goal(goal).rules(rules).motion(motion),
                );
            });
        }
    }

    pub fn narrate(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {} For example:", self.chapter.name(), self.chapter.idea())?;
        for (step, place) in self.moves.iter().zip(1..) {
            let stop = if place == self.moves.len() { '.' } else { ',' };
            write!(f, " disk {} to {}{stop}", step.disk, step.to)?;
        }
        Ok(())
    }
}
