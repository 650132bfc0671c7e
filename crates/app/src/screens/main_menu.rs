//! The first screen.

use hanoi_display::{Area, Canvas, Emblem, Layout, Menu, Row};

use super::{Go, View, chrome, list, setup::Purpose, table};
use crate::{Input, context::Context, save::Unfinished};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Classic,
    Random,
    Daily,
    FourPegs,
    Solver,
    Learn,
    Calculator,
    Records,
}

const ITEMS: [(Item, &str); 9] = [
    (Item::Continue, "Your unfinished game"),
    (Item::Classic, "Move a full stack from A to C"),
    (Item::Random, "Solve a dealt position"),
    (Item::Daily, "One deal a day, the same for everybody"),
    (Item::FourPegs, "One more peg, far fewer moves"),
    (Item::Solver, "Set any position and see it solved"),
    (Item::Learn, "The rules, the proof and two methods"),
    (Item::Calculator, "Moves and time for up to 64 disks"),
    (Item::Records, "Your best games"),
];

const ROWS: [Row<'_>; ITEMS.len()] = [
    Row::new("Continue"),
    Row::new("Classic"),
    Row::new("Random"),
    Row::new("Daily"),
    Row::new("Four pegs"),
    Row::new("Solver"),
    Row::new("Learn"),
    Row::new("Calculator"),
    Row::new("Records"),
];

#[derive(Clone, Debug)]
pub struct MainMenu {
    item: Item,
}

impl MainMenu {
    pub const fn at(item: Item) -> Self {
        Self { item }
    }

    /// The rows on offer, how many were left out before them, and the one selected.
    fn rows(&self, context: &Context) -> (&'static [Row<'static>], usize, usize) {
        let position = context.saved.unfinished.as_ref().and_then(Unfinished::position);
        let fits =
            position.is_some_and(|position| table::require_fit(context.layout, position).is_ok());
        let skipped = usize::from(!fits);
        (&ROWS[skipped..], skipped, (self.item as usize).saturating_sub(skipped))
    }
}

/// The emblem's area, the list's and the footer's.
fn areas(layout: Layout) -> (Area, Area, Area) {
    let mut area = layout.screen();
    let footer = chrome::cut_footer(&mut area, layout);
    let mut area = area.inset(2 * (layout.gap() - 1), 0);
    let list = area.cut_right(10 * layout.body().width() + 7 * layout.gap());
    (area.inset(3 * (layout.gap() - 1), 3 * (layout.gap() - 1)), list, footer)
}

impl View for MainMenu {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let (rows, skipped, mut selected) = self.rows(context);
        let menu = Menu::new(areas(context.layout).1, context.layout, rows, selected);
        let chosen = list::choose_row(&menu, rows.len(), &mut selected, input);
        self.item = ITEMS[(skipped + selected) % ITEMS.len()].0;
        match self.item {
            _ if !chosen => Go::Stay,
            Item::Continue => Go::Continue,
            Item::Classic => Go::Setup(Purpose::Classic),
            Item::Random => Go::Setup(Purpose::Random),
            Item::Daily => Go::Setup(Purpose::Daily),
            Item::FourPegs => Go::Setup(Purpose::FourPegs),
            Item::Solver => Go::Setup(Purpose::Solver),
            Item::Learn => Go::Learn,
            Item::Calculator => Go::Setup(Purpose::Calculator),
            Item::Records => Go::Records,
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (rows, skipped, selected) = self.rows(context);
        let (emblem, list, footer) = areas(context.layout);
        canvas.add(&Emblem::new(emblem));
        canvas.add(&Menu::new(list, context.layout, rows, selected));
        let (_, about) = ITEMS[(skipped + selected) % ITEMS.len()];
        chrome::paint_prompt(canvas, context.layout, footer, &about);
    }
}
