//! Any colour `embedded-graphics` target, as a panel.

use core::fmt;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use hanoi_app::App;

use crate::board::Panel;
use crate::log::log;

/// A colour [`DrawTarget`] and its backlight. Only pixels that changed are sent, so it needs no
/// frame buffer. After an error the next frame is sent whole.
pub struct ColorPanel<D, L> {
    pub(crate) target: D,
    backlight: L,
    is_lit: bool,
}

impl<D: DrawTarget, L: FnMut(&mut D, bool)> ColorPanel<D, L> {
    /// `backlight` is called with `true` once there is a picture to show, and with `false` when the
    /// game goes dark. It gets the target too, so that it can put the controller to sleep.
    pub const fn new(target: D, backlight: L) -> Self {
        Self { target, backlight, is_lit: false }
    }

    pub(crate) fn light(&mut self, is_lit: bool) {
        if self.is_lit != is_lit {
            self.is_lit = is_lit;
            (self.backlight)(&mut self.target, is_lit);
        }
    }
}

impl<D: DrawTarget<Color: From<Rgb565>>, L: FnMut(&mut D, bool)> Panel for ColorPanel<D, L> {
    fn resolution(&self) -> Size {
        self.target.bounding_box().size
    }

    fn show(&mut self, app: &mut App) -> Option<u64> {
        if !app.is_dark() {
            let theme = app.color_theme().clone().map(D::Color::from);
            if app.draw(&mut self.target, &theme).is_err() {
                log!(warn, "panel not answering");
            }
        }
        self.light(!app.is_dark());
        None
    }
}

impl<D, L> fmt::Debug for ColorPanel<D, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ColorPanel").field("is_lit", &self.is_lit).finish_non_exhaustive()
    }
}
