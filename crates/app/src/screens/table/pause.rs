//! The pause menu, which gives four buttons everything that the other keys do.

use hanoi_display::{Area, Canvas, Ink, Layout, Menu, Row};
use heapless::Vec;

use super::{Phase, Table, areas::Areas};
use crate::{
    Input, Key,
    context::Context,
    screens::{Go, list},
};

/// Each row and the key that it stands for; Back stands for Quit.
const ITEMS: [(&str, Key); 6] = [
    ("Hint", Key::Hint),
    ("Undo", Key::Undo),
    ("Watch", Key::Watch),
    ("Reset", Key::Reset),
    ("Shuffle", Key::Shuffle),
    ("Quit", Key::Back),
];

/// The panel, and the list within it.
fn panel(stage: Area, layout: Layout, rows: usize) -> (Area, Area) {
    let (row, margin) = (layout.row_height(), layout.gap() + 1);
    let rows = (rows as i32).min((stage.height() - 2 * margin) / row);
    let list = stage.centered(9 * layout.body().width() + 8 * layout.gap(), rows * row);
    (list.inset(-margin, -margin), list)
}

impl Table {
    fn pause_items(&self) -> impl Iterator<Item = (&'static str, Key)> + use<> {
        let can_shuffle = self.session.mode.can_shuffle();
        ITEMS.into_iter().filter(move |&(_, key)| key != Key::Shuffle || can_shuffle)
    }

    fn pause_rows(&self) -> Vec<Row<'static>, { ITEMS.len() }, u8> {
        let mut rows = Vec::new();
        for (label, key) in self.pause_items() {
            let _ = rows.push(Row::new(if key == Key::Hint && self.hint.is_some() {
                "Play hint"
            } else {
                label
            }));
        }
        rows
    }

    pub(super) fn pause_input(
        &mut self,
        mut row: usize,
        input: Input,
        context: &mut Context,
    ) -> Go {
        let (layout, rows) = (context.layout, self.pause_rows());
        let (panel, list) = panel(Areas::new(layout, false).stage, layout, rows.len());
        let chosen =
            list::choose_row(&Menu::new(list, layout, &rows, row), rows.len(), &mut row, input);
        self.phase = Phase::Paused(row);
        match (self.pause_items().nth(row).filter(|_| chosen), input) {
            (Some((_, Key::Back)), _) => return Go::Back,
            (None, Input::Press(Key::Back | Key::Pause)) => self.phase = Phase::Playing,
            (None, Input::PointerDown(point)) if !panel.contains(point) => {
                self.phase = Phase::Playing
            }
            (Some((_, key)), _) | (None, Input::Press(key)) => self.short_cut(key, context),
            (None, _) => {}
        }
        Go::Stay
    }

    pub(super) fn paint_pause(
        &self,
        row: usize,
        areas: &Areas,
        canvas: &mut Canvas<'_>,
        layout: Layout,
    ) {
        let rows = self.pause_rows();
        let (panel, list) = panel(areas.stage, layout, rows.len());
        canvas.fill(panel.inset(-1, 0), layout.gap() + 2, Ink::BACKGROUND);
        canvas.fill(panel, layout.gap() + 1, Ink::EDGE);
        canvas.fill(panel.inset(1, 1), layout.gap(), Ink::PANEL);
        canvas.add(&Menu::new(list, layout, &rows, row));
    }
}
