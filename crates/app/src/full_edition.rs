//! Every screen, for any panel.

use embedded_graphics::prelude::DrawTarget;
use hanoi_display::{Area, Renderer, Theme};

use crate::{
    context::Context,
    edition::{Edition, Screens},
    event::Notice,
    input::Input,
    navigator::Navigator,
    screens::MenuItem,
    session::Session,
};

/// The screens of [`App::new`](crate::App::new): animated, laid out for any size, and open to a
/// pointer.
#[derive(Clone, Debug)]
pub struct FullEdition {
    pub(crate) navigator: Navigator,
    pub(crate) renderer: Renderer,
    /// Whether the last frame was for the light theme.
    was_light: bool,
    /// A finger is down, and will press whatever it is on when it comes up.
    is_touch_waiting: bool,
}

impl FullEdition {
    pub(crate) fn new(menu: &'static [MenuItem]) -> Self {
        Self {
            navigator: Navigator::new(menu),
            renderer: Renderer::new(),
            was_light: false,
            is_touch_waiting: false,
        }
    }

    /// A finger lands roughly and then settles, so all but the start of a drag waits for it to lift.
    fn touch(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::PointerUp(point) if self.is_touch_waiting => {
                self.navigator.input(Input::PointerDown(point), context);
                self.navigator.input(input, context);
            }
            Input::PointerDown(point) => {
                self.is_touch_waiting = !self.navigator.starts_drag(point, context);
                let input = if self.is_touch_waiting { Input::PointerMove(point) } else { input };
                self.navigator.input(input, context);
            }
            _ => self.navigator.input(input, context),
        }
        if matches!(input, Input::PointerUp(_) | Input::PointerGone) {
            (self.is_touch_waiting, context.hover) = (false, None);
        }
    }
}

impl Edition for FullEdition {}

impl Screens for FullEdition {
    fn start_over(&mut self) {
        self.navigator.start_over();
    }

    fn notify(&mut self, notice: Notice, context: &Context) {
        self.navigator.notify(notice, context);
    }

    fn offer_to_erase(&mut self) {
        self.navigator.offer_to_erase();
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if !matches!(input, Input::Press(_) | Input::Repeat(_)) {
            context.hover = input.point();
        }
        if context.front_end.is_touch {
            self.touch(input, context);
        } else {
            self.navigator.input(input, context);
        }
        // Only now, so that a first click cannot land on a button that was not yet showing.
        context.has_seen_pointer |= input.point().is_some();
    }

    fn advance(&mut self, millis: u32, context: &mut Context) {
        self.navigator.advance(millis, context);
    }

    fn pause(&mut self, context: &mut Context) {
        self.navigator.pause(context);
    }

    fn next_change(&self, context: &Context) -> Option<u32> {
        self.navigator.next_change(context)
    }

    fn is_busy(&self) -> bool {
        self.navigator.is_busy()
    }

    fn fit_layout(&mut self, context: &Context) {
        self.navigator.fit_layout(context);
    }

    fn session(&self) -> Option<&Session> {
        self.navigator.session()
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.navigator.selected_label(context)
    }

    fn draw<D: DrawTarget>(
        &mut self,
        target: &mut D,
        theme: &Theme<D::Color>,
        context: &Context,
    ) -> Result<(), D::Error> {
        if self.was_light != context.is_light() {
            self.was_light = context.is_light();
            self.invalidate();
        }
        self.renderer.draw(target, theme, &|canvas| self.navigator.paint(canvas, context))
    }

    fn invalidate(&mut self) {
        self.renderer.invalidate();
    }

    fn changed_area(&self) -> Option<Area> {
        self.renderer.changed_area()
    }
}
