//! Lines, triangles and icons.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use hanoi_display::Icon;
use tiny_skia::{Path, PathBuilder, Transform};

use super::picture::{Picture, Stencil};
use super::signs::{self, Place, polygon, polyline, stroked};

/// The radius of a triangle's corners, as a share of its shorter side.
const TRIANGLE_ROUNDING: f32 = 0.12;

/// Where and in what colour one shape is painted.
pub struct Figure {
    pub bounds: Rectangle,
    /// Pixels to a unit.
    pub scale: f32,
    pub color: Rgb888,
}

impl Figure {
    pub fn line(&self, picture: &mut Picture, ends: [Point; 2], thickness: i32) {
        self.stroke(picture, polyline(&ends.map(|end| self.brush_at(end, thickness))), thickness);
    }

    pub fn curve(&self, picture: &mut Picture, controls: [Point; 4], thickness: i32) {
        let [start, first, second, end] = controls.map(|at| self.brush_at(at, thickness));
        let mut path = PathBuilder::new();
        path.move_to(start.0, start.1);
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        self.stroke(picture, path.finish(), thickness);
    }

    pub fn slope(&self, picture: &mut Picture, heights: [i32; 2], thickness: i32, tint: Rgb888) {
        let [from, to] = heights.map(|y| self.brush_at(Point::new(0, y), thickness).1);
        let ((left, _), (right, bottom)) =
            (self.within((0.0, 0.0), 0.0), self.within((1.0, 1.0), 0.0));
        fill(picture, polygon(&[(left, from), (right, to), (right, bottom), (left, bottom)]), tint);
        self.stroke(picture, polyline(&[(left, from), (right, to)]), thickness);
    }

    /// Each corner is given as shares of the width and the height.
    pub fn triangle(&self, picture: &mut Picture, corners: [Place; 3]) {
        let Size { width, height } = self.bounds.size;
        let radius = TRIANGLE_ROUNDING * width.min(height) as f32;
        let core = polygon(&corners.map(|corner| self.within(corner, radius)));
        fill(picture, core.and_then(|core| signs::swollen(&core, 2.0 * radius)), self.color);
    }

    pub fn icon(&self, picture: &mut Picture, icon: Icon) {
        let Rectangle { top_left: Point { x, y }, size } = self.bounds;
        let place = Transform::from_scale(size.width as f32, size.height as f32)
            .post_translate(x as f32, y as f32);
        fill(picture, signs::of_icon(icon).and_then(|path| path.transform(place)), self.color);
    }

    /// The middle of a brush whose corner is `corner` units from that of the figure.
    fn brush_at(&self, corner: Point, thickness: i32) -> Place {
        let along = |start: i32, units: i32| {
            start as f32 + (units as f32 + thickness as f32 / 2.0) * self.scale
        };
        (along(self.bounds.top_left.x, corner.x), along(self.bounds.top_left.y, corner.y))
    }

    /// The place at these shares of the figure's width and height, less a margin all round.
    fn within(&self, (across, down): Place, margin: f32) -> Place {
        let along = |start: i32, length: u32, share: f32| {
            start as f32 + margin + share * (length as f32 - 2.0 * margin)
        };
        let Rectangle { top_left, size } = self.bounds;
        (along(top_left.x, size.width, across), along(top_left.y, size.height, down))
    }

    fn stroke(&self, picture: &mut Picture, path: Option<Path>, thickness: i32) {
        let width = thickness as f32 * self.scale;
        fill(picture, path.and_then(|path| stroked(&path, width)), self.color);
    }
}

/// A path is `None` where it would be empty.
fn fill(picture: &mut Picture, path: Option<Path>, color: Rgb888) {
    if let Some(stencil) = path.and_then(|path| Stencil::new(&path, picture.bounds())) {
        picture.stamp(&stencil, Point::zero(), color);
    }
}
