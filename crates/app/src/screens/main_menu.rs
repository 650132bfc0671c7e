//! The first screen.

use core::fmt;

use hanoi_display::{Area, Canvas, Emblem, Ink, Menu, Row};
use heapless::Vec;

use crate::{
    io::Input,
    save::Unfinished,
    ui::{
        Context, Go, Labels, MOST_LABELS, View, frame, list::Selection, names::GameSoFar, parts,
        play_areas,
    },
};

/// What the menu shows of a row.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    name: &'static str,
    about: &'static str,
    is_ticked: fn(&Context) -> bool,
}

impl Label {
    pub const fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, about, is_ticked: |_| false }
    }

    pub const fn ticked_when(self, is_ticked: fn(&Context) -> bool) -> Self {
        Self { is_ticked, ..self }
    }
}

const CONTINUE: Label = Label::new("Continue", "Your unfinished game");

/// A row of the table, which knows the other screens as this file does not.
pub trait Item {
    fn label(&self) -> Label;
}

#[derive(Clone, Debug)]
pub struct MainMenu<I: 'static> {
    pub table: &'static [I],
    /// A row of the table, or `None` for Continue, which comes and goes above them.
    selected: Option<usize>,
}

impl<I: Item> MainMenu<I> {
    pub const fn new(table: &'static [I]) -> Self {
        Self { table, selected: None }
    }

    pub const fn select_continue(&mut self) {
        self.selected = None;
    }

    fn entries(&self, context: &Context) -> impl Iterator<Item = Label> {
        let first = can_continue(context).then_some(CONTINUE);
        first.into_iter().chain(self.table.iter().map(I::label)).take(MOST_LABELS)
    }

    fn rows(&self, context: &Context) -> Vec<Row<'static>, MOST_LABELS> {
        let row = |label: Label| Row::new(label.name).ticked((label.is_ticked)(context));
        self.entries(context).map(row).collect()
    }

    /// The selected row's place on the screen.
    fn selection(&self, context: &Context) -> Selection {
        Selection(self.selected.map_or(0, |row| row + usize::from(can_continue(context))))
    }

    fn selected_row(&self, context: &Context) -> Label {
        self.entries(context).nth(self.selection(context).0).unwrap_or(Label::new("", ""))
    }
}

/// The unfinished game played last, of those that fit the screen.
fn game_to_continue(context: &Context) -> Option<&Unfinished> {
    let fits = |game: &&Unfinished| play_areas::require_fit(context.layout, game.position).is_ok();
    context.saved.games.iter().rfind(fits)
}

fn can_continue(context: &Context) -> bool {
    game_to_continue(context).is_some()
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
    fn new(context: &Context) -> Self {
        let (layout, margin) = (context.layout, context.layout.gap() - 1);
        let mut area = layout.screen();
        let footer = area.cut_bottom(if layout.is_compact() {
            0
        } else {
            frame::line_height(layout) + margin
        });
        let _ = area.cut_top(4 * margin);
        let mut area = area.inset(2 * margin, 0);
        let column = layout.text().width_of(&"Calculator ✓") + 7 * layout.gap();
        let list = if area.height() > area.width() * 5 / 4 {
            // Upright, the picture goes on top.
            let height = (11 * layout.row_height()).min(area.height() * 2 / 3);
            let list = area.cut_bottom(height);
            list.centered(list.width().min(2 * column), height)
        } else {
            // A finger cannot scroll, so its list takes two columns.
            area.cut_right(if context.front_end.is_touch { 2 * column } else { column })
        };
        let emblem = area.inset(3 * margin, 3 * margin);
        Self { emblem: if emblem.width() < 32 { Area::default() } else { emblem }, list, footer }
    }
}

impl<I: Item> View for MainMenu<I> {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let (rows, mut selection) = (self.rows(context), self.selection(context));
        let menu = Menu::new(Areas::new(context).list, context.layout, &rows, selection.0);
        let chosen = selection.in_menu(&menu, rows.len(), input);
        self.selected = table_row(selection, context);
        chosen.map_or(Go::Stay, |place| self.choose(place, context))
    }

    fn labels(&self, context: &Context) -> Labels {
        self.entries(context).map(|label| label.name).collect()
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        self.selected = table_row(Selection(place), context);
        let slot = game_to_continue(context).and_then(|game| game.progress.mode.slot());
        self.selected.map(Go::MenuRow).or(slot.map(Go::Continue)).unwrap_or(Go::Stay)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, areas) = (context.layout, Areas::new(context));
        match game_to_continue(context).filter(|_| self.selected.is_none()) {
            Some(game) => canvas.within(areas.emblem, &|canvas| {
                let (mut picture, face) = (areas.emblem, layout.caption());
                let name =
                    picture.cut_bottom(face.height_of(&GameSoFar(game), picture.width()) + 2);
                canvas.text(name, face.centered(Ink::TEXT), &GameSoFar(game));
                canvas.add(&parts::picture(picture, layout, game.position).tight());
            }),
            None => canvas.add(&Emblem::in_layout(areas.emblem, layout)),
        }
        canvas.within(areas.list, &|canvas| {
            canvas.add(&Menu::new(
                areas.list,
                layout,
                &self.rows(context),
                self.selection(context).0,
            ));
        });
        frame::paint_prompt(canvas, context, areas.footer, self.selected_row(context).about);
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        Some(self.selected_row(context).name)
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let Label { name, about, .. } = self.selected_row(context);
        match game_to_continue(context).filter(|_| self.selected.is_none()) {
            Some(game) => write!(f, "{name}. {}.", GameSoFar(game)),
            None => write!(f, "{name}. {about}."),
        }
    }
}
