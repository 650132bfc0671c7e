//! Draws a game in progress.

use core::fmt::{self, Display};

use hanoi_display::{Area, BoardView, Button, Canvas, Ink, Layout, Readout, Stat, Value};

use super::{Note, Phase, Table, areas::Areas, coach::Advice, watch};
use crate::{context::Context, screens::chrome};

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hint(hint) => write!(f, "{}: {hint}", hint.step),
            Self::Illegal(error) => write!(f, "Sorry, {error}."),
            Self::Correction(correction) => correction.fmt(f),
            Self::Plain(text) => f.write_str(text),
        }
    }
}

impl Table {
    pub(super) fn paint_game(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let layout = context.layout;
        let areas = Areas::new(layout, self.is_lesson());
        canvas.within(areas.status, &|canvas| self.paint_status(canvas, areas.status, layout));
        canvas.add(&Readout::new(areas.readout, layout, &Stat::of_game(self.game())));

        let playing = matches!(self.phase, Phase::Playing);
        let marked = self.question.disk().filter(|_| playing);
        let board = BoardView::new(areas.board, self.position)
            .cursor((playing && marked.is_none()).then_some(self.hand.cursor))
            .marked(marked)
            .hint(self.hint.map(|hint| hint.step))
            .motion(self.hand.motion());
        canvas.add(&board);

        match self.phase {
            Phase::Playing => self.paint_advice(canvas, &areas, context),
            Phase::Won(_) => chrome::paint_prompt(canvas, layout, areas.footer, &"Solved!"),
            Phase::Watching(state) => watch::paint_controls(state, &areas, canvas, context),
            Phase::Paused(row) => {
                chrome::paint_footer(
                    canvas,
                    context,
                    areas.footer,
                    "Paused. Back resumes",
                    &[Button::Text(&"Resume")],
                );
                self.paint_pause(row, &areas, canvas, layout);
            }
        }
    }

    fn paint_advice(&self, canvas: &mut Canvas<'_>, areas: &Areas, context: &Context) {
        let mut say =
            |ink, text: &dyn Display| paint_message(canvas, areas, context.layout, ink, text);
        match &self.note {
            _ if self.reaching => {}
            Some(note @ Note::Hint(_)) => return say(Ink::GOOD, note),
            Some(note) => return say(Ink::BAD, note),
            None if self.is_lesson() => return say(Ink::TEXT, &Advice(self)),
            None => {}
        }
        let prompt = match self.hand.held {
            Some(_) => "Select drops it\nBack puts it back",
            None => "Select lifts a disk\nBack for hints and more",
        };
        chrome::paint_footer(canvas, context, areas.footer, prompt, &self.buttons());
    }

    fn paint_status(&self, canvas: &mut Canvas<'_>, mut line: Area, layout: Layout) {
        let font = layout.small();
        let efficiency = self.game().efficiency().map_or(Value::Unknown, Value::Percent);
        canvas.text(
            line.cut_right(8 * font.width()),
            font.right(Ink::TEXT),
            &Value::Clock(self.session.millis),
        );
        let figure = line.cut_right(4 * font.width());
        canvas.text(figure, font.right(Ink::MUTED), &efficiency);
        let label = if line.width() > 24 * font.width() { "Efficiency " } else { "Eff " };
        canvas.text(line.cut_right(font.width_of(&label)), font.left(Ink::MUTED), &label);
        canvas.text(line, font.left(Ink::TEXT), &self.session.mode.title());
    }
}

/// In the footer or, where there is none, on a band across the top of the board.
fn paint_message(
    canvas: &mut Canvas<'_>,
    areas: &Areas,
    layout: Layout,
    ink: Ink,
    text: &dyn Display,
) {
    let font = layout.small();
    if !areas.footer.is_empty() {
        canvas.fill(areas.footer, layout.gap(), Ink::PANEL);
        return canvas.text(areas.footer, font.centered(ink), text);
    }
    let mut stage = areas.stage;
    let band = stage.cut_top(font.height_of(text, stage.width() - 2) + 1);
    canvas.fill(band, 0, ink);
    canvas.fill(stage.cut_top(1), 0, Ink::BACKGROUND);
    canvas.text(band.inset(1, 0), font.centered(Ink::CUTOUT), text);
}
