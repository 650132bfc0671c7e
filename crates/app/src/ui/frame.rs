//! The title bar and footer that most screens share.

use core::fmt::Display;

use hanoi_display::{Area, Button, Canvas, Icon, Ink, Layout, Toolbar};

use crate::{
    context::Context,
    input::{Input, Key},
};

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

    fn paint_title_bar(&self, canvas: &mut Canvas<'_>, title: &dyn Display, note: &dyn Display) {
        let (layout, mut bar) = (self.layout, self.header);
        canvas.fill(bar, 0, Ink::PANEL);
        canvas.fill(bar.cut_bottom(1), 0, Ink::EDGE);
        let (side, mut bar) = (layout.icon_size(), bar.inset(2 * layout.gap() - 2, 0));
        canvas.icon(
            bar.cut_left(side + layout.gap()).centered(side, side),
            Icon::LEFT,
            Ink::ACCENT,
        );
        let _ = bar.cut_left(layout.gap());
        let corner = bar.cut_right(layout.small().width_of(note));
        canvas.text(corner, layout.small().right(Ink::MUTED), note);
        canvas.text(bar, layout.body().left(Ink::TEXT), title);
    }

    pub fn paint_footer(
        &self,
        canvas: &mut Canvas<'_>,
        context: &Context,
        prompt: &str,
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
    prompt: &str,
    buttons: &[Button<'_>],
) {
    match context.pointer {
        Some(pointer) => {
            let hovered = Toolbar::new(footer, context.layout, buttons, None).button_at(pointer);
            canvas.add(&Toolbar::new(footer, context.layout, buttons, hovered));
        }
        None => paint_prompt(canvas, context.layout, footer, &prompt),
    }
}

/// Room for two small lines, except on a compact screen.
pub fn cut_footer(area: &mut Area, layout: Layout) -> Area {
    if layout.is_compact() {
        return area.cut_bottom(0);
    }
    let gap = layout.gap();
    area.cut_bottom(2 * layout.small().height() + 2 * gap).inset(gap / 2, gap / 2)
}

pub fn paint_prompt(canvas: &mut Canvas<'_>, layout: Layout, footer: Area, prompt: &dyn Display) {
    if !footer.is_empty() {
        canvas.text(footer, layout.small().centered(Ink::MUTED), prompt);
    }
}

/// The height of one small line with room round it.
pub const fn line_height(layout: Layout) -> i32 {
    layout.small().height() + layout.gap()
}
