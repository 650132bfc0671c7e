//! The solver's board: put each disk anywhere and see how far from home that is.

use hanoi_core::{Disk, Distance, Peg, Position};
use hanoi_display::{Area, BoardView, Button, Canvas, Toolbar, Value};

use crate::{
    context::Context,
    input::{Input, Key},
    mode::{Mode, NewGame},
    ui::{
        Go, View,
        frame::{self, Frame},
        list,
    },
};

#[derive(Clone, Debug)]
pub struct Editor {
    position: Position,
    distance: Distance,
    /// The disks from the largest down, then Watch, then Play.
    selected: usize,
    dragging: bool,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, distance: position.distance(), selected: 0, dragging: false }
    }

    fn disks(&self) -> usize {
        self.position.disk_count().into()
    }

    fn disk(&self) -> Option<Disk> {
        Disk::new(self.disks().checked_sub(self.selected)? as u8)
    }

    fn put_on(&mut self, peg: Peg) {
        let moved = self.disk().and_then(|disk| self.position.with_disk_on(disk, peg).ok());
        if let Some(position) = moved.filter(|&moved| moved != self.position) {
            (self.position, self.distance) = (position, position.distance());
        }
    }

    fn start_game(&self, watch: bool) -> Go {
        Go::Offer(NewGame { mode: Mode::Custom, position: self.position, watch })
    }

    fn select(&mut self) -> Go {
        let Some(peg) = self.disk().and_then(|disk| self.position.peg_of(disk)) else {
            return self.start_game(self.selected == self.disks());
        };
        self.put_on(self.position.peg_count().right_of(peg));
        Go::Stay
    }

    /// The board and the toolbar's area.
    fn parts(&self, frame: &Frame, context: &Context) -> (BoardView, Area) {
        let (layout, mut body) = (context.layout, frame.body);
        let toolbar = body.cut_bottom(frame::line_height(layout) + 2 * layout.gap() - 2);
        let _ = body.cut_bottom(layout.gap());
        let board = BoardView::new(body, self.position).marked(self.disk());
        (if layout.is_compact() { board.tight() } else { board }, toolbar)
    }
}

impl View for Editor {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let (board, toolbar) = self.parts(&frame, context);
        match input {
            _ if frame.is_back(input) => return Go::Back,
            Input::Press(Key::Select) => return self.select(),
            Input::Press(Key::Watch) => return self.start_game(true),
            Input::Press(Key::Peg(peg))
                if self.disk().is_some() && self.position.peg_count().contains(peg) =>
            {
                self.put_on(peg);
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
                    self.put_on(peg);
                }
            }
            Input::PointerMove(point) | Input::PointerUp(point) if self.dragging => {
                if let Some(peg) = board.peg_at(point) {
                    self.put_on(peg);
                }
                self.dragging = matches!(input, Input::PointerMove(_));
            }
            _ => {
                self.selected =
                    list::wrapped(self.selected, input.step().unwrap_or(0), self.disks() + 2)
            }
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let frame = Frame::new(context.layout);
        frame.paint_header(
            canvas,
            &format_args!("{} to go", Value::from(self.distance)),
            &"Solver",
        );
        let (board, toolbar) = self.parts(&frame, context);
        canvas.add(&board);

        let selected = (self.selected + 1).saturating_sub(self.disks());
        let mut paint_toolbar = |first: &dyn core::fmt::Display| {
            let buttons = [Button::Text(first), Button::Text(&"Watch"), Button::Text(&"Play")];
            canvas.add(&Toolbar::new(toolbar, context.layout, &buttons, Some(selected)));
        };
        match self.disk() {
            Some(disk) => paint_toolbar(&format_args!("Disk {disk}")),
            None => paint_toolbar(&"Disks"),
        }
        let prompt = match selected {
            0 if context.pointer.is_some() => "Click a disk, then a peg for it",
            0 => "Left and Right pick a disk\nSelect moves it on a peg",
            1 => "Select shows the solution",
            _ => "Select lets you solve it",
        };
        frame::paint_prompt(canvas, context.layout, frame.footer, &prompt);
    }
}
