//! The few shapes that every screen is made of, and their pixels.

use crate::{Area, Font, Icon, Ink};

#[derive(Clone, Copy, Hash)]
pub(crate) enum Finish {
    Flat,
    /// Lit from above. The ink must be one with tones.
    Shaded,
    /// Every other pixel, which reads as faint even in one bit.
    Hatched,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Form<'a> {
    Slab {
        radius: i32,
        finish: Finish,
    },
    Letters {
        font: Font,
        line: &'a [u8],
    },
    Icon {
        icon: Icon,
        scale: i32,
    },
    /// A line from one height at the left edge to another at the right, tinted below.
    Slope {
        from: i32,
        to: i32,
        thickness: i32,
    },
}

/// A shape has no pixel outside `shown`, and equal shapes have equal pixels: the renderer relies
/// on both.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Shape<'a> {
    pub area: Area,
    /// The part of `area` that is not clipped away.
    pub shown: Area,
    pub ink: Ink,
    pub form: Form<'a>,
}

impl Shape<'_> {
    /// Paints part of row `y`, from column `x` on. Both count from the shape's corner.
    pub fn paint_row(&self, x: i32, y: i32, row: &mut [Ink]) {
        let (width, height) = (self.area.width(), self.area.height());
        match self.form {
            Form::Slab { radius, finish } => {
                let inset = corner_inset(radius, y.min(height - 1 - y));
                let start = (inset - x).max(0);
                let end = (width - inset - x).max(0) as usize;
                let Some(span) = row.get_mut(start as usize..end.min(row.len())) else { return };
                match finish {
                    Finish::Flat => span.fill(self.ink),
                    Finish::Shaded if y < (height + 4) / 8 => span.fill(self.ink.lit()),
                    Finish::Shaded if y >= height - (height + 2) / 5 => {
                        span.fill(self.ink.shaded());
                    }
                    Finish::Shaded => span.fill(self.ink),
                    Finish::Hatched => self.stencil(span, x + start, &|x| (x + y) % 2 == 0),
                }
            }
            Form::Letters { font, line } => {
                let (mut index, mut column) = ((x / font.width()) as usize, x % font.width());
                for pixel in row {
                    match line.get(index) {
                        Some(&letter) if letter != b' ' && font.is_set(letter, column, y) => {
                            *pixel = self.ink;
                        }
                        _ => {}
                    }
                    column += 1;
                    if column == font.width() {
                        (index, column) = (index + 1, 0);
                    }
                }
            }
            Form::Icon { icon, scale } => {
                self.stencil(row, x, &|x| icon.is_set(x / scale.max(1), y / scale.max(1)));
            }
            Form::Slope { from, to, thickness } => {
                let height_at = |x: i32| from + (to - from) * x / width.max(1);
                for (pixel, x) in row.iter_mut().zip(x..) {
                    let (enters, leaves) = (height_at(x), height_at(x + 1));
                    if y >= enters.max(leaves - 1) + thickness {
                        *pixel = Ink::TINT;
                    } else if y >= enters.min(leaves) {
                        *pixel = self.ink;
                    }
                }
            }
        }
    }

    fn stencil(&self, row: &mut [Ink], x: i32, is_set: &dyn Fn(i32) -> bool) {
        for (pixel, _) in row.iter_mut().zip(x..).filter(|&(_, x)| is_set(x)) {
            *pixel = self.ink;
        }
    }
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
