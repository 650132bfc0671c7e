//! Fewest moves, and the time they take.

use hanoi_core::{Pace, PegCount, Position, fewest_moves};
use hanoi_display::{Area, Canvas, Font, Ink, Layout};

use crate::{
    context::Context,
    input::Input,
    ui::{
        Go, View,
        form::{Field, Fields, Form, Request},
        frame::{self, Frame},
    },
};

/// Each pace's name, moves and seconds.
const PACES: [(&str, u64, u32); 9] = [
    ("1/day", 1, 86_400),
    ("1/hour", 1, 3600),
    ("1/min", 1, 60),
    ("1/sec", 1, 1),
    ("2/sec", 2, 1),
    ("3/sec", 3, 1),
    ("5/sec", 5, 1),
    ("10/sec", 10, 1),
    ("1000/sec", 1000, 1),
];
/// A practised player makes two moves a second.
const USUAL_PACE: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Disks,
    Pegs,
    Pace,
}

#[derive(Clone, Debug)]
pub struct Calculator {
    form: Form,
    disks: u8,
    pegs: PegCount,
    /// An index into [`PACES`].
    pace: usize,
}

impl Calculator {
    pub fn new(context: &Context) -> Self {
        let disks = context.store.saved().disks;
        Self { form: Form::default(), disks, pegs: PegCount::Three, pace: USUAL_PACE }
    }

    fn fields(&self) -> Fields<Choice> {
        let (pace, ..) = PACES[self.pace];
        Fields::from_array([
            Field::number(Choice::Disks, "Disks", self.disks),
            Field::number(Choice::Pegs, "Pegs", self.pegs.get() as u16),
            Field::word(Choice::Pace, "Pace", pace),
        ])
    }

    fn change(&mut self, choice: Choice, step: i8) {
        match choice {
            Choice::Disks => {
                self.disks = self.disks.saturating_add_signed(step).clamp(1, Position::MAX_DISKS);
            }
            Choice::Pegs => self.pegs = if step < 0 { PegCount::Three } else { PegCount::Four },
            Choice::Pace => {
                self.pace = self.pace.saturating_add_signed(step.into()).min(PACES.len() - 1);
            }
        }
    }

    fn paint_answer(&self, canvas: &mut Canvas<'_>, mut area: Area, layout: Layout) {
        let (_, moves, seconds) = PACES[self.pace];
        let Ok(count) = fewest_moves(self.pegs, self.disks) else { return };
        let Some(pace) = Pace::new(moves, seconds) else { return };

        if !layout.is_compact() {
            area = area.inset(0, layout.gap() / 2);
            canvas.fill(area, layout.gap(), Ink::PANEL);
            area = area.inset(0, (area.height() - 7 * layout.body().height()).max(0) / 2);
        }
        let time = area.cut_bottom(2 * layout.body().height());
        let unit = area.cut_bottom(frame::line_height(layout));
        let largest = if area.height() >= Font::Huge.height() { Font::Huge } else { layout.body() };
        canvas.text(
            area,
            largest.shrunk_to_fit(&count, area.width()).centered(Ink::ACCENT),
            &count,
        );
        let unit_text = if count == 1 { "move at best" } else { "moves at best" };
        canvas.text(unit, layout.small().centered(Ink::MUTED), &unit_text);
        canvas.text(time, layout.body().centered(Ink::TEXT), &pace.time_for(count));
    }
}

/// The areas of the answer and of the form under it.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let mut answer = frame.body;
    let form = answer.cut_bottom(if layout.is_compact() { 2 } else { 3 } * layout.row_height());
    (answer, form)
}

impl View for Calculator {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let (_, form) = areas(&frame, context.layout);
        if let Input::PointerDown(point) = input
            && (frame.header.contains(point) || frame.footer.contains(point))
        {
            return Go::Back;
        }
        match self.form.input(input, &self.fields(), form, context.layout) {
            Request::Nothing => {}
            Request::Change(choice, step) => self.change(choice, step),
            Request::Submit => self.form.selected = 0,
            Request::Exit => return Go::Back,
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let (answer, form) = areas(&frame, layout);
        self.form.paint(canvas, &self.fields(), form, layout);
        frame.paint_header(canvas, &"Calculator", &"");
        canvas.within(answer, &|canvas| self.paint_answer(canvas, answer, layout));
        let prompt = "Left and Right change it\nSelect goes to the next row";
        frame.paint_footer(canvas, context, prompt, "Close");
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        self.form.selected_label(&self.fields())
    }
}
