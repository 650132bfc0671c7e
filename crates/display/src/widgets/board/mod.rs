//! Pegs and disks.

mod effects;
mod geometry;
mod motion;

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Move, Peg, PegCount, Position};

pub use self::motion::{Motion, Place};
use self::{
    geometry::Geometry,
    motion::{WHOLE, swing},
};
use crate::{
    area::Area,
    canvas::Canvas,
    icon::Icon,
    layout::Layout,
    shape::{Finish, Form},
    theme::Ink,
    typeface::{Family, Typeface},
    widget::Widget,
};

/// A position drawn as large as its area allows.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BoardView {
    area: Area,
    position: Position,
    family: &'static Family,
    roomy: bool,
    cursor: Option<Peg>,
    motion: Option<Motion>,
    hint: Option<Move>,
    marked: Option<Disk>,
    held: Option<Disk>,
    goal: Option<Position>,
    signs: &'static [char],
    shake: Option<u8>,
    celebration: Option<u8>,
}

impl BoardView {
    /// The position at rest, with the pegs' letters and a flag at the goal.
    pub fn new(area: impl Into<Area>, position: Position) -> Self {
        Self::of(area.into(), position, &Family::SMOOTH)
    }

    /// Like [`new`](Self::new), in no type but that of `layout`.
    pub fn in_layout(area: impl Into<Area>, layout: Layout, position: Position) -> Self {
        Self::of(area.into(), position, layout.family())
    }

    const fn of(area: Area, position: Position, family: &'static Family) -> Self {
        Self {
            area,
            position,
            family,
            roomy: true,
            cursor: None,
            motion: None,
            hint: None,
            marked: None,
            held: None,
            goal: None,
            signs: &[],
            shake: None,
            celebration: None,
        }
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

    /// Marks a move's disk, and draws an arrow from it to its place.
    pub const fn hint(self, hint: Option<Move>) -> Self {
        Self { hint, ..self }
    }

    /// Picks out a disk.
    pub const fn marked(self, marked: Option<Disk>) -> Self {
        Self { marked, ..self }
    }

    /// Draws the goal as outlines. If that is a stack, its peg has the flag.
    pub const fn goal(self, goal: Position) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Lights the pegs that this disk could move to.
    pub const fn lit_for(self, held: Option<Disk>) -> Self {
        Self { held, ..self }
    }

    /// Puts a sign, such as that of its button, beside each peg's letter.
    pub const fn signs(self, signs: &'static [char]) -> Self {
        Self { signs, ..self }
    }

    /// Shakes the disk that is in [`motion`](Self::motion), with time running from 0 to 255.
    pub const fn shake(self, shake: Option<u8>) -> Self {
        Self { shake, ..self }
    }

    /// Makes the disks jump and throws confetti, with time running from 0 to 255.
    pub const fn celebration(self, celebration: Option<u8>) -> Self {
        Self { celebration, ..self }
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

    /// The peg with the flag; `None` if the goal is spread over several.
    fn goal_peg(&self) -> Option<Peg> {
        let pegs = self.position.peg_count();
        let Some(goal) = self.goal else { return Some(pegs.last()) };
        pegs.iter().rfind(|&peg| goal.disks().all(|(_, other)| other == peg))
    }

    /// Whether the held disk could move to `peg`.
    fn is_lit(&self, peg: Peg) -> bool {
        self.held.is_some_and(|held| self.position.top(peg).is_none_or(|top| top > held))
    }

    /// A goal that is one stack needs only a faint outline, behind the disks.
    fn paint_goal_stack(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, goal: Position) {
        let Some(peg) = self.goal_peg() else { return };
        // Small dotted outlines are only clutter where a flag says as much.
        let is_crowded = geometry.pitch < 8 || self.hint.is_some() || self.held.is_some();
        if geometry.is_thin() && is_crowded {
            return;
        }
        let finish = if geometry.is_thin() { Finish::Dotted } else { Finish::Outline };
        for (disk, level) in goal.disks_on(peg).zip(0..) {
            let area = geometry.disk_area(disk, geometry.rest(peg, level));
            canvas.slab(area, corner_radius(area), Ink::EDGE, finish);
        }
    }

    /// Any other goal cannot be guessed, so its outlines have their disks' colours and lie in front,
    /// with a rim that shows against a wider disk.
    fn paint_goal_places(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, goal: Position) {
        for peg in goal.peg_count().iter() {
            for (level, disk) in goal.disks_on(peg).enumerate() {
                let occupant = self.position.disks_on(peg).nth(level);
                let area = geometry.disk_area(disk, geometry.rest(peg, level as i32));
                if occupant > Some(disk) {
                    canvas.outline(area.inset(-1, -1), corner_radius(area) + 1, Ink::BACKGROUND);
                }
                canvas.outline(area, corner_radius(area), Ink::disk(disk));
            }
        }
    }

    fn paint_peg(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, peg: Peg) {
        let Geometry { field, peg_half, peg_top, .. } = *geometry;
        let (x, height) = (geometry.center(peg), field.bottom() + peg_half - peg_top);
        if self.roomy && self.goal_peg() == Some(peg) {
            let flag =
                Area::new(x + peg_half + 1, peg_top + peg_half, 6 + 7 * peg_half, 5 + 4 * peg_half);
            canvas.shape(flag.intersection(field), Ink::GOOD, Form::Pennant);
        }
        let (body, shine) = if self.is_lit(peg) {
            let glow = Area::around(x, 2 * peg_half + 2, peg_top, field.bottom() - peg_top);
            canvas.slab(glow, 2 * peg_half, Ink::ACCENT, Finish::Hatched);
            (Ink::ACCENT, Ink::ACCENT)
        } else {
            (Ink::PEG, Ink::PEG.lit())
        };
        canvas.fill(Area::around(x, peg_half, peg_top, height), peg_half, body);
        if !geometry.is_thin() {
            canvas.fill(Area::new(x - 1, peg_top + 1, 1, height - 1), 0, shine);
        }
        let is_in_hand = self.motion.is_some_and(|motion| !matches!(motion.to, Place::On(_)));
        if self.cursor == Some(peg) && !is_in_hand {
            let side = 3 + 3 * peg_half;
            let top = (peg_top - side - 2 * peg_half - 1).max(field.top());
            canvas.shape(Area::around(x, side - 1, top, side), Ink::ACCENT, Form::Arrowhead);
        }
    }

    fn paint_base(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let Geometry { mut base, peg_half, .. } = *geometry;
        let plank = if geometry.is_thin() { base.cut_top(1) } else { base };
        canvas.slab(plank.inset(peg_half, 0), 2 * peg_half, Ink::BASE, Finish::Shaded);
        if self.roomy && canvas.shows(base) {
            for peg in self.position.peg_count().iter() {
                self.paint_label(canvas, geometry, peg, base.inset(0, peg_half / 2));
            }
        }
    }

    fn paint_label(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, peg: Peg, row: Area) {
        let peg_half = geometry.peg_half;
        let face = match peg_half {
            0 => Typeface::PIXEL_SMALL,
            1 => Typeface::PIXEL_BODY,
            _ => self.family.size_12,
        };
        let sign = self.signs.get(peg.index()).copied();
        let half = (face.height() / 2 + 1) * if sign.is_some() { 2 } else { 1 };
        let tag = Area::around(geometry.center(peg), half, row.top(), row.height());
        let is_goal = self.goal_peg() == Some(peg);
        let (fill, ink) = if self.cursor == Some(peg) {
            (Some(Ink::ACCENT), Ink::CUTOUT)
        } else if geometry.is_thin() {
            (None, Ink::TEXT)
        } else if is_goal {
            (Some(Ink::GOOD), Ink::CUTOUT)
        } else {
            (None, Ink::ON_BASE)
        };
        if let Some(fill) = fill {
            canvas.fill(tag, 2 * peg_half + 1, fill);
        }
        match sign {
            Some(sign) => canvas.text(tag, face.centered(ink), &format_args!("{peg} {sign}")),
            None => canvas.text(tag, face.centered(ink), &peg),
        }
        // A tall stack hides the flag on a small board, so there it is by the letter too.
        if is_goal && geometry.is_thin() {
            let flag = Area::new(tag.right() + 1, row.top() + 1, Icon::SIDE, Icon::SIDE);
            canvas.icon(flag.intersection(row), Icon::FLAG, Ink::GOOD);
        }
    }

    fn paint_stack(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, peg: Peg) {
        for (disk, level) in self.position.disks_on(peg).zip(0..) {
            if self.motion.is_none_or(|motion| motion.disk != disk) {
                let mut at = geometry.rest(peg, level);
                at.y -=
                    self.celebration.map_or(0, |time| motion::hop(geometry, level, time.into()));
                self.paint_disk(canvas, geometry, disk, at);
            }
        }
    }

    fn paint_disk(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, disk: Disk, at: Point) {
        let area = geometry.disk_area(disk, at);
        if !canvas.shows(area.inset(-2, -2)) {
            return;
        }
        let radius = corner_radius(area);
        let is_hinted = self.hint.is_some_and(|hint| hint.disk == disk);
        let mut label = Ink::ON_DISK;
        match (is_hinted || self.marked == Some(disk), geometry.is_thin()) {
            (false, _) => canvas.slab(area, radius, Ink::disk(disk), Finish::Shaded),
            (true, false) => {
                let ring =
                    area.inset(-geometry.peg_half, -geometry.peg_half).intersection(self.area);
                canvas.fill(ring, radius + geometry.peg_half, Ink::TEXT);
                canvas.slab(area, radius, Ink::disk(disk), Finish::Shaded);
            }
            // With one colour, a marked disk is hollow or, if too thin for that, hatched.
            (true, true) => {
                let finish = if area.height() < 3 { Finish::Hatched } else { Finish::Outline };
                canvas.fill(area, radius, Ink::BACKGROUND);
                canvas.slab(area, radius, Ink::disk(disk), finish);
                label = Ink::TEXT;
            }
        }
        let face = match area.height() {
            ..7 => return,
            7..11 => Typeface::PIXEL_SMALL,
            11..14 => Typeface::PIXEL_BODY,
            14..20 => self.family.size_12,
            _ => self.family.size_16,
        };
        if face.width_of(&disk) + 4 <= area.width() {
            canvas.text(area, face.centered(label), &disk);
        }
    }

    fn paint_hint(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, step: Move) {
        let [from, to] = [step.from, step.to]
            .map(|peg| Place::On(peg).point(step.disk, self.position, geometry));
        let ghost = geometry.disk_area(step.disk, to);
        canvas.slab(ghost, corner_radius(ghost), Ink::disk(step.disk), Finish::Hatched);
        let passed = step.from.min(step.to)..step.from.max(step.to);
        let pegs = self.position.peg_count().iter().filter(|peg| passed.contains(peg));
        let tallest = pegs.map(|peg| self.position.disks_on(peg).count()).max().unwrap_or(0);
        effects::paint_arrow(canvas, geometry, [from, to], geometry.level_top(tallest as i32 - 1));
    }
}

fn corner_radius(disk: Area) -> i32 {
    (disk.height() - 1) * 2 / 5
}

impl Widget for BoardView {
    fn area(&self) -> Area {
        self.area
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let (geometry, pegs) = (&self.geometry(), self.position.peg_count());
        let is_here = |disk| self.position.peg_of(disk).is_some();
        let goal = self.goal.filter(|_| self.celebration.is_none());
        if let Some(goal) = goal {
            self.paint_goal_stack(canvas, geometry, goal);
        }
        pegs.iter().for_each(|peg| self.paint_peg(canvas, geometry, peg));
        self.paint_base(canvas, geometry);
        pegs.iter().for_each(|peg| self.paint_stack(canvas, geometry, peg));
        if let Some(goal) = goal.filter(|_| self.goal_peg().is_none()) {
            self.paint_goal_places(canvas, geometry, goal);
        }
        if let Some(step) = self.hint.filter(|step| is_here(step.disk)) {
            self.paint_hint(canvas, geometry, step);
        }
        if let Some(motion) = self.motion.filter(|motion| is_here(motion.disk)) {
            let mut at = motion.point(self.position, geometry);
            at.x += self
                .shake
                .map_or(0, |time| (2 + 2 * geometry.peg_half) * swing(time.into()) / WHOLE);
            self.paint_disk(canvas, geometry, motion.disk, at);
        }
        if let Some(time) = self.celebration {
            let peg = self.goal_peg().unwrap_or(Peg::B);
            let summit = geometry.rest(peg, self.position.disks_on(peg).count() as i32);
            effects::paint_confetti(canvas, geometry, summit, time.into());
        }
    }
}
