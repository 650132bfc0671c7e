//! The day's deal, with the calendar of days won.

use core::fmt;

use hanoi_core::{Date, Position};
use hanoi_display::{Area, Canvas, Ink, Layout, Typeface};

use crate::{
    context::Context,
    input::Input,
    mode::{Mode, NewGame},
    save::Streak,
    ui::{
        Go, View,
        form::{self, Field, Fields, Form, Request},
        frame::{self, Frame},
        parts::{self, Stars},
        phrase::Spoken,
    },
};

/// Where a board that has never been told the date starts asking.
const FIRST_DATE: Date = match Date::new(2027, 1, 1) {
    Ok(date) => date,
    Err(_) => unreachable!(),
};
/// The most weeks that a month touches.
const WEEKS: i32 = 6;

#[derive(Clone, Copy, Debug)]
enum Part {
    Year,
    Month,
    Day,
}

#[derive(Clone, Debug)]
pub struct Daily {
    form: Form,
    date: Date,
    deal: Position,
    streak: Streak,
    /// The column of the month's first day.
    first_weekday: u8,
}

pub fn is_won(context: &Context) -> bool {
    context.daily_date().is_some_and(|date| context.store.saved().calendar.is_won(date))
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        Self::on(context.daily_date().unwrap_or(FIRST_DATE), Form::default(), context)
    }

    fn on(date: Date, form: Form, context: &Context) -> Self {
        let streak = context.store.saved().calendar.streak(date);
        let first_weekday = (date.weekday() + 36 - date.day()) % 7;
        Self { form, date, deal: Position::daily(date), streak, first_weekday }
    }

    /// A board with no clock has to ask.
    fn fields(&self, context: &Context) -> Fields<Part> {
        if context.today.is_some() {
            return Fields::new();
        }
        Fields::from_array([
            Field::number(Part::Year, "Year", self.date.year()),
            Field::number(Part::Month, "Month", self.date.month()),
            Field::number(Part::Day, "Day", self.date.day()),
        ])
    }

    /// The date with one part changed, and the day kept within its month; `None` past the part's range.
    fn stepped(&self, part: Part, step: i8) -> Option<Date> {
        let (mut year, mut month, mut day) = (self.date.year(), self.date.month(), self.date.day());
        match part {
            Part::Year => year = year.saturating_add_signed(step.into()),
            Part::Month => month = month.saturating_add_signed(step),
            Part::Day => day = day.saturating_add_signed(step),
        }
        let last_day = Date::new(year, month, 1).ok()?.days_in_month();
        Date::new(year, month, day.min(last_day)).ok()
    }

    /// A square of `cell` pixels for each day, in weeks from Monday.
    fn paint_month(&self, canvas: &mut Canvas<'_>, area: Area, cell: i32, context: &Context) {
        let weeks = (self.first_weekday + self.date.days_in_month()).div_ceil(7);
        let mut grid = area.centered(7 * cell, i32::from(weeks) * cell);
        for week in 0..weeks {
            let row = grid.cut_top(cell);
            canvas.within(row, &|canvas| {
                for weekday in 0..7 {
                    let day = (7 * week + weekday + 1).saturating_sub(self.first_weekday);
                    if let Ok(date) = Date::new(self.date.year(), self.date.month(), day) {
                        self.paint_day(canvas, row.column(weekday.into(), 7), date, context);
                    }
                }
            });
        }
    }

    fn paint_day(&self, canvas: &mut Canvas<'_>, cell: Area, date: Date, context: &Context) {
        let (layout, is_won) = (context.layout, context.store.saved().calendar.is_won(date));
        let (side, is_chosen) = (cell.width(), date == self.date);
        let (tile, radius) = (cell.inset(1, 1), side / 5);
        if is_chosen {
            canvas.outline(cell, radius + i32::from(side > 9), Ink::ACCENT);
        }
        let face = match side {
            ..12 => {
                // With no room for numbers, a day is a dot, and a day won is a block.
                let size = if is_won { side - 2 - 2 * i32::from(is_chosen) } else { 2 - side % 2 };
                return canvas.fill(
                    cell.centered(size, size),
                    0,
                    if is_won { Ink::GOOD } else { Ink::MUTED },
                );
            }
            12..18 => Typeface::PIXEL_SMALL,
            _ if layout.is_compact() => layout.text(),
            _ => layout.caption(),
        };
        canvas.fill(tile, radius, if is_won { Ink::GOOD } else { Ink::PANEL });
        let ink = if is_won {
            Ink::CUTOUT
        } else if date > self.date {
            Ink::MUTED
        } else {
            Ink::TEXT
        };
        canvas.text(tile, face.centered(ink), &date.day());
    }

    fn paint_streak(&self, canvas: &mut Canvas<'_>, area: &mut Area, layout: Layout) {
        let ink = if self.streak.0 > 0 { Ink::ACCENT } else { Ink::MUTED };
        if area.height() < 5 * layout.text().height() || layout.is_compact() {
            let line = area.cut_top(frame::line_height(layout) + 1);
            return canvas.text(
                line,
                layout.caption().centered(ink),
                &format_args!("Streak {}", self.streak),
            );
        }
        let _ = area.cut_top(area.height() / 16);
        canvas.text(
            area.cut_top(layout.title().height()),
            layout.title().centered(ink),
            &self.streak,
        );
        let unit = if self.streak.0 == 1 { "day in a row" } else { "days in a row" };
        canvas.text(
            area.cut_top(frame::line_height(layout)),
            layout.caption().centered(Ink::MUTED),
            &unit,
        );
    }
}

impl View for Daily {
    fn input(&mut self, input: Input, context: &mut Context) -> Go {
        match self.form.input_before_game(input, &self.fields(context), context.layout) {
            Request::Nothing => Go::Stay,
            Request::Exit => Go::Back,
            Request::Change(part, step) => {
                *self = Self::on(self.stepped(part, step).unwrap_or(self.date), self.form, context);
                Go::Stay
            }
            Request::Submit => {
                if context.today.is_none() {
                    context.store.edit().date = Some(self.date);
                }
                Go::Offer(NewGame::new(Mode::Daily(self.date), self.deal))
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, fields, saved) = (context.layout, self.fields(context), context.store.saved());
        let frame = Frame::new(layout);
        let (month, day, year) = (parts::month_name(self.date), self.date.day(), self.date.year());
        frame.paint_header(canvas, &"Daily", &format_args!("{month} {day}, {year}"));
        frame.paint_footer(canvas, context, self.form.prompt(&fields), "Start");
        let mut body = frame.body;
        self.form.paint(canvas, &fields, form::cut_area(&mut body, layout, fields.len()), layout);

        let is_upright = body.height() > body.width() * 5 / 4;
        let width = if is_upright { body.width() } else { body.width() * 4 / 7 };
        let cell = (width / 7).min(body.height() / if is_upright { 2 * WEEKS } else { WEEKS });
        if cell >= 5 {
            let month = if is_upright {
                body.cut_bottom(WEEKS * cell)
            } else {
                body.cut_left(7 * cell + layout.gap())
            };
            canvas.within(month, &|canvas| self.paint_month(canvas, month, cell, context));
        }
        self.paint_streak(canvas, &mut body, layout);
        if let Some(best) =
            saved.records.best(Mode::Daily(self.date), 0).filter(|_| body.height() > 30)
        {
            let stars = Stars(best.stars(self.deal.peg_count(), self.deal.disk_count()));
            stars.paint(
                canvas,
                body.cut_bottom(layout.text().height() + layout.gap()),
                layout.text(),
            );
        }
        canvas.add(
            &parts::picture(body.inset(layout.gap(), layout.gap()), layout, self.deal).tight(),
        );
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.form.selected_label(&self.fields(context))
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let fields = self.fields(context);
        self.form.narrate(f, &fields)?;
        let state =
            if context.store.saved().calendar.is_won(self.date) { "won" } else { "not yet won" };
        write!(f, "The deal for {} is {state}. The streak is {}. ", self.date, self.streak)?;
        write!(f, "{}", Spoken::new(self.form.prompt(&fields), context))
    }
}
