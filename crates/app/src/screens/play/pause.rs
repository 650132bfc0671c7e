//! The pause menu, which gives four buttons everything that the other keys do.

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Canvas, Ink, Layout, Menu, Row};
use heapless::Vec;

use super::controls;
use crate::{
    io::{Input, PointerLook},
    session::{Command, Session},
    ui::{Context, Go, frame, list::Selection},
};

const MOST_ROWS: usize = 7;

/// Resume comes first, so that a stray Select costs nothing.
pub fn items(session: &Session) -> Vec<(&'static str, Go), MOST_ROWS> {
    let command = |label, command| session.offers(command).then_some((label, Go::Apply(command)));
    let items: [_; MOST_ROWS] = [
        command("Resume", Command::Resume),
        command(if session.hint().is_some() { "Play hint" } else { "Hint" }, Command::Hint),
        command("Undo", Command::Undo),
        command("Watch", Command::Watch),
        command("Reset", Command::Reset),
        command("Shuffle", Command::Shuffle),
        session.can_be_left().then_some(("Quit", Go::menu_of(session.mode()))),
    ];
    items.into_iter().flatten().collect()
}

fn rows(session: &Session) -> Vec<Row<'static>, MOST_ROWS> {
    items(session).iter().map(|&(label, _)| Row::new(label)).collect()
}

struct Card {
    whole: Area,
    title: Area,
    list: Area,
}

impl Card {
    fn new(layout: Layout, rows: usize) -> Self {
        let (page, row, gap) = (layout.page(), layout.row_height(), layout.gap());
        let margin = if layout.is_smooth() { 2 * gap } else { gap + 1 };
        let title = match layout.is_compact() {
            true if frame::is_strip(layout) => 0,
            true => frame::line_height(layout) + 1,
            false => layout.title().height() + gap,
        };
        let fitting = ((page.height() - title - 2 * margin) / row).max(1);
        // A pointer cannot scroll, so its list takes two columns.
        let is_pointed_at = layout.is_for_fingers() || layout.is_smooth();
        let columns = if is_pointed_at && rows as i32 > fitting { 2 } else { 1 };
        let lines = (rows.div_ceil(columns as usize) as i32).min(fitting);
        let column = if layout.is_smooth() {
            5 * row
        } else {
            layout.text().width_of(&"Play hint") + 10 * gap
        };
        let width = (columns * column).min(page.width() - 2 * margin);
        let mut list = page.centered(width, title + lines * row);
        Self { whole: list.inset(-margin, -margin), title: list.cut_top(title), list }
    }
}

#[derive(Clone, Debug, Default)]
pub struct PauseMenu {
    selection: Selection,
}

impl PauseMenu {
    pub fn input(&mut self, input: Input, session: &Session, context: &Context) -> Option<Go> {
        let rows = rows(session);
        let card = Card::new(context.layout, rows.len());
        let menu = Menu::new(card.list, context.layout, &rows, self.selection.0);
        match (self.selection.in_menu(&menu, rows.len(), input), input) {
            (Some(row), _) => items(session).get(row).map(|&(_, go)| go),
            (None, Input::Press(key)) => controls::in_pause(key).map(Go::Apply),
            (None, Input::PointerDown(point)) if !card.whole.contains(point) => {
                Some(Go::Apply(Command::Resume))
            }
            (None, _) => None,
        }
    }

    pub fn selected_label(&self, session: &Session) -> Option<&'static str> {
        items(session).get(self.selection.0).map(|&(label, _)| label)
    }

    pub fn pointer_look(&self, point: Point, session: &Session, context: &Context) -> PointerLook {
        let rows = rows(session);
        let card = Card::new(context.layout, rows.len());
        let menu = Menu::new(card.list, context.layout, &rows, self.selection.0);
        PointerLook::press_if(menu.row_at(point).is_some())
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, session: &Session, context: &Context) {
        let (layout, rows) = (context.layout, rows(session));
        let Card { whole, title, list } = Card::new(layout, rows.len());
        let radius = layout.radius() + list.left() - whole.left();
        canvas.veil(layout.screen(), 0, Ink::BACKGROUND, 200);
        canvas.shadow(whole, radius, 24, Ink::ON_DISK, 90);
        if layout.is_compact() {
            // In one bit, neither the pegs' letters nor the card's edge would survive the dither.
            canvas.fill(layout.screen().cut_bottom(frame::line_height(layout)), 0, Ink::BACKGROUND);
            canvas.fill(whole.inset(-1, -1), radius, Ink::BACKGROUND);
        }
        canvas.fill(whole, radius, Ink::BACKGROUND);
        canvas.outline(whole, radius, Ink::EDGE);
        let face = if layout.is_compact() { layout.caption() } else { layout.title() };
        canvas.within(title, &|canvas| canvas.text(title, face.centered(Ink::TEXT), &"Paused"));
        canvas.add(&Menu::new(list, layout, &rows, self.selection.0));
    }
}
