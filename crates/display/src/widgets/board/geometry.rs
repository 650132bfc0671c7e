//! Where pegs and disks stand on a board of a given size.

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Peg, PegCount, Position};

use crate::{
    area::{Area, clamp},
    layout::Layout,
    theme::Ink,
    typeface::Typeface,
};

/// A disk needs two rows and a blank one to read as a disk.
const SMALLEST_PITCH: i32 = 3;
const LARGEST_PITCH: i32 = 60;
/// Half the width of the narrowest disk that has room for its number.
const NUMBERED_HALF: i32 = 3;

/// What a board has under its pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    /// Only a plank. Such a board has no room above its pegs for a lifted disk either.
    Plain,
    Lettered,
    /// Letters, and under them the way from C to A.
    WithWayBack,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Geometry {
    pub layout: Layout,
    /// Everything above the base.
    pub field: Area,
    pub base: Area,
    /// The rows of the base that are below its letters.
    way_back: i32,
    pub letters: Typeface,
    /// The width that each peg has to itself.
    pub slot: i32,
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

pub(super) fn tallest_stack(position: Position) -> i32 {
    let heights = position.peg_count().iter().map(|peg| position.disks_on(peg).count());
    heights.max().unwrap_or(0) as i32
}

impl Geometry {
    /// The least pitch at which disks show their numbers.
    pub const NUMBERED_PITCH: i32 = 8;

    pub fn new(area: Area, layout: Layout, pegs: PegCount, disks: u8, kind: Base) -> Self {
        let (count, disks, roomy) = (pegs.get() as i32, i32::from(disks), kind != Base::Plain);
        let (letters_height, peg_half) = sizes(area, layout, count);
        // A smooth board has a seventh of that height above its letters, and a seventh below.
        let tag_height =
            if layout.is_smooth() { letters_height * 5 / 7 } else { letters_height + 1 };
        let letters = layout.face_within(tag_height).unwrap_or(layout.caption());
        let way_back = if kind == Base::WithWayBack { 5 + 3 * peg_half.min(4) } else { 0 };
        let mut field = area;
        let base =
            field.cut_bottom(if roomy { letters_height + way_back } else { 1 + 2 * peg_half });
        let slot = (area.width() - 4 * peg_half) / count;
        let widest_half = (slot - 2) / 2 - peg_half / 2;
        let spread = (widest_half - peg_half - 1) / (disks - 1).max(1);
        // One pitch is kept free above the pegs for the disk in the hand.
        let rows = (disks + i32::from(roomy)).max(1);
        let thickest = if area.height() > area.width() { slot / 3 } else { slot * 2 / 9 + 1 };
        let thickest = thickest.max((slot / 3).min(Self::NUMBERED_PITCH)).max(SMALLEST_PITCH);
        let pitch = clamp(field.height() / rows, 1, thickest.min(LARGEST_PITCH));
        let spare = clamp(field.height() - pitch * rows, 0, 2 * peg_half + 1);
        let headroom = pitch * (rows - disks) + spare;
        let peg_height = (disks * pitch + pitch).max((field.height() * 5 / 8).min(3 * slot));
        Self {
            layout,
            field,
            base,
            way_back,
            letters,
            slot,
            first_center: first_center(area, slot, count),
            peg_half,
            widest_half,
            half_step: spread.min(2 * widest_half / (2 * disks + 1)).max(spread.min(1)).max(0),
            pitch,
            peg_top: field.bottom() - peg_height.min(field.height() - headroom),
            disks,
        }
    }

    /// A board on which nothing moves, so that it is only as tall as the stacks of `position`.
    pub fn miniature(area: Area, layout: Layout, position: Position) -> Self {
        let (pegs, levels) = (position.peg_count(), tallest_stack(position).max(1));
        let board = Self::new(area, layout, pegs, position.disk_count(), Base::Plain);
        let (field, slot) = (board.field, area.width() / pegs.get() as i32);
        let (widest_half, steps) = ((slot - 2) / 2, (board.disks - 1).max(1));
        let pitch = clamp(field.height() / levels, 1, Self::miniature_pitch(slot, board.disks));
        Self {
            slot,
            first_center: first_center(area, slot, pegs.get() as i32),
            widest_half,
            half_step: clamp((widest_half - NUMBERED_HALF) / steps, 1, board.half_step),
            pitch,
            peg_top: (field.bottom() - levels * pitch - pitch / 2).max(field.top()),
            ..board
        }
    }

    /// The width that a peg of a [`miniature`](Self::miniature) needs, if each disk is to be two
    /// pixels wider than the last.
    pub const fn miniature_slot(disks: i32, has_numbers: bool) -> i32 {
        2 * (disks + if has_numbers { NUMBERED_HALF } else { 1 })
    }

    /// The pitch that a [`miniature`](Self::miniature) has if it is not short of height.
    pub fn miniature_pitch(slot: i32, disks: i32) -> i32 {
        let has_numbers = slot >= Self::miniature_slot(disks, true);
        if has_numbers { clamp(slot / 4 + 2, Self::NUMBERED_PITCH, 28) } else { SMALLEST_PITCH + 1 }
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

    /// A peg, which reaches a little way into the base.
    pub fn peg_area(&self, peg: Peg) -> Area {
        let height = self.field.bottom() + self.peg_half - self.peg_top;
        Area::around(self.center(peg), self.peg_half, self.peg_top, height)
    }

    /// The row of the pegs' letters, and the rows under it for the way from C to A.
    pub fn base_rows(&self) -> (Area, Area) {
        let mut base = self.base;
        let (_, way_back) = (base.cut_top(self.is_thin().into()), base.cut_bottom(self.way_back));
        let margin = if self.layout.is_smooth() { base.height() / 7 } else { self.peg_half / 2 };
        (base.inset(0, margin), way_back)
    }

    /// Half the width of the tag round a peg's letter.
    pub const fn letter_half(&self) -> i32 {
        self.letters.height() / 2 + 1
    }

    /// A thin board's letters are under its plank, and any other's are on it.
    pub const fn base_ink(&self) -> Ink {
        if self.is_thin() { Ink::TEXT } else { Ink::ON_BASE }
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

const fn first_center(area: Area, slot: i32, pegs: i32) -> i32 {
    area.left() + (area.width() - slot * pegs) / 2 + (slot - 1) / 2
}

/// The height of the row of letters, and half the width of a peg.
fn sizes(area: Area, layout: Layout, pegs: i32) -> (i32, i32) {
    let scale = (area.width() / 3).min(area.height() * 2 / 3);
    match scale {
        _ if layout.is_smooth() => (
            clamp((scale / 3).min(area.height() / 8), 24, 38),
            clamp(scale.min(area.width() / pegs) / 36, 1, 6),
        ),
        // A thicker peg waits until fifteen widths of disk fit round it on four pegs.
        ..47 => (8, 0),
        47..70 => (10, 1),
        _ => (16, 2),
    }
}
