//! The pixels, and laying colour on them.

use std::fmt;
use std::ops::Range;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use tiny_skia::{FillRule, Mask, Path, Transform};

/// Red, green, blue and alpha.
type Rgba = [u8; 4];

pub struct Picture {
    bounds: Rectangle,
    pixels: Vec<Rgba>,
    /// Nothing is painted outside this, which lies within `bounds`.
    clip: Rectangle,
}

/// How much of each pixel a path covers.
#[derive(Debug)]
pub struct Stencil {
    corner: Point,
    mask: Mask,
}

impl Stencil {
    /// The part of `path` that lies within `limits`; `None` if there is none.
    pub fn new(path: &Path, limits: Rectangle) -> Option<Self> {
        let round = path.bounds().round_out()?;
        let size = Size::new(round.width(), round.height());
        let bounds = Rectangle::new(Point::new(round.x(), round.y()), size).intersection(&limits);
        let (corner, mut mask) =
            (bounds.top_left, Mask::new(bounds.size.width, bounds.size.height)?);
        let shift = Transform::from_translate(-corner.x as f32, -corner.y as f32);
        mask.fill_path(path, FillRule::Winding, true, shift);
        Some(Self { corner, mask })
    }

    /// As [`new`](Self::new), with 256 levels of cover in place of the rasteriser's 16. Strokes
    /// about a pixel wide need them to look alike.
    pub fn fine(path: &Path, limits: Rectangle) -> Option<Self> {
        const ZOOM: usize = 4;

        let Self { corner, mut mask } = Self::new(path, limits)?;
        let mut large = Mask::new(mask.width() * ZOOM as u32, mask.height() * ZOOM as u32)?;
        let zoom = Transform::from_translate(-corner.x as f32, -corner.y as f32)
            .post_scale(ZOOM as f32, ZOOM as f32);
        large.fill_path(path, FillRule::Winding, true, zoom);
        let width = mask.width() as usize;
        for (row, band) in
            mask.data_mut().chunks_mut(width).zip(large.data().chunks(width * ZOOM * ZOOM))
        {
            for (x, cover) in row.iter_mut().enumerate() {
                let samples = band.chunks(width * ZOOM).flat_map(|line| &line[x * ZOOM..][..ZOOM]);
                *cover = (samples.map(|&sample| usize::from(sample)).sum::<usize>() / (ZOOM * ZOOM))
                    as u8;
            }
        }
        Some(Self { corner, mask })
    }
}

impl Picture {
    pub fn new(size: Size) -> Self {
        let bounds = Rectangle::new(Point::zero(), size);
        let pixels = vec![opaque(Rgb888::BLACK); size.width as usize * size.height as usize];
        Self { bounds, pixels, clip: bounds }
    }

    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    pub const fn bounds(&self) -> Rectangle {
        self.bounds
    }

    pub const fn clip(&self) -> Rectangle {
        self.clip
    }

    /// Keeps painting within `area` from now on, and returns the part of it that is in the picture.
    pub fn clip_to(&mut self, area: Rectangle) -> Rectangle {
        self.clip = area.intersection(&self.bounds);
        self.clip
    }

    /// Covers all that is within the clip.
    pub fn fill(&mut self, color: Rgb888) {
        for y in self.clip.rows() {
            self.span(self.clip.columns(), y, color, u8::MAX);
        }
    }

    /// Lays `color` over some columns of row `y`, which must be a row of the clip.
    pub fn span(&mut self, columns: Range<i32>, y: i32, color: Rgb888, opacity: u8) {
        let (pixels, color) = (self.row(self.clipped(columns), y), opaque(color));
        match opacity {
            0 => {}
            u8::MAX => pixels.fill(color),
            _ => pixels.iter_mut().for_each(|pixel| *pixel = blend(*pixel, color, opacity)),
        }
    }

    /// As [`span`](Self::span), with an opacity for each column.
    pub fn shade(
        &mut self,
        columns: Range<i32>,
        y: i32,
        color: Rgb888,
        opacity: impl Fn(i32) -> u8,
    ) {
        let (columns, color) = (self.clipped(columns), opaque(color));
        for (x, pixel) in columns.clone().zip(self.row(columns, y)) {
            *pixel = blend(*pixel, color, opacity(x));
        }
    }

    /// Lays `color` through `stencil`, moved by `offset`.
    pub fn stamp(&mut self, stencil: &Stencil, offset: Point, color: Rgb888) {
        let (corner, mask) = (stencil.corner + offset, &stencil.mask);
        let size = Size::new(mask.width(), mask.height());
        let shown = Rectangle::new(corner, size).intersection(&self.clip);
        for y in shown.rows() {
            let row = &mask.data()[(y - corner.y) as usize * size.width as usize..];
            self.shade(shown.columns(), y, color, |x| row[(x - corner.x) as usize]);
        }
    }

    fn clipped(&self, columns: Range<i32>) -> Range<i32> {
        let Range { start, end } = self.clip.columns();
        let first = columns.start.clamp(start, end);
        first..columns.end.clamp(first, end)
    }

    fn row(&mut self, columns: Range<i32>, y: i32) -> &mut [Rgba] {
        let start = y as usize * self.bounds.size.width as usize + columns.start as usize;
        &mut self.pixels[start..start + columns.len()]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("bounds", &self.bounds).finish_non_exhaustive()
    }
}

/// The colour that is `share` 255ths of the way from one to another.
pub fn mix(from: Rgb888, to: Rgb888, share: u8) -> Rgb888 {
    let [red, green, blue, _] = blend(opaque(from), opaque(to), share);
    Rgb888::new(red, green, blue)
}

fn opaque(color: Rgb888) -> Rgba {
    [color.r(), color.g(), color.b(), u8::MAX]
}

/// Blends two channels with each multiplication: every other byte of a word has room for a product.
fn blend(under: Rgba, over: Rgba, opacity: u8) -> Rgba {
    const EVEN_BYTES: u32 = 0x00FF_00FF;
    const HALVES: u32 = 0x0080_0080;

    // In 256ths, so that a shift can divide.
    let share = u32::from(opacity) + u32::from(opacity >> 7);
    let pair = |under: u32, over: u32| {
        let sums = (under & EVEN_BYTES) * (256 - share) + (over & EVEN_BYTES) * share + HALVES;
        sums >> 8 & EVEN_BYTES
    };
    let (under, over) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    (pair(under, over) | pair(under >> 8, over >> 8) << 8).to_le_bytes()
}
