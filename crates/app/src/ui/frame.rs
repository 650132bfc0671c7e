//! The title bar and footer that most screens share.

use core::fmt::Display;

use hanoi_display::{Area, Button, Canvas, Ink, Layout, Toolbar};

use super::{context::Context, parts::Stars, phrase::Phrase};
use crate::io::{Input, Key};

/// Milliseconds from one frame of an animation to the next: one refresh of a 60 Hz monitor.
pub const FRAME_MILLIS: u32 = 16;

pub struct Frame {
    layout: Layout,
    pub header: Area,
    pub body: Area,
    /// Empty on a compact screen.
    pub footer: Area,
}

impl Frame {
    pub fn new(layout: Layout) -> Self {
        let (mut body, gap) = (layout.screen(), layout.gap());
        let header = body.cut_top(layout.row_height() + gap);
        let footer = cut_footer(&mut body, layout);
        let body = if layout.is_compact() { body } else { body.inset(gap, gap / 2) };
        Self { layout, header, body, footer }
    }

    /// Back, or a click on the title bar, whose arrow stands for it.
    pub fn is_back(&self, input: Input) -> bool {
        match input {
            Input::PointerDown(point) => self.header.contains(point),
            _ => input == Input::Press(Key::Back),
        }
    }

    pub fn paint_header(&self, canvas: &mut Canvas<'_>, title: &dyn Display, note: &dyn Display) {
        canvas.within(self.header, &|canvas| self.paint_title_bar(canvas, title, note));
    }

    /// With no arrow, for a screen that has no way back.
    pub fn paint_final_header(&self, canvas: &mut Canvas<'_>, title: &dyn Display) {
        canvas.within(self.header, &|canvas| {
            let bar = self.paint_empty_bar(canvas);
            canvas.text(bar, self.layout.text().centered(Ink::TEXT), title);
        });
    }

    /// Returns the room for words.
    fn paint_empty_bar(&self, canvas: &mut Canvas<'_>) -> Area {
        let mut bar = self.header;
        canvas.fill(bar, 0, Ink::PANEL);
        canvas.fill(bar.cut_bottom(1), 0, Ink::EDGE);
        bar.inset(2 * self.layout.gap() - 2, 0)
    }

    fn paint_title_bar(&self, canvas: &mut Canvas<'_>, title: &dyn Display, note: &dyn Display) {
        let (layout, caption) = (self.layout, self.layout.caption());
        let mut bar = self.paint_empty_bar(canvas);
        let arrow = bar.cut_left(caption.width_of(&'◀') + layout.gap() + 2);
        canvas.text(arrow, caption.left(Ink::ACCENT), &'◀');
        canvas.text(bar.cut_right(caption.width_of(note)), caption.right(Ink::MUTED), note);
        canvas.text(bar, layout.text().left(Ink::TEXT), title);
    }

    /// Stars at the end of the title bar.
    pub fn paint_stars(&self, canvas: &mut Canvas<'_>, stars: Stars) {
        canvas.within(self.header, &|canvas| {
            let (face, mut bar) =
                (self.layout.text(), self.header.inset(2 * self.layout.gap() - 2, 0));
            let _ = bar.cut_bottom(1);
            stars.paint(canvas, bar.cut_right(Stars::width(face)), face);
        });
    }

    pub fn paint_footer(
        &self,
        canvas: &mut Canvas<'_>,
        context: &Context,
        prompt: &'static str,
        button: &str,
    ) {
        paint_footer(canvas, context, self.footer, prompt, &[Button::Text(&button)]);
    }
}

/// Says what the keys do or, to someone with a pointer, offers buttons to click.
pub fn paint_footer(
    canvas: &mut Canvas<'_>,
    context: &Context,
    footer: Area,
    prompt: &'static str,
    buttons: &[Button<'_>],
) {
    if context.shows_buttons() {
        paint_buttons(canvas, context, footer, buttons);
    } else {
        paint_prompt(canvas, context, footer, prompt);
    }
}

/// Buttons, with the one under the pointer lit.
pub fn paint_buttons(
    canvas: &mut Canvas<'_>,
    context: &Context,
    area: Area,
    buttons: &[Button<'_>],
) {
    let toolbar = |hovered| Toolbar::new(area, context.layout, buttons, hovered);
    canvas.add(&toolbar(context.hover.and_then(|point| toolbar(None).button_at(point))));
}

/// Room for two small lines, except on a compact screen.
pub fn cut_footer(area: &mut Area, layout: Layout) -> Area {
    if layout.is_compact() {
        return area.cut_bottom(0);
    }
    let gap = layout.gap();
    let height =
        (layout.caption().height_of_lines(2) + 2 * gap).max(layout.row_height() * 4 / 3 + gap);
    area.cut_bottom(height).inset(gap / 2, gap / 2)
}

/// `prompt` is a [`Phrase`].
pub fn paint_prompt(
    canvas: &mut Canvas<'_>,
    context: &Context,
    footer: Area,
    prompt: &'static str,
) {
    canvas.within(footer, &|canvas| {
        canvas.text(
            footer,
            context.layout.caption().centered(Ink::MUTED),
            &Phrase::new(prompt, context),
        );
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
