//! What a window shows, or would show: the game painted smoothly, or a panel.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use hanoi_app::{App, Layout};
use hanoi_host::presets::Preset;
use hanoi_host::{Painter, Viewport};

use super::panel::Panel;
use crate::failure::Failure;

/// A window and what is in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// `None` for the smooth painter.
    pub panel: Option<Preset>,
    /// In the monitor's pixels.
    pub window: Size,
    /// The monitor's pixels to a CSS pixel.
    pub density: f32,
}

impl Screen {
    pub fn layout(self) -> Layout {
        match self.panel {
            Some(panel) => Layout::new(panel.size),
            None => Layout::smooth(self.viewport().screen()),
        }
    }

    fn viewport(self) -> Viewport {
        Viewport::new(self.window, self.density)
    }
}

pub enum View {
    Smooth(Box<Painter>),
    Panel(Panel),
}

impl View {
    pub fn new(screen: Screen) -> Self {
        match screen.panel {
            Some(panel) => Self::Panel(Panel::new(panel, screen.window)),
            None => Self::Smooth(Box::new(Painter::new(screen.viewport()))),
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Smooth(painter) => painter.viewport().pixels(),
            Self::Panel(panel) => panel.window(),
        }
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        match self {
            Self::Smooth(painter) => painter.pixels(),
            Self::Panel(panel) => panel.pixels(),
        }
    }

    /// Brings the pixels up to date, and returns the parts that may have changed.
    pub fn update(&mut self, app: &mut App) -> Vec<Rectangle> {
        match self {
            Self::Smooth(painter) => painter.show(app),
            Self::Panel(panel) => panel.update(app).into_iter().collect(),
        }
    }

    /// Where each row of `part` is in [`pixels`](Self::pixels).
    pub fn rows(&self, part: Rectangle) -> impl Iterator<Item = Range<usize>> + use<> {
        let width = self.size().width as usize;
        let starts = part.rows().map(move |y| y as usize * width + part.top_left.x as usize);
        starts.map(move |start| start..start + part.size.width as usize)
    }

    /// The point of the app's screen that is under a place in the window.
    pub fn locate(&self, x: f32, y: f32) -> Point {
        match self {
            Self::Smooth(painter) => painter.viewport().locate(x, y),
            Self::Panel(panel) => {
                panel.fit().locate(Point::new(x.floor() as i32, y.floor() as i32))
            }
        }
    }

    /// Whether a point that was [located](Self::locate) is on the screen, and not beside a panel.
    pub fn has(&self, point: Point) -> bool {
        match self {
            Self::Smooth(_) => true,
            Self::Panel(panel) => {
                Rectangle::new(Point::zero(), panel.fit().screen()).contains(point)
            }
        }
    }

    pub fn save_png(&self, path: &Path) -> Result<(), Failure> {
        let colors: Vec<u8> = self.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        let save = || -> Result<(), png::EncodingError> {
            let mut file = BufWriter::new(File::create(path)?);
            let mut encoder = png::Encoder::new(&mut file, self.size().width, self.size().height);
            encoder.set_color(png::ColorType::Rgb);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&colors)?;
            writer.finish()?;
            Ok(file.flush()?)
        };
        save().map_err(|error| Failure::in_file(path, error))
    }
}
