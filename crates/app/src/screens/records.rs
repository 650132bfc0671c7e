//! The tables of best results.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::{Date, Disk};
use hanoi_display::{Area, Canvas, Ink, Layout, Value};

use crate::{
    content::{FEWEST_DISKS, MOST_DISKS, MOST_FOUR_PEG_DEAL, Mode},
    io::{Input, Key, PointerLook},
    save::Score,
    ui::{
        Context, Go, Labels, View,
        frame::{self, Frame},
        list,
        names::ShortDate,
        parts::{self, Stars},
    },
};

/// `None` stands for the daily deals, which have an entry for each day.
const TABLES: [Option<Mode>; 5] =
    [Some(Mode::Classic), Some(Mode::Random), None, Some(Mode::FourPegs), Some(Mode::FourPegDeal)];
const DAILY_DISKS: u8 = 6;
/// A large screen shows fifteen tiles to a page.
const TILES: usize = 15;

/// A size or a day, won or not.
#[derive(Clone, Copy)]
struct Entry {
    mode: Mode,
    disks: u8,
    best: Option<Score>,
}

impl Entry {
    fn at(place: usize, table: Option<Mode>, context: &Context) -> Option<Self> {
        let Some(mode) = table else {
            let days = context.saved.calendar.days.iter();
            let scores = days.filter_map(|day| Some((day.date, day.best?)));
            // The latest day comes first, whenever it was played.
            let later_days = |date: Date| scores.clone().filter(|&(other, _)| other > date).count();
            let (date, score) = scores.clone().find(|&(date, _)| later_days(date) == place)?;
            return Some(Self { mode: Mode::Daily(date), disks: DAILY_DISKS, best: Some(score) });
        };
        let disks = (FEWEST_DISKS..=MOST_DISKS).nth(place)?;
        let best = context.saved.best(mode, disks);
        let can_be_played = mode != Mode::FourPegDeal || disks <= MOST_FOUR_PEG_DEAL;
        (can_be_played || best.is_some()).then_some(Self { mode, disks, best })
    }

    fn stars(self) -> Stars {
        Stars(self.best.map_or(0, |best| best.stars(self.mode.pegs(), self.disks)))
    }

    fn figures(self) -> Option<[Value; 2]> {
        self.best
            .map(|best| [Value::Count(best.count(self.mode, self.disks)), parts::best_time(best)])
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mode {
            Mode::Daily(date) => ShortDate(date).fmt(f),
            _ => self.disks.fmt(f),
        }
    }
}

/// The columns and rows of tiles that suit the shape of `body`.
fn tile_grid(body: Area) -> (usize, i32) {
    match body.width() / body.height().max(1) {
        0 => (3, 5),
        1 => (5, 3),
        _ if body.height() >= 300 => (5, 3),
        _ => (8, 2),
    }
}

/// The row of tabs, which only a smooth screen has room for, and the table under it.
fn areas(layout: Layout) -> (Area, Area) {
    let mut table = Frame::new(layout).body;
    let tabs = table.cut_top(if layout.is_smooth() { layout.row_height() } else { 0 });
    (layout.column(tabs), table)
}

/// The tabs share out the room that their titles leave.
fn tabs(layout: Layout) -> [Area; TABLES.len()] {
    let ((mut row, _), face) = (areas(layout), layout.caption());
    let widths = TABLES.map(|table| face.width_of(&title(table)));
    let padding = (row.width() - widths.iter().sum::<i32>()) / TABLES.len() as i32;
    widths.map(|width| row.cut_left(width + padding))
}

fn tab_at(point: Point, layout: Layout) -> Option<usize> {
    layout.is_smooth().then(|| tabs(layout).iter().position(|tab| tab.contains(point)))?
}

fn title(table: Option<Mode>) -> &'static str {
    table.map_or("Daily", Mode::title)
}

/// Whether a tile would have room for its four lines.
fn has_tiles(layout: Layout) -> bool {
    let ((_, body), face) = (areas(layout), layout.caption());
    let (columns, rows) = tile_grid(body);
    let is_wide_enough = body.width() / columns as i32 >= face.width_of(&"4:33:03") + 2;
    !layout.is_compact()
        && is_wide_enough
        && body.height() / rows >= 4 * layout.label().height() + layout.gap()
}

/// Whether a click anywhere turns the page, because tabs do not reach every page.
fn turns_by_click(layout: Layout) -> bool {
    !(layout.is_smooth() && has_tiles(layout))
}

fn entries_on_a_page(layout: Layout) -> usize {
    let lines = areas(layout).1.height() / frame::line_height(layout);
    if has_tiles(layout) { TILES } else { (lines - 1).max(1) as usize }
}

#[derive(Clone, Debug)]
pub struct Records {
    table: usize,
    /// The place in the table of the page's first entry.
    first: usize,
}

impl Records {
    pub fn new(_: &Context) -> Self {
        Self { table: 0, first: 0 }
    }

    fn entries<'a>(&self, context: &'a Context) -> impl Iterator<Item = Entry> + use<'a> {
        let table = TABLES[self.table];
        (0..=TILES).filter_map(move |place| Entry::at(place, table, context))
    }

    /// Pages go on as far as the last record of each table.
    fn turn(&mut self, step: i32, context: &Context) {
        let page = entries_on_a_page(context.layout);
        let last_page = |records: &Self| {
            let won =
                records.entries(context).enumerate().filter(|(_, entry)| entry.best.is_some());
            won.last().map_or(0, |(place, _)| place - place % page)
        };
        match self.first.checked_add_signed(step as isize * page as isize) {
            Some(first) if first <= last_page(self) => self.first = first,
            _ => {
                self.table = list::wrapped(self.table, step, TABLES.len());
                self.first = if step < 0 { last_page(self) } else { 0 };
            }
        }
    }

    fn title(&self) -> &'static str {
        title(TABLES[self.table])
    }

    /// What the first figure of each entry counts.
    fn counted(&self) -> &'static str {
        if TABLES[self.table].is_some_and(Mode::is_stacked) { "Fewest" } else { "Wasted" }
    }

    fn paint_tabs(&self, canvas: &mut Canvas<'_>, layout: Layout) {
        for (place, (mut tab, table)) in tabs(layout).into_iter().zip(TABLES).enumerate() {
            let is_open = place == self.table;
            let _ = tab.cut_bottom(layout.gap());
            let (line, thickness) = if is_open { (Ink::ACCENT, 3) } else { (Ink::PANEL, 2) };
            canvas.text(
                tab,
                layout.caption().centered(if is_open { Ink::ACCENT } else { Ink::MUTED }),
                &title(table),
            );
            canvas.fill(tab.cut_bottom(thickness), 0, line);
        }
    }

    fn paint_tiles(&self, canvas: &mut Canvas<'_>, body: Area, context: &Context) {
        let (layout, gap) = (context.layout, context.layout.gap());
        let (columns, rows) = tile_grid(body);
        let height = (body.height() / rows).min(7 * layout.caption().height());
        let mut grid = body.centered(
            body.width().min(columns as i32 * 9 * layout.caption().height()),
            rows * height,
        );
        for first in (self.first..self.first + TILES).step_by(columns) {
            let row = grid.cut_top(height);
            canvas.within(row, &|canvas| {
                for column in 0..columns.min(self.first + TILES - first) {
                    let tile = row
                        .column(column, columns)
                        .inset(if layout.is_smooth() { gap / 2 } else { 1 }, gap / 2);
                    match Entry::at(first + column, TABLES[self.table], context) {
                        Some(entry) => paint_tile(canvas, tile, layout, entry),
                        None if TABLES[self.table].is_none() => {
                            canvas.outline(tile, layout.radius(), Ink::PANEL)
                        }
                        None => {}
                    }
                }
            });
        }
    }

    fn paint_list(&self, canvas: &mut Canvas<'_>, mut body: Area, context: &Context) {
        let (layout, table) = (context.layout, TABLES[self.table]);
        let (face, line) = (layout.caption(), frame::line_height(layout));
        let columns = |row: Area| {
            let mut row = row.inset(layout.gap() - 1, 0);
            let name = row.cut_left(
                face.width_of(&if table.is_some() { "15" } else { "May 30" }) + layout.gap() + 1,
            );
            let stars = row.cut_left(Stars::width(face) + layout.gap());
            let time = row.cut_right((row.width() / 2).max(face.width_of(&"Fastest") + 2));
            [name, stars, row, time]
        };
        let heading = body.cut_top(line);
        canvas.within(heading, &|canvas| {
            let [name, _, count, time] = columns(heading);
            let mut left = Area::new(name.left(), name.top(), count.right() - name.left(), line);
            canvas.text(
                left.cut_right(face.width_of(&self.counted())),
                face.right(Ink::MUTED),
                &self.counted(),
            );
            canvas.text(
                left,
                face.left(Ink::MUTED),
                &if table.is_some() { "Disks" } else { "Day" },
            );
            canvas.text(time, face.right(Ink::MUTED), &"Fastest");
        });
        for place in self.first..self.first + entries_on_a_page(layout) {
            let row = body.cut_top(line);
            canvas.within(row, &|canvas| {
                let Some(entry) = Entry::at(place, table, context) else { return };
                let [name, stars, count, time] = columns(row);
                canvas.fill(
                    row,
                    layout.gap() / 2,
                    if place % 2 == 0 { Ink::PANEL } else { Ink::BACKGROUND },
                );
                canvas.text(name, face.left(Ink::TEXT), &entry);
                entry.stars().paint(canvas, stars, face);
                for (area, value) in
                    [count, time].into_iter().zip(entry.figures().into_iter().flatten())
                {
                    // A figure too long for a narrow screen is left out, not cut short.
                    if face.width_of(&value.typeset()) <= area.width() {
                        canvas.text(area, face.right(Ink::TEXT), &value.typeset());
                    }
                }
            });
        }
    }
}

fn paint_tile(canvas: &mut Canvas<'_>, tile: Area, layout: Layout, entry: Entry) {
    let (face, gap) = (layout.caption(), layout.gap());
    let mut lines = tile.centered(tile.width(), tile.height().min(4 * face.height() + 3 * gap));
    let line = lines.height() / 4;
    let name = lines.cut_top(line);
    let Some(figures) = entry.figures() else {
        canvas.border(tile, layout.radius(), 2, Ink::PANEL);
        let mut lines = tile.centered(tile.width(), layout.text().height() + line);
        entry.stars().paint(canvas, lines.cut_bottom(line), face);
        return canvas.text(lines, layout.text().centered(Ink::MUTED), &entry);
    };
    canvas.fill(tile, layout.radius(), Ink::PANEL);
    match Disk::new(entry.disks).filter(|_| entry.mode.has_sizes()) {
        Some(disk) => {
            canvas.fill(
                name.centered((16 + i32::from(entry.disks)) * line / 12, line),
                line / 2,
                Ink::disk(disk),
            );
            canvas.text(name, layout.label().centered(Ink::ON_DISK), &entry);
        }
        None => canvas.text(name, layout.label().centered(Ink::TEXT), &entry),
    }
    entry.stars().paint(canvas, lines.cut_top(line), face);
    let [count, time] = figures.map(Value::typeset);
    let unit = if entry.mode.is_stacked() { "moves" } else { "wasted" };
    let line = lines.cut_top(line);
    if face.width_of(&"32,767 moves") <= line.width() {
        canvas.text(line, face.centered(Ink::TEXT), &format_args!("{count} {unit}"));
    } else {
        canvas.text(line, face.centered(Ink::TEXT), &count);
    }
    canvas.text(lines, face.centered(Ink::MUTED), &time);
}

impl View for Records {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let layout = context.layout;
        let step = match input {
            _ if Frame::new(layout).is_back(input) => return Go::Back,
            Input::PointerDown(point) => match tab_at(point, layout) {
                Some(tab) => return self.choose(tab, context),
                None => turns_by_click(layout).then_some(1),
            },
            Input::Press(Key::Select) => Some(1),
            _ => input.step(),
        };
        if let Some(step) = step {
            self.turn(step, context);
        }
        Go::Stay
    }

    fn labels(&self, _: &Context) -> Labels {
        Labels::from_array(TABLES.map(title))
    }

    fn choose(&mut self, place: usize, _: &Context) -> Go {
        *self = Self { table: place.min(TABLES.len() - 1), first: 0 };
        Go::Stay
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(self.title())
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let layout = context.layout;
        Frame::new(layout).look(point, tab_at(point, layout).is_some() || turns_by_click(layout))
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        if layout.is_smooth() {
            let stars: u32 = self.entries(context).map(|entry| u32::from(entry.stars().0)).sum();
            frame.paint_header(canvas, &"Records", &format_args!("★ {stars}"));
            self.paint_tabs(canvas, layout);
        } else {
            frame.paint_header(canvas, &"Records", &format_args!("{} ▶", self.title()));
        }
        let prompt = match (has_tiles(layout), self.counted(), turns_by_click(layout)) {
            (true, "Fewest", false) => "Fewest moves and fastest time, at each size",
            (true, _, false) => "Fewest wasted moves, and fastest time",
            (true, "Fewest", true) => "Fewest moves, and fastest time\n◀ ▶ for the other games",
            (true, _, true) => "Fewest wasted, and fastest time\n◀ ▶ for the other games",
            (false, ..) => "◀ ▶ turn the page",
        };
        frame::paint_prompt(canvas, context, frame.footer, prompt);
        let (_, table) = areas(layout);
        if Entry::at(0, TABLES[self.table], context).is_none() {
            let pen = layout.caption().centered(Ink::MUTED);
            canvas.text(table, pen, &"Win a daily deal without help to set a record.");
        } else if has_tiles(layout) {
            self.paint_tiles(canvas, table, context);
        } else {
            self.paint_list(canvas, table, context);
        }
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        write!(f, "{} records.", self.title())?;
        if self.entries(context).all(|entry| entry.best.is_none()) {
            f.write_str(" None yet.")?;
        }
        for entry in self.entries(context) {
            if let Some([count, time]) = entry.figures() {
                write!(
                    f,
                    " {entry}: {} of 3 stars, {} {count}, fastest {time}.",
                    entry.stars().0,
                    self.counted()
                )?;
            }
        }
        f.write_str(" Left and right turn the page.")
    }
}
