//! Routes through the graph of three-peg positions.
//!
//! That graph is a triangle made of three smaller ones, one for each peg that the largest disk can
//! be on, and so on down. Each triangle's parts are joined by three bridges, which are the moves
//! of its own disk. Triangles are numbered as a heap: the whole is 0, and the parts of triangle
//! `t` are `3t + 1` to `3t + 3`. Bridge `3t + c` is the one opposite corner `c`.

use hanoi_core::{Move, Peg, PegCount, Position};

/// How many of the largest disks are followed. The rest move a position by a pixel or two.
pub(crate) const DEPTH: u8 = 5;
const BRIDGES: usize = 3 * (1 + 3 + 9 + 27 + 81);

/// Which corner of a triangle stands for each peg.
#[derive(Clone, Copy)]
pub(crate) struct Corners([usize; 3]);

impl Corners {
    pub const WHOLE: Self = Self([0, 1, 2]);

    /// Gives the corner for `peg`, and goes down into the part there. The part is a mirror image,
    /// so that a bridge joins two positions whose smaller disks are on the same peg.
    pub fn enter(&mut self, peg: Peg) -> usize {
        let peg = peg.index();
        self.0.swap((peg + 1) % 3, (peg + 2) % 3);
        self.0[peg]
    }
}

/// The moves of the five largest disks along some route, in fixed space, for a [`Map`](crate::Map).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trail([u8; Self::BYTES]);

impl Trail {
    /// The size of its byte form.
    pub const BYTES: usize = BRIDGES.div_ceil(8);
    /// No moves yet.
    pub const EMPTY: Self = Self([0; Self::BYTES]);

    /// The shortest route from `start` to the last peg; empty on four pegs.
    #[must_use]
    pub fn shortest(start: Position) -> Self {
        let mut trail = Self::EMPTY;
        // The large disks move as they would with no small ones on the board.
        let small = start.disk_count().saturating_sub(DEPTH);
        let large = start.disks().skip(small.into()).map(|(_, peg)| peg);
        if let Ok(mut position) = Position::from_pegs(start.peg_count(), large) {
            while position.peg_count() == PegCount::Three
                && let Some(hint) = position.hint()
                && position.apply(hint.step).is_ok()
            {
                trail.add(position, hint.step);
            }
        }
        trail
    }

    /// Adds a move, given the position before or after it. On four pegs it does nothing.
    pub fn add(&mut self, position: Position, step: Move) {
        let larger = position.disks().rev().take_while(|&(disk, _)| disk > step.disk);
        let idle = PegCount::Three.iter().find(|&peg| peg != step.from && peg != step.to);
        let (Some(idle), PegCount::Three) = (idle, position.peg_count()) else { return };
        if larger.clone().count() < DEPTH.into() {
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

    pub(crate) const fn crosses(&self, bridge: usize) -> bool {
        self.0[bridge / 8] >> (bridge % 8) & 1 == 1
    }
}
