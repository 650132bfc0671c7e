//! Moving through menus and toolbars.

use hanoi_display::{Menu, Toolbar};

use crate::io::{Input, Key};

/// `index` moved by `step`, wrapping round a list of `count`.
pub fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count.max(1)
}

/// Which of some rows or buttons is selected.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(pub usize);

impl Selection {
    /// Follows `input` through the `count` rows of `menu`, and gives the row if it was chosen.
    pub fn in_menu(&mut self, menu: &Menu<'_>, count: usize, input: Input) -> Option<usize> {
        let pointed = match input {
            Input::PointerDown(point) => menu.row_at(point),
            // A list that followed the pointer and scrolled would slide away from it.
            Input::PointerMove(point) if !menu.scrolls() => menu.row_at(point),
            _ => None,
        };
        self.follow(pointed.map(|(row, _)| row), count, input)
    }

    /// Likewise for a toolbar.
    pub fn in_toolbar(&mut self, bar: &Toolbar<'_>, count: usize, input: Input) -> Option<usize> {
        let pointed = match input {
            Input::PointerDown(point) | Input::PointerMove(point) => bar.button_at(point),
            _ => None,
        };
        self.follow(pointed, count, input)
    }

    fn follow(&mut self, pointed: Option<usize>, count: usize, input: Input) -> Option<usize> {
        self.0 = pointed.unwrap_or_else(|| wrapped(self.0, input.step().unwrap_or(0), count));
        let clicked = pointed.is_some() && input.is_press();
        (clicked || input == Input::Press(Key::Select)).then_some(self.0)
    }
}
