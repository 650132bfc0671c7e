//! The whole of the small game: what a press does, and what is on the screen.

use embedded_graphics::geometry::Size;
use hanoi_core::{Dealer, Game, Move, Peg, PegCount, Position};
use hanoi_display::{
    Area, BoardView, Canvas, Ink, Layout, Menu, Motion, Place, Readout, Row, Stat, Widget,
};
use hanoi_port::Key;

const FEWEST_DISKS: u8 = 3;
const MOST_DISKS: u8 = 15;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Hint,
    Undo,
    Disks,
    Stack,
    Deal,
}

const MENU: [Choice; 6] =
    [Choice::Resume, Choice::Hint, Choice::Undo, Choice::Disks, Choice::Stack, Choice::Deal];

pub(super) struct Small {
    game: Game<{ MOST_DISKS as usize }>,
    dealer: Dealer,
    /// How many disks the next game has.
    disks: u8,
    /// The peg whose top disk is in the hand.
    lifted: Option<Peg>,
    hint: Option<Move>,
    /// The selected row, while the menu is open.
    row: Option<usize>,
}

impl Small {
    /// A stack of three, ready to play.
    pub fn new(seed: u64) -> Result<Self, hanoi_core::Error> {
        let game = Game::new(Position::stack(PegCount::Three, FEWEST_DISKS, Peg::A)?)?;
        let dealer = Dealer::new(seed);
        Ok(Self { game, dealer, disks: FEWEST_DISKS, lifted: None, hint: None, row: None })
    }

    pub fn press(&mut self, key: Key) {
        let is_on_disks = self.row == Some(Choice::Disks as usize);
        match (self.row, key) {
            (_, Key::Left) if is_on_disks => self.disks = FEWEST_DISKS.max(self.disks - 1),
            (_, Key::Right) if is_on_disks => self.disks = MOST_DISKS.min(self.disks + 1),
            (Some(row), Key::Left | Key::Up) => {
                self.row = Some((row + MENU.len() - 1) % MENU.len())
            }
            (Some(row), Key::Right | Key::Down) => self.row = Some((row + 1) % MENU.len()),
            (Some(row), Key::Select) => self.choose(MENU[row]),
            (Some(_), _) => self.choose(Choice::Resume),
            (None, _) if self.game.is_solved() => self.row = Some(Choice::Disks as usize),
            (None, Key::Left) => self.lift_or_drop(Peg::A),
            (None, Key::Select) => self.lift_or_drop(Peg::B),
            (None, Key::Right) => self.lift_or_drop(Peg::C),
            (None, Key::Up) => self.choose(Choice::Hint),
            (None, Key::Down) => self.choose(Choice::Undo),
            (None, _) if self.lifted.is_some() => self.lifted = None,
            (None, _) => self.row = Some(Choice::Resume as usize),
        }
    }

    fn lift_or_drop(&mut self, peg: Peg) {
        match self.lifted {
            None => self.lifted = self.game.position().top(peg).map(|_| peg),
            Some(from) if from == peg => self.lifted = None,
            // After an illegal drop the disk stays in the hand.
            Some(from) => {
                if self.game.play(from, peg).is_ok() {
                    (self.lifted, self.hint) = (None, None);
                }
            }
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.hint = None;
        match choice {
            Choice::Resume => {}
            Choice::Hint => self.hint = self.game.hint().map(|hint| hint.step),
            Choice::Undo => drop(self.game.undo()),
            Choice::Disks => return self.row = Some(Choice::Stack as usize),
            Choice::Stack => self.start(Position::stack(PegCount::Three, self.disks, Peg::A)),
            Choice::Deal => {
                let deal = self.dealer.deal(PegCount::Three, self.disks);
                self.start(deal);
            }
        }
        (self.row, self.lifted) = (None, None);
    }

    fn start(&mut self, position: Result<Position, hanoi_core::Error>) {
        if let Ok(game) = position.and_then(Game::new) {
            self.game = game;
        }
    }
}

impl Widget for &Small {
    fn area(&self) -> Area {
        layout().screen()
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let (layout, mut area) = (layout(), self.area());
        if let Some(selected) = self.row {
            let rows = MENU.map(|choice| match choice {
                Choice::Resume => Row::new("Resume"),
                Choice::Hint => Row::new("Hint"),
                Choice::Undo => Row::new("Undo"),
                Choice::Disks => Row::setting("Disks", &self.disks),
                Choice::Stack => Row::new("New stack"),
                Choice::Deal => Row::new("New deal"),
            });
            return canvas.add(&Menu::new(area, layout, &rows, selected));
        }
        let counts = area.cut_top(layout.caption().height() + 1);
        canvas.add(&Readout::new(counts, layout, &Stat::of_game(&self.game)));

        let position = self.game.position();
        let held = self.lifted.and_then(|peg| {
            let (disk, above) = (position.top(peg)?, Place::Above(peg));
            Some(Motion { disk, from: above, to: above, progress: u8::MAX })
        });
        let board = BoardView::in_layout(area, layout, position).signs(&['◀', '●', '▶']);
        canvas.add(&board.motion(held).lit_for(held.map(|held| held.disk)).hint(self.hint));
        if position.is_solved() {
            let banner = Area::new(0, 20, 84, 16);
            canvas.fill(banner, 3, Ink::TEXT);
            canvas.text(banner, layout.text().centered(Ink::BACKGROUND), &"Solved!");
        }
    }
}

fn layout() -> Layout {
    Layout::with_pixel_type(Size::new(128, 64))
}
