//! Routes through the graph of three-peg positions.
//!
//! That graph is a triangle made of three smaller ones, one for each peg that the largest disk can
//! be on, and so on down. Each triangle's parts are joined by three bridges, which are the moves
//! of its own disk. Triangles are numbered as a heap: the whole is 0, and the parts of triangle
//! `t` are `3t + 1` to `3t + 3`. Bridge `3t + c` is the one opposite corner `c`.

use crate::{Move, Peg, PegCount, Position, Route, Rules};

const BRIDGES: usize = 3 * (1 + 3 + 9 + 27 + 81);

/// Which corner of a triangle stands for each peg.
#[derive(Clone, Copy)]
struct Corners([usize; 3]);

impl Corners {
    const WHOLE: Self = Self([0, 1, 2]);

    /// Gives the corner for `peg`, and goes down into the part there. The part is a mirror image,
    /// so that a bridge joins two positions whose smaller disks are on the same peg.
    fn enter(&mut self, peg: Peg) -> usize {
        let peg = peg.index();
        self.0.swap((peg + 1) % 3, (peg + 2) % 3);
        self.0[peg]
    }
}

/// The moves of the five largest disks along some route, in fixed space, to draw on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trail([u8; Self::BYTES]);

impl Trail {
    /// How many of the largest disks are followed. The rest move a position by a pixel or two.
    pub const DEPTH: u8 = 5;
    /// The size of its byte form.
    pub const BYTES: usize = BRIDGES.div_ceil(8);
    /// No moves yet.
    pub const EMPTY: Self = Self([0; Self::BYTES]);

    /// The shortest route from `start` to `goal`; empty on four pegs, or if there is no route.
    #[must_use]
    pub fn between(start: Position, goal: Position, rules: Rules) -> Self {
        let (mut trail, mut position) = (Self::EMPTY, start);
        let small = start.disk_count().saturating_sub(Self::DEPTH);
        // The moves of small disks are skipped: the chain of goals names the next of a large one,
        // and when that is made every smaller disk is on the third peg.
        while position.peg_count() == PegCount::Three
            && let Ok(route) = Route::with_rules(position, goal, rules)
            && let Some(next) = route.goals().take_while(|next| next.disk.get() > small).last()
        {
            let (disk, to) = (next.disk, next.peg);
            let step = Move { disk, from: position.peg_under(disk), to };
            position = position.with_set_on(disk.mask() - 1, step.from.third(to)).after(step);
            trail.add(position, step);
        }
        trail
    }

    /// Adds a move, given the position before or after it. On four pegs it does nothing.
    pub fn add(&mut self, position: Position, step: Move) {
        let larger = position.disks().rev().take_while(|&(disk, _)| disk > step.disk);
        let idle = PegCount::Three.iter().find(|&peg| peg != step.from && peg != step.to);
        let (Some(idle), PegCount::Three) = (idle, position.peg_count()) else { return };
        if larger.clone().count() < Self::DEPTH.into() {
            let mut corners = Corners::WHOLE;
            let triangle =
                larger.fold(0, |triangle, (_, peg)| 3 * triangle + 1 + corners.enter(peg));
            let bridge = 3 * triangle + corners.enter(idle);
            self.0[bridge / 8] |= 1 << (bridge % 8);
        }
    }

    /// A form to save, which will not change.
    #[must_use]
    pub const fn to_bytes(self) -> [u8; Self::BYTES] {
        self.0
    }

    /// The trail that gave these bytes. Any bytes make some trail.
    #[must_use]
    pub const fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        Self(bytes)
    }

    /// Whether it takes the bridge opposite `corner` (0 to 2) of a triangle. The whole graph is
    /// triangle 0, and the part of triangle `t` at corner `c` is triangle `3t + 1 + c`.
    #[must_use]
    pub fn crosses(&self, triangle: u8, corner: u8) -> bool {
        let bridge = 3 * usize::from(triangle) + usize::from(corner);
        self.0.get(bridge / 8).is_some_and(|byte| byte >> (bridge % 8) & 1 == 1)
    }

    /// How far the largest `disks` of `position` lie towards the corners A, B and C of their graph.
    /// The three add up to 2ⁿ − 1, and a move takes one from one of them to another. `None` on four
    /// pegs.
    #[must_use]
    pub fn place_of(position: Position, disks: u8) -> Option<[u64; 3]> {
        if position.peg_count() != PegCount::Three {
            return None;
        }
        let (mut corners, mut weights) = (Corners::WHOLE, [0; 3]);
        for (_, peg) in position.disks().rev().take(disks.into()) {
            weights = weights.map(|weight| 2 * weight);
            weights[corners.enter(peg)] += 1;
        }
        Some(weights)
    }
}
