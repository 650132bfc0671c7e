//! The first screen.

use hanoi_display::{Area, Canvas, Emblem, Layout, Menu, Row};
use heapless::Vec;

use crate::{
    context::Context,
    input::Input,
    ui::{Go, View, frame, list::Selection, play_areas},
};

const MOST_ROWS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct MenuRow {
    pub label: &'static str,
    pub about: &'static str,
}

const CONTINUE: MenuRow = MenuRow { label: "Continue", about: "Your unfinished game" };

#[derive(Clone, Debug)]
pub struct MainMenu {
    table: &'static [MenuRow],
    /// A row of the table, or `None` for Continue, which comes and goes above them.
    selected: Option<usize>,
}

impl MainMenu {
    pub const fn new(table: &'static [MenuRow]) -> Self {
        assert!(table.len() < MOST_ROWS);
        Self { table, selected: None }
    }

    pub const fn select_continue(&mut self) {
        self.selected = None;
    }

    fn rows(&self, context: &Context) -> Vec<Row<'static>, MOST_ROWS> {
        let first = can_continue(context).then_some(&CONTINUE);
        first.into_iter().chain(self.table).map(|row| Row::new(row.label)).collect()
    }

    /// The selected row's place on the screen.
    fn selection(&self, context: &Context) -> Selection {
        Selection(self.selected.map_or(0, |row| row + usize::from(can_continue(context))))
    }

    fn selected_row(&self, context: &Context) -> MenuRow {
        let row = table_row(self.selection(context), context);
        row.map_or(CONTINUE, |row| self.table[row])
    }
}

fn can_continue(context: &Context) -> bool {
    let unfinished = context.store.saved().unfinished.as_ref();
    unfinished.is_some_and(|game| play_areas::require_fit(context.layout, game.position).is_ok())
}

fn table_row(Selection(place): Selection, context: &Context) -> Option<usize> {
    place.checked_sub(can_continue(context).into())
}

struct Areas {
    emblem: Area,
    list: Area,
    footer: Area,
}

impl Areas {
    fn new(layout: Layout) -> Self {
        let mut area = layout.screen();
        let footer = frame::cut_footer(&mut area, layout);
        let mut area = area.inset(2 * (layout.gap() - 1), 0);
        let list = area.cut_right(10 * layout.body().width() + 7 * layout.gap());
        Self { emblem: area.inset(3 * (layout.gap() - 1), 3 * (layout.gap() - 1)), list, footer }
    }
}

impl View for MainMenu {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let (rows, mut selection) = (self.rows(context), self.selection(context));
        let menu = Menu::new(Areas::new(context.layout).list, context.layout, &rows, selection.0);
        let chosen = selection.in_menu(&menu, rows.len(), input);
        self.selected = table_row(selection, context);
        match chosen {
            Some(_) => self.selected.map_or(Go::Continue, Go::MenuRow),
            None => Go::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, areas) = (context.layout, Areas::new(context.layout));
        canvas.add(&Emblem::new(areas.emblem));
        canvas.add(&Menu::new(areas.list, layout, &self.rows(context), self.selection(context).0));
        frame::paint_prompt(canvas, layout, areas.footer, &self.selected_row(context).about);
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        Some(self.selected_row(context).label)
    }
}
