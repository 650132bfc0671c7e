//! Pegs and disks.

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Move, Peg, PegCount, Position};

use super::board_geometry::Geometry;
use crate::{
    Area, Canvas, Font, Icon, Ink, Widget,
    area::{bounded, clamp},
    shape::Finish,
};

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

/// A disk on its way: up from one place, across, and down to another.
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

/// A position drawn as large as its area allows.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BoardView {
    area: Area,
    position: Position,
    roomy: bool,
    cursor: Option<Peg>,
    motion: Option<Motion>,
    hint: Option<Move>,
    marked: Option<Disk>,
}

impl BoardView {
    /// The position at rest, with the pegs' letters and a flag at the goal.
    pub fn new(area: impl Into<Area>, position: Position) -> Self {
        let area = area.into();
        Self { area, position, roomy: true, cursor: None, motion: None, hint: None, marked: None }
    }

    /// The most disks that `area` shows clearly, each a different width. More are still drawn.
    #[must_use]
    pub fn capacity(area: impl Into<Area>, pegs: PegCount) -> u8 {
        Geometry::new(area.into(), pegs, 0, true).capacity().min(Position::MAX_DISKS.into()) as u8
    }

    /// Gives the disks all the room: no letters, and no space above the pegs for a lifted disk.
    pub const fn tight(self) -> Self {
        Self { roomy: false, ..self }
    }

    /// Points at a peg.
    pub const fn cursor(self, cursor: Option<Peg>) -> Self {
        Self { cursor, ..self }
    }

    /// Draws one disk away from its place.
    pub const fn motion(self, motion: Option<Motion>) -> Self {
        Self { motion, ..self }
    }

    /// Shows faintly where a move would put its disk.
    pub const fn hint(self, hint: Option<Move>) -> Self {
        Self { hint, ..self }
    }

    /// Picks out a disk.
    pub const fn marked(self, marked: Option<Disk>) -> Self {
        Self { marked, ..self }
    }

    /// The peg whose column holds `point`.
    #[must_use]
    pub fn peg_at(&self, point: Point) -> Option<Peg> {
        let pegs = self.position.peg_count();
        pegs.iter().find(|peg| self.area.column(peg.index(), pegs.get()).contains(point))
    }

    /// The disk at rest under `point`.
    #[must_use]
    pub fn disk_at(&self, point: Point) -> Option<Disk> {
        let geometry = self.geometry();
        let peg = self.peg_at(point)?;
        let level = usize::try_from(geometry.field.bottom() - 1 - point.y).ok()?;
        self.position.disks_on(peg).nth(level / geometry.pitch.max(1) as usize)
    }

    fn geometry(&self) -> Geometry {
        let (pegs, disks) = (self.position.peg_count(), self.position.disk_count());
        Geometry::new(self.area, pegs, disks, self.roomy)
    }

    /// The centre column and top row of `disk` at `place`.
    fn locate(&self, geometry: &Geometry, disk: Disk, place: Place) -> (i32, i32) {
        match place {
            Place::On(peg) => {
                let below = self.position.disks_on(peg).filter(|&other| other > disk).count();
                (geometry.center(peg), geometry.level_top(below as i32))
            }
            Place::Above(peg) => (geometry.center(peg), geometry.lift_top()),
            Place::At(point) => {
                let last = geometry.center(self.position.peg_count().last());
                let top = bounded(point.y) - geometry.pitch / 2;
                let top = clamp(top, geometry.field.top(), geometry.level_top(0));
                (clamp(point.x, geometry.center(Peg::A), last), top)
            }
        }
    }

    fn locate_moving(&self, geometry: &Geometry, motion: Motion) -> (i32, i32) {
        let (from_x, from_y) = self.locate(geometry, motion.disk, motion.from);
        let (to_x, to_y) = self.locate(geometry, motion.disk, motion.to);
        let straight = from_x == to_x || matches!(motion.from, Place::At(_));
        let crest = from_y.min(to_y).min(if straight { from_y } else { geometry.lift_top() });
        let (up, across, down) = (from_y - crest, (to_x - from_x).abs(), to_y - crest);
        // Smoothstep, 3t² − 2t³, starts and ends gently.
        let time = i32::from(motion.progress);
        let eased = time * time * (3 * 255 - 2 * time) / (255 * 255);
        let gone = (up + across + down) * eased / 255;
        let x = from_x + clamp(gone - up, 0, across) * (to_x - from_x).signum();
        (x, from_y - gone.min(up) + (gone - up - across).max(0))
    }

    fn paint_base(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let Geometry { mut base, peg_half, font, .. } = *geometry;
        let thin = peg_half == 0;
        let plank = if thin { base.cut_top(1) } else { base };
        canvas.slab(plank.inset(peg_half, 0), 2 * peg_half, Ink::BASE, Finish::Shaded);
        if !self.roomy || !canvas.shows(base) {
            return;
        }
        let row = base.inset(0, 2 * (peg_half / 2));
        for peg in self.position.peg_count().iter() {
            let x = geometry.center(peg);
            let tag = Geometry::around(x, font.width() + peg_half, row.top(), row.height());
            let chosen = self.cursor == Some(peg);
            if chosen {
                canvas.fill(tag, peg_half + 1, Ink::ACCENT);
            }
            canvas.text(tag, font.centered(if chosen { Ink::CUTOUT } else { Ink::TEXT }), &peg);
            if peg == self.position.peg_count().last() {
                let side = if peg_half > 1 { 10 } else { 5 };
                let flag = Area::new(tag.right() + 2, row.top(), side, row.height());
                canvas.icon(flag, Icon::FLAG, Ink::GOOD);
            }
        }
    }

    fn paint_disk(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, disk: Disk, area: Area) {
        let radius = (area.height() - 1) / 3;
        if self.marked == Some(disk) {
            // Beside a disk on a small board there is no room for arrows.
            if geometry.peg_half == 0 {
                return canvas.slab(area, radius, Ink::disk(disk), Finish::Hatched);
            }
            let side = if geometry.pitch > 9 { 10 } else { 5 };
            let mut beside = area.centered(area.width() + 2 * side, side);
            canvas.icon(beside.cut_left(side), Icon::RIGHT, Ink::ACCENT);
            canvas.icon(beside.cut_right(side), Icon::LEFT, Ink::ACCENT);
        }
        if !canvas.shows(area) {
            return;
        }
        canvas.slab(area, radius, Ink::disk(disk), Finish::Shaded);
        let font = match area.height() {
            ..7 => return,
            7..9 => Font::Tiny,
            9..11 => Font::Small,
            11..18 => Font::Medium,
            _ => Font::Large,
        };
        let digits = if disk.get() < 10 { 1 } else { 2 };
        if digits * font.width() + 2 < area.width() {
            canvas.text(area, font.centered(Ink::CUTOUT), &disk);
        }
    }
}

impl Widget for BoardView {
    fn area(&self) -> Area {
        self.area
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let geometry = &self.geometry();
        let Geometry { field, peg_half, peg_top, .. } = *geometry;
        let moving = self.motion.filter(|motion| self.position.peg_of(motion.disk).is_some());
        for peg in self.position.peg_count().iter() {
            let x = geometry.center(peg);
            let chosen = self.cursor == Some(peg);
            if chosen && moving.is_none_or(|motion| matches!(motion.to, Place::On(_))) {
                let side = 5 + 5 * peg_half;
                let top = (peg_top - side - peg_half).max(field.top() - 1);
                canvas.icon(Area::new(x - side / 2, top, side, side), Icon::DOWN, Ink::ACCENT);
            }
            // A thin peg means a panel that may have one colour, and no time to resend a column.
            let tones = if chosen && peg_half > 0 {
                (Ink::ACCENT, Ink::TEXT)
            } else {
                (Ink::PEG, Ink::PEG.lit())
            };
            let height = field.bottom() + peg_half - peg_top;
            canvas.fill(Geometry::around(x, peg_half, peg_top, height), peg_half / 2, tones.0);
            if peg_half > 0 {
                canvas.fill(Area::new(x - 1, peg_top + 1, 1, height - 1), 0, tones.1);
            }
        }
        self.paint_base(canvas, geometry);

        if let Some(Move { disk, to, .. }) = self.hint {
            let (x, top) = self.locate(geometry, disk, Place::On(to));
            let ghost = geometry.disk_area(disk, x, top);
            canvas.slab(ghost, (ghost.height() - 1) / 3, Ink::disk(disk), Finish::Hatched);
        }
        for peg in self.position.peg_count().iter() {
            for (disk, level) in self.position.disks_on(peg).zip(0..) {
                if moving.is_none_or(|motion| motion.disk != disk) {
                    let area =
                        geometry.disk_area(disk, geometry.center(peg), geometry.level_top(level));
                    self.paint_disk(canvas, geometry, disk, area);
                }
            }
        }
        if let Some(motion) = moving {
            let (x, top) = self.locate_moving(geometry, motion);
            self.paint_disk(canvas, geometry, motion.disk, geometry.disk_area(motion.disk, x, top));
        }
    }
}
