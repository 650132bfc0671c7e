//! A list to choose from.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;

use crate::{area::Area, canvas::Canvas, layout::Layout, theme::Ink, widget::Widget};

/// A line of a [`Menu`].
#[derive(Clone, Copy)]
#[must_use]
pub struct Row<'a> {
    label: &'a str,
    value: Option<&'a dyn Display>,
    ticked: bool,
}

impl<'a> Row<'a> {
    /// Something to choose.
    pub const fn new(label: &'a str) -> Self {
        Self { label, value: None, ticked: false }
    }

    /// A value to change, with an arrow on either side while it is selected.
    pub const fn setting(label: &'a str, value: &'a dyn Display) -> Self {
        Self { label, value: Some(value), ticked: false }
    }

    /// With a tick at its end, for something that has been done.
    pub const fn ticked(self, ticked: bool) -> Self {
        Self { ticked, ..self }
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Row").field("label", &self.label).finish_non_exhaustive()
    }
}

/// The part of a [`Row`] under a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum RowPart {
    /// Anywhere but on a value.
    Label,
    /// The left half of a value, with its arrow.
    Less,
    /// The right half.
    More,
}

/// Rows with one selected. If they do not all fit, the list scrolls to keep that one in view.
/// For fingers, which cannot scroll it, it takes two columns instead.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Menu<'a> {
    area: Area,
    layout: Layout,
    rows: &'a [Row<'a>],
    selected: usize,
}

impl<'a> Menu<'a> {
    /// The rows, centred in `area`.
    pub fn new(
        area: impl Into<Area>,
        layout: Layout,
        rows: &'a [Row<'a>],
        selected: usize,
    ) -> Self {
        Self { area: area.into(), layout, rows, selected }
    }

    /// Whether some rows are out of view.
    #[must_use]
    pub fn scrolls(&self) -> bool {
        self.visible().len() < self.rows.len()
    }

    /// The row under `point`, and which part of it.
    #[must_use]
    pub fn row_at(&self, point: Point) -> Option<(usize, RowPart)> {
        let index = self.visible().find(|&index| self.row_area(index).contains(point))?;
        let mut setting = self.setting_area(self.row_area(index));
        let part = match self.rows.get(index)?.value {
            Some(_) if setting.cut_left(setting.width() / 2).contains(point) => RowPart::Less,
            Some(_) if setting.contains(point) => RowPart::More,
            _ => RowPart::Label,
        };
        Some((index, part))
    }

    fn lines_that_fit(&self) -> usize {
        (self.area.height() / self.layout.row_height()) as usize
    }

    fn columns(&self) -> usize {
        let is_list = self.rows.iter().all(|row| row.value.is_none());
        let is_long = self.rows.len() > self.lines_that_fit();
        if self.layout.is_for_fingers() && is_list && is_long { 2 } else { 1 }
    }

    fn visible(&self) -> core::ops::Range<usize> {
        let count = self.rows.len().min(self.lines_that_fit() * self.columns());
        let first = self.selected.saturating_sub(count / 2).min(self.rows.len() - count);
        first..first + count
    }

    fn lines(&self) -> usize {
        self.visible().len().div_ceil(self.columns())
    }

    fn list_area(&self) -> Area {
        self.area.centered(self.area.width(), self.lines() as i32 * self.layout.row_height())
    }

    fn row_area(&self, index: usize) -> Area {
        let (place, lines) = (index - self.visible().start, self.lines().max(1));
        let mut list = self.list_area();
        let _ = list.cut_right(if self.scrolls() { 3 * self.layout.gap() } else { 0 });
        let mut column = list.column(place / lines, self.columns());
        let _ = column.cut_top((place % lines) as i32 * self.layout.row_height());
        column.cut_top(self.layout.row_height())
    }

    fn arrow_width(&self) -> i32 {
        self.layout.text().height() + self.layout.gap()
    }

    fn setting_area(&self, mut row: Area) -> Area {
        row.cut_right(8 * self.layout.body().width() + 2 * self.arrow_width())
    }

    fn paint_row(&self, canvas: &mut Canvas<'_>, row: &Row<'_>, area: Area, selected: bool) {
        let (face, caption, gap) = (self.layout.text(), self.layout.caption(), self.layout.gap());
        if selected {
            canvas.fill(area, gap + gap / 2, Ink::ACCENT);
        }
        let ink = if selected { Ink::CUTOUT } else { Ink::TEXT };
        let words = area.inset(2 * gap, 0);
        canvas.text(words, face.left(ink), &row.label);
        if row.ticked {
            canvas.text(words, face.right(if selected { ink } else { Ink::GOOD }), &"✓");
        }
        if let Some(value) = row.value {
            let (mut setting, side) = (self.setting_area(area), self.arrow_width());
            let (left, right) = (setting.cut_left(side), setting.cut_right(side));
            canvas.text(setting, face.centered(ink), value);
            // A finger goes straight to an arrow, without selecting its row first.
            if selected || self.layout.is_for_fingers() {
                canvas.text(left, caption.centered(ink), &"◀");
                canvas.text(right, caption.centered(ink), &"▶");
            }
        }
    }
}

impl Widget for Menu<'_> {
    fn area(&self) -> Area {
        self.area
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let visible = self.visible();
        for (index, row) in self.rows.iter().enumerate().take(visible.end).skip(visible.start) {
            let area = self.row_area(index);
            canvas
                .within(area, &|canvas| self.paint_row(canvas, row, area, index == self.selected));
        }
        if self.scrolls() {
            let track = self.list_area().cut_right(self.layout.gap());
            let share = |rows: usize| {
                (rows.saturating_mul(track.height() as usize) / self.rows.len().max(1)) as i32
            };
            let (top, bottom) = (share(visible.start), share(visible.end));
            canvas.fill(
                Area::new(track.left(), track.top() + top, track.width(), bottom - top),
                0,
                Ink::MUTED,
            );
        }
    }
}
