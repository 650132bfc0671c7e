//! The pause menu, which gives four buttons everything that the other keys do.

use hanoi_display::{Area, Button, Canvas, Ink, Menu, Row};
use heapless::Vec;

use crate::{
    context::Context,
    controls,
    input::Input,
    mode::NewGame,
    session::{Command, Session},
    settings::Controls,
    ui::{
        frame,
        list::{Ring, Selection},
        play_areas::PlayAreas,
    },
};

const MOST_ROWS: usize = 7;

/// What a menu over the game can lead to.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Apply(Command),
    Start(NewGame),
    Quit,
}

fn items(session: &Session, context: &Context) -> Vec<(&'static str, Choice), MOST_ROWS> {
    let command =
        |label, command| session.offers(command).then_some((label, Choice::Apply(command)));
    // Where Reset is the only other row, a stray Select must not choose it.
    let has_resume = context.controls() == Controls::Direct || session.is_blind();
    let items: [_; MOST_ROWS] = [
        command(if session.hint().is_some() { "Play hint" } else { "Hint" }, Command::Hint),
        command("Undo", Command::Undo),
        command("Watch", Command::Watch),
        command("Reset", Command::Reset),
        command("Shuffle", Command::Shuffle).filter(|_| session.attempt().mode.can_shuffle()),
        session.can_be_left().then_some(("Quit", Choice::Quit)),
        command("Resume", Command::Resume).filter(|_| has_resume),
    ];
    items.into_iter().flatten().collect()
}

fn rows(session: &Session, context: &Context) -> Vec<Row<'static>, MOST_ROWS> {
    items(session, context).iter().map(|&(label, _)| Row::new(label)).collect()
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

#[derive(Clone, Debug)]
pub struct PauseMenu {
    selection: Selection,
}

impl PauseMenu {
    /// It opens on Resume if it has that row, so that a stray Select costs nothing.
    pub fn new(session: &Session, context: &Context) -> Self {
        let resume = items(session, context)
            .iter()
            .position(|item| matches!(item.1, Choice::Apply(Command::Resume)));
        Self { selection: Selection(resume.unwrap_or(0)) }
    }

    pub fn input(
        &mut self,
        input: Input,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) -> Option<Choice> {
        let rows = rows(session, context);
        let (panel, list) = panel(areas, context, rows.len());
        let menu = Menu::new(list, context.layout, &rows, self.selection.0);
        match (self.selection.in_menu(&menu, Ring::of(rows.len()), input), input) {
            (Some(row), _) => items(session, context).get(row).map(|&(_, choice)| choice),
            (None, Input::Press(key)) => controls::in_pause(key).map(Choice::Apply),
            (None, Input::PointerDown(point)) if !panel.contains(point) => {
                Some(Choice::Apply(Command::Resume))
            }
            (None, _) => None,
        }
    }

    pub fn selected_label(&self, session: &Session, context: &Context) -> Option<&'static str> {
        items(session, context).get(self.selection.0).map(|&(label, _)| label)
    }

    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        let (layout, rows) = (context.layout, rows(session, context));
        let resume = [Button::Text(&"Resume")];
        frame::paint_footer(canvas, context, areas.footer, "Paused. {back} resumes", &resume);
        let (panel, list) = panel(areas, context, rows.len());
        canvas.fill(panel.inset(-1, 0), layout.gap() + 2, Ink::BACKGROUND);
        canvas.fill(panel, layout.gap() + 1, Ink::EDGE);
        canvas.fill(panel.inset(1, 1), layout.gap(), Ink::PANEL);
        canvas.add(&Menu::new(list, layout, &rows, self.selection.0));
    }
}
