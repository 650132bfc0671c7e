//! The title bar and footer that most screens share.

use core::fmt::Display;

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Button, Canvas, Icon, Ink, Layout, Toolbar};

use super::{
    context::Context,
    parts::{self, Stars},
    phrase::{OneLine, Phrase},
};
use crate::io::{Input, Key, PointerLook};

/// Milliseconds from one frame of an animation to the next: one refresh of a 60 Hz monitor.
pub const FRAME_MILLIS: u32 = 16;

pub struct Frame {
    pub layout: Layout,
    pub header: Area,
    pub body: Area,
    /// Empty on a compact screen.
    pub footer: Area,
    /// A line under the footer for what the keys do. Only a roomy window has it.
    pub keys: Area,
}

impl Frame {
    pub fn new(layout: Layout) -> Self {
        let (mut body, gap, row) = (layout.page(), layout.gap(), layout.row_height());
        let header = body.cut_top(row + gap);
        let has_keys = layout.is_smooth() && !layout.is_for_fingers() && !is_low(layout);
        let keys = body.cut_bottom(if has_keys { line_height(layout) + gap / 2 } else { 0 });
        let (body, footer) = if layout.is_compact() {
            (body, Area::default())
        } else if layout.is_smooth() {
            let footer = body.cut_bottom(row + gap);
            (body.inset(0, if has_keys { 3 * gap / 2 } else { gap / 2 }), footer)
        } else {
            let height = (layout.caption().height_of_lines(2) + 2 * gap).max(row * 4 / 3 + gap);
            let footer = body.cut_bottom(height).inset(gap / 2, gap / 2);
            (body.inset(gap, gap / 2), footer)
        };
        Self { layout, header, body, footer, keys }
    }

    /// Where a click goes back: the arrow and the title or, on a panel, the whole bar.
    pub fn back_button(&self) -> Area {
        let mut bar = self.header;
        if self.layout.is_smooth() { bar.cut_left(3 * self.layout.row_height()) } else { bar }
    }

    /// Back, or a click on the arrow that stands for it.
    pub fn is_back(&self, input: Input) -> bool {
        match input {
            Input::PointerDown(point) => self.back_button().contains(point),
            _ => input == Input::Press(Key::Back),
        }
    }

    /// Whether `point` is on the button of [`paint_footer`](Self::paint_footer).
    pub fn is_on_button(&self, point: Point) -> bool {
        button_at(self.footer, self.layout, 1, point).is_some()
    }

    /// The pointer's look at `point`, given whether the screen itself has something there to press.
    pub fn look(&self, point: Point, is_on_something: bool) -> PointerLook {
        PointerLook::press_if(is_on_something || self.back_button().contains(point))
    }

    /// The note is left out if the title needs its room.
    pub fn paint_header(&self, canvas: &mut Canvas<'_>, title: &dyn Display, note: &dyn Display) {
        canvas.within(self.header, &|canvas| {
            let (layout, mut bar) = (self.layout, self.paint_empty_bar(canvas));
            let (face, small, gap) = (layout.text(), layout.label(), layout.gap());
            self.paint_arrow(canvas, &mut bar);
            if face.width_of(title) + small.width_of(note) <= bar.width() {
                canvas.text(bar.cut_right(small.width_of(note)), small.right(Ink::MUTED), note);
            }
            let is_grand = layout.is_smooth()
                && layout.title().width_of(title) + 2 * gap <= bar.width().min(6 * bar.height());
            let fits = face.width_of(title) <= bar.width();
            let face = if is_grand {
                layout.title()
            } else if fits {
                face
            } else {
                small
            };
            canvas.text(bar, face.left(Ink::TEXT), title);
        });
    }

    /// With no arrow, for a screen that has no way back.
    pub fn paint_final_header(&self, canvas: &mut Canvas<'_>, title: &dyn Display) {
        canvas.within(self.header, &|canvas| {
            let bar = self.paint_empty_bar(canvas);
            canvas.text(bar, self.layout.text().centered(Ink::TEXT), title);
        });
    }

    /// Stars at the end of the title bar.
    pub fn paint_stars(&self, canvas: &mut Canvas<'_>, stars: Stars) {
        let face = if self.layout.is_smooth() { self.layout.title() } else { self.layout.text() };
        canvas.within(self.header, &|canvas| {
            stars.paint(canvas, self.title_room().cut_right(Stars::width(face)), face);
        });
    }

    /// The part of the title bar that words go in.
    pub fn title_room(&self) -> Area {
        let (mut bar, gap) = (self.header, self.layout.gap());
        let _ = bar.cut_bottom(1);
        bar.inset(if self.layout.is_smooth() { gap / 2 } else { 2 * gap - 2 }, 0)
    }

    fn paint_empty_bar(&self, canvas: &mut Canvas<'_>) -> Area {
        if !self.layout.is_smooth() {
            let mut bar = self.header;
            canvas.fill(bar, 0, Ink::PANEL);
            canvas.fill(bar.cut_bottom(1), 0, Ink::EDGE);
        }
        self.title_room()
    }

    /// Cuts its room from the start of `bar`.
    fn paint_arrow(&self, canvas: &mut Canvas<'_>, bar: &mut Area) {
        let (layout, gap) = (self.layout, self.layout.gap());
        if layout.is_smooth() {
            let (side, icon) = (layout.row_height() - gap, layout.icon_size());
            let button = bar.cut_left(side + 2 * gap).cut_left(side).centered(side, side);
            canvas.fill(button, side / 2, Ink::PANEL);
            canvas.icon(button.centered(icon, icon), Icon::BACK, Ink::TEXT);
        } else {
            let arrow = bar.cut_left(layout.caption().width_of(&'◀') + gap + 2);
            canvas.text(arrow, layout.caption().left(Ink::ACCENT), &'◀');
        }
    }

    /// The button for the next step, and what the keys do. A panel that has room for only one of
    /// them shows the button to someone with a pointer.
    pub fn paint_footer(
        &self,
        canvas: &mut Canvas<'_>,
        context: &Context,
        prompt: &'static str,
        button: &str,
    ) {
        let (layout, face, footer) = (self.layout, self.layout.caption(), self.footer);
        let paint_button = |canvas: &mut Canvas<'_>, area| {
            let buttons = [Button::Text(&button)];
            canvas.add(&Toolbar::new(area, layout, &buttons, Some(0)).pointer(context.hover));
        };
        self.paint_keys(canvas, context, prompt);
        if context.shows_buttons() {
            return paint_button(canvas, footer);
        }
        let width = face.width_of(&button) + 8 * layout.gap();
        canvas.within(self.footer, &|canvas| {
            let mut words = footer;
            if face.width_of(&Phrase::new(prompt, context)) + width < words.width() {
                paint_button(canvas, words.cut_right(width));
            }
            paint_prompt(canvas, context, words, prompt);
        });
    }

    /// `prompt` is a [`Phrase`].
    pub fn paint_keys(&self, canvas: &mut Canvas<'_>, context: &Context, prompt: &'static str) {
        if self.layout.is_smooth() && !self.keys.is_empty() {
            let pen = self.layout.caption();
            let line = OneLine(Phrase::new(prompt, context));
            parts::paint_if_it_fits(canvas, self.keys, pen, Ink::MUTED, &[&line]);
        }
    }
}

/// Which of a toolbar's `count` buttons is under `point`.
pub fn button_at(area: Area, layout: Layout, count: usize, point: Point) -> Option<usize> {
    let buttons = [Button::Icon(Icon::STEP); 5];
    Toolbar::new(area, layout, buttons.get(..count)?, None).button_at(point)
}

/// `prompt` is a [`Phrase`].
pub fn paint_prompt(canvas: &mut Canvas<'_>, context: &Context, area: Area, prompt: &'static str) {
    canvas.within(area, &|canvas| {
        let pen = context.layout.caption().centered(Ink::MUTED);
        canvas.text(area, pen, &Phrase::new(prompt, context));
    });
}

/// The height of one small line with room round it.
pub const fn line_height(layout: Layout) -> i32 {
    layout.caption().height() + layout.gap()
}

/// Whether the screen is a strip, such as 128×32, with room for only a few lines.
pub const fn is_strip(layout: Layout) -> bool {
    layout.screen().height() < 48
}

/// Whether a smooth screen is as short of height as a phone on its side, so that things which are
/// usually stacked have to stand side by side.
pub const fn is_low(layout: Layout) -> bool {
    let screen = layout.screen();
    layout.is_smooth() && screen.height() < 480 && 2 * screen.width() > 3 * screen.height()
}
