//! The solver's board: put each disk anywhere and see how far from home that is.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Distance, Move, Peg, PegCount, Position};
use hanoi_display::{Area, BoardView, Button, Canvas, Ink, Layout, Toolbar, Value};
use heapless::Vec;

use crate::{
    content::{Game, Mode, NewGame},
    io::{Input, Key, PointerLook},
    ui::{
        Context, Go, Labels, View,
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
    /// The disks from the largest down, and then the actions.
    selected: usize,
    dragging: bool,
    /// The disk that the last input placed, to be read aloud.
    placed: Option<Disk>,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Watch,
    Play,
    CopyLink,
}

/// The buttons after the one that picks a disk.
fn actions(context: &Context) -> &'static [(&'static str, Action)] {
    const ALL: [(&str, Action); 3] =
        [("Watch", Action::Watch), ("Play", Action::Play), ("Copy link", Action::CopyLink)];
    let has_room = context.layout.screen().width() >= 240;
    if context.front_end.offers_sharing && has_room { &ALL } else { &ALL[..2] }
}

struct Areas {
    board: Area,
    /// Empty where the disks need the room. The title bar then lists a move or two.
    moves: Area,
    toolbar: Area,
    prompt: Area,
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
        let lister = Game::new(position).ok();
        let distance = lister.as_ref().map_or_else(|| position.distance(), Game::distance);
        let listed = Vec::new();
        let mut editor =
            Self { position, distance, listed, lister, selected: 0, dragging: false, placed: None };
        // On four pegs each move takes a search, so they are listed one at each frame.
        let is_gradual = position.peg_count() == PegCount::Four && !context.front_end.is_slow_panel;
        while editor.lister.is_some() && !is_gradual {
            editor.list_next_move();
        }
        editor
    }

    fn list_next_move(&mut self) {
        let Some(game) = &mut self.lister else { return };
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

    /// The selected button: 0 while a disk is selected.
    fn button(&self) -> usize {
        (self.selected + 1).saturating_sub(self.disks())
    }

    fn put_on(&mut self, peg: Peg, context: &Context) -> Go {
        self.placed = self.disk();
        let moved = self.disk().and_then(|disk| self.position.with_disk_on(disk, peg).ok());
        let Some(position) = moved.filter(|&moved| moved != self.position) else { return Go::Stay };
        let Self { selected, dragging, placed, .. } = *self;
        *self = Self { selected, dragging, placed, ..Self::new(position, context) };
        Go::Arrange(position)
    }

    const fn act(&self, action: Action) -> Go {
        let new_game = NewGame::new(Mode::Custom, self.position);
        match action {
            Action::Watch => Go::Offer(NewGame { watch: true, ..new_game }),
            Action::Play => Go::Offer(new_game),
            Action::CopyLink => Go::CopyLink,
        }
    }

    fn select(&mut self, context: &Context) -> Go {
        match self.disk().and_then(|disk| self.position.peg_of(disk)) {
            Some(peg) => self.put_on(self.position.peg_count().right_of(peg), context),
            None => self.choose(self.button(), context),
        }
    }

    fn click(&mut self, point: Point, board: &BoardView, toolbar: Area, context: &Context) -> Go {
        let count = 1 + actions(context).len();
        if let Some(place) = frame::button_at(toolbar, context.layout, count, point) {
            return self.choose(place, context);
        }
        if let Some(disk) = board.disk_at(point) {
            (self.selected, self.dragging) = (self.disks() - usize::from(disk.get()), true);
            return Go::Stay;
        }
        board.peg_at(point).map_or(Go::Stay, |peg| self.put_on(peg, context))
    }

    fn areas(&self, frame: &Frame, layout: Layout) -> Areas {
        let (mut board, gap, line) = (frame.body, layout.gap(), frame::line_height(layout));
        let height = if layout.is_compact() { line } else { layout.row_height() + gap };
        // A smooth screen has its buttons where every other has them, and the prompt above those.
        let (toolbar, prompt) = if layout.is_smooth() {
            (frame.footer, board.cut_bottom(line))
        } else {
            (board.cut_bottom(height), frame.footer)
        };
        let _ = board.cut_bottom(gap);
        // A disk needs three rows, and a large board has its base and headroom too.
        let needed = 3 * self.disks() as i32 + if layout.is_compact() { 1 } else { 20 };
        let lines = ((board.height() - needed) / line)
            .clamp(0, if board.height() > 8 * line.max(15) { 2 } else { 1 });
        let moves = board.cut_bottom(lines * line);
        Areas { board, moves, toolbar, prompt }
    }

    fn board(&self, area: Area, layout: Layout) -> BoardView {
        let board = BoardView::in_layout(area, layout, self.position).marked(self.disk());
        if layout.is_compact() || area.height() < 70 { board.tight() } else { board }
    }
}

impl View for Editor {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let frame = Frame::new(context.layout);
        let Areas { board, toolbar, .. } = self.areas(&frame, context.layout);
        let board = self.board(board, context.layout);
        if input.is_press() {
            self.placed = None;
        }
        match input {
            _ if frame.is_back(input) => Go::Back,
            Input::Press(Key::Select) => self.select(context),
            Input::Press(Key::Watch) => self.act(Action::Watch),
            Input::Press(Key::Peg(peg))
                if self.disk().is_some() && self.position.peg_count().contains(peg) =>
            {
                let go = self.put_on(peg, context);
                self.selected += 1;
                go
            }
            Input::PointerDown(point) => self.click(point, &board, toolbar, context),
            Input::PointerMove(point) | Input::PointerUp(point) if self.dragging => {
                self.dragging = matches!(input, Input::PointerMove(_));
                let home = self.disk().and_then(|disk| self.position.peg_of(disk));
                let peg = board.peg_at(point).filter(|&peg| Some(peg) != home);
                peg.map_or(Go::Stay, |peg| self.put_on(peg, context))
            }
            _ => {
                let count = self.disks() + actions(context).len();
                self.selected = list::wrapped(self.selected, input.step().unwrap_or(0), count);
                self.dragging &= input != Input::PointerGone;
                Go::Stay
            }
        }
    }

    fn labels(&self, context: &Context) -> Labels {
        ["Disks"].into_iter().chain(actions(context).iter().map(|&(label, _)| label)).collect()
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        if let Some(&(_, action)) = place.checked_sub(1).and_then(|at| actions(context).get(at)) {
            return self.act(action);
        }
        self.selected = list::wrapped(self.selected.min(self.disks() - 1), 1, self.disks());
        Go::Stay
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.labels(context).get(self.button()).copied()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let Areas { board, moves, toolbar, prompt: line } = self.areas(&frame, layout);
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

        let selected = self.button();
        let mut paint_toolbar = |first: &dyn Display| {
            let others = actions(context).iter().map(|(label, _)| Button::Text(label));
            let buttons: Vec<_, 4> = [Button::Text(first)].into_iter().chain(others).collect();
            canvas.add(
                &Toolbar::new(toolbar, context.layout, &buttons, Some(selected))
                    .pointer(context.hover),
            );
        };
        match self.disk() {
            Some(disk) => paint_toolbar(&format_args!("Disk {disk}")),
            None => paint_toolbar(&"Disks"),
        }
        let prompt = match selected {
            0 if context.shows_buttons() => "Choose a disk, then a peg for it",
            0 => "◀ ▶ pick a disk\n{select} moves it one peg",
            1 => "{select} shows the solution",
            2 => "{select} lets you solve it",
            _ => "{select} copies a link to it",
        };
        frame::paint_prompt(canvas, context, line, prompt);
    }

    fn advance(&mut self, millis: u32, _: &Context) {
        if millis > 0 {
            self.list_next_move();
        }
    }

    fn next_change(&self, _: &Context) -> Option<u32> {
        self.lister.as_ref().map(|_| frame::FRAME_MILLIS)
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let Areas { board, toolbar, .. } = self.areas(&frame, layout);
        let button = frame::button_at(toolbar, layout, 1 + actions(context).len(), point);
        match self.board(board, layout).disk_at(point) {
            _ if self.dragging => PointerLook::Carry,
            Some(_) => PointerLook::Lift,
            None => frame.look(point, button.is_some() || board.contains(point)),
        }
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let with_peg = |disk: Option<Disk>| disk.zip(disk.and_then(|it| self.position.peg_of(it)));
        match (with_peg(self.placed), with_peg(self.disk())) {
            (Some((disk, peg)), _) => {
                write!(f, "Put disk {disk} on {peg}. {} to go.", self.distance)
            }
            (_, Some((disk, peg))) => {
                write!(f, "Disk {disk} is on {peg}. {} to go.", self.distance)
            }
            _ => f.write_str(self.selected_label(context).unwrap_or_default()),
        }
    }
}
