//! Draws a game in progress.

use core::fmt::{self, Display};

use hanoi_display::{Area, BoardView, Canvas, Ink, Layout, Readout, Stat, Toolbar, Value};

use super::{Note, Phase, Table, areas::Areas, coach::Advice, play, watch};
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

        let mut prompt = |text: &str| chrome::paint_prompt(canvas, layout, areas.footer, &text);
        match (self.phase, &self.note) {
            (Phase::Won(_), _) => prompt("Solved!"),
            (Phase::Paused(row), _) => {
                prompt("Paused. Back resumes");
                self.paint_pause(row, &areas, canvas, layout);
            }
            (Phase::Watching(state), _) => watch::paint_controls(state, &areas, canvas, context),
            (Phase::Playing, Some(note)) => {
                let ink = if matches!(note, Note::Hint(_)) { Ink::GOOD } else { Ink::BAD };
                paint_message(canvas, &areas, layout, ink, note);
            }
            (Phase::Playing, None) if self.is_lesson() => {
                paint_message(canvas, &areas, layout, Ink::TEXT, &Advice(self));
            }
            _ if context.has_pointer && !areas.footer.is_empty() => {
                canvas.add(&Toolbar::new(areas.footer, layout, &play::BUTTONS, None));
            }
            _ if self.hand.held.is_some() => prompt("Select drops it\nBack puts it back"),
            _ => prompt("Select lifts a disk\nBack for hints and more"),
        }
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
