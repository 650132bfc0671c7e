//! Where pegs and disks stand on a board of a given size.

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Peg, PegCount};

use crate::area::{Area, clamp};

/// A disk needs two rows and a blank one to read as a disk.
const SMALLEST_PITCH: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Geometry {
    /// Everything above the base.
    pub field: Area,
    pub base: Area,
    /// The width that each peg has to itself.
    slot: i32,
    first_center: i32,
    /// Widths are odd and given by half, so that everything centres on a pixel.
    pub peg_half: i32,
    widest_half: i32,
    half_step: i32,
    /// The rows from one disk to the next.
    pub pitch: i32,
    pub peg_top: i32,
    pub disks: i32,
}

impl Geometry {
    pub fn new(area: Area, pegs: PegCount, disks: u8, roomy: bool) -> Self {
        let (count, disks) = (pegs.get() as i32, i32::from(disks));
        let scale = (area.width() / 3).min(area.height() * 2 / 3);
        let (base_height, peg_half) = match scale {
            // A thicker peg waits until fifteen widths of disk fit round it on four pegs.
            ..47 => (8, 0),
            47..70 => (10, 1),
            _ => (16, 2),
        };
        let mut field = area;
        let base = field.cut_bottom(if roomy { base_height } else { 1 + 2 * peg_half });
        let slot = (area.width() - 4 * peg_half) / count;
        let widest_half = (slot - 2) / 2 - peg_half / 2;
        let spread = (widest_half - peg_half - 1) / (disks - 1).max(1);
        // One pitch is kept free above the pegs for the disk in the hand.
        let rows = (disks + i32::from(roomy)).max(1);
        let thickest = if area.height() > area.width() { slot / 3 } else { slot * 2 / 9 + 1 };
        let pitch = clamp(field.height() / rows, 1, thickest.max(SMALLEST_PITCH));
        let spare = clamp(field.height() - pitch * rows, 0, 2 * peg_half + 1);
        let headroom = pitch * (rows - disks) + spare;
        let peg_height = (disks * pitch + pitch).max((field.height() * 5 / 8).min(3 * slot));
        Self {
            field,
            base,
            slot,
            first_center: area.left() + (area.width() - slot * count) / 2 + (slot - 1) / 2,
            peg_half,
            widest_half,
            half_step: spread.min(2 * widest_half / (2 * disks + 1)).max(spread.min(1)).max(0),
            pitch,
            peg_top: field.bottom() - peg_height.min(field.height() - headroom),
            disks,
        }
    }

    /// The most disks that each have a width of their own, wider than the peg.
    pub fn capacity(&self) -> i32 {
        (self.field.height() / SMALLEST_PITCH - 1).min(self.widest_half - self.peg_half).max(0)
    }

    /// Whether pegs are one pixel wide, which means a panel that may have one colour.
    pub const fn is_thin(&self) -> bool {
        self.peg_half == 0
    }

    pub fn center(&self, peg: Peg) -> i32 {
        self.first_center + self.slot * peg.index() as i32
    }

    pub fn disk_height(&self) -> i32 {
        (self.pitch - 1).max(1)
    }

    /// The top row of a disk with `level` others under it.
    pub fn level_top(&self, level: i32) -> i32 {
        self.field.bottom() - (level + 1) * self.pitch
    }

    /// The middle of the top edge of a disk on `peg` with `level` others under it.
    pub fn rest(&self, peg: Peg, level: i32) -> Point {
        Point::new(self.center(peg), self.level_top(level))
    }

    /// The top row of a disk held above the pegs.
    pub fn lift_top(&self) -> i32 {
        (self.peg_top - self.pitch - 2 * self.peg_half - 1).max(self.field.top())
    }

    pub fn disk_area(&self, disk: Disk, at: Point) -> Area {
        let half = self.widest_half - (self.disks - i32::from(disk.get())) * self.half_step;
        Area::around(at.x, half, at.y, self.disk_height())
    }
}
