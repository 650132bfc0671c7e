//! A whole one-bit frame. It lasts for one draw, on the stack.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_graphics::prelude::Point;
use hanoi_display::Typeface;

pub const WIDTH: i32 = 128;
pub const HEIGHT: i32 = 64;
const PIXELS: usize = (WIDTH * HEIGHT) as usize;

/// Row by row, eight pixels to a byte. Drawing flips pixels, so text on a lit bar is dark.
pub struct Picture([u8; PIXELS / 8]);

impl Picture {
    pub const BLANK: Self = Self([0; PIXELS / 8]);

    pub fn flip(&mut self, left: i32, top: i32, width: i32, height: i32) {
        for y in top.max(0)..HEIGHT.min(top + height) {
            for x in left.max(0)..WIDTH.min(left + width) {
                let pixel = (y * WIDTH + x) as usize;
                self.0[pixel / 8] ^= 1 << (pixel % 8);
            }
        }
    }

    pub fn text(&mut self, face: Typeface, mut left: i32, top: i32, text: &str) {
        for letter in text.chars() {
            left += face.plot(letter, |Point { x, y }| self.flip(left + x, top + y, 1, 1));
        }
    }

    pub fn centered_text(&mut self, face: Typeface, center: i32, top: i32, text: &str) {
        self.text(face, center - width_of(face, text) / 2, top, text);
    }

    /// Whether each pixel is lit, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = bool> {
        (0..PIXELS).map(|pixel| self.0[pixel / 8] >> (pixel % 8) & 1 == 1)
    }

    pub fn checksum(&self) -> u32 {
        const { Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC) }.checksum(&self.0)
    }
}

/// The blank column after the last letter is left out.
pub fn width_of(face: Typeface, text: &str) -> i32 {
    text.chars().map(|letter| face.plot(letter, drop)).sum::<i32>() - 1
}
