//! A panel's picture, in the form that a canvas takes.

use std::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

/// Red, green, blue and alpha bytes, row by row.
#[derive(Debug)]
pub struct Frame {
    size: Size,
    pixels: Vec<[u8; 4]>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let pixels = vec![[0; 4]; size.width as usize * size.height as usize];
        Self { size, pixels }
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Frame {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(at, color) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            let index = at.y as usize * self.size.width as usize + at.x as usize;
            self.pixels[index] = [color.r(), color.g(), color.b(), u8::MAX];
        }
        Ok(())
    }
}
