//! Choosing what to play, with a look at it first.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::{Distance, Peg, PegCount, Position};
use hanoi_display::{Area, Canvas, Icon, Layout, Readout, Stat, Value};

use crate::{
    content::{FEWEST_DISKS, Lesson, MOST_FOUR_PEG_DEAL, Mode, NewGame},
    io::{Input, Key, PointerLook},
    save::Score,
    ui::{
        Context, Go, Labels, View,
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
        Self::new(Mode::Classic, context)
    }

    pub fn random(context: &Context) -> Self {
        Self::new(Mode::Random, context)
    }

    pub fn four_pegs(context: &Context) -> Self {
        Self::new(Mode::FourPegs, context)
    }

    /// It opens on the size of the board that was left.
    pub fn solver(context: &Context) -> Self {
        match context.arrangement {
            Some(kept) => Self::of_size(Mode::Custom, kept.peg_count(), kept.disk_count(), context),
            None => Self::new(Mode::Custom, context),
        }
    }

    pub fn lesson(lesson: Lesson, context: &Context) -> Self {
        Self::new(Mode::Lesson(lesson), context)
    }

    fn new(mode: Mode, context: &Context) -> Self {
        Self::of_size(mode, mode.pegs(), context.saved.disks, context)
    }

    fn of_size(mode: Mode, pegs: PegCount, disks: u8, context: &Context) -> Self {
        let preview = (Position::empty(pegs), Distance::Exact(0));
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
            Mode::FourPegDeal => (FEWEST_DISKS, fit.min(MOST_FOUR_PEG_DEAL)),
            Mode::Lesson(_) => (FEWEST_DISKS, fit.min(MOST_LESSON_DISKS)),
            Mode::Custom => (1, fit),
            _ => (FEWEST_DISKS, fit),
        };
        self.disks = self.disks.min(most).max(fewest);

        let is_this_size =
            |kept: &Position| (kept.peg_count(), kept.disk_count()) == (self.pegs, self.disks);
        let start = match (self.mode, context.arrangement.filter(is_this_size)) {
            (Mode::Custom, Some(kept)) => Ok(kept),
            // A copy of the dealer shows the very deal that the game will get.
            (mode, _) if mode.can_shuffle() => context.dealer.clone().deal(self.pegs, self.disks),
            _ => Position::stack(self.pegs, self.disks, Peg::A),
        };
        if let Ok(start) = start {
            self.preview = (start, start.distance());
        }
    }

    fn follow(&mut self, request: Request<Choice>, context: &Context) -> Go {
        let (start, _) = self.preview;
        match request {
            Request::Nothing => Go::Stay,
            Request::Submit if self.mode == Mode::Custom => Go::Arrange(start),
            Request::Submit => Go::Offer(NewGame::new(self.mode, start)),
            Request::Exit => self.way_out(context),
            Request::Change(choice, step) => {
                self.change(choice, step);
                self.update_preview(context);
                Go::Stay
            }
        }
    }

    fn best(&self, context: &Context) -> Option<Score> {
        context.saved.best(self.mode, self.disks)
    }

    fn paint_figures(
        &self,
        canvas: &mut Canvas<'_>,
        line: Area,
        layout: Layout,
        best: Option<Score>,
    ) {
        let minimum = Stat::new("Minimum", Icon::FLAG, self.preview.1.into());
        let Some(best) = best else { return canvas.add(&Readout::new(line, layout, &[minimum])) };
        let count = Value::Count(best.count(self.mode, self.disks));
        let label = if self.mode.is_stacked() { "Fewest" } else { "Wasted" };
        let fastest = Stat::new("Fastest", Icon::TIME, parts::best_time(best));
        let stats = [minimum, Stat::new(label, Icon::STAR, count), fastest];
        // Three figures with their names do not fit a narrow screen, and the record matters more.
        canvas.add(&Readout::new(line, layout, &stats[usize::from(line.width() < 290)..]));
    }
}

impl View for Setup {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let request =
            self.form.input_before_game(input, &self.fields(), &Frame::new(context.layout));
        self.follow(request, context)
    }

    fn labels(&self, _: &Context) -> Labels {
        Form::labels(&self.fields(), "Start")
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        let request = self.form.choose(place, &self.fields());
        self.follow(request, context)
    }

    fn way_out(&self, _: &Context) -> Go {
        Go::menu_of(self.mode)
    }

    fn refresh(&mut self, context: &Context) {
        self.update_preview(context);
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
        let line = if layout.is_smooth() {
            layout.column(body.cut_bottom(Readout::card_height(layout) + gap)).inset(0, gap / 2)
        } else {
            body.cut_bottom(frame::line_height(layout) + gap).inset(2 * gap - 2, 0)
        };
        canvas.within(line, &|canvas| self.paint_figures(canvas, line, layout, best));
        let _ = body.cut_top(2 * gap - 1);
        let _ = body.cut_bottom(if layout.is_smooth() { body.height() / 12 } else { 0 });
        canvas.add(&parts::picture(body, layout, self.preview.0).tight());
        frame.paint_footer(canvas, context, self.form.prompt(&fields), "Start");
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let frame = Frame::new(context.layout);
        frame.look(point, frame.is_on_button(point) || self.arrow_at(point, context).is_some())
    }

    fn arrow_at(&self, point: Point, context: &Context) -> Option<Key> {
        let (layout, fields) = (context.layout, self.fields());
        let area = form::cut_area(&mut Frame::new(layout).body, layout, fields.len());
        self.form.arrow_at(point, &fields, area, layout)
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
