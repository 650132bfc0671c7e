//! What makes something a screen.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::Position;
use hanoi_display::Canvas;

use super::context::Context;
use crate::{
    content::{Book, Lesson, Mode, NewGame, Slot, puzzles::Chapter},
    io::{Controls, Input, Key, PointerLook, Settings},
    session::Command,
};

/// The most rows and buttons on one screen.
pub const MOST_LABELS: usize = 16;

pub type Labels = heapless::Vec<&'static str, MOST_LABELS>;

pub trait View {
    fn input(&mut self, input: Input, context: &Context) -> Go;

    /// Draws all of the screen. It runs once for each strip, so it leaves slow work to the others.
    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context);

    /// The labels of the rows and buttons.
    fn labels(&self, context: &Context) -> Labels;

    /// Presses the row or button at this place among the [`labels`](Self::labels).
    fn choose(&mut self, place: usize, context: &Context) -> Go;

    /// The label of the selected row or button.
    fn selected_label(&self, _context: &Context) -> Option<&'static str> {
        None
    }

    /// Where one step back leads, whatever is selected.
    fn way_out(&self, _context: &Context) -> Go {
        Go::Back
    }

    /// Lets time pass.
    fn advance(&mut self, _millis: u32, _context: &Context) {}

    /// The milliseconds until the picture changes by itself.
    fn next_change(&self, _context: &Context) -> Option<u32> {
        None
    }

    /// Works out again whatever it has kept of `context`: the layout, the date, an option or the
    /// save has changed.
    fn refresh(&mut self, _context: &Context) {}

    /// What a click at `point` would do.
    fn pointer_look(&self, _point: Point, _context: &Context) -> PointerLook {
        PointerLook::Press
    }

    /// The key that an arrow at `point` stands for, if holding that arrow should repeat it.
    fn arrow_at(&self, _point: Point, _context: &Context) -> Option<Key> {
        None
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
    /// Returns to the main menu, from under a pop-up too.
    Menu,
    /// Opens the screen of this row of the menu table.
    MenuRow(usize),
    To(Place),
    Read(&'static Book),
    /// Gives a command to the game on screen.
    Apply(Command),
    Continue(Slot),
    /// Begins a game, asking first if that would lose another.
    Offer(NewGame),
    /// Begins a game in place of its mode's unfinished one.
    Replace(NewGame),
    /// Shows the Solver's board with this position.
    Arrange(Position),
    Set(Settings),
    /// The player's choice of controls, which ends any that the front end had forced.
    SetControls(Controls),
    /// Writes over a save that cannot be read.
    Erase,
    Share,
    CopyLink,
}

/// A screen that lies behind a row of the main menu.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// The menu of lessons, at this one.
    Learn(Lesson),
    LessonSetup(Lesson),
    Editor(Position),
    /// The list of chapters, at this one.
    Chapters(Chapter),
    /// The map of a chapter's puzzles, at this place on it.
    Chapter(Chapter, usize),
}

impl Go {
    /// Back to the screen that offers `mode`.
    pub fn menu_of(mode: Mode) -> Self {
        match mode {
            Mode::Lesson(lesson) => Self::To(Place::Learn(lesson)),
            Mode::Puzzle(id) => {
                Self::To(Place::Chapter(id.chapter(), usize::from(id.number() - 1)))
            }
            Mode::Endless(chapter) => Self::To(Place::Chapter(chapter, Chapter::LENGTH.into())),
            _ => Self::Back,
        }
    }
}
