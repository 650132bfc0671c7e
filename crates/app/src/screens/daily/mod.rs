//! The day's deal, with the streak and a calendar from which a past day can be played.

mod month;

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::{Date, Position};
use hanoi_display::{Area, Canvas, Ink};

use self::month::{Click, MonthView};
use crate::{
    content::{Mode, NewGame},
    io::{Input, Key, PointerLook},
    ui::{
        Context, Go, Labels, View,
        form::{self, Field, Fields, Form, Request},
        frame::{self, Frame},
        names::ShortDate,
        parts::{self, Stars},
        phrase::Spoken,
    },
};

/// Where a board that has never been told the date starts asking.
const FIRST_DATE: Date = match Date::new(2027, 1, 1) {
    Ok(date) => date,
    Err(_) => unreachable!(),
};
/// How far back the calendar goes. The save keeps the marks of more months than that.
const MOST_DAYS_BACK: u32 = 365;

#[derive(Clone, Copy, Debug)]
enum Part {
    Year,
    Month,
    Day,
}

#[derive(Clone, Debug)]
pub struct Daily {
    form: Form,
    /// On a board with no clock, this is whichever day is chosen.
    today: Date,
    chosen: Date,
    deal: Position,
}

struct Areas {
    frame: Frame,
    /// The calendar, if it fits.
    month: Option<MonthView>,
    deal: Area,
    form: Area,
}

/// `date` with one part changed, and the day kept within its month; `None` past the part's range.
fn stepped(date: Date, part: Part, step: i8) -> Option<Date> {
    let (mut year, mut month, mut day) = (date.year(), date.month(), date.day());
    match part {
        Part::Year => year = year.saturating_add_signed(step.into()),
        Part::Month => month = month.saturating_add_signed(step),
        Part::Day => day = day.saturating_add_signed(step),
    }
    nearest_in_month(year, month, day)
}

fn months_after(date: Date, step: i8) -> Option<Date> {
    let months = 12 * i32::from(date.year()) + i32::from(date.month()) - 1 + i32::from(step);
    nearest_in_month((months / 12) as u16, (months % 12) as u8 + 1, date.day())
}

fn nearest_in_month(year: u16, month: u8, day: u8) -> Option<Date> {
    let last_day = Date::new(year, month, 1).ok()?.days_in_month();
    Date::new(year, month, day.min(last_day)).ok()
}

fn days_after(date: Date, days: i32) -> Option<Date> {
    Date::from_day_number(date.day_number().checked_add_signed(days)?)
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        let today = context.daily_date().unwrap_or(FIRST_DATE);
        Self { form: Form::default(), today, chosen: today, deal: Position::daily(today) }
    }

    /// With a clock, the choice is kept between today and a year ago.
    fn choose_day(&mut self, date: Option<Date>, context: &Context) -> Go {
        let Some(date) = date else { return Go::Stay };
        self.today = context.today.unwrap_or(date);
        let earliest =
            Date::from_day_number(self.today.day_number().saturating_sub(MOST_DAYS_BACK));
        self.chosen = date.min(self.today).max(earliest.unwrap_or(date));
        self.deal = Position::daily(self.chosen);
        Go::Stay
    }

    /// A board with no clock has to ask.
    fn fields(&self, context: &Context) -> Fields<Part> {
        if context.today.is_some() {
            return Fields::new();
        }
        Fields::from_array([
            Field::number(Part::Year, "Year", self.chosen.year()),
            Field::number(Part::Month, "Month", self.chosen.month()),
            Field::number(Part::Day, "Day", self.chosen.day()),
        ])
    }

    fn follow(&mut self, request: Request<Part>, context: &Context) -> Go {
        match request {
            Request::Nothing => Go::Stay,
            Request::Exit => Go::Back,
            Request::Change(part, step) => {
                self.choose_day(stepped(self.chosen, part, step), context)
            }
            Request::Submit => Go::Offer(NewGame::new(Mode::Daily(self.chosen), self.deal)),
        }
    }

    fn areas(&self, context: &Context) -> Areas {
        let (layout, fields) = (context.layout, self.fields(context).len());
        let mut frame = Frame::new(layout);
        let (mut body, row) = (frame.body, layout.row_height());
        let form = form::cut_area(&mut body, layout, fields);
        if layout.is_smooth() {
            body = body.centered(body.width().min(19 * row), body.height());
        }
        let (mut rest, mut aside) = (body, None);
        let room = if frame::is_low(layout) && fields == 0 {
            // Six weeks of days that a finger can hit need all the height there is.
            let (top, width) = (frame.header.bottom(), rest.cut_left(body.width() * 4 / 7).width());
            let _ = frame.footer.cut_left(rest.left() - frame.footer.left());
            aside = Some(rest.cut_top(row));
            Area::new(body.left(), top, width, layout.screen().bottom() - top)
        } else if body.height() > body.width() * 9 / 8 {
            rest.cut_bottom((body.height() * 3 / 5).min(body.width() * 9 / 8))
        } else {
            rest.cut_left(body.width() * 4 / 7)
        };
        let month = MonthView::new(room, aside, layout, self.chosen, self.today);
        Areas { deal: if month.is_some() { rest } else { body }, frame, month, form }
    }

    fn prompt(&self, context: &Context) -> &'static str {
        match context.today {
            Some(_) => "◀ ▶ choose a day\n{select} starts",
            None => self.form.prompt(&self.fields(context)),
        }
    }

    fn paint_streak(&self, canvas: &mut Canvas<'_>, area: &mut Area, context: &Context) {
        let (layout, days) = (context.layout, context.saved.streaks.up_to(self.today));
        let ink = if days > 0 { Ink::ACCENT } else { Ink::MUTED };
        let (caption, line) = (layout.caption(), frame::line_height(layout));
        if area.height() < 5 * layout.text().height() || layout.is_compact() {
            return canvas.text(
                area.cut_top(line + 1),
                caption.centered(ink),
                &format_args!("Streak {days}"),
            );
        }
        let _ = area.cut_top(area.height() / 16);
        let face = if area.height() > 4 * layout.banner().height() {
            layout.banner()
        } else {
            layout.title()
        };
        canvas.text(area.cut_top(face.height()), face.centered(ink), &days);
        let unit = if days == 1 { "day in a row" } else { "days in a row" };
        canvas.text(area.cut_top(line), caption.centered(Ink::MUTED), &unit);
    }

    fn paint_deal(&self, canvas: &mut Canvas<'_>, mut area: Area, context: &Context) {
        let (layout, gap) = (context.layout, context.layout.gap());
        let line = frame::line_height(layout);
        if self.chosen == self.today {
            self.paint_streak(canvas, &mut area, context);
        } else {
            let faces = [layout.caption()];
            let has_room = layout.caption().width_of(&"No streak for a past day") <= area.width();
            let words = if has_room { "No streak for a past day" } else { "Past day" };
            parts::paint_to_fit(canvas, area.cut_top(line + gap), &faces, Ink::MUTED, &words);
        }
        let stars = context.saved.calendar.stars(self.chosen);
        if stars > 0 && area.height() > 3 * layout.text().height() {
            Stars(stars).paint(
                canvas,
                area.cut_bottom(layout.text().height() + gap),
                layout.text(),
            );
        }
        canvas.add(&parts::picture(area.inset(gap, gap), layout, self.deal).tight());
    }
}

impl View for Daily {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let Areas { frame, month, .. } = self.areas(context);
        let (chosen, has_clock) = (self.chosen, context.today.is_some());
        let date = match input {
            Input::Press(key) | Input::Repeat(key) if has_clock => match key {
                Key::Left => days_after(chosen, -1),
                Key::Right => days_after(chosen, 1),
                Key::Up => days_after(chosen, -7),
                Key::Down => days_after(chosen, 7),
                _ => None,
            },
            Input::PointerDown(point) => match month.and_then(|month| month.click(point)) {
                Some(Click::Day(date)) => Some(date),
                Some(Click::Month(step)) => months_after(chosen, step),
                None => None,
            },
            _ => None,
        };
        if date.is_some() {
            return self.choose_day(date, context);
        }
        let request = self.form.input_before_game(input, &self.fields(context), &frame);
        self.follow(request, context)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, Areas { frame, month, deal, form }) = (context.layout, self.areas(context));
        let (day, year) = (ShortDate(self.chosen), self.chosen.year());
        frame.paint_header(canvas, &"Daily", &format_args!("{day}, {year}"));
        frame.paint_footer(canvas, context, self.prompt(context), "Start");
        self.form.paint(canvas, &self.fields(context), form, layout);
        if let Some(month) = month {
            month.paint(canvas, context);
        }
        canvas.within(deal, &|canvas| self.paint_deal(canvas, deal, context));
    }

    fn labels(&self, context: &Context) -> Labels {
        Form::labels(&self.fields(context), "Start")
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        let request = self.form.choose(place, &self.fields(context));
        self.follow(request, context)
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let Areas { frame, month, .. } = self.areas(context);
        let is_on_day = match month.and_then(|month| month.click(point)) {
            Some(Click::Day(date)) => context.today.is_none_or(|today| date <= today),
            click => click.is_some(),
        };
        frame.look(
            point,
            is_on_day || frame.is_on_button(point) || self.arrow_at(point, context).is_some(),
        )
    }

    fn arrow_at(&self, point: Point, context: &Context) -> Option<Key> {
        let Areas { form, .. } = self.areas(context);
        self.form.arrow_at(point, &self.fields(context), form, context.layout)
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.form.selected_label(&self.fields(context))
    }

    /// At midnight today moves on, and takes the choice with it unless that was an earlier day.
    fn refresh(&mut self, context: &Context) {
        let was_today = self.chosen == self.today;
        let date = context.today.filter(|_| was_today).unwrap_or(self.chosen);
        self.choose_day(Some(date), context);
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        self.form.narrate(f, &self.fields(context))?;
        let state = if context.saved.calendar.is_won(self.chosen) { "won" } else { "not yet won" };
        write!(f, "The deal for {} is {state}. ", self.chosen)?;
        if self.chosen == self.today {
            write!(f, "The streak is {}. ", context.saved.streaks.up_to(self.today))?;
        } else {
            f.write_str("A past day adds to no streak. ")?;
        }
        write!(f, "{}", Spoken::new(self.prompt(context), context))
    }
}
