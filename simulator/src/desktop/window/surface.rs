//! Getting a view's pixels into the window.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use softbuffer::{Context, SoftBufferError};
use winit::window::Window;

use crate::desktop::view::View;

/// A hidden window is not redrawn, so its changes pile up. Past this many, all of it is copied.
const MOST_PARTS: usize = 64;

pub struct Surface {
    inner: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    /// The parts of the view that have changed since it was last presented; `None` for all of it.
    stale: Option<Vec<Rectangle>>,
}

impl Surface {
    pub fn new(window: Window) -> Result<Self, Box<dyn Error>> {
        let window = Rc::new(window);
        let inner = softbuffer::Surface::new(&Context::new(Rc::clone(&window))?, window)?;
        Ok(Self { inner, stale: None })
    }

    pub fn window(&self) -> &Window {
        self.inner.window()
    }

    /// Notes the parts that [`present`](Self::present) must copy.
    pub fn add_changes(&mut self, parts: &[Rectangle]) {
        self.stale.iter_mut().for_each(|stale| stale.extend(parts));
        self.stale.take_if(|stale| stale.len() > MOST_PARTS);
    }

    pub fn present(&mut self, view: &View) -> Result<(), SoftBufferError> {
        let size = view.size();
        let [width, height] = [size.width, size.height].map(NonZeroU32::new);
        let (Some(width), Some(height)) = (width, height) else { return Ok(()) };
        self.inner.resize(width, height)?;
        self.inner.window().pre_present_notify();
        let mut buffer = self.inner.buffer_mut()?;
        // Only a buffer of age 1 still holds the last frame.
        let stale = self.stale.replace(Vec::new()).filter(|_| buffer.age() == 1);
        let parts = stale.unwrap_or_else(|| vec![Rectangle::new(Point::zero(), size)]);
        for row in parts.into_iter().flat_map(|part| view.rows(part)) {
            for (word, &pixel) in buffer[row.clone()].iter_mut().zip(&view.pixels()[row]) {
                // The window takes 0x00RRGGBB.
                *word = u32::from_be_bytes(pixel) >> 8;
            }
        }
        buffer.present()
    }

    /// Makes the next frame copy everything, as it must for a view of another size.
    pub fn invalidate(&mut self) {
        self.stale = None;
    }
}
