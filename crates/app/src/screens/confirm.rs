//! Asks before something saved is written over.

use core::fmt;

use hanoi_display::Canvas;

use crate::{
    context::Context,
    input::Input,
    mode::NewGame,
    ui::{Go, View, dialog::Dialog},
};

#[derive(Clone, Debug)]
pub struct Confirm {
    dialog: Dialog,
    if_agreed: Go,
}

impl Confirm {
    pub const fn replace(new_game: NewGame) -> Self {
        let dialog =
            Dialog::new("New game", "You have an unfinished game.", ["Keep it", "Replace it"]);
        Self { dialog, if_agreed: Go::Replace(new_game) }
    }

    pub const fn erase() -> Self {
        let dialog =
            Dialog::new("Not saving", "A later version made the save.", ["Keep it", "Erase it"]);
        Self { dialog, if_agreed: Go::Erase }
    }
}

impl View for Confirm {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        match self.dialog.input(input, context.layout) {
            Some(true) => self.if_agreed,
            Some(false) => Go::Back,
            None => Go::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let unfinished = context.store.saved().unfinished.as_ref();
        let at_stake = unfinished.filter(|_| matches!(self.if_agreed, Go::Replace(_)));
        self.dialog.paint(canvas, context.layout, at_stake.map(|game| game.position));
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(self.dialog.selected_label())
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, _: &Context) -> fmt::Result {
        write!(f, "{}", self.dialog)
    }
}
