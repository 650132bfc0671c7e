//! The few shapes that every screen is made of, and their pixels on a panel.

use core::ops::Range;

use embedded_graphics::prelude::Point;

use crate::{
    area::Area,
    icon::Icon,
    theme::Ink,
    typeface::{SOLID, Typeface},
};

/// How a rectangle is inked. Opacity runs from 0 to 255.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Finish {
    /// One colour all over.
    Flat,
    /// Lit from above, in the ink's [tones](Shape::tones).
    Shaded,
    /// Faint. A panel inks every other pixel, which works even in one bit.
    Hatched,
    /// The edge, one unit thick.
    Outline,
    /// A faint edge. A panel inks every other pixel of it.
    Dotted,
    /// See-through. A panel hatches it.
    Veil {
        /// How much it hides.
        opacity: u8,
    },
    /// A thicker edge. On a panel it is one pixel.
    Border {
        /// How far it reaches in.
        thickness: u8,
    },
    /// Fades out towards its edge. A panel leaves it out.
    Shadow {
        /// Half the depth of the fade.
        blur: u8,
        /// How much the middle hides.
        opacity: u8,
    },
}

/// What a [`Shape`] looks like within its area. Points count from that area's corner.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Form<'a> {
    /// A rectangle.
    Slab {
        /// The radius of its corners.
        radius: i32,
        /// How it is inked.
        finish: Finish,
    },
    /// One line of text.
    Letters {
        /// Its type.
        face: Typeface,
        /// Its characters, as the type numbers them.
        glyphs: &'a [u8],
    },
    /// An icon.
    Icon {
        /// Which.
        icon: Icon,
        /// A panel's pixels to one of the icon's.
        scale: i32,
    },
    /// A line from the left edge to the right, tinted below.
    Slope {
        /// Where its top is at the left.
        from: i32,
        /// Where its top is at the right.
        to: i32,
        /// Its thickness.
        thickness: i32,
    },
    /// A brush drawn between two places, each given by the brush's top left corner.
    Line {
        /// The upper place.
        from: Point,
        /// The lower place.
        to: Point,
        /// The brush's width.
        thickness: i32,
    },
    /// A brush drawn along a cubic Bézier curve. A panel is given lines in its place.
    Curve {
        /// The start, the two handles and the end, as the places of a line.
        controls: &'a [Point; 4],
        /// The brush's width.
        thickness: i32,
    },
    /// A triangle on the left edge that points right.
    Pennant,
    /// A triangle on the top edge that points down.
    Arrowhead,
}

/// One piece of a screen. It has no pixel outside `shown`, and equal shapes have equal pixels: that
/// is what lets a painter repaint only what changed.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Shape<'a> {
    /// Where it stands.
    pub area: Area,
    /// The part of `area` that is not clipped away.
    pub shown: Area,
    /// Its colour.
    pub ink: Ink,
    /// What it looks like.
    pub form: Form<'a>,
}

/// The visible part of one row of a shape. Coordinates count from the shape's corner.
pub(crate) struct PixelRow<'a> {
    pub first_column: i32,
    pub y: i32,
    pub pixels: &'a mut [Ink],
}

impl PixelRow<'_> {
    fn columns(&self) -> Range<i32> {
        self.first_column..self.first_column + self.pixels.len() as i32
    }

    fn fill(&mut self, columns: Range<i32>, ink: Ink) {
        let index =
            |column: i32| ((column - self.first_column).max(0) as usize).min(self.pixels.len());
        let (start, end) = (index(columns.start), index(columns.end));
        self.pixels[start..end.max(start)].fill(ink);
    }

    fn hatch(&mut self, columns: Range<i32>, ink: Ink) {
        let (shown, y) = (self.columns(), self.y);
        for x in columns.start.max(shown.start)..columns.end.min(shown.end) {
            if (x + y) % 2 == 0 {
                self.fill(x..x + 1, ink);
            }
        }
    }
}

impl Shape<'_> {
    /// The lit, plain and shaded inks of a [shaded](Finish::Shaded) slab. Any other shape has its
    /// one ink three times.
    #[must_use]
    pub const fn tones(&self) -> [Ink; 3] {
        match self.form {
            Form::Slab { finish: Finish::Shaded, .. } => {
                [self.ink.lit(), self.ink, self.ink.shaded()]
            }
            _ => [self.ink; 3],
        }
    }

    pub(crate) fn paint_row(&self, mut row: PixelRow<'_>) {
        let (width, height, y) = (self.area.width(), self.area.height(), row.y);
        match self.form {
            Form::Slab { radius, finish } => self.paint_slab(row, radius, finish),
            Form::Letters { face, glyphs } => self.paint_letters(row, face, glyphs),
            Form::Icon { icon, scale } => {
                for x in (0..Icon::SIDE).filter(|&x| icon.is_set(x, y / scale.max(1))) {
                    row.fill(x * scale..(x + 1) * scale, self.ink);
                }
            }
            Form::Slope { from, to, thickness } => {
                let height_at = |x: i32| from + (to - from) * x / width.max(1);
                for (x, pixel) in row.columns().zip(row.pixels) {
                    let (enters, leaves) = (height_at(x), height_at(x + 1));
                    if y >= enters.max(leaves - 1) + thickness {
                        *pixel = Ink::TINT;
                    } else if y >= enters.min(leaves) {
                        *pixel = self.ink;
                    }
                }
            }
            Form::Line { from, to, thickness } => {
                // The brush touches this row while its top is on this row or the few above.
                let (a, b) = if to.y == 0 {
                    (from.x, to.x)
                } else {
                    let x_at = |half_rows: i32| {
                        let along = half_rows.clamp(0, 2 * to.y);
                        (from.x * (2 * to.y - along) + to.x * along + to.y) / (2 * to.y)
                    };
                    let (enters, leaves) = (x_at(2 * (y - thickness) + 1), x_at(2 * y + 1));
                    // The column where the line leaves for the next row belongs to that row.
                    (enters, if y < to.y { leaves - (leaves - enters).signum() } else { leaves })
                };
                row.fill(a.min(b)..a.max(b) + thickness, self.ink);
            }
            Form::Curve { .. } => {}
            Form::Pennant => {
                let depth = y.min(height - 1 - y);
                row.fill(0..width * (2 * depth + 1) / height.max(1), self.ink);
            }
            Form::Arrowhead => {
                let inset = y * (width + 1) / (2 * height).max(1);
                row.fill(inset..width - inset, self.ink);
            }
        }
    }

    fn paint_slab(&self, mut row: PixelRow<'_>, radius: i32, finish: Finish) {
        let (width, height, y) = (self.area.width(), self.area.height(), row.y);
        let depth = y.min(height - 1 - y);
        let inset = corner_inset(radius, depth);
        let span = inset..width - inset;
        // An outline reaches in as far as the next row out starts, so that it has no gaps.
        let border = || match depth {
            0 => width / 2 + 1,
            _ => corner_inset(radius, depth - 1).max(inset + 1),
        };
        match finish {
            Finish::Shaded if y < (height + 4) / 8 => row.fill(span, self.ink.lit()),
            Finish::Shaded if y >= height - (height + 2) / 5 => row.fill(span, self.ink.shaded()),
            Finish::Flat | Finish::Shaded => row.fill(span, self.ink),
            Finish::Hatched | Finish::Veil { .. } => row.hatch(span, self.ink),
            Finish::Shadow { .. } => {}
            Finish::Outline | Finish::Border { .. } => {
                row.fill(inset..border(), self.ink);
                row.fill(width - border()..span.end, self.ink);
            }
            Finish::Dotted => {
                row.hatch(inset..border(), self.ink);
                row.hatch(width - border()..span.end, self.ink);
            }
        }
    }

    fn paint_letters(&self, row: PixelRow<'_>, face: Typeface, glyphs: &[u8]) {
        // A row of text nearly always lies on one ground, so its blends are looked up once.
        let mut blends = None;
        let mut left = -row.first_column;
        for &glyph in glyphs {
            let right = left + face.advance(glyph);
            if right > 0 && left < row.pixels.len() as i32 {
                face.each_pixel(glyph, row.y, |x, shade| {
                    let Some(pixel) = row.pixels.get_mut((left + x) as usize) else { return };
                    *pixel = match blends {
                        _ if shade == SOLID => self.ink,
                        Some((ground, edges)) if ground == *pixel => edge(edges, shade),
                        _ => edge(blends.insert((*pixel, self.ink.edges_on(*pixel))).1, shade),
                    };
                });
            }
            left = right;
        }
    }
}

const fn edge([faint, strong]: [Ink; 2], shade: u8) -> Ink {
    if shade == 1 { faint } else { strong }
}

/// How many pixels a rounded corner takes from a row `depth` rows in from the edge.
fn corner_inset(radius: i32, depth: i32) -> i32 {
    if depth >= radius {
        return 0;
    }
    // In half pixels, so that the circle passes through pixel centres.
    let offset = |pixels: i32| (2 * (radius - pixels) - 1).pow(2);
    (0..radius).find(|&inset| offset(inset) + offset(depth) <= offset(0)).unwrap_or(radius)
}
