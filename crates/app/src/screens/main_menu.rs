//! The first screen.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::Disk;
use hanoi_display::{Area, Canvas, Emblem, Icon, Ink, Layout, Menu, Row};
use heapless::Vec;

use super::progress::Progress;
use crate::{
    io::{Input, PointerLook},
    save::Unfinished,
    ui::{
        Context, Go, Labels, MOST_LABELS, View, frame,
        list::Selection,
        names::{GameName, GameSoFar},
        parts, play_areas,
    },
};

/// What the menu shows of a row.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    icon: Icon,
    name: &'static str,
    about: &'static str,
    /// Only games have any.
    progress: Option<fn(&Context) -> Progress>,
}

impl Label {
    pub const fn new(icon: Icon, name: &'static str, about: &'static str) -> Self {
        Self { icon, name, about, progress: None }
    }

    pub const fn game(self, progress: fn(&Context) -> Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }
}

const CONTINUE: Label =
    Label::new(Icon::RIGHT, "Continue", "Your unfinished game").game(|context| {
        game_to_continue(context)
            .map_or(Progress::None, |game| Progress::Unfinished(GameName::of(game), game.moves))
    });

/// The disks whose colours the games' icons take in turn.
const ICON_COLORS: [u8; 5] = [2, 7, 5, 3, 11];

/// A row's words. They are worked out only when they are written, since most strips of a panel
/// show none of them.
struct Entry<'a> {
    label: Label,
    note: Note<'a>,
}

struct Note<'a> {
    progress: Option<fn(&Context) -> Progress>,
    context: &'a Context,
}

impl Note<'_> {
    fn progress(&self) -> Progress {
        self.progress.map_or(Progress::None, |progress| progress(self.context))
    }
}

impl Display for Note<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.progress().fmt(f)
    }
}

/// An entry's second line: what there is to come back for, or else what it is.
impl Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.note.progress().describe(f).unwrap_or_else(|| f.write_str(self.label.about))
    }
}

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

    fn all_labels(&self, context: &Context) -> impl Iterator<Item = Label> {
        let first = can_continue(context).then_some(CONTINUE);
        first.into_iter().chain(self.table.iter().map(I::label)).take(MOST_LABELS)
    }

    /// Lends the menu to `act`, since its rows borrow their words.
    fn with_menu<T>(&self, context: &Context, act: impl FnOnce(&Menu<'_>, usize) -> T) -> T {
        let entries: Vec<_, MOST_LABELS> =
            self.all_labels(context).map(|label| entry(label, context)).collect();
        let colors = ICON_COLORS.into_iter().filter_map(Disk::new).map(Ink::disk).cycle();
        let inks =
            can_continue(context).then_some(Ink::disk(Disk::SMALLEST)).into_iter().chain(colors);
        let rows: Vec<_, MOST_LABELS> = entries
            .iter()
            .zip(inks)
            .map(|(entry, ink)| {
                let Label { icon, name, progress, .. } = entry.label;
                let row = Row::new(name).picture(icon, ink).minor(progress.is_none());
                row.about(entry).note(&entry.note)
            })
            .collect();
        let (area, selected) = (Areas::new(context.layout).list, self.selection(context).0);
        act(&Menu::new(area, context.layout, &rows, selected), rows.len())
    }

    /// The selected row's place on the screen.
    fn selection(&self, context: &Context) -> Selection {
        Selection(self.selected.map_or(0, |row| row + usize::from(can_continue(context))))
    }

    fn selected_entry<'a>(&self, context: &'a Context) -> Entry<'a> {
        let label = self.all_labels(context).nth(self.selection(context).0);
        entry(label.unwrap_or(Label::new(Icon::RIGHT, "", "")), context)
    }

    /// The emblem or, on a panel that cannot show both, the game that Continue would open.
    fn paint_picture(&self, canvas: &mut Canvas<'_>, mut area: Area, context: &Context) {
        let (layout, face) = (context.layout, context.layout.caption());
        let game =
            game_to_continue(context).filter(|_| self.selected.is_none() && !layout.is_smooth());
        let Some(game) = game else { return canvas.add(&Emblem::in_layout(area, layout)) };
        let name = GameName::of(game);
        let line = area.cut_bottom(face.height_of(&name, area.width()) + 2);
        canvas.text(line, face.centered(Ink::TEXT), &name);
        canvas.add(&parts::picture(area, layout, game.position).tight());
    }
}

const fn entry(label: Label, context: &Context) -> Entry<'_> {
    Entry { label, note: Note { progress: label.progress, context } }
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
    fn new(layout: Layout) -> Self {
        if layout.is_smooth() { Self::smooth(layout) } else { Self::on_panel(layout) }
    }

    /// Each row says what it is, so there is no footer.
    fn smooth(layout: Layout) -> Self {
        let (mut area, row) = (layout.page(), layout.row_height());
        let list = if area.height() > area.width() {
            layout.column(area.cut_bottom((area.height() * 5 / 8).max(7 * row).min(10 * row)))
        } else {
            area = area.centered(area.width().min(20 * row), area.height());
            area.cut_right((area.width() * 5 / 8).min(10 * row).max(8 * row))
        };
        let emblem = area.inset(area.width() / 10, area.height() / 16);
        let has_room = emblem.width().min(emblem.height()) >= 2 * row;
        Self {
            emblem: if has_room { emblem } else { Area::default() },
            list,
            footer: Area::default(),
        }
    }

    fn on_panel(layout: Layout) -> Self {
        let margin = layout.gap() - 1;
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
            area.cut_right(if layout.is_for_fingers() { 2 * column } else { column })
        };
        let emblem = area.inset(3 * margin, 3 * margin);
        Self { emblem: if emblem.width() < 32 { Area::default() } else { emblem }, list, footer }
    }
}

impl<I: Item> View for MainMenu<I> {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let mut selection = self.selection(context);
        let chosen = self.with_menu(context, |menu, count| selection.in_menu(menu, count, input));
        // Until the player moves it, the selection stays free to go to a Continue that turns up.
        if selection.0 != self.selection(context).0 {
            self.selected = table_row(selection, context);
        }
        chosen.map_or(Go::Stay, |place| self.choose(place, context))
    }

    fn labels(&self, context: &Context) -> Labels {
        self.all_labels(context).map(|label| label.name).collect()
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        self.selected = table_row(Selection(place), context);
        let slot = game_to_continue(context).and_then(|game| game.progress.mode.slot());
        self.selected.map(Go::MenuRow).or(slot.map(Go::Continue)).unwrap_or(Go::Stay)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let Areas { emblem, list, footer } = Areas::new(context.layout);
        canvas.within(emblem, &|canvas| self.paint_picture(canvas, emblem, context));
        canvas.within(list, &|canvas| self.with_menu(context, |menu, _| canvas.add(menu)));
        canvas.within(footer, &|canvas| {
            let (entry, face) = (self.selected_entry(context), context.layout.caption());
            parts::paint_if_it_fits(
                canvas,
                footer,
                face,
                Ink::MUTED,
                &[&entry, &entry.label.about],
            );
        });
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        Some(self.selected_entry(context).label.name)
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        PointerLook::press_if(self.with_menu(context, |menu, _| menu.row_at(point).is_some()))
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let entry = self.selected_entry(context);
        let name = entry.label.name;
        match (game_to_continue(context).filter(|_| self.selected.is_none()), entry.note.progress())
        {
            (Some(game), _) => write!(f, "{name}. {}.", GameSoFar(game)),
            (_, Progress::Stars(stars @ 1..)) => write!(f, "{name}. {entry}. {stars} stars."),
            _ => write!(f, "{name}. {entry}."),
        }
    }
}
