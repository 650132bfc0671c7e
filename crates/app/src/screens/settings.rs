//! The player's choices.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_core::{Peg, PegCount, Position};
use hanoi_display::{Area, Canvas, Layout};

use crate::{
    io::{Animation, Controls, Input, PointerLook},
    ui::{
        Context, Go, Labels, View,
        form::{self, Field, Fields, Form, Request},
        frame::{self, Frame},
        list, parts,
        phrase::{self, Spoken},
    },
};

const ANIMATIONS: [(Animation, &str); 4] = [
    (Animation::None, "none"),
    (Animation::Slow, "slow"),
    (Animation::Normal, "normal"),
    (Animation::Fast, "fast"),
];

#[derive(Clone, Copy, Debug)]
enum Choice {
    Controls,
    Sound,
    Animation,
    Counts,
    Theme,
}

#[derive(Clone, Debug)]
pub struct SettingsScreen {
    form: Form,
}

impl SettingsScreen {
    pub fn new(_: &Context) -> Self {
        Self { form: Form::default() }
    }
}

fn animation_place(context: &Context) -> usize {
    ANIMATIONS.iter().take_while(|&&(animation, _)| animation != context.animation()).count()
}

fn fields(context: &Context) -> Fields<Choice> {
    let settings = context.saved.settings;
    let either =
        |id, label, condition, yes, no| Field::word(id, label, if condition { yes } else { no });
    let (_, animation) = ANIMATIONS[animation_place(context)];
    let rows = [
        Some(either(
            Choice::Controls,
            "Controls",
            context.controls() == Controls::Direct,
            "direct",
            "cursor",
        )),
        Some(either(Choice::Sound, "Sound", settings.is_muted, "off", "on")),
        (!context.front_end.is_slow_panel).then_some(Field::word(
            Choice::Animation,
            "Motion",
            animation,
        )),
        Some(either(Choice::Counts, "Counts", settings.hides_counts, "hidden", "shown")),
        context.front_end.offers_themes.then_some(either(
            Choice::Theme,
            "Theme",
            context.is_light(),
            "light",
            "dark",
        )),
    ];
    rows.into_iter().flatten().collect()
}

fn change(choice: Choice, step: i8, context: &Context) -> Go {
    let mut settings = context.saved.settings;
    match choice {
        Choice::Controls => {
            let is_direct = context.controls() == Controls::Direct;
            return Go::SetControls(if is_direct { Controls::Cursor } else { Controls::Direct });
        }
        Choice::Sound => settings.is_muted = !settings.is_muted,
        Choice::Animation => {
            let place = list::wrapped(animation_place(context), step.into(), ANIMATIONS.len());
            settings.animation = Some(ANIMATIONS[place].0);
        }
        Choice::Counts => settings.hides_counts = !settings.hides_counts,
        Choice::Theme => settings.is_light = Some(!context.is_light()),
    }
    Go::Set(settings)
}

fn about(choice: Choice, context: &Context) -> &'static str {
    match choice {
        Choice::Controls if context.controls() == Controls::Direct => {
            "A button for each peg:\na move is two presses"
        }
        Choice::Controls => "◀ ▶ move a cursor\n{select} lifts and drops",
        Choice::Sound => "Each disk has its own note",
        Choice::Animation => "How fast the disks travel",
        Choice::Counts => "Moves, left, wasted and the clock, during a game",
        Choice::Theme => "Night or day",
    }
}

/// The areas of the picture and of the form under it.
fn areas(frame: &Frame, layout: Layout, rows: usize) -> (Area, Area) {
    let mut picture = frame.body;
    let form = if layout.is_compact() {
        picture.cut_bottom(rows as i32 * layout.row_height())
    } else {
        form::cut_area(&mut picture, layout, rows)
    };
    if picture.height() < 40.max(2 * layout.text().height()) {
        (Area::default(), frame.body)
    } else {
        (picture, form)
    }
}

impl View for SettingsScreen {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        let (frame, fields) = (Frame::new(context.layout), fields(context));
        let (_, form) = areas(&frame, context.layout, fields.len());
        let request = match input {
            // A value that wraps round would flicker under a held button.
            Input::Repeat(_) => Request::Nothing,
            _ if frame.is_back(input) => Request::Exit,
            _ => self.form.input(input, &fields, form, context.layout),
        };
        match request {
            Request::Nothing => {}
            Request::Change(choice, step) => return change(choice, step, context),
            Request::Submit => self.form.selected = 0,
            Request::Exit => return Go::Back,
        }
        Go::Stay
    }

    fn labels(&self, context: &Context) -> Labels {
        fields(context).iter().map(|field| field.label).collect()
    }

    fn choose(&mut self, place: usize, _: &Context) -> Go {
        self.form.selected = place;
        Go::Stay
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (layout, frame, fields) = (context.layout, Frame::new(context.layout), fields(context));
        let (picture, form) = areas(&frame, layout, fields.len());
        frame.paint_header(canvas, &"Settings", &"");
        self.form.paint(canvas, &fields, form, layout);
        if let Ok(position) = Position::from_pegs(PegCount::Three, [Peg::C, Peg::B, Peg::A]) {
            let board =
                parts::picture(layout.column(picture).inset(0, layout.gap()), layout, position);
            canvas.add(&match context.controls() {
                Controls::Cursor => board.cursor(Some(Peg::A)),
                Controls::Direct => {
                    board.signs(phrase::peg_signs(context.prompts(), PegCount::Three))
                }
            });
        }
        if let Some(field) = fields.get(self.form.selected) {
            frame::paint_prompt(canvas, context, frame.footer, about(field.id, context));
        }
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let (layout, frame, fields) = (context.layout, Frame::new(context.layout), fields(context));
        let (_, form) = areas(&frame, layout, fields.len());
        frame.look(point, self.form.arrow_at(point, &fields, form, layout).is_some())
    }

    fn selected_label(&self, context: &Context) -> Option<&'static str> {
        self.form.selected_label(&fields(context))
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let fields = fields(context);
        self.form.narrate(f, &fields)?;
        let Some(field) = fields.get(self.form.selected) else { return Ok(()) };
        write!(f, "{}", Spoken::new(about(field.id, context), context))
    }
}
