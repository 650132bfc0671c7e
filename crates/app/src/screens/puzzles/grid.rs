//! Tiles in rows and columns, with one selected.

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Canvas, Ink, Layout};

use crate::{
    io::{Input, Key},
    ui::list,
};

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Area,
    pub columns: usize,
    pub count: usize,
    pub layout: Layout,
}

/// The inks for what stands on a tile.
#[derive(Clone, Copy)]
pub struct Inks {
    pub text: Ink,
    pub muted: Ink,
    pub star: Ink,
}

impl Grid {
    pub fn rows(&self) -> usize {
        self.count.div_ceil(self.columns)
    }

    pub fn tile_at(&self, point: Point) -> Option<usize> {
        (0..self.count).find(|&place| self.cell(place).contains(point))
    }

    /// Moves `selected` as `input` says, and returns whether it chose that tile.
    pub fn follow(&self, input: Input, selected: &mut usize) -> bool {
        let pointed = input.point().and_then(|point| self.tile_at(point));
        let step = match input {
            Input::Press(Key::Up) => -(self.columns as i32),
            Input::Press(Key::Down) => self.columns as i32,
            _ => input.step().unwrap_or(0),
        };
        if !matches!(input, Input::PointerUp(_)) {
            *selected = pointed.unwrap_or_else(|| list::wrapped(*selected, step, self.count));
        }
        input == Input::Press(Key::Select) || pointed.is_some() && input.is_press()
    }

    /// Paints each tile, and lets `paint_face` fill in the room on it.
    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        selected: usize,
        paint_face: &dyn Fn(&mut Canvas<'_>, usize, Area, Inks),
    ) {
        let (gap, is_compact) = (self.layout.gap(), self.layout.is_compact());
        for place in 0..self.count {
            let cell = self.cell(place);
            canvas.within(cell, &|canvas| {
                let tile = cell.inset(gap / 2, gap / 2);
                let inks = if place == selected && is_compact {
                    canvas.fill(tile, 2, Ink::ACCENT);
                    Inks { text: Ink::CUTOUT, muted: Ink::CUTOUT, star: Ink::CUTOUT }
                } else {
                    canvas.fill(tile, self.layout.radius(), Ink::PANEL);
                    Inks { text: Ink::TEXT, muted: Ink::MUTED, star: Ink::ACCENT }
                };
                if place == selected && !is_compact {
                    canvas.border(tile, self.layout.radius(), 2, Ink::ACCENT);
                }
                paint_face(canvas, place, tile, inks);
            });
        }
    }

    fn cell(&self, place: usize) -> Area {
        let (area, rows, row) = (self.area, self.rows() as i32, (place / self.columns) as i32);
        let top = |row: i32| area.top() + row * area.height() / rows;
        let line = Area::new(area.left(), top(row), area.width(), top(row + 1) - top(row));
        line.column(place % self.columns, self.columns)
    }
}
