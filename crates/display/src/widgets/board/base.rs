//! The base under the pegs: their letters, their keys, and the ways that are open between them.

use embedded_graphics::prelude::Point;
use hanoi_core::{Peg, Rules};

use super::{BoardView, geometry::Geometry};
use crate::{area::Area, canvas::Canvas, icon::Icon, shape::Finish, theme::Ink};

impl BoardView {
    pub(super) fn paint_base(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        let Geometry { mut base, peg_half, .. } = *geometry;
        let plank = if geometry.is_thin() { base.cut_top(1) } else { base };
        canvas.slab(plank.inset(peg_half, 0), 2 * peg_half, Ink::BASE, Finish::Shaded);
        if self.roomy && canvas.shows(base) {
            let (row, _) = geometry.base_rows();
            for peg in self.position.peg_count().iter() {
                self.paint_letter(canvas, geometry, peg, row);
            }
        }
    }

    fn paint_letter(&self, canvas: &mut Canvas<'_>, geometry: &Geometry, peg: Peg, row: Area) {
        let face = geometry.letters;
        // A key's sign is often an arrow, which would be taken for a way.
        let has_signs = self.rules == Rules::Classic && geometry.slot > 5 * geometry.letter_half();
        let sign = self.signs.get(peg.index()).filter(|_| has_signs);
        let half = geometry.letter_half() * if sign.is_some() { 2 } else { 1 };
        let half = match sign {
            Some(_) if geometry.layout.is_smooth() => half + 3,
            Some('0'..='9') => half + 2,
            _ => half,
        };
        let tag = Area::around(geometry.center(peg), half, row.top(), row.height());
        let is_goal = self.goal_peg() == Some(peg);
        let (fill, ink) = if self.cursor == Some(peg) {
            (Some(Ink::ACCENT), Ink::CUTOUT)
        } else if is_goal && !geometry.is_thin() {
            (Some(Ink::GOOD), Ink::CUTOUT)
        } else {
            (None, geometry.base_ink())
        };
        if let Some(fill) = fill {
            canvas.fill(tag, 2 * geometry.peg_half + 1, fill);
        }
        match sign {
            Some(sign) if geometry.layout.is_smooth() => {
                let mut halves = tag.inset(4, 0);
                let side = (row.height() - 4).min(half);
                let key = halves.cut_right(side).centered(side, side);
                canvas.text(halves, face.centered(ink), &peg);
                paint_key(canvas, geometry, key, *sign, ink);
            }
            // A bare digit would be taken for a disk's number.
            Some(digit @ '0'..='9') => {
                canvas.text(tag, face.centered(ink), &format_args!("{peg}[{digit}]"));
            }
            Some(sign) => canvas.text(tag, face.centered(ink), &format_args!("{peg} {sign}")),
            None => canvas.text(tag, face.centered(ink), &peg),
        }
        // A tall stack hides the flag on a small board, so there it is by the letter too.
        if is_goal && geometry.is_thin() {
            let flag = Area::new(tag.right() + 1, row.top() + 1, Icon::SIDE, Icon::SIDE);
            canvas.icon(flag.intersection(row), Icon::FLAG, Ink::GOOD);
        }
    }

    /// Arrows from letter to letter, and under them from C back to A.
    pub(super) fn paint_ways(&self, canvas: &mut Canvas<'_>, geometry: &Geometry) {
        if self.rules == Rules::Classic || !self.roomy || !canvas.shows(geometry.base) {
            return;
        }
        let (row, way_back) = geometry.base_rows();
        let (ink, thickness) = (geometry.base_ink(), 1 + geometry.peg_half.min(4) / 2);
        let (y, barb) = (row.top() + row.height() / 2, 2 + geometry.peg_half.min(4));
        let head = |canvas: &mut Canvas<'_>, tip: Point, direction: i32| {
            if geometry.is_thin() {
                // Lines as short as these barbs would come out crooked.
                let icon = if direction < 0 { Icon::LEFT } else { Icon::RIGHT };
                let area = Area::around(tip.x - direction, barb, tip.y - barb, Icon::SIDE);
                return canvas.icon(area, icon, ink);
            }
            for side in [-barb, barb] {
                canvas.line(tip, tip + Point::new(-direction * barb, side), thickness, ink);
            }
        };
        let clearance = geometry.letter_half() + 2 * geometry.peg_half + geometry.slot / 24;
        for (left, right) in [(Peg::A, Peg::B), (Peg::B, Peg::C)] {
            let has_flag = geometry.is_thin() && self.goal_peg() == Some(left);
            let flag = if has_flag { Icon::SIDE + 2 } else { 0 };
            let start = Point::new(geometry.center(left) + clearance + flag, y);
            let end = Point::new(geometry.center(right) - clearance, y);
            canvas.line(start, end, thickness, ink);
            head(canvas, end, 1);
            if self.rules.allows(right, left) {
                head(canvas, start, -1);
            }
        }
        if self.rules.allows(Peg::C, Peg::A) {
            let [a, b, c] = [Peg::A, Peg::B, Peg::C].map(|peg| geometry.center(peg));
            let (top, low) = (way_back.top(), way_back.top() + barb);
            let path = [(c, top), (c - barb, low), (a + barb, low), (a, top)].map(Point::from);
            for (&from, &to) in path.iter().zip(&path[1..]) {
                canvas.line(from, to, thickness, ink);
            }
            head(canvas, Point::new((a + b) / 2 - barb, low), -1);
            head(canvas, Point::new((b + c) / 2 - barb, low), -1);
        }
    }
}

/// A sign on the cap of its key.
fn paint_key(canvas: &mut Canvas<'_>, geometry: &Geometry, key: Area, sign: char, ink: Ink) {
    if let Some(face) = geometry.layout.face_within(key.height() - 4) {
        canvas.veil(key, key.height() / 4, ink, 36);
        canvas.slab(key, key.height() / 4, ink, Finish::Dotted);
        canvas.text(key, face.centered(ink), &sign);
    }
}
