//! Values to choose, one to a row. The screen keeps the values, and the form only the selection.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Canvas, Layout, Menu, Row, RowPart};
use heapless::Vec;

use super::{
    frame::{self, Frame},
    list,
    view::Labels,
};
use crate::io::{Input, Key};

const MOST_ROWS: usize = 6;

/// One row of a form. `Id` is the screen's own name for it.
#[derive(Clone, Copy, Debug)]
pub struct Field<Id> {
    pub id: Id,
    pub label: &'static str,
    value: Shown,
}

pub type Fields<Id> = Vec<Field<Id>, MOST_ROWS>;

#[derive(Clone, Copy, Debug)]
enum Shown {
    Number(u16),
    Word(&'static str),
}

impl<Id> Field<Id> {
    pub fn number(id: Id, label: &'static str, number: impl Into<u16>) -> Self {
        Self { id, label, value: Shown::Number(number.into()) }
    }

    pub const fn word(id: Id, label: &'static str, word: &'static str) -> Self {
        Self { id, label, value: Shown::Word(word) }
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// What the player asked of a form.
pub enum Request<Id> {
    Nothing,
    /// This field should go down (−1) or up (1).
    Change(Id, i8),
    /// Select on the last row.
    Submit,
    /// Back on the first row.
    Exit,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    pub selected: usize,
}

impl Form {
    pub fn input<Id: Copy>(
        &mut self,
        input: Input,
        fields: &Fields<Id>,
        area: Area,
        layout: Layout,
    ) -> Request<Id> {
        let rows = rows(fields);
        let menu = Menu::new(area, layout, &rows, self.selected);
        match input {
            Input::Press(Key::Left) | Input::Repeat(Key::Left) => return self.change(fields, -1),
            Input::Press(Key::Right) | Input::Repeat(Key::Right) => return self.change(fields, 1),
            Input::Press(Key::Select) if self.selected + 1 >= fields.len() => {
                return Request::Submit;
            }
            Input::Press(Key::Back) if self.selected == 0 => return Request::Exit,
            Input::Press(Key::Select | Key::Down) => self.move_by(1, fields.len()),
            Input::Press(Key::Back | Key::Up) => self.move_by(-1, fields.len()),
            Input::PointerDown(point) => {
                let is_alone = area.height() < 2 * layout.row_height();
                return self.click(point, &menu, fields, is_alone);
            }
            Input::PointerMove(point) if !menu.scrolls() => {
                self.selected = menu.row_at(point).map_or(self.selected, |(row, _)| row);
            }
            _ => {}
        }
        Request::Nothing
    }

    /// [`Self::input`] for a form that leads to a game. A click on the title bar leaves, and one on
    /// Start submits.
    pub fn input_before_game<Id: Copy>(
        &mut self,
        input: Input,
        fields: &Fields<Id>,
        frame: &Frame,
    ) -> Request<Id> {
        let (layout, mut preview, rows) = (frame.layout, frame.body, fields.len());
        let area = cut_area(&mut preview, layout, rows);
        match input {
            Input::PointerDown(_) if frame.is_back(input) => Request::Exit,
            // Where there is no footer, the preview stands in for Start.
            Input::PointerDown(point) if layout.is_compact() && preview.contains(point) => {
                Request::Submit
            }
            Input::PointerDown(point) if frame.is_on_button(point) => Request::Submit,
            _ => self.input(input, fields, area, layout),
        }
    }

    /// The key that the arrow at `point` stands for.
    pub fn arrow_at<Id>(
        self,
        point: Point,
        fields: &Fields<Id>,
        area: Area,
        layout: Layout,
    ) -> Option<Key> {
        match Menu::new(area, layout, &rows(fields), self.selected).row_at(point)? {
            (_, RowPart::Less) => Some(Key::Left),
            (_, RowPart::More) => Some(Key::Right),
            (_, RowPart::Label) => None,
        }
    }

    pub fn paint<Id>(
        self,
        canvas: &mut Canvas<'_>,
        fields: &Fields<Id>,
        area: Area,
        layout: Layout,
    ) {
        canvas.add(&Menu::new(area, layout, &rows(fields), self.selected));
    }

    /// The rows' labels, and then that of the button that submits the form.
    pub fn labels<Id>(fields: &Fields<Id>, button: &'static str) -> Labels {
        fields.iter().map(|field| field.label).chain([button]).collect()
    }

    /// Selects the row at this place among the [`labels`](Self::labels), or submits.
    pub fn choose<Id>(&mut self, place: usize, fields: &Fields<Id>) -> Request<Id> {
        if place >= fields.len() {
            return Request::Submit;
        }
        self.selected = place;
        Request::Nothing
    }

    pub fn selected_label<Id>(self, fields: &Fields<Id>) -> Option<&'static str> {
        fields.get(self.selected).map(|field| field.label)
    }

    /// Says the selected row and its value.
    pub fn narrate<Id>(self, f: &mut fmt::Formatter<'_>, fields: &Fields<Id>) -> fmt::Result {
        fields
            .get(self.selected)
            .map_or(Ok(()), |field| write!(f, "{}: {}. ", field.label, field.value))
    }

    /// What the buttons do on the selected row of a form that leads to a game.
    pub fn prompt<Id>(self, fields: &Fields<Id>) -> &'static str {
        match fields.len().saturating_sub(self.selected) {
            0 => "{select} starts",
            1 => "◀ ▶ change it\n{select} starts",
            _ => "◀ ▶ change it\n{select} for the next row",
        }
    }

    fn click<Id: Copy>(
        &mut self,
        point: Point,
        menu: &Menu<'_>,
        fields: &Fields<Id>,
        is_alone: bool,
    ) -> Request<Id> {
        let Some((row, part)) = menu.row_at(point) else { return Request::Nothing };
        let was_selected = row == self.selected;
        self.selected = row;
        match part {
            RowPart::Less => return self.change(fields, -1),
            RowPart::More => return self.change(fields, 1),
            // Where one row shows at a time, its label is the way to the next.
            RowPart::Label if was_selected && is_alone => self.move_by(1, fields.len()),
            RowPart::Label => {}
        }
        Request::Nothing
    }

    fn change<Id: Copy>(self, fields: &Fields<Id>, step: i8) -> Request<Id> {
        fields.get(self.selected).map_or(Request::Nothing, |field| Request::Change(field.id, step))
    }

    fn move_by(&mut self, step: i32, count: usize) {
        self.selected = list::wrapped(self.selected, step, count);
    }
}

/// Cuts the room for a form from the bottom of `area` or, on a low screen, from its side. A compact
/// screen shows one row at a time.
pub fn cut_area(area: &mut Area, layout: Layout, rows: usize) -> Area {
    let rows = if layout.is_compact() { rows.min(1) } else { rows };
    let height = rows as i32 * layout.row_height();
    if frame::is_low(layout) && (1..=area.height()).contains(&height) {
        area.cut_right(area.width() / 2)
    } else if height > area.height() {
        area.cut_bottom(height)
    } else {
        layout.column(area.cut_bottom(height))
    }
}

fn rows<Id>(fields: &Fields<Id>) -> Vec<Row<'_>, MOST_ROWS> {
    fields.iter().map(|field| Row::setting(field.label, &field.value)).collect()
}
