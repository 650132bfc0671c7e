//! A copy of a one-bit panel's memory.

use core::{convert::Infallible, iter, mem};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};

const MOST_COLUMNS: usize = 256;
/// Starting another span costs an I2C panel about this many bytes, so a shorter gap is sent too.
const LONGEST_GAP: usize = 7;

/// The memory of a panel such as the SSD1306, SH1106, ST7565 or PCD8544: `PAGES` strips of eight
/// rows, with a byte to a column and the top row in the lowest bit. It knows which bytes really
/// changed. `WIDTH` is at most 256.
///
/// ```
/// use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
/// use hanoi_port::{PageBuffer, Span};
///
/// let mut buffer = PageBuffer::<84, 6>::new();
/// let Ok(()) = Pixel(Point::new(5, 9), BinaryColor::On).draw(&mut buffer);
/// assert!(buffer.take_changes().eq([Span { page: 1, column: 5, bytes: &[0b10] }]));
/// assert_eq!(buffer.take_changes().count(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct PageBuffer<const WIDTH: usize, const PAGES: usize>([Page<WIDTH>; PAGES]);

/// Bytes of one page to send to the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a> {
    /// The page, from the top.
    pub page: usize,
    /// The column of the first byte.
    pub column: usize,
    /// A byte for each column.
    pub bytes: &'a [u8],
}

#[derive(Clone, Debug)]
struct Page<const WIDTH: usize> {
    columns: [u8; WIDTH],
    changed: Columns,
}

/// A set of columns, a bit for each.
#[derive(Clone, Debug)]
struct Columns([u8; MOST_COLUMNS / 8]);

impl Columns {
    const NONE: Self = Self([0; _]);
    const ALL: Self = Self([u8::MAX; _]);

    const fn insert(&mut self, column: usize) {
        self.0[column / 8] |= 1 << (column % 8);
    }

    const fn contains(&self, column: usize) -> bool {
        self.0[column / 8] >> (column % 8) & 1 == 1
    }
}

impl<const WIDTH: usize, const PAGES: usize> PageBuffer<WIDTH, PAGES> {
    /// The size in pixels.
    pub const SIZE: Size = Size::new(WIDTH as u32, 8 * PAGES as u32);

    /// A dark buffer with nothing to send.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(WIDTH <= MOST_COLUMNS) };
        Self([const { Page { columns: [0; WIDTH], changed: Columns::NONE } }; PAGES])
    }

    /// Counts the whole of a page as changed, because the panel may not hold it.
    pub fn invalidate(&mut self, page: usize) {
        if let Some(page) = self.0.get_mut(page) {
            page.changed = Columns::ALL;
        }
    }

    /// The spans that changed since they were last taken.
    pub fn take_changes(&mut self) -> impl Iterator<Item = Span<'_>> {
        self.0.iter_mut().enumerate().flat_map(|(number, page)| page.take_changes(number))
    }

    /// The page that holds a row, and the row's bit.
    fn row(&mut self, y: i32) -> Option<(&mut Page<WIDTH>, u8)> {
        let y = usize::try_from(y).ok()?;
        Some((self.0.get_mut(y / 8)?, 1 << (y % 8)))
    }
}

impl<const WIDTH: usize> Page<WIDTH> {
    fn set(&mut self, x: i32, bit: u8, color: BinaryColor) {
        let Ok(x) = usize::try_from(x) else { return };
        let Some(column) = self.columns.get_mut(x) else { return };
        if (*column & bit != 0) != color.is_on() {
            *column ^= bit;
            self.changed.insert(x);
        }
    }

    fn take_changes(&mut self, page: usize) -> impl Iterator<Item = Span<'_>> {
        let changed = mem::replace(&mut self.changed, Columns::NONE);
        let mut columns = (0..WIDTH).filter(move |&column| changed.contains(column)).peekable();
        let bytes = &self.columns;
        iter::from_fn(move || {
            let first = columns.next()?;
            let mut last = first;
            while let Some(next) = columns.next_if(|&next| next <= last + 1 + LONGEST_GAP) {
                last = next;
            }
            Some(Span { page, column: first, bytes: &bytes[first..=last] })
        })
    }
}

impl<const WIDTH: usize, const PAGES: usize> Default for PageBuffer<WIDTH, PAGES> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const WIDTH: usize, const PAGES: usize> OriginDimensions for PageBuffer<WIDTH, PAGES> {
    fn size(&self) -> Size {
        Self::SIZE
    }
}

impl<const WIDTH: usize, const PAGES: usize> DrawTarget for PageBuffer<WIDTH, PAGES> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, color) in pixels {
            if let Some((page, bit)) = self.row(y) {
                page.set(x, bit, color);
            }
        }
        Ok(())
    }

    // The game draws only through this, so it finds each row's page once.
    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = BinaryColor>,
    {
        let mut colors = colors.into_iter();
        for y in area.rows() {
            let pixels = area.columns().zip(&mut colors);
            match self.row(y) {
                Some((page, bit)) => pixels.for_each(|(x, color)| page.set(x, bit, color)),
                None => pixels.for_each(drop),
            }
        }
        Ok(())
    }
}
