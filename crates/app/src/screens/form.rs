//! Numbers to choose, one to a row.

use core::{fmt, ops::RangeInclusive};

use hanoi_display::{Area, Canvas, Layout, Menu, Row, RowPart};

use super::{calculator::PACES, list};
use crate::{Input, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Disks,
    Pegs,
    /// 0 for a full stack, 1 for a deal.
    Dealt,
    Year,
    Month,
    Day,
    /// An index into [`PACES`].
    Pace,
}

const LABELS: [&str; 7] = ["Disks", "Pegs", "Start", "Year", "Month", "Day", "Pace"];
const MOST_ROWS: usize = 3;

/// What an input did to a form.
pub enum Edit {
    None,
    /// The selected field should go up or down by one.
    Step(Field, i32),
    /// Select on the last row.
    Done,
    /// Back on the first row.
    Left,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub fields: &'static [Field],
    pub selected: usize,
    values: [u16; LABELS.len()],
}

impl Form {
    pub const fn new(fields: &'static [Field]) -> Self {
        Self { fields, selected: 0, values: [0; LABELS.len()] }
    }

    pub const fn get(&self, field: Field) -> u16 {
        self.values[field as usize]
    }

    pub const fn set(&mut self, field: Field, value: u16) {
        self.values[field as usize] = value;
    }

    pub fn keep_within(&mut self, field: Field, range: RangeInclusive<u16>) {
        self.set(field, self.get(field).min(*range.end()).max(*range.start()));
    }

    pub fn input(&mut self, input: Input, area: Area, layout: Layout) -> Edit {
        let count = self.fields.len();
        let step = match input {
            Input::Press(Key::Left) | Input::Repeat(Key::Left) => -1,
            Input::Press(Key::Right) | Input::Repeat(Key::Right) => 1,
            Input::Press(Key::Select) if self.selected + 1 >= count => return Edit::Done,
            Input::Press(Key::Back) if self.selected == 0 => return Edit::Left,
            Input::Press(Key::Select | Key::Down) => return self.move_by(1),
            Input::Press(Key::Back | Key::Up) => return self.move_by(-1),
            Input::PointerDown(point) | Input::PointerMove(point) => {
                let mut hit = None;
                self.with_menu(area, layout, &mut |menu| {
                    hit = menu.row_at(point).filter(|_| input.is_press() || !menu.scrolls());
                });
                match hit {
                    Some((row, _)) if !input.is_press() => {
                        self.selected = row;
                        return Edit::None;
                    }
                    // Where one row shows at a time, its label is the way to the next.
                    Some((row, RowPart::Label)) if row == self.selected => return self.move_by(1),
                    Some((row, part)) => {
                        self.selected = row;
                        i32::from(part == RowPart::More) - i32::from(part == RowPart::Less)
                    }
                    None => return Edit::None,
                }
            }
            _ => return Edit::None,
        };
        self.fields.get(self.selected).map_or(Edit::None, |&field| Edit::Step(field, step))
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, area: Area, layout: Layout) {
        self.with_menu(area, layout, &mut |menu| canvas.add(menu));
    }

    fn move_by(&mut self, step: i32) -> Edit {
        self.selected = list::wrapped(self.selected, step, self.fields.len());
        Edit::None
    }

    fn with_menu(&self, area: Area, layout: Layout, use_menu: &mut dyn FnMut(&Menu<'_>)) {
        let entry = |row: usize| {
            let field = self.fields.get(row).copied().unwrap_or(Field::Disks);
            Entry(field, self.get(field))
        };
        let entries: [Entry; MOST_ROWS] = [entry(0), entry(1), entry(2)];
        let rows = entries.each_ref().map(|entry| Row::setting(LABELS[entry.0 as usize], entry));
        use_menu(&Menu::new(
            area,
            layout,
            &rows[..self.fields.len().min(MOST_ROWS)],
            self.selected,
        ));
    }
}

struct Entry(Field, u16);

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(Field::Dealt, 0) => f.write_str("stack"),
            Self(Field::Dealt, _) => f.write_str("deal"),
            Self(Field::Pace, index) => f.write_str(PACES[usize::from(index) % PACES.len()].0),
            Self(_, number) => u32::from(number).fmt(f),
        }
    }
}
