//! The pause menu, which gives four buttons everything that the other keys do.

use hanoi_display::{Area, Button, Canvas, Ink, Menu, Row};
use heapless::Vec;

use super::controls;
use crate::{
    io::Input,
    session::{Command, Session},
    ui::{Context, Go, frame, list::Selection, play_areas::PlayAreas},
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

/// The panel, and the list within it.
fn panel(areas: &PlayAreas, context: &Context, rows: usize) -> (Area, Area) {
    let (layout, mut room) = (context.layout, context.layout.screen());
    let _ = room.cut_top(if layout.is_compact() {
        areas.counts.height()
    } else {
        areas.stage.top() - room.top()
    });
    let _ = room.cut_bottom(if areas.footer.is_empty() {
        0
    } else {
        room.bottom() - areas.stage.bottom()
    });
    let (row, margin) = (layout.row_height(), layout.gap() + 1);
    let fitting = (room.height() - 2 * margin) / row;
    // A finger cannot scroll, so its list takes two columns.
    let columns = if context.front_end.is_touch && rows as i32 > fitting { 2 } else { 1 };
    let lines = (rows.div_ceil(columns as usize) as i32).min(fitting);
    let list = room.centered(
        columns * (layout.text().width_of(&"Play hint") + 10 * layout.gap()),
        lines * row,
    );
    (list.inset(-margin, -margin), list)
}

#[derive(Clone, Debug, Default)]
pub struct PauseMenu {
    selection: Selection,
}

impl PauseMenu {
    pub fn input(
        &mut self,
        input: Input,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) -> Option<Go> {
        let rows = rows(session);
        let (panel, list) = panel(areas, context, rows.len());
        let menu = Menu::new(list, context.layout, &rows, self.selection.0);
        match (self.selection.in_menu(&menu, rows.len(), input), input) {
            (Some(row), _) => items(session).get(row).map(|&(_, go)| go),
            (None, Input::Press(key)) => controls::in_pause(key).map(Go::Apply),
            (None, Input::PointerDown(point)) if !panel.contains(point) => {
                Some(Go::Apply(Command::Resume))
            }
            (None, _) => None,
        }
    }

    pub fn selected_label(&self, session: &Session) -> Option<&'static str> {
        items(session).get(self.selection.0).map(|&(label, _)| label)
    }

    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        let (layout, rows) = (context.layout, rows(session));
        let resume = [Button::Text(&"Resume")];
        frame::paint_footer(canvas, context, areas.footer, "Paused. {back} resumes", &resume);
        let (panel, list) = panel(areas, context, rows.len());
        canvas.fill(panel.inset(-1, 0), layout.gap() + 2, Ink::BACKGROUND);
        canvas.fill(panel, layout.gap() + 1, Ink::EDGE);
        canvas.fill(panel.inset(1, 1), layout.gap(), Ink::PANEL);
        canvas.add(&Menu::new(list, layout, &rows, self.selection.0));
    }
}
