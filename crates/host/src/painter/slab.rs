//! Rounded rectangles, which are most of every screen's pixels.
//!
//! A pixel's opacity follows from its depth inside the edge. Away from the sides that is the same
//! all along a row, so a large slab costs little more than filling memory.

use embedded_graphics::{pixelcolor::Rgb888, primitives::Rectangle};
use hanoi_display::painting::Finish;

use super::picture::{Picture, mix};

/// The opacity of what a panel hatches.
const HATCHED: u8 = 102;
/// The opacity of what a panel dots.
const DOTTED: u8 = 140;
/// How far down a shaded slab has its plain colour.
const PLAIN_AT: f32 = 0.45;
/// How much of the lit tone its top has, and of the shaded tone its bottom.
const SHADING: [f32; 2] = [0.7, 0.55];

pub struct Slab {
    bounds: Rectangle,
    radius: f32,
    edge: Edge,
    opacity: u8,
}

/// Lengths are in pixels.
#[derive(Clone, Copy)]
enum Edge {
    Sharp,
    Hollow { thickness: f32 },
    Faded { depth: f32 },
}

impl Slab {
    /// `bounds` is in pixels; `radius` and `finish` are in units of `scale` pixels.
    pub fn new(bounds: Rectangle, radius: i32, finish: Finish, scale: f32) -> Self {
        let hollow =
            |units: u8| Edge::Hollow { thickness: (f32::from(units) * scale).round().max(1.0) };
        let (edge, opacity) = match finish {
            Finish::Flat | Finish::Shaded => (Edge::Sharp, u8::MAX),
            Finish::Hatched => (Edge::Sharp, HATCHED),
            Finish::Veil { opacity } | Finish::Shadow { blur: 0, opacity } => {
                (Edge::Sharp, opacity)
            }
            Finish::Outline => (hollow(1), u8::MAX),
            Finish::Dotted => (hollow(1), DOTTED),
            Finish::Border { thickness } => (hollow(thickness), u8::MAX),
            Finish::Shadow { blur, opacity } => {
                (Edge::Faded { depth: 2.0 * f32::from(blur) * scale }, opacity)
            }
        };
        // A canvas stops a radius up to a unit short of half the side, where a half circle is meant.
        let half = bounds.size.width.min(bounds.size.height) as f32 / 2.0;
        let is_round = radius > 0 && (radius + 1) as f32 * scale + 0.5 >= half;
        let radius = if is_round { half } else { radius as f32 * scale };
        Self { bounds, radius, edge, opacity }
    }

    /// `tones` are the colours towards the top, in the middle and towards the bottom.
    pub fn paint(&self, picture: &mut Picture, tones: [Rgb888; 3]) {
        let (columns, rows) = (self.bounds.columns(), self.bounds.rows());
        let (left, right) = (columns.start, columns.end);
        let deepest = self.radius.max(self.edge.reach());
        // The opacities from a side inwards, which both sides share, as do all rows past `deepest`.
        let (mut side, mut side_down) = (Vec::new(), None);
        for y in picture.clip().rows() {
            let color = tone(tones, ((y - rows.start) as f32 + 0.5) / rows.len() as f32);
            let down = ((y - rows.start).min(rows.end - 1 - y) as f32).min(deepest) + 0.5;
            if side_down.replace(down) != Some(down) {
                let width = if down < self.radius { deepest } else { self.edge.reach() };
                let across = (0..columns.len().div_ceil(2).min(width.ceil() as usize))
                    .map(|x| x as f32 + 0.5);
                side.clear();
                side.extend(across.map(|across| self.opacity_at(self.depth(across, down))));
            }
            let inner_left = left + side.len() as i32;
            let inner_right = (right - side.len() as i32).max(inner_left);
            picture.shade(left..inner_left, y, color, |x| side[(x - left) as usize]);
            picture.span(inner_left..inner_right, y, color, self.opacity_at(down));
            picture.shade(inner_right..right, y, color, |x| side[(right - 1 - x) as usize]);
        }
    }

    /// The distance inside the edge of a point this far from the nearer side and the nearer end.
    fn depth(&self, across: f32, down: f32) -> f32 {
        let (x, y) = (self.radius - across, self.radius - down);
        if x > 0.0 && y > 0.0 { self.radius - (x * x + y * y).sqrt() } else { across.min(down) }
    }

    fn opacity_at(&self, depth: f32) -> u8 {
        let covered = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
        let share = match self.edge {
            Edge::Sharp => covered(depth),
            Edge::Hollow { thickness } => covered(depth) - covered(depth - thickness),
            Edge::Faded { depth: whole } => {
                let way = (depth / whole).clamp(0.0, 1.0);
                way * way * (3.0 - 2.0 * way)
            }
        };
        (share * f32::from(self.opacity) + 0.5) as u8
    }
}

impl Edge {
    /// The depth past which the opacity no longer changes.
    const fn reach(self) -> f32 {
        match self {
            Self::Sharp => 0.0,
            Self::Hollow { thickness } => thickness,
            Self::Faded { depth } => depth,
        }
    }
}

/// The colour `way` down a slab, from 0 to 1.
fn tone([lit, plain, shaded]: [Rgb888; 3], way: f32) -> Rgb888 {
    let (towards, share) = if way < PLAIN_AT {
        (lit, SHADING[0] * (1.0 - way / PLAIN_AT).powi(2))
    } else {
        (shaded, SHADING[1] * ((way - PLAIN_AT) / (1.0 - PLAIN_AT)).powi(2))
    };
    mix(plain, towards, (share * 255.0) as u8)
}
