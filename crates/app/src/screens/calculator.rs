//! Fewest moves, and the time they take.

use core::fmt::{self, Display};

use embedded_graphics::prelude::Point;
use hanoi_core::{Disk, Pace, PegCount, PlayTime, Position, fewest_moves};
use hanoi_display::{Area, Canvas, Ink, Layout, Thousands, Typeface};

use crate::{
    io::{Input, Key, PointerLook},
    ui::{
        Context, Go, Labels, View,
        form::{self, Field, Fields, Form, Request},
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
/// After this many halvings a bar is too low to see.
const BARS: usize = 8;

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
    /// The fewest moves for each size up to `disks`, largest first, and the time for the largest.
    counts: [u64; BARS],
    time: Option<PlayTime>,
}

impl Calculator {
    pub fn new(context: &Context) -> Self {
        let disks = context.saved.disks;
        let (form, pegs, pace) = (Form::default(), PegCount::Three, USUAL_PACE);
        let mut calculator = Self { form, disks, pegs, pace, counts: [0; BARS], time: None };
        calculator.calculate();
        calculator
    }

    fn calculate(&mut self) {
        let (_, moves, seconds) = PACES[self.pace];
        let count =
            |fewer| fewest_moves(self.pegs, self.disks.saturating_sub(fewer as u8)).unwrap_or(0);
        self.counts = core::array::from_fn(count);
        self.time = Pace::new(moves, seconds).map(|pace| pace.time_for(self.counts[0]));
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
        self.calculate();
    }

    fn paint_answer(&self, canvas: &mut Canvas<'_>, mut area: Area, layout: Layout) {
        let (count, caption, line) = (self.counts[0], layout.caption(), frame::line_height(layout));
        if let Some(time) = &self.time {
            let height = caption.height_of(time, area.width()) + layout.gap();
            canvas.text(area.cut_bottom(height), caption.centered(Ink::TEXT), time);
        }
        if area.height() >= 2 * line {
            let unit = if count == 1 { "move at best" } else { "moves at best" };
            canvas.text(area.cut_bottom(line), caption.centered(Ink::MUTED), &unit);
        }
        // The largest type that fits, and on the narrowest screen no separators.
        let grouped = Thousands(count);
        let fits = |face: &_| fits_on_a_line(*face, &grouped, area);
        match [layout.banner(), layout.title(), layout.text(), caption].into_iter().find(fits) {
            Some(face) => canvas.text(area, face.centered(Ink::ACCENT), &grouped),
            None => canvas.text(area, caption.centered(Ink::ACCENT), &count),
        }
    }

    /// A bar for each of the last few sizes, each about twice the one before on three pegs.
    fn paint_bars(&self, canvas: &mut Canvas<'_>, area: Area, layout: Layout) {
        let (gap, count) = (layout.gap(), usize::from(self.disks).min(BARS));
        let width = layout.column(area).width().min(12 * layout.row_height()) / BARS as i32;
        let mut bars = area.centered(count as i32 * width, area.height());
        let _ = bars.cut_top(gap);
        let labels = bars.cut_bottom(frame::line_height(layout));
        // Dropping low bits keeps the product within 32.
        let spare = 48_u32.saturating_sub(self.counts[0].leading_zeros());
        let scaled = |moves: u64| (moves >> spare) as i32;
        for (fewer, &moves) in self.counts.iter().take(count).enumerate() {
            let Some(disk) = Disk::new(self.disks - fewer as u8) else { continue };
            let (place, ink) =
                (count - 1 - fewer, if fewer == 0 { Ink::ACCENT } else { Ink::MUTED });
            let height = (bars.height() * scaled(moves) / scaled(self.counts[0]).max(1)).max(1);
            let bar = bars.column(place, count).inset(gap / 2 + 1, 0).cut_bottom(height);
            canvas.fill(bar, layout.radius() / 2, Ink::disk(disk));
            canvas.text(labels.column(place, count), layout.caption().centered(ink), &disk);
        }
    }
}

fn fits_on_a_line(face: Typeface, text: &dyn Display, area: Area) -> bool {
    face.height() <= area.height() && face.width_of(text) <= area.width()
}

/// The areas of the answer and of the form under it.
fn areas(frame: &Frame, layout: Layout) -> (Area, Area) {
    let mut answer = frame.body;
    let form = match layout.screen().height() {
        ..48 => answer.cut_bottom(layout.row_height()),
        48..120 => answer.cut_bottom(2 * layout.row_height()),
        _ if layout.is_compact() => answer.cut_bottom(3 * layout.row_height()),
        _ => form::cut_area(&mut answer, layout, 3),
    };
    (answer, form)
}

impl View for Calculator {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let frame = Frame::new(context.layout);
        let (_, form) = areas(&frame, context.layout);
        if let Input::PointerDown(point) = input
            && (frame.is_back(input) || frame.is_on_button(point))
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

    fn labels(&self, _: &Context) -> Labels {
        Form::labels(&self.fields(), "Close")
    }

    fn choose(&mut self, place: usize, _: &Context) -> Go {
        match self.form.choose(place, &self.fields()) {
            Request::Submit => Go::Back,
            _ => Go::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame) = (context.layout, Frame::new(context.layout));
        let (answer, form) = areas(&frame, layout);
        self.form.paint(canvas, &self.fields(), form, layout);
        frame.paint_header(canvas, &"Calculator", &"");
        let mut bars = answer;
        let words =
            bars.cut_top(layout.banner().height() + 2 * frame::line_height(layout) + layout.gap());
        if bars.height() < 30 {
            canvas.within(answer, &|canvas| self.paint_answer(canvas, answer, layout));
        } else {
            canvas.within(words, &|canvas| self.paint_answer(canvas, words, layout));
            canvas.within(bars, &|canvas| self.paint_bars(canvas, bars, layout));
        }
        let prompt = "◀ ▶ change it\n{select} for the next row";
        frame.paint_footer(canvas, context, prompt, "Close");
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let frame = Frame::new(context.layout);
        frame.look(point, frame.is_on_button(point) || self.arrow_at(point, context).is_some())
    }

    fn arrow_at(&self, point: Point, context: &Context) -> Option<Key> {
        let (_, form) = areas(&Frame::new(context.layout), context.layout);
        self.form.arrow_at(point, &self.fields(), form, context.layout)
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        self.form.selected_label(&self.fields())
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, _: &Context) -> fmt::Result {
        self.form.narrate(f, &self.fields())?;
        write!(f, "Moves at best: {}", Thousands(self.counts[0]))?;
        self.time.map_or(Ok(()), |time| write!(f, ", in {time}."))
    }
}
