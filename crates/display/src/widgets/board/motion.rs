//! Where a disk is on its way from one place to another.

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Peg, Position};

use super::geometry::Geometry;
use crate::area::{bounded, clamp};

/// Time and fractions of a way run from 0 to this.
pub(super) const WHOLE: i32 = 255;
/// When a disk that is coming to rest touches down. It spends the remaining time on a bounce.
const TOUCHDOWN: i32 = 205;

/// Somewhere a disk can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// At rest on this peg.
    On(Peg),
    /// Held above this peg.
    Above(Peg),
    /// Held at this pixel, as by a pointer.
    At(Point),
}

/// A disk on its way: up from one place, over in an arc, and down to land on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    /// The disk.
    pub disk: Disk,
    /// Where it set out.
    pub from: Place,
    /// Where it will end.
    pub to: Place,
    /// How much of the time has passed, from 0 to 255.
    pub progress: u8,
}

impl Place {
    /// The middle of the top edge of `disk` at this place.
    pub(super) fn point(self, disk: Disk, position: Position, geometry: &Geometry) -> Point {
        match self {
            Self::On(peg) => {
                let below = position.disks_on(peg).filter(|&other| other > disk).count();
                Point::new(geometry.center(peg), geometry.level_top(below as i32))
            }
            Self::Above(peg) => Point::new(geometry.center(peg), geometry.lift_top()),
            Self::At(point) => {
                let (first, last) =
                    (geometry.center(Peg::A), geometry.center(position.peg_count().last()));
                let top = bounded(point.y) - geometry.pitch / 2;
                Point::new(
                    clamp(point.x, first, last),
                    clamp(top, geometry.field.top(), geometry.level_top(0)),
                )
            }
        }
    }
}

impl Motion {
    pub(super) fn point(self, position: Position, geometry: &Geometry) -> Point {
        let [from, to] =
            [self.from, self.to].map(|place| place.point(self.disk, position, geometry));
        let time = i32::from(self.progress);
        let lands = matches!(self.to, Place::On(_)) && self.from != self.to;
        if lands && time > TOUCHDOWN {
            let bounce = hump((time - TOUCHDOWN) * WHOLE / (WHOLE - TOUCHDOWN));
            return to - Point::new(0, (geometry.pitch / 5 + 1) * bounce / WHOLE);
        }
        let way = if lands { falling(time * WHOLE / TOUCHDOWN) } else { gentle(time) };

        let is_straight = from.x == to.x || matches!(self.from, Place::At(_));
        let crest = from.y.min(to.y).min(if is_straight { from.y } else { geometry.lift_top() });
        let (up, across, down) = (from.y - crest, (to.x - from.x).abs(), to.y - crest);
        let gone = (up + across + down) * way / WHOLE;
        let over = clamp(gone - up, 0, across) * WHOLE / across.max(1);
        let arc = if is_straight { 0 } else { (across / 5).min(crest - geometry.field.top()) };
        Point::new(
            from.x + (to.x - from.x) * gentle(over) / WHOLE,
            from.y - gone.min(up) + (gone - up - across).max(0) - arc * hump(over) / WHOLE,
        )
    }
}

/// 3t² − 2t³, which starts and ends at rest.
const fn gentle(time: i32) -> i32 {
    time * time * (3 * WHOLE - 2 * time) / (WHOLE * WHOLE)
}

/// 2t² − t³, which starts at rest and arrives at speed.
const fn falling(time: i32) -> i32 {
    time * time * (2 * WHOLE - time) / (WHOLE * WHOLE)
}

/// 4t(1 − t): up and down again, and nothing before or after.
pub(super) const fn hump(time: i32) -> i32 {
    let time = clamp(time, 0, WHOLE);
    4 * time * (WHOLE - time) / WHOLE
}

/// Three swings to either side that die away, as a fraction of the widest.
pub(super) const fn swing(time: i32) -> i32 {
    let (half_swing, within) = (time * 6 / WHOLE, time * 6 % WHOLE);
    let side = if half_swing % 2 == 0 { 1 } else { -1 };
    side * hump(within) * (2 * WHOLE - time) / (2 * WHOLE)
}

/// How high the disk at `level` is in a celebration. The tower stretches twice like a spring, the
/// second time less.
pub(super) fn hop(geometry: &Geometry, level: i32, time: i32) -> i32 {
    let headroom = geometry.level_top(geometry.disks - 1) - geometry.field.top();
    let highest = headroom.min(3 * geometry.pitch / 2 + geometry.disks).max(0);
    let stretch = hump((time - 30) * 3) + hump((time - 115) * 4) / 2;
    highest * (level + 1) / geometry.disks.max(1) * stretch / WHOLE
}
