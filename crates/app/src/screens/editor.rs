//! The solver's board: put each disk anywhere and see how far from home that is.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Distance, Move, Peg, PegCount, Position};
use hanoi_display::{Area, BoardView, Button, Canvas, Ink, Layout, Toolbar, Value};
use heapless::Vec;

use crate::{
    context::Context,
    exact,
    input::{Input, Key},
    limits::Game,
    mode::{Mode, NewGame},
    ui::{
        Go, View,
        frame::{self, Frame},
        list,
    },
};

/// As many moves as any screen lists.
const MOST_LISTED: usize = 20;

#[derive(Clone, Debug)]
pub struct Editor {
    position: Position,
    distance: Distance,
    /// The first moves of the solution, and the game that will give the next.
    listed: Vec<Move, MOST_LISTED>,
    lister: Option<Game>,
    /// The disks from the largest down, then Watch, then Play.
    selected: usize,
    dragging: bool,
}

struct Areas {
    board: Area,
    /// Empty where the disks need the room. The title bar then lists a move or two.
    moves: Area,
    toolbar: Area,
}

/// Moves with a space between, and dots if there are more.
struct MoveList<'a> {
    moves: &'a [Move],
    is_whole: bool,
}

impl Display for MoveList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.moves.iter().enumerate() {
            write!(f, "{}{}→{}", if index == 0 { "" } else { "  " }, step.from, step.to)?;
        }
        f.write_str(if self.is_whole { "" } else { "…" })
    }
}

impl Editor {
    pub fn new(position: Position, context: &Context) -> Self {
        let mut lister = Game::new(position).ok();
        lister.iter_mut().for_each(exact::refine);
        let distance = lister.as_ref().map_or_else(|| position.distance(), Game::distance);
        let mut editor =
            Self { position, distance, listed: Vec::new(), lister, selected: 0, dragging: false };
        // On four pegs each move may take a search, so a slow chip lists one at each frame.
        let is_slow = context.front_end.defers_searches && position.peg_count() == PegCount::Four;
        while editor.lister.is_some() && !is_slow {
            editor.list_next_move();
        }
        editor
    }

    fn list_next_move(&mut self) {
        let Some(game) = &mut self.lister else { return };
        exact::refine(game);
        if game.play_best().is_none_or(|step| self.listed.push(step).is_err()) {
            self.lister = None;
        }
    }

    /// As many moves as fit in `lines` lines of `width` pixels.
    fn moves_within(&self, width: i32, lines: i32, layout: Layout) -> MoveList<'_> {
        let face = layout.caption();
        let (each, dots) =
            (face.width_of(&"A→D  A→D") - face.width_of(&"A→D"), face.width_of(&"…"));
        let count = (lines * (width - dots / 2) / each.max(1) - (lines - 1)).max(0) as usize;
        let moves = &self.listed[..count.min(self.listed.len())];
        MoveList { moves, is_whole: moves.len() as u64 == self.distance.upper_bound() }
    }

    fn disks(&self) -> usize {
        self.position.disk_count().into()
    }

    fn disk(&self) -> Option<Disk> {
        Disk::new(self.disks().checked_sub(self.selected)? as u8)
    }

    fn put_on(&mut self, peg: Peg, context: &Context) {
        let moved = self.disk().and_then(|disk| self.position.with_disk_on(disk, peg).ok());
        if let Some(position) = moved.filter(|&moved| moved != self.position) {
            *self = Self {
                selected: self.selected,
                dragging: self.dragging,
                ..Self::new(position, context)
            };
        }
    }

    fn start_game(&self, watch: bool) -> Go {
        Go::Offer(NewGame { watch, ..NewGame::new(Mode::Custom, self.position) })
    }

    fn select(&mut self, context: &Context) -> Go {
        let Some(peg) = self.disk().and_then(|disk| self.position.peg_of(disk)) else {
            return self.start_game(self.selected == self.disks());
        };
        self.put_on(self.position.peg_count().right_of(peg), context);
        Go::Stay
    }

    fn areas(&self, frame: &Frame, layout: Layout) -> Areas {
        let (mut board, gap, line) = (frame.body, layout.gap(), frame::line_height(layout));
        let toolbar =
            board.cut_bottom(if layout.is_compact() { line } else { layout.row_height() + gap });
        let _ = board.cut_bottom(gap);
        // A disk needs three rows, and a large board has its base and headroom too.
        let needed = 3 * self.disks() as i32 + if layout.is_compact() { 1 } else { 20 };
        let lines =
            ((board.height() - needed) / line).clamp(0, if board.height() > 120 { 2 } else { 1 });
        let moves = board.cut_bottom(lines * line);
        Areas { board, moves, toolbar }
    }

    fn board(&self, area: Area, layout: Layout) -> BoardView {
        let board = BoardView::in_layout(area, layout, self.position).marked(self.disk());
        if layout.is_compact() || area.height() < 70 { board.tight() } else { board }
    }
}

impl View for Editor {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let Areas { board, toolbar, .. } = self.areas(&frame, context.layout);
        let board = self.board(board, context.layout);
        match input {
            _ if frame.is_back(input) => return Go::Back,
            Input::Press(Key::Select) => return self.select(context),
            Input::Press(Key::Watch) => return self.start_game(true),
            Input::Press(Key::Peg(peg))
                if self.disk().is_some() && self.position.peg_count().contains(peg) =>
            {
                self.put_on(peg, context);
                self.selected += 1;
            }
            Input::PointerDown(point) => {
                let buttons = [Button::Text(&""); 3];
                match Toolbar::new(toolbar, context.layout, &buttons, None).button_at(point) {
                    Some(0) => {
                        self.selected =
                            list::wrapped(self.selected.min(self.disks() - 1), 1, self.disks())
                    }
                    Some(button) => return self.start_game(button == 1),
                    None => {}
                }
                if let Some(disk) = board.disk_at(point) {
                    (self.selected, self.dragging) = (self.disks() - usize::from(disk.get()), true);
                } else if let Some(peg) = board.peg_at(point) {
                    self.put_on(peg, context);
                }
            }
            Input::PointerMove(point) | Input::PointerUp(point) if self.dragging => {
                if let Some(peg) = board.peg_at(point) {
                    self.put_on(peg, context);
                }
                self.dragging = matches!(input, Input::PointerMove(_));
            }
            Input::PointerGone => self.dragging = false,
            _ => {
                self.selected =
                    list::wrapped(self.selected, input.step().unwrap_or(0), self.disks() + 2)
            }
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let Areas { board, moves, toolbar } = self.areas(&frame, layout);
        canvas.within(frame.header, &|canvas| {
            let few = self.moves_within(frame.header.width() * 2 / 5, 1, layout);
            let note: &dyn Display = if moves.is_empty() { &few } else { &"Solver" };
            frame.paint_header(
                canvas,
                &format_args!("{} to go", Value::from(self.distance).typeset()),
                note,
            );
        });
        canvas.add(&self.board(board, layout));
        canvas.within(moves, &|canvas| {
            let list = self.moves_within(
                moves.width(),
                moves.height() / frame::line_height(layout),
                layout,
            );
            canvas.text(moves, layout.caption().centered(Ink::GOOD), &list);
        });

        let selected = (self.selected + 1).saturating_sub(self.disks());
        let mut paint_toolbar = |first: &dyn Display| {
            let buttons = [Button::Text(first), Button::Text(&"Watch"), Button::Text(&"Play")];
            canvas.add(&Toolbar::new(toolbar, context.layout, &buttons, Some(selected)));
        };
        match self.disk() {
            Some(disk) => paint_toolbar(&format_args!("Disk {disk}")),
            None => paint_toolbar(&"Disks"),
        }
        let prompt = match selected {
            0 if context.shows_buttons() => "Choose a disk, then a peg for it",
            0 => "◀ ▶ pick a disk\n{select} moves it one peg",
            1 => "{select} shows the solution",
            _ => "{select} lets you solve it",
        };
        frame::paint_prompt(canvas, context, frame.footer, prompt);
    }

    fn advance(&mut self, millis: u32, _: &mut Context) {
        if millis > 0 {
            self.list_next_move();
        }
    }

    fn next_change(&self, _: &Context) -> Option<u32> {
        self.lister.as_ref().map(|_| frame::FRAME_MILLIS)
    }

    fn starts_drag(&self, point: Point, context: &Context) -> bool {
        let areas = self.areas(&Frame::new(context.layout), context.layout);
        self.board(areas.board, context.layout).disk_at(point).is_some()
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, _: &Context) -> fmt::Result {
        match self.disk().and_then(|disk| Some((disk, self.position.peg_of(disk)?))) {
            Some((disk, peg)) => write!(f, "Disk {disk} is on {peg}. {} to go.", self.distance),
            None => f.write_str(if self.selected == self.disks() { "Watch" } else { "Play" }),
        }
    }
}
