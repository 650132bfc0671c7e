//! Outline type. Each glyph is rasterised once and kept.

use std::collections::HashMap;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use hanoi_display::painting::{Outline, Weight};
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::picture::{Picture, Stencil};
use super::signs;

/// The height of Nunito's capitals, in ems.
const CAPITALS: f32 = 0.705;
/// The side of a drawn sign, and the margin before it, in ems. `subset.py` leaves 0.9 for each.
const SIGN_SIDE: f32 = 0.8;
const SIGN_MARGIN: f32 = 0.05;
/// A glyph can start at this many places within a pixel, so that small type is evenly spaced.
const PHASES: i32 = 4;
/// Below this many pixels to the em, strokes are thin enough to need a finer stencil.
const SMALL_TYPE: f32 = 28.0;

#[derive(Debug)]
pub struct Glyphs {
    /// Pixels to a unit.
    scale: f32,
    /// `None` for a glyph with no ink.
    kept: HashMap<Glyph, Option<Stencil>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Glyph {
    letter: char,
    weight: Weight,
    em: u8,
    phase: i32,
}

impl Glyphs {
    pub fn new(scale: f32) -> Self {
        Self { scale, kept: HashMap::new() }
    }

    /// Paints a line with its capitals in the middle of `bounds`.
    pub fn paint_line(
        &mut self,
        picture: &mut Picture,
        bounds: Rectangle,
        outline: Outline,
        line: &[u8],
        color: Rgb888,
    ) {
        let em = f32::from(outline.em()) * self.scale;
        let pixels = |parts: i32| parts as f32 * em / Outline::PARTS as f32;
        let width = pixels(outline.advances(line).map(|(_, advance)| advance).sum());
        let mut x = bounds.top_left.x as f32 + (bounds.size.width as f32 - width) / 2.0;
        // A baseline between two pixels keeps the feet of the letters sharp.
        let drop = (bounds.size.height as f32 + CAPITALS * em) / 2.0;
        let baseline = bounds.top_left.y + drop.round() as i32;
        for (letter, advance) in outline.advances(line) {
            let start = (x * PHASES as f32).round() as i32;
            let phase = start.rem_euclid(PHASES);
            let glyph = Glyph { letter, weight: outline.weight(), em: outline.em(), phase };
            if let Some(stencil) = self.kept.entry(glyph).or_insert_with(|| glyph.rasterise(em)) {
                picture.stamp(stencil, Point::new(start.div_euclid(PHASES), baseline), color);
            }
            x += pixels(advance);
        }
    }
}

impl Glyph {
    fn rasterise(self, em: f32) -> Option<Stencil> {
        let shift = self.phase as f32 / PHASES as f32;
        let path =
            self.path()?.transform(Transform::from_scale(em, em).post_translate(shift, 0.0))?;
        let limits = Rectangle::with_center(Point::zero(), Size::new_equal(4 * em.ceil() as u32));
        if em < SMALL_TYPE { Stencil::fine(&path, limits) } else { Stencil::new(&path, limits) }
    }

    /// In ems, from the glyph's start on the baseline.
    fn path(self) -> Option<Path> {
        if let Some(sign) = signs::of_letter(self.letter) {
            let top = -(CAPITALS + SIGN_SIDE) / 2.0;
            let place =
                Transform::from_scale(SIGN_SIDE, SIGN_SIDE).post_translate(SIGN_MARGIN, top);
            return sign.transform(place);
        }
        let font: &[u8] = match self.weight {
            Weight::Regular => include_bytes!("../../fonts/regular.ttf"),
            Weight::Bold => include_bytes!("../../fonts/bold.ttf"),
        };
        let (face, mut tracer) = (Face::parse(font, 0).ok()?, Tracer(PathBuilder::new()));
        face.outline_glyph(face.glyph_index(self.letter)?, &mut tracer)?;
        let unit = 1.0 / f32::from(face.units_per_em());
        tracer.0.finish()?.transform(Transform::from_scale(unit, -unit))
    }
}

/// Takes an outline from the font's reader to the rasteriser.
struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
