//! Moving through menus and toolbars.

use hanoi_display::{Menu, Toolbar};

use crate::{Input, Key};

/// `index` moved by `step`, wrapping round a list of `count`.
pub fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count.max(1)
}

/// Moves the selection, and says whether the player chose it.
pub fn choose_row(menu: &Menu<'_>, count: usize, selected: &mut usize, input: Input) -> bool {
    let pointed = match input {
        Input::PointerDown(point) => menu.row_at(point),
        // A list that followed the pointer and scrolled would slide away from it.
        Input::PointerMove(point) if !menu.scrolls() => menu.row_at(point),
        _ => None,
    };
    choose(pointed.map(|(row, _)| row), count, selected, input)
}

/// Likewise for a toolbar.
pub fn choose_button(bar: &Toolbar<'_>, count: usize, selected: &mut usize, input: Input) -> bool {
    let pointed = match input {
        Input::PointerDown(point) | Input::PointerMove(point) => bar.button_at(point),
        _ => None,
    };
    choose(pointed, count, selected, input)
}

fn choose(pointed: Option<usize>, count: usize, selected: &mut usize, input: Input) -> bool {
    *selected = pointed.unwrap_or_else(|| wrapped(*selected, input.step().unwrap_or(0), count));
    input == Input::Press(Key::Select) || pointed.is_some() && input.is_press()
}
