//! Choosing what to play, with a look at it first.

use core::fmt;

use hanoi_core::{Distance, Peg, PegCount, Position};
use hanoi_display::{Area, Canvas, Icon, Ink, Layout, Readout, Stat, Value};

use crate::{
    context::Context,
    exact,
    input::Input,
    limits::FEWEST_DISKS,
    mode::{Lesson, Mode, NewGame},
    save::Score,
    ui::{
        Go, View,
        form::{self, Field, Fields, Form, Request},
        frame::{self, Frame},
        parts::{self, Stars},
        phrase::Spoken,
        play_areas,
    },
};

const MOST_LESSON_DISKS: u8 = 6;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Disks,
    Pegs,
    StackOrDeal,
}

#[derive(Clone, Debug)]
pub struct Setup {
    form: Form,
    mode: Mode,
    pegs: PegCount,
    disks: u8,
    /// The start that the form describes, and its distance.
    preview: (Position, Distance),
}

impl Setup {
    pub fn classic(context: &Context) -> Self {
        Self::new(Mode::Classic, PegCount::Three, context)
    }

    pub fn random(context: &Context) -> Self {
        Self::new(Mode::Random, PegCount::Three, context)
    }

    pub fn four_pegs(context: &Context) -> Self {
        Self::new(Mode::FourPegs, PegCount::Four, context)
    }

    pub fn solver(context: &Context) -> Self {
        Self::new(Mode::Custom, PegCount::Three, context)
    }

    pub fn lesson(lesson: Lesson, context: &Context) -> Self {
        Self::new(Mode::Lesson(lesson), PegCount::Three, context)
    }

    fn new(mode: Mode, pegs: PegCount, context: &Context) -> Self {
        let (disks, preview) =
            (context.store.saved().disks, (Position::empty(pegs), Distance::Exact(0)));
        let mut setup = Self { form: Form::default(), mode, pegs, disks, preview };
        setup.update_preview(context);
        setup
    }

    fn fields(&self) -> Fields<Choice> {
        let disks = Field::number(Choice::Disks, "Disks", self.disks);
        let stack_or_deal = |word| Field::word(Choice::StackOrDeal, "From", word);
        let pegs = Field::number(Choice::Pegs, "Pegs", self.pegs.get() as u16);
        match self.mode {
            Mode::FourPegs => Fields::from_array([stack_or_deal("a stack"), disks]),
            Mode::FourPegDeal => Fields::from_array([stack_or_deal("a deal"), disks]),
            Mode::Custom => Fields::from_array([pegs, disks]),
            _ => Fields::from_array([disks]),
        }
    }

    fn change(&mut self, choice: Choice, step: i8) {
        match choice {
            Choice::Disks => self.disks = self.disks.saturating_add_signed(step),
            Choice::Pegs => self.pegs = if step < 0 { PegCount::Three } else { PegCount::Four },
            Choice::StackOrDeal => {
                self.mode = if step < 0 { Mode::FourPegs } else { Mode::FourPegDeal }
            }
        }
    }

    /// Keeps the size within what the mode and the screen allow, and finds the start.
    fn update_preview(&mut self, context: &Context) {
        let fit = play_areas::capacity(context.layout, self.pegs, self.mode.is_lesson());
        let (fewest, most) = match self.mode {
            Mode::FourPegDeal => (FEWEST_DISKS, fit.min(exact::MOST_FOUR_PEG_DEAL)),
            Mode::Lesson(_) => (FEWEST_DISKS, fit.min(MOST_LESSON_DISKS)),
            Mode::Custom => (1, fit),
            _ => (FEWEST_DISKS, fit),
        };
        self.disks = self.disks.min(most).max(fewest);

        let start = match self.mode {
            // A copy of the dealer shows the very deal that the game will get.
            mode if mode.can_shuffle() => {
                exact::deal(&mut context.dealer.clone(), self.pegs, self.disks)
            }
            _ => Position::stack(self.pegs, self.disks, Peg::A),
        };
        if let Ok(start) = start {
            self.preview = (start, exact::distance(start));
        }
    }

    fn submit(&self, context: &mut Context) -> Go {
        if !self.mode.is_lesson() {
            context.store.edit().disks = self.disks.max(FEWEST_DISKS);
        }
        let (start, _) = self.preview;
        match self.mode {
            Mode::Custom => Go::Edit(start),
            mode => Go::Offer(NewGame::new(mode, start)),
        }
    }

    fn best(&self, context: &Context) -> Option<Score> {
        context.store.saved().records.best(self.mode, self.disks)
    }

    fn paint_figures(
        &self,
        canvas: &mut Canvas<'_>,
        line: Area,
        layout: Layout,
        best: Option<Score>,
    ) {
        let minimum = Stat::new("Minimum", Icon::FLAG, self.preview.1.into()).ink(Ink::ACCENT);
        let Some(best) = best else { return canvas.add(&Readout::new(line, layout, &[minimum])) };
        let label = if self.mode.is_stacked() { "Best" } else { "Wasted" };
        let count = Stat::new(label, Icon::STAR, Value::Count(best.count(self.mode, self.disks)));
        let stats = [minimum, count, Stat::new("Time", Icon::TIME, Value::Time(best.millis))];
        // Three long figures do not fit the narrowest screen, and the record matters more.
        canvas.add(&Readout::new(line, layout, &stats[usize::from(layout.is_compact())..]));
    }
}

impl View for Setup {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        match self.form.input_before_game(input, &self.fields(), context.layout) {
            Request::Nothing => Go::Stay,
            Request::Submit => self.submit(context),
            Request::Exit => Go::menu_of(self.mode),
            Request::Change(choice, step) => {
                self.change(choice, step);
                self.update_preview(context);
                Go::Stay
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, gap, fields) = (context.layout, context.layout.gap(), self.fields());
        let (frame, best) = (Frame::new(layout), self.best(context));
        frame.paint_header(canvas, &self.mode.title(), &"");
        if self.mode.has_sizes() {
            let stars = best.map_or(0, |best| best.stars(self.pegs, self.disks));
            frame.paint_stars(canvas, Stars(stars));
        }
        let mut body = frame.body;
        self.form.paint(canvas, &fields, form::cut_area(&mut body, layout, fields.len()), layout);
        let line = body.cut_bottom(frame::line_height(layout) + gap).inset(2 * gap - 2, 0);
        canvas.within(line, &|canvas| self.paint_figures(canvas, line, layout, best));
        let _ = body.cut_top(2 * gap - 1);
        canvas.add(&parts::picture(body, layout, self.preview.0).tight());
        frame.paint_footer(canvas, context, self.form.prompt(&fields), "Start");
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        self.form.selected_label(&self.fields())
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let fields = self.fields();
        write!(f, "{}. ", self.mode.title())?;
        self.form.narrate(f, &fields)?;
        let prompt = Spoken::new(self.form.prompt(&fields), context);
        write!(f, "The minimum is {} moves. {prompt}", self.preview.1)
    }
}
