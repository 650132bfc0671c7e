//! Paints a screen's shapes at a monitor's own resolution.

mod figures;
mod glyphs;
mod picture;
mod signs;
mod slab;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use hanoi_app::App;
use hanoi_display::painting::{Changes, Form, Mark, Shape};
use hanoi_display::{Area, Canvas, Ink, Theme};

use self::figures::Figure;
use self::glyphs::Glyphs;
use self::picture::Picture;
use self::slab::Slab;
use crate::viewport::Viewport;

/// Keeps a window's picture up to date, with smooth edges, outline type and transparency. It
/// repaints only where a shape came, went or changed.
#[derive(Debug)]
pub struct Painter {
    viewport: Viewport,
    picture: Picture,
    glyphs: Glyphs,
    /// The shapes and the colours of the last frame.
    painted: Option<(Vec<Mark>, Theme<Rgb888>)>,
    has_clipped_text: bool,
}

impl Painter {
    /// A painter whose first frame paints every pixel. A window that changes size needs a new one.
    #[must_use]
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            picture: Picture::new(viewport.pixels()),
            glyphs: Glyphs::new(viewport.scale()),
            painted: None,
            has_clipped_text: false,
        }
    }

    /// The window that it paints.
    #[must_use]
    pub const fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The picture, row by row, as red, green, blue and alpha. Every pixel is opaque.
    #[must_use]
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.picture.pixels()
    }

    /// Whether some text of the last frame did not fit the area given to it.
    #[must_use]
    pub const fn has_clipped_text(&self) -> bool {
        self.has_clipped_text
    }

    /// [Paints](Self::paint) the game in the theme that the player has chosen.
    pub fn show(&mut self, app: &App) -> Vec<Rectangle> {
        self.paint(&app.color_theme().clone().map(Rgb888::from), &|canvas| app.paint(canvas))
    }

    /// Brings the picture up to date with `scene`, which draws the whole screen. Returns the parts
    /// that it repainted, in the monitor's pixels: none if nothing has changed.
    pub fn paint(
        &mut self,
        theme: &Theme<Rgb888>,
        scene: &dyn Fn(&mut Canvas<'_>),
    ) -> Vec<Rectangle> {
        let mut repainted = Vec::new();
        for &area in self.find_changes(theme, scene).areas() {
            let part = self.picture.clip_to(self.viewport.enlarge(area));
            if !part.is_zero_sized() {
                self.picture.fill(theme.color(Ink::BACKGROUND));
                scene(&mut Canvas::smooth(area, &mut |shape| self.paint_shape(shape, theme)));
                repainted.push(part);
            }
        }
        repainted
    }

    fn find_changes(&mut self, theme: &Theme<Rgb888>, scene: &dyn Fn(&mut Canvas<'_>)) -> Changes {
        let screen = Area::from(Rectangle::new(Point::zero(), self.viewport.screen()));
        let mut marks = Vec::new();
        let mut remember = |shape: &Shape<'_>| marks.push(Mark::of(shape));
        let mut canvas = Canvas::smooth(screen, &mut remember);
        scene(&mut canvas);
        self.has_clipped_text = !canvas.text_fits();

        let mut changes = Changes::default();
        match &self.painted {
            Some((old_marks, old_theme)) if old_theme == theme => {
                changes.compare(old_marks, &marks)
            }
            _ => changes.add(screen),
        }
        self.painted = Some((marks, theme.clone()));
        changes
    }

    /// A shape's pixels never depend on the clip, so a repainted part matches what lies round it.
    fn paint_shape(&mut self, shape: &Shape<'_>, theme: &Theme<Rgb888>) {
        if self.picture.clip_to(self.viewport.enlarge(shape.shown)).is_zero_sized() {
            return;
        }
        let (bounds, scale) = (self.viewport.enlarge(shape.area), self.viewport.scale());
        let (picture, color) = (&mut self.picture, theme.color(shape.ink));
        let figure = Figure { bounds, scale, color };
        match shape.form {
            Form::Slab { radius, finish } => {
                let tones = shape.tones().map(|ink| theme.color(ink));
                Slab::new(bounds, radius, finish, scale).paint(picture, tones);
            }
            Form::Letters { face, glyphs } => {
                self.glyphs.paint_line(picture, bounds, face.outline(), glyphs, color);
            }
            Form::Icon { icon, .. } => figure.icon(picture, icon),
            Form::Slope { from, to, thickness } => {
                figure.slope(picture, [from, to], thickness, theme.color(Ink::TINT));
            }
            Form::Line { from, to, thickness } => figure.line(picture, [from, to], thickness),
            Form::Curve { controls, thickness } => figure.curve(picture, *controls, thickness),
            Form::Pennant => figure.triangle(picture, [(0.0, 0.0), (1.0, 0.5), (0.0, 1.0)]),
            Form::Arrowhead => figure.triangle(picture, [(0.0, 0.0), (1.0, 0.0), (0.5, 1.0)]),
        }
    }
}
