//! Asks about something saved: whether to go on with it, or to write over it.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_display::Canvas;

use crate::{
    content::{Mode, NewGame, Slot},
    io::{Input, Notice, PointerLook},
    save::Unfinished,
    ui::{
        Context, Go, Labels, View,
        dialog::{Answer, Dialog},
        names::GameSoFar,
        play_areas,
    },
};

#[derive(Clone, Copy, Debug)]
enum Question {
    Resume(Slot),
    Replace(NewGame),
    Erase(Notice),
}

#[derive(Clone, Debug)]
pub struct Confirm {
    dialog: Dialog,
    question: Question,
}

impl Confirm {
    /// `None` unless `slot` has a game with moves that fits the screen.
    pub fn resume(slot: Slot, context: &Context) -> Option<Self> {
        let game = context.saved.game_in(slot).filter(|game| game.moves > 0)?;
        play_areas::require_fit(context.layout, game.position).ok()?;
        let other = match slot {
            Slot::Daily => "Calendar",
            Slot::Puzzles => "All puzzles",
            _ => "New game",
        };
        let dialog = Dialog::new("Unfinished", ["Resume", other]);
        Some(Self { dialog, question: Question::Resume(slot) })
    }

    pub const fn replace(new_game: NewGame) -> Self {
        let dialog = Dialog::new("Replace?", ["Keep it", "Replace it"]);
        Self { dialog, question: Question::Replace(new_game) }
    }

    pub const fn erase(notice: Notice) -> Self {
        let dialog = Dialog::new("Not saving", ["Keep it", "Erase it"]);
        Self { dialog, question: Question::Erase(notice) }
    }

    /// The game that is waiting for an answer, if the question is whether to replace another.
    pub const fn offered_game(&self) -> Option<NewGame> {
        if let Question::Replace(new_game) = self.question { Some(new_game) } else { None }
    }

    fn game<'a>(&self, context: &'a Context) -> Option<&'a Unfinished> {
        match self.question {
            Question::Resume(slot) => context.saved.game_in(slot),
            Question::Replace(new_game) => context.saved.game_at_stake(new_game.mode),
            Question::Erase(_) => None,
        }
    }

    fn words<'a>(&'a self, context: &'a Context, is_brief: bool) -> Words<'a> {
        Words { confirm: self, context, is_brief }
    }

    const fn follow(&self, answer: Answer) -> Go {
        match (self.question, answer) {
            (Question::Resume(slot), Answer::First) => Go::Continue(slot),
            (Question::Resume(_), Answer::Back) => Go::Menu,
            (Question::Replace(new_game), Answer::Second) => Go::Replace(new_game),
            (Question::Erase(_), Answer::Second) => Go::Erase,
            _ => Go::Back,
        }
    }
}

struct Words<'a> {
    confirm: &'a Confirm,
    context: &'a Context,
    /// For one line of the smallest screen.
    is_brief: bool,
}

impl Display for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(game) = self.confirm.game(self.context) else {
            return f.write_str(match self.confirm.question {
                Question::Erase(Notice::SaveFromLaterVersion) => "A later version made the save.",
                _ => "The save cannot be read.",
            });
        };
        let is_of_another_day = matches!(game.progress.mode, Mode::Daily(date)
            if self.context.today.is_some_and(|today| today != date));
        let game = GameSoFar(game);
        match self.confirm.question {
            _ if self.is_brief => game.fmt(f),
            Question::Replace(_) => write!(f, "You would lose {game}."),
            _ if is_of_another_day => write!(f, "{game}. It is not today's deal."),
            _ => write!(f, "{game}."),
        }
    }
}

impl View for Confirm {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        self.dialog.input(input, context.layout).map_or(Go::Stay, |answer| self.follow(answer))
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let wordings: [&dyn Display; 2] = [&self.words(context, false), &self.words(context, true)];
        let position = self.game(context).map(|game| game.position);
        self.dialog.paint(canvas, context.layout, &wordings, position);
    }

    fn labels(&self, _: &Context) -> Labels {
        self.dialog.labels()
    }

    fn choose(&mut self, place: usize, _: &Context) -> Go {
        self.follow(Answer::at(place))
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(self.dialog.selected_label())
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        self.dialog.pointer_look(point, context.layout)
    }

    fn way_out(&self, _: &Context) -> Go {
        self.follow(Answer::Back)
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        write!(f, "{} {}", self.words(context, false), self.dialog.selected_label())
    }
}
