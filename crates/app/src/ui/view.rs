//! What makes something a screen.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::Position;
use hanoi_display::Canvas;

use crate::{
    context::Context,
    input::Input,
    lessons::Book,
    mode::{Lesson, Mode, NewGame},
};

pub trait View {
    fn input(&mut self, input: Input, context: &mut Context) -> Go;

    /// Draws all of the screen. It runs once for each strip, so it leaves slow work to the others.
    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context);

    /// Lets time pass.
    fn advance(&mut self, _millis: u32, _context: &mut Context) {}

    /// The milliseconds until the picture changes by itself.
    fn next_change(&self, _context: &Context) -> Option<u32> {
        None
    }

    /// The label of the selected row or button.
    fn selected_label(&self, _context: &Context) -> Option<&'static str> {
        None
    }

    /// Whether a finger that lands here picks something up.
    fn starts_drag(&self, _point: Point, _context: &Context) -> bool {
        false
    }

    /// Says what has the player's attention. Being `Sized` keeps it out of `dyn View`, and so out of
    /// firmware that never asks.
    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result
    where
        Self: Sized,
    {
        f.write_str(self.selected_label(context).unwrap_or_default())
    }
}

/// Where an input leads.
#[derive(Clone, Copy, Debug)]
pub enum Go {
    Stay,
    /// Closes a pop-up, or else returns to the main menu.
    Back,
    /// Opens the screen of this row of the menu table.
    MenuRow(usize),
    /// Returns to the menu of lessons, at this one.
    Learn(Lesson),
    SetUpLesson(Lesson),
    Edit(Position),
    Read(&'static Book),
    Continue,
    /// Begins a game, asking first if that would lose another.
    Offer(NewGame),
    /// Begins a game in place of the unfinished one.
    Replace(NewGame),
    /// Lets the front end write over a later version's save.
    Erase,
}

impl Go {
    /// Back to the menu that offers `mode`.
    pub const fn menu_of(mode: Mode) -> Self {
        match mode {
            Mode::Lesson(lesson) => Self::Learn(lesson),
            _ => Self::Back,
        }
    }
}
