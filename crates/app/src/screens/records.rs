//! The tables of best results.

use core::fmt::Display;

use hanoi_display::{Area, Canvas, Font, Ink, Layout, Value};

use crate::{
    context::Context,
    input::{Input, Key},
    limits::{FEWEST_DISKS, MOST_DISKS},
    mode::Mode,
    save::Score,
    ui::{Go, View, frame::Frame, list, parts::record_count},
};

/// `None` stands for the daily deals, which have a row for each day.
const TABLES: [Option<Mode>; 5] =
    [Some(Mode::Classic), Some(Mode::Random), None, Some(Mode::FourPegs), Some(Mode::FourPegDeal)];

/// The record in this place of a table.
fn entry(context: &Context, table: Option<Mode>, place: usize) -> Option<(Mode, u8, Score)> {
    let records = &context.store.saved().records;
    let with_score = |mode, disks| Some((mode, disks, records.best(mode, disks)?));
    match table {
        Some(mode) => {
            (FEWEST_DISKS..=MOST_DISKS).filter_map(|disks| with_score(mode, disks)).nth(place)
        }
        None => records.days().rev().nth(place).map(|(date, score)| (Mode::Daily(date), 0, score)),
    }
}

fn row_height(layout: Layout) -> i32 {
    layout.body().height() + layout.gap()
}

fn rows_on_a_page(frame: &Frame, layout: Layout) -> usize {
    (frame.body.height() / row_height(layout) - 1).max(1) as usize
}

#[derive(Clone, Debug)]
pub struct Records {
    table: usize,
    /// The place in the table of the page's first row.
    first: usize,
}

impl Records {
    pub fn new(_: &Context) -> Self {
        Self { table: 0, first: 0 }
    }

    fn turn(&mut self, step: i32, rows: usize, context: &Context) {
        let has = |table: usize, place| entry(context, TABLES[table], place).is_some();
        match self.first.checked_add_signed(step as isize * rows as isize) {
            Some(first) if first == 0 || has(self.table, first) => self.first = first,
            _ => {
                (self.table, self.first) = (list::wrapped(self.table, step, TABLES.len()), 0);
                while step < 0 && has(self.table, self.first + rows) {
                    self.first += rows;
                }
            }
        }
    }
}

fn paint_row(
    canvas: &mut Canvas<'_>,
    mut row: Area,
    font: Font,
    ink: Ink,
    cells: [&dyn Display; 3],
) {
    let [name, count, time] = cells;
    let (cell, time_columns) =
        (row.width() / 4, if row.width() < 24 * font.width() { 7 } else { 8 });
    canvas.text(row.cut_right(cell.max(time_columns * font.width())), font.right(ink), time);
    canvas.text(row.cut_right(cell.max(6 * font.width())), font.right(ink), count);
    canvas.text(row, font.left(ink), name);
}

impl View for Records {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let step = match input {
            _ if frame.is_back(input) => return Go::Back,
            Input::Press(Key::Select) | Input::PointerDown(_) => Some(1),
            _ => input.step(),
        };
        if let Some(step) = step {
            self.turn(step, rows_on_a_page(&frame, context.layout), context);
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, table) = (context.layout, TABLES[self.table]);
        let frame = Frame::new(layout);
        let title = table.map_or("Daily", Mode::title);
        let name = if layout.body() > Font::Tiny { "Records" } else { "Best" };
        frame.paint_header(
            canvas,
            &title,
            &format_args!("{name} {}/{}", self.table + 1, TABLES.len()),
        );
        frame.paint_footer(canvas, context, "Left and Right turn the page", "Next");
        if entry(context, table, 0).is_none() {
            let pen = layout.body().centered(Ink::MUTED);
            return canvas.text(frame.body, pen, &"No record yet.\nWin without help\nto set one.");
        }

        let (font, height, margin) = (layout.body(), row_height(layout), layout.gap() - 1);
        let mut body = frame.body;
        let name = if table.is_some() { "Disks" } else { "Day" };
        let counted = if table.is_some_and(Mode::is_stacked) { "Moves" } else { "Wasted" };
        paint_row(
            canvas,
            body.cut_top(height).inset(margin, 0),
            font,
            Ink::MUTED,
            [&name, &counted, &"Time"],
        );
        for place in self.first..self.first + rows_on_a_page(&frame, layout) {
            let row = body.cut_top(height);
            canvas.within(row, &|canvas| {
                if let Some(record) = entry(context, table, place) {
                    canvas.fill(
                        row,
                        layout.gap() / 2,
                        if place % 2 == 0 { Ink::PANEL } else { Ink::BACKGROUND },
                    );
                    paint_record(canvas, row.inset(margin, 0), layout, record);
                }
            });
        }
    }
}

fn paint_record(
    canvas: &mut Canvas<'_>,
    row: Area,
    layout: Layout,
    (mode, disks, score): (Mode, u8, Score),
) {
    let font = layout.body();
    let ink = if score.wasted == 0 { Ink::GOOD } else { Ink::TEXT };
    let (count, time) = (record_count(mode, disks, score), Value::Time(score.millis));
    let mut paint = |name: &dyn Display| paint_row(canvas, row, font, ink, [name, &count, &time]);
    match mode {
        Mode::Daily(date) if layout.body() > Font::Tiny => paint(&date),
        Mode::Daily(date) => {
            paint(&format_args!("{:02}-{:02}-{:02}", date.year() % 100, date.month(), date.day()));
        }
        _ => paint(&disks),
    }
}
