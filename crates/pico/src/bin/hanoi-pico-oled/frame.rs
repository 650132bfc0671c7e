//! A copy of the panel's memory.
//!
//! The driver's own buffer sends one rectangle round every pixel drawn. This one gives, for each
//! page, only the span that really changed.

use core::{convert::Infallible, mem, ops::Range};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};

const WIDTH: u8 = 128;
const PAGES: usize = 8;

pub struct Frame([Page; PAGES]);

/// Eight rows, a byte to a column.
struct Page {
    columns: [u8; WIDTH as usize],
    changed: Range<u8>,
}

impl Frame {
    pub const SIZE: Size = Size::new(WIDTH as u32, 8 * PAGES as u32);
    pub const BLANK: Self =
        Self([const { Page { columns: [0; WIDTH as usize], changed: 0..0 } }; PAGES]);

    pub fn invalidate(&mut self) {
        self.0.iter_mut().for_each(|page| page.changed = 0..WIDTH);
    }

    /// The top row, first column and bytes of each span that changed since the last call.
    pub fn take_changes(&mut self) -> impl Iterator<Item = (u8, u8, &[u8])> {
        self.0.iter_mut().enumerate().filter_map(|(index, page)| {
            let Range { start, end } = mem::take(&mut page.changed);
            let bytes = page.columns.get(start.into()..end.into())?;
            (start < end).then_some((8 * index as u8, start, bytes))
        })
    }
}

impl Page {
    fn set(&mut self, x: usize, row: usize, lit: bool) {
        let Some(column) = self.columns.get_mut(x) else { return };
        if (*column >> row & 1 == 1) != lit {
            *column ^= 1 << row;
            let (x, Range { start, end }) = (x as u8, self.changed.clone());
            self.changed = if start < end { start.min(x)..end.max(x + 1) } else { x..x + 1 };
        }
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Self::SIZE
    }
}

impl DrawTarget for Frame {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, color) in pixels {
            if let Some(page) = self.0.get_mut(y as usize / 8) {
                page.set(x as usize, y as usize % 8, color.is_on());
            }
        }
        Ok(())
    }
}
