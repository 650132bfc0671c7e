//! Finds what changed between two frames and sends each such pixel once.

use embedded_graphics::prelude::*;
use heapless::Vec;

use crate::{
    area::Area,
    canvas::Canvas,
    changes::{Changes, Mark},
    shape::{PixelRow, Shape},
    theme::{Ink, Theme},
};

const STRIP_PIXELS: usize = 1024;

/// A function that draws a whole screen.
pub(crate) type Scene<'a> = &'a dyn Fn(&mut Canvas<'_>);

type Marks = Vec<Mark, 112>;

/// Keeps a panel up to date without a frame buffer and without flicker.
///
/// It remembers the place and a 32-bit hash of each shape of the last frame, under 1.5 KiB in all.
/// Where a shape came, went or changed, it composes the scene in strips of 1,024 pixels on the
/// stack and sends them with `fill_contiguous`.
#[derive(Clone, Debug, Default)]
pub struct Renderer {
    marks: Marks,
    /// The screen that `marks` describes; empty if the panel's picture is unknown.
    painted: Area,
    text_clipped: bool,
    changed: Option<Area>,
}

impl Renderer {
    /// A renderer whose first frame sends every pixel.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the next frame send every pixel, as it must after a change of theme or panel.
    pub fn invalidate(&mut self) {
        self.painted = Area::default();
    }

    /// Whether some text of the last frame did not fit the area given to it.
    #[must_use]
    pub const fn has_clipped_text(&self) -> bool {
        self.text_clipped
    }

    /// The smallest area that holds all that the last frame sent; `None` if it sent nothing.
    #[must_use]
    pub const fn changed_area(&self) -> Option<Area> {
        self.changed
    }

    /// Brings the target up to date with `scene`, which draws the whole screen.
    ///
    /// # Errors
    /// The target's. The next frame then sends every pixel.
    pub fn draw<D: DrawTarget>(
        &mut self,
        target: &mut D,
        theme: &Theme<D::Color>,
        scene: &dyn Fn(&mut Canvas<'_>),
    ) -> Result<(), D::Error> {
        let changes = self.find_changes(target.bounding_box().into(), scene);
        self.changed = changes.areas().iter().copied().reduce(Area::union);
        let sent = changes.areas().iter().try_for_each(|&area| send(target, theme, area, scene));
        sent.inspect_err(|_| self.invalidate())
    }

    fn find_changes(&mut self, screen: Area, scene: Scene<'_>) -> Changes {
        let mut marks = Marks::new();
        let mut remember = |shape: &Shape<'_>| add_mark(&mut marks, shape);
        let mut canvas = Canvas::new(screen, &mut remember);
        scene(&mut canvas);
        self.text_clipped = !canvas.text_fits();

        let mut changes = Changes::default();
        if self.painted == screen {
            changes.compare(&self.marks, &marks);
        } else {
            changes.add(screen);
        }
        self.marks = marks;
        self.painted = screen;
        changes
    }
}

fn add_mark(marks: &mut Marks, shape: &Shape<'_>) {
    // Past the list's end, shapes share the last mark: more is repainted, and nothing missed.
    let shared = if marks.is_full() { marks.pop() } else { None };
    let _ = marks.push(shared.map_or_else(|| Mark::of(shape), |mark| mark.and(shape)));
}

/// Sends each pixel of `area` once.
pub(crate) fn send<D: DrawTarget>(
    target: &mut D,
    theme: &Theme<D::Color>,
    area: Area,
    scene: Scene<'_>,
) -> Result<(), D::Error> {
    each_strip(area, scene, |strip, inks| {
        target.fill_contiguous(&strip.into(), inks.iter().map(|&ink| theme.color(ink)))
    })
}

/// Composes `area` a strip at a time, from the top.
pub(crate) fn each_strip<E>(
    mut area: Area,
    scene: Scene<'_>,
    mut deliver: impl FnMut(Area, &[Ink]) -> Result<(), E>,
) -> Result<(), E> {
    let mut buffer = [Ink::BACKGROUND; STRIP_PIXELS];
    while !area.is_empty() {
        let mut rows = area.cut_top((STRIP_PIXELS as i32 / area.width()).max(1));
        while !rows.is_empty() {
            let strip = rows.cut_left(STRIP_PIXELS as i32);
            deliver(strip, compose(&mut buffer, strip, scene))?;
        }
    }
    Ok(())
}

fn compose<'a>(buffer: &'a mut [Ink; STRIP_PIXELS], strip: Area, scene: Scene<'_>) -> &'a [Ink] {
    let pixels = &mut buffer[..(strip.width() * strip.height()) as usize];
    pixels.fill(Ink::BACKGROUND);
    scene(&mut Canvas::new(strip, &mut |shape| {
        let part = shape.shown;
        for y in part.top()..part.bottom() {
            let start = ((y - strip.top()) * strip.width() + part.left() - strip.left()) as usize;
            shape.paint_row(PixelRow {
                first_column: part.left() - shape.area.left(),
                y: y - shape.area.top(),
                pixels: &mut pixels[start..start + part.width() as usize],
            });
        }
    }));
    pixels
}
