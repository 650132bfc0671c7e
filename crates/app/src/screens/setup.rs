//! Choosing what to play, with a look at it first.

use hanoi_core::{Date, Peg, PegCount, Position};
use hanoi_display::{Area, BoardView, Canvas, Icon, Layout, Readout, Stat, Value};

use super::{
    Go, Launch, View, calculator,
    chrome::{self, Frame},
    form::{Edit, Field, Form},
    records, table,
};
use crate::{
    FEWEST_DISKS, Input,
    context::Context,
    mode::{Lesson, Mode},
};

/// Where a board that has never been told the date starts asking.
const FIRST_DATE: (u16, u8, u8) = (2027, 1, 1);
const MOST_LESSON_DISKS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Classic,
    Random,
    Daily,
    FourPegs,
    Solver,
    Calculator,
    Lesson(Lesson),
}

#[derive(Clone, Debug)]
pub struct Setup {
    purpose: Purpose,
    form: Form,
    /// The game that the form describes, and its distance.
    preview: Option<(Launch, Value)>,
}

impl Setup {
    pub fn new(purpose: Purpose, context: &Context) -> Self {
        let mut form = Form::new(match purpose {
            Purpose::Classic | Purpose::Random | Purpose::Lesson(_) => &[Field::Disks],
            Purpose::Daily if context.today.is_some() => &[],
            Purpose::Daily => &[Field::Year, Field::Month, Field::Day],
            Purpose::FourPegs => &[Field::Dealt, Field::Disks],
            Purpose::Solver => &[Field::Pegs, Field::Disks],
            Purpose::Calculator => &[Field::Disks, Field::Pegs, Field::Pace],
        });
        let date = context.today.or(context.saved.date.date());
        let (year, month, day) =
            date.map_or(FIRST_DATE, |date| (date.year(), date.month(), date.day()));
        form.set(Field::Year, year);
        form.set(Field::Month, month.into());
        form.set(Field::Day, day.into());
        form.set(Field::Disks, context.saved.disks.into());
        form.set(Field::Pegs, if purpose == Purpose::FourPegs { 4 } else { 3 });
        form.set(Field::Pace, calculator::USUAL_PACE);
        let mut setup = Self { purpose, form, preview: None };
        setup.settle(context);
        setup
    }

    fn pegs(&self) -> PegCount {
        PegCount::new(self.form.get(Field::Pegs).into()).unwrap_or_default()
    }

    fn disks(&self) -> u8 {
        self.form.get(Field::Disks) as u8
    }

    fn date_on(&self, day: u16) -> Option<Date> {
        Date::new(self.form.get(Field::Year), self.form.get(Field::Month) as u8, day as u8).ok()
    }

    fn mode(&self) -> Option<Mode> {
        Some(match self.purpose {
            Purpose::Classic => Mode::Classic,
            Purpose::Random => Mode::Random,
            Purpose::Daily => Mode::Daily(self.date_on(self.form.get(Field::Day))?),
            Purpose::FourPegs if self.form.get(Field::Dealt) == 0 => Mode::FourPegs,
            Purpose::FourPegs => Mode::FourPegDeal,
            Purpose::Solver => Mode::Custom,
            Purpose::Calculator => return None,
            Purpose::Lesson(lesson) => Mode::Lesson(lesson),
        })
    }

    /// Brings every field within its range, so that no impossible date or size can be chosen.
    fn settle(&mut self, context: &Context) {
        self.form.keep_within(Field::Pegs, 3..=4);
        self.form.keep_within(Field::Dealt, 0..=1);
        self.form.keep_within(Field::Pace, 0..=calculator::PACES.len() as u16 - 1);
        self.form.keep_within(Field::Year, 1..=9999);
        self.form.keep_within(Field::Month, 1..=12);
        self.form
            .keep_within(Field::Day, 1..=self.date_on(1).map_or(1, Date::days_in_month).into());

        let mode = self.mode();
        let fit =
            table::capacity(context.layout, self.pegs(), matches!(mode, Some(Mode::Lesson(_))));
        let (fewest, most) = match mode {
            None => (1, Position::MAX_DISKS),
            Some(Mode::FourPegDeal) => (FEWEST_DISKS, fit.min(Position::MAX_FOUR_PEG_DEAL)),
            Some(Mode::Lesson(_)) => (FEWEST_DISKS, fit.min(MOST_LESSON_DISKS)),
            Some(Mode::Custom) => (1, fit),
            Some(_) => (FEWEST_DISKS, fit),
        };
        self.form.keep_within(Field::Disks, fewest.into()..=most.into());

        self.preview = mode.and_then(|mode| {
            let position = match mode {
                Mode::Daily(date) => Position::daily(date),
                // A copy of the dealer shows the very deal that the game will get.
                _ if mode.can_shuffle() => {
                    context.dealer.clone().deal(self.pegs(), self.disks()).ok()?
                }
                _ => Position::stack(self.pegs(), self.disks(), Peg::A).ok()?,
            };
            Some((Launch::play(mode, position), position.distance().into()))
        });
    }

    fn finish(&mut self, context: &mut Context) -> Go {
        let Some((launch, _)) = self.preview else {
            self.form.selected = 0;
            return Go::Stay;
        };
        match launch.mode {
            Mode::Daily(date) if context.today.is_none() => context.edit().date = date.into(),
            Mode::Daily(_) | Mode::Lesson(_) => {}
            _ => context.edit().disks = self.disks().max(FEWEST_DISKS),
        }
        if launch.mode == Mode::Custom { Go::Edit(launch.position) } else { Go::Launch(launch) }
    }

    /// The form's area, and what is left above it.
    fn areas(&self, frame: &Frame, layout: Layout) -> (Area, Area) {
        let room = match self.purpose {
            _ if !layout.is_compact() => usize::MAX,
            Purpose::Calculator => 2,
            _ => 1,
        };
        let mut above = frame.body;
        let form = above.cut_bottom(self.form.fields.len().min(room) as i32 * layout.row_height());
        (form, above)
    }
}

impl View for Setup {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        let frame = Frame::new(context.layout);
        let (form, preview) = self.areas(&frame, context.layout);
        let start_button = if frame.footer.is_empty() { preview } else { frame.footer };
        let edit = match input {
            Input::PointerDown(_) if frame.is_back(input) => Edit::Left,
            Input::PointerDown(point) if frame.footer.contains(point) && self.preview.is_none() => {
                Edit::Left
            }
            Input::PointerDown(point) if start_button.contains(point) => Edit::Done,
            _ => self.form.input(input, form, context.layout),
        };
        match edit {
            Edit::None => {}
            Edit::Done => return self.finish(context),
            Edit::Left => return Go::Back,
            Edit::Step(field, step) => {
                self.form.set(field, self.form.get(field).saturating_add_signed(step as i16));
                self.settle(context);
            }
        }
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let layout = context.layout;
        let frame = Frame::new(layout);
        let (form, mut above) = self.areas(&frame, layout);
        self.form.paint(canvas, form, layout);
        let Some((Launch { mode, position, .. }, minimum)) = self.preview else {
            frame.paint_header(canvas, &"Calculator", &"");
            let pace = self.form.get(Field::Pace);
            canvas.within(above, &|canvas| {
                calculator::paint(canvas, above, layout, self.pegs(), self.disks(), pace)
            });
            return frame.paint_footer(
                canvas,
                context,
                "Left and Right change it\nSelect goes to the next row",
                "Close",
            );
        };

        match mode {
            Mode::Daily(date) => frame.paint_header(canvas, &mode.title(), &date),
            _ => frame.paint_header(canvas, &mode.title(), &""),
        }
        let line = above
            .cut_bottom(chrome::line_height(layout) + layout.gap())
            .inset(2 * layout.gap() - 2, 0);
        let _ = above.cut_top(2 * layout.gap() - 1);
        canvas.add(&BoardView::new(above, position).tight());
        let minimum = Stat::new("Minimum", Icon::FLAG, minimum);
        match context.saved.records.best(mode, position.disk_count()) {
            None => canvas.add(&Readout::new(line, layout, &[minimum])),
            Some(best) => {
                let label = if mode.is_stacked() { "Best" } else { "Wasted" };
                let count =
                    Stat::new(label, Icon::STAR, records::count(mode, position.disk_count(), best));
                let time = Stat::new("Time", Icon::TIME, Value::Time(best.millis));
                // Three long figures do not fit the narrowest screen, and the record matters more.
                let stats = [minimum, count, time];
                canvas.add(&Readout::new(line, layout, &stats[usize::from(layout.is_compact())..]));
            }
        }
        let prompt = match self.form.fields.len().saturating_sub(self.form.selected) {
            0 => "Select starts",
            1 => "Left and Right change it\nSelect starts",
            _ => "Left and Right change it\nSelect goes to the next row",
        };
        frame.paint_footer(canvas, context, prompt, "Start");
    }
}
