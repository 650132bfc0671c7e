//! What an [`App`](crate::App) asks of its screens.

use embedded_graphics::prelude::DrawTarget;
use hanoi_display::{Area, Theme};

use crate::{context::Context, event::Notice, input::Input, session::Session};

/// The screens of an [`App`](crate::App): [`FullEdition`](crate::FullEdition) or
/// [`SmallEdition`](crate::SmallEdition). The rules, the records and the saves are the same in both.
pub trait Edition: Screens {}

/// No other crate can name this, so it is no promise.
pub trait Screens: Clone {
    /// Goes to the main menu, after a load.
    fn start_over(&mut self);

    fn notify(&mut self, notice: Notice, context: &Context);

    fn offer_to_erase(&mut self);

    fn input(&mut self, input: Input, context: &mut Context);

    fn advance(&mut self, millis: u32, context: &mut Context);

    fn pause(&mut self, context: &mut Context);

    /// The milliseconds until the picture changes by itself.
    fn next_change(&self, _context: &Context) -> Option<u32> {
        None
    }

    /// Whether the solution is playing, which does not count as idle.
    fn is_busy(&self) -> bool {
        false
    }

    /// Follows a change of `context.layout`.
    fn fit_layout(&mut self, _context: &Context) {}

    fn session(&self) -> Option<&Session>;

    fn selected_label(&self, context: &Context) -> Option<&'static str>;

    fn draw<D: DrawTarget>(
        &mut self,
        target: &mut D,
        theme: &Theme<D::Color>,
        context: &Context,
    ) -> Result<(), D::Error>;

    fn invalidate(&mut self);

    fn changed_area(&self) -> Option<Area>;
}
