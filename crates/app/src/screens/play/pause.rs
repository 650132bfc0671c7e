//! The pause menu, which gives four buttons everything that the other keys do.

use hanoi_display::{Area, Button, Canvas, Ink, Layout, Menu, Row};
use heapless::Vec;

use crate::{
    context::Context,
    controls,
    input::Input,
    session::{Command, Session},
    ui::{frame, list::Selection, play_areas::PlayAreas},
};

const MOST_ROWS: usize = 6;

/// What a menu over the game can lead to.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Apply(Command),
    Quit,
}

fn items(session: &Session) -> impl Iterator<Item = (&'static str, Choice)> {
    let hint = if session.hint().is_some() { "Play hint" } else { "Hint" };
    let can_shuffle = session.attempt().mode.can_shuffle();
    let items: [_; MOST_ROWS] = [
        Some((hint, Choice::Apply(Command::Hint))),
        Some(("Undo", Choice::Apply(Command::Undo))),
        Some(("Watch", Choice::Apply(Command::Watch))),
        Some(("Reset", Choice::Apply(Command::Reset))),
        can_shuffle.then_some(("Shuffle", Choice::Apply(Command::Shuffle))),
        Some(("Quit", Choice::Quit)),
    ];
    items.into_iter().flatten()
}

fn rows(session: &Session) -> Vec<Row<'static>, MOST_ROWS> {
    items(session).map(|(label, _)| Row::new(label)).collect()
}

/// The panel, and the list within it.
fn panel(stage: Area, layout: Layout, rows: usize) -> (Area, Area) {
    let (row, margin) = (layout.row_height(), layout.gap() + 1);
    let rows = (rows as i32).min((stage.height() - 2 * margin) / row);
    let list = stage.centered(9 * layout.body().width() + 8 * layout.gap(), rows * row);
    (list.inset(-margin, -margin), list)
}

#[derive(Clone, Debug, Default)]
pub struct PauseMenu {
    selection: Selection,
}

impl PauseMenu {
    pub fn input(&mut self, input: Input, session: &Session, context: &Context) -> Option<Choice> {
        let (layout, rows) = (context.layout, rows(session));
        let (panel, list) = panel(PlayAreas::new(layout, false).stage, layout, rows.len());
        let menu = Menu::new(list, layout, &rows, self.selection.0);
        match (self.selection.in_menu(&menu, rows.len(), input), input) {
            (Some(row), _) => items(session).nth(row).map(|(_, choice)| choice),
            (None, Input::Press(key)) => controls::in_pause(key).map(Choice::Apply),
            (None, Input::PointerDown(point)) if !panel.contains(point) => {
                Some(Choice::Apply(Command::Resume))
            }
            (None, _) => None,
        }
    }

    pub fn selected_label(&self, session: &Session) -> Option<&'static str> {
        items(session).nth(self.selection.0).map(|(label, _)| label)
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
        frame::paint_footer(canvas, context, areas.footer, "Paused. Back resumes", &resume);
        let (panel, list) = panel(areas.stage, layout, rows.len());
        canvas.fill(panel.inset(-1, 0), layout.gap() + 2, Ink::BACKGROUND);
        canvas.fill(panel, layout.gap() + 1, Ink::EDGE);
        canvas.fill(panel.inset(1, 1), layout.gap(), Ink::PANEL);
        canvas.add(&Menu::new(list, layout, &rows, self.selection.0));
    }
}
