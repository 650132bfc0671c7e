//! Choosing what to play, with a look at it first.

use hanoi_core::{Date, Distance, Peg, PegCount, Position};
use hanoi_display::{Area, BoardView, Canvas, Icon, Layout, Readout, Stat, Value};

use crate::{
    context::Context,
    input::Input,
    limits::FEWEST_DISKS,
    mode::{Lesson, Mode, NewGame},
    ui::{
        Go, View,
        form::{Field, Fields, Form, Request},
        frame::{self, Frame},
        parts, play_areas,
    },
};

/// Where a board that has never been told the date starts asking.
const FIRST_DATE: Date = match Date::new(2027, 1, 1) {
    Ok(date) => date,
    Err(_) => unreachable!(),
};
const MOST_LESSON_DISKS: u8 = 6;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Disks,
    Pegs,
    StackOrDeal,
    Year,
    Month,
    Day,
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

    pub fn daily(context: &Context) -> Self {
        let date = context.today.or(context.store.saved().date).unwrap_or(FIRST_DATE);
        Self::new(Mode::Daily(date), PegCount::Three, context)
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

    fn fields(&self, context: &Context) -> Fields<Choice> {
        let disks = Field::number(Choice::Disks, "Disks", self.disks);
        let stack_or_deal = |word| Field::word(Choice::StackOrDeal, "Start", word);
        match self.mode {
            Mode::Classic | Mode::Random | Mode::Lesson(_) => Fields::from_array([disks]),
            Mode::FourPegs => Fields::from_array([stack_or_deal("stack"), disks]),
            Mode::FourPegDeal => Fields::from_array([stack_or_deal("deal"), disks]),
            Mode::Custom => Fields::from_array([
                Field::number(Choice::Pegs, "Pegs", self.pegs.get() as u16),
                disks,
            ]),
            Mode::Daily(_) if context.today.is_some() => Fields::new(),
            Mode::Daily(date) => Fields::from_array([
                Field::number(Choice::Year, "Year", date.year()),
                Field::number(Choice::Month, "Month", date.month()),
                Field::number(Choice::Day, "Day", date.day()),
            ]),
        }
    }

    fn change(&mut self, choice: Choice, step: i8) {
        match (choice, self.mode) {
            (Choice::Disks, _) => self.disks = self.disks.saturating_add_signed(step),
            (Choice::Pegs, _) => {
                self.pegs = if step < 0 { PegCount::Three } else { PegCount::Four }
            }
            (Choice::StackOrDeal, _) => {
                self.mode = if step < 0 { Mode::FourPegs } else { Mode::FourPegDeal };
            }
            (_, Mode::Daily(date)) => {
                self.mode = Mode::Daily(stepped_date(date, choice, step).unwrap_or(date));
            }
            _ => {}
        }
    }

    /// Keeps the size within what the mode and the screen allow, and finds the start.
    fn update_preview(&mut self, context: &Context) {
        let fit = play_areas::capacity(context.layout, self.pegs, self.mode.is_lesson());
        let (fewest, most) = match self.mode {
            Mode::FourPegDeal => (FEWEST_DISKS, fit.min(Position::MAX_FOUR_PEG_DEAL)),
            Mode::Lesson(_) => (FEWEST_DISKS, fit.min(MOST_LESSON_DISKS)),
            Mode::Custom => (1, fit),
            _ => (FEWEST_DISKS, fit),
        };
        self.disks = self.disks.min(most).max(fewest);

        let start = match self.mode {
            Mode::Daily(date) => Ok(Position::daily(date)),
            // A copy of the dealer shows the very deal that the game will get.
            mode if mode.can_shuffle() => context.dealer.clone().deal(self.pegs, self.disks),
            _ => Position::stack(self.pegs, self.disks, Peg::A),
        };
        if let Ok(start) = start {
            self.preview = (start, start.distance());
        }
    }

    fn submit(&self, context: &mut Context) -> Go {
        match self.mode {
            Mode::Daily(date) if context.today.is_none() => context.store.edit().date = Some(date),
            Mode::Daily(_) | Mode::Lesson(_) => {}
            _ => context.store.edit().disks = self.disks.max(FEWEST_DISKS),
        }
        let (start, _) = self.preview;
        match self.mode {
            Mode::Custom => Go::Edit(start),
            mode => Go::Offer(NewGame::new(mode, start)),
        }
    }
}

/// `date` with one part changed, and the day kept within its month; `None` past the part's range.
fn stepped_date(date: Date, part: Choice, step: i8) -> Option<Date> {
    let (mut year, mut month, mut day) = (date.year(), date.month(), date.day());
    match part {
        Choice::Year => year = year.saturating_add_signed(step.into()),
        Choice::Month => month = month.saturating_add_signed(step),
        _ => day = day.saturating_add_signed(step),
    }
    let last_day = Date::new(year, month, 1).ok()?.days_in_month();
    Date::new(year, month, day.min(last_day)).ok()
}

/// The areas of the preview and of the form under it. A compact screen shows one row at a time.
fn areas(frame: &Frame, layout: Layout, rows: usize) -> (Area, Area) {
    let rows = if layout.is_compact() { rows.min(1) } else { rows };
    let mut preview = frame.body;
    let form = preview.cut_bottom(rows as i32 * layout.row_height());
    (preview, form)
}

impl View for Setup {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let (frame, fields) = (Frame::new(context.layout), self.fields(context));
        let (preview, form) = areas(&frame, context.layout, fields.len());
        let start_button = if frame.footer.is_empty() { preview } else { frame.footer };
        let request = match input {
            Input::PointerDown(_) if frame.is_back(input) => Request::Exit,
            Input::PointerDown(point) if start_button.contains(point) => Request::Submit,
            _ => self.form.input(input, &fields, form, context.layout),
        };
        match request {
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
        let (layout, fields) = (context.layout, self.fields(context));
        let frame = Frame::new(layout);
        let (mut above, form) = areas(&frame, layout, fields.len());
        self.form.paint(canvas, &fields, form, layout);
        let (mode, position, minimum) = (self.mode, self.preview.0, self.preview.1.into());
        match mode {
            Mode::Daily(date) => frame.paint_header(canvas, &mode.title(), &date),
            _ => frame.paint_header(canvas, &mode.title(), &""),
        }
        let line = above
            .cut_bottom(frame::line_height(layout) + layout.gap())
            .inset(2 * layout.gap() - 2, 0);
        let _ = above.cut_top(2 * layout.gap() - 1);
        canvas.add(&BoardView::new(above, position).tight());
        let minimum = Stat::new("Minimum", Icon::FLAG, minimum);
        match context.store.saved().records.best(mode, position.disk_count()) {
            None => canvas.add(&Readout::new(line, layout, &[minimum])),
            Some(best) => {
                let label = if mode.is_stacked() { "Best" } else { "Wasted" };
                let count = Stat::new(
                    label,
                    Icon::STAR,
                    parts::record_count(mode, position.disk_count(), best),
                );
                let time = Stat::new("Time", Icon::TIME, Value::Time(best.millis));
                // Three long figures do not fit the narrowest screen, and the record matters more.
                let stats = [minimum, count, time];
                canvas.add(&Readout::new(line, layout, &stats[usize::from(layout.is_compact())..]));
            }
        }
        let prompt = match fields.len().saturating_sub(self.form.selected) {
            0 => "Select starts",
            1 => "Left and Right change it\nSelect starts",
            _ => "Left and Right change it\nSelect goes to the next row",
        };
        frame.paint_footer(canvas, context, prompt, "Start");
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.form.selected_label(&self.fields(context))
    }
}
