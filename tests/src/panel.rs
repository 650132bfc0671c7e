//! A display that fails a test for any pixel out of bounds or sent twice in a frame.

use std::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
pub use hanoi_host::presets::{
    LCD, NOKIA, OLED, PANELS, PRESETS, Preset, STRIP, TFT, UPRIGHT, WIDE,
};

/// Pixels, and which of them the current frame has written.
#[derive(Clone, Debug)]
pub struct Panel {
    size: Size,
    /// Row by row. They start magenta, which no theme has.
    pub pixels: Vec<Rgb888>,
    written: Vec<bool>,
    writes: usize,
}

impl Panel {
    /// A panel that has never been drawn on.
    #[must_use]
    pub fn new(size: Size) -> Self {
        let count = (size.width * size.height) as usize;
        Self { size, pixels: vec![Rgb888::MAGENTA; count], written: vec![false; count], writes: 0 }
    }

    /// Ends a frame, and returns how many pixels it wrote.
    pub fn end_frame(&mut self) -> usize {
        self.written.fill(false);
        std::mem::take(&mut self.writes)
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Panel {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            let (x, y) = (point.x as u32, point.y as u32);
            assert!(x < self.size.width && y < self.size.height, "{point} is off the panel");
            let index = (y * self.size.width + x) as usize;
            assert!(!std::mem::replace(&mut self.written[index], true), "{point} was sent twice");
            self.pixels[index] = color;
            self.writes += 1;
        }
        Ok(())
    }
}
