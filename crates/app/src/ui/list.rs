//! Moving through menus and toolbars.

use hanoi_display::{Menu, Toolbar};

use crate::{
    input::{Input, Key},
    settings::Controls,
};

/// `index` moved by `step`, wrapping round a list of `count`.
pub fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count.max(1)
}

/// The rows or buttons that a selection goes round.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    count: usize,
    /// Where going back from the first leads.
    before_first: usize,
}

impl Ring {
    pub const fn of(count: usize) -> Self {
        Self { count, before_first: count.saturating_sub(1) }
    }

    /// For a list whose last `added` rows are newer than the cursor controls. Scripts for those go
    /// back from the first row to reach the old last one, and still do.
    pub fn with_added(self, added: usize, controls: Controls) -> Self {
        let skipped = if controls == Controls::Cursor { added } else { 0 };
        Self { before_first: self.before_first.saturating_sub(skipped), ..self }
    }

    fn next(self, index: usize, step: i32) -> usize {
        if index == 0 && step < 0 { self.before_first } else { wrapped(index, step, self.count) }
    }
}

/// Which of some rows or buttons is selected.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(pub usize);

impl Selection {
    /// Follows `input` through the rows of `menu`, and gives the row if it was chosen.
    pub fn in_menu(&mut self, menu: &Menu<'_>, ring: Ring, input: Input) -> Option<usize> {
        let pointed = match input {
            Input::PointerDown(point) => menu.row_at(point),
            // A list that followed the pointer and scrolled would slide away from it.
            Input::PointerMove(point) if !menu.scrolls() => menu.row_at(point),
            _ => None,
        };
        self.follow(pointed.map(|(row, _)| row), ring, input)
    }

    /// Likewise for a toolbar.
    pub fn in_toolbar(&mut self, bar: &Toolbar<'_>, ring: Ring, input: Input) -> Option<usize> {
        let pointed = match input {
            Input::PointerDown(point) | Input::PointerMove(point) => bar.button_at(point),
            _ => None,
        };
        self.follow(pointed, ring, input)
    }

    fn follow(&mut self, pointed: Option<usize>, ring: Ring, input: Input) -> Option<usize> {
        self.0 = pointed.unwrap_or_else(|| ring.next(self.0, input.step().unwrap_or(0)));
        let clicked = pointed.is_some() && input.is_press();
        (clicked || input == Input::Press(Key::Select)).then_some(self.0)
    }
}
