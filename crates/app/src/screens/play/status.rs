//! The counts at the top of the screen.

use hanoi_display::{Area, Canvas, Ink, Layout, Readout, Stat, Value};

use crate::{session::Attempt, ui::play_areas::PlayAreas};

pub fn paint(canvas: &mut Canvas<'_>, attempt: &Attempt, areas: &PlayAreas, layout: Layout) {
    canvas.within(areas.status, &|canvas| paint_status(canvas, attempt, areas.status, layout));
    canvas.add(&Readout::new(areas.readout, layout, &Stat::of_game(&attempt.game)));
}

fn paint_status(canvas: &mut Canvas<'_>, attempt: &Attempt, mut line: Area, layout: Layout) {
    let font = layout.small();
    let efficiency = attempt.game.efficiency().map_or(Value::Unknown, Value::Percent);
    canvas.text(
        line.cut_right(8 * font.width()),
        font.right(Ink::TEXT),
        &Value::Clock(attempt.millis),
    );
    let figure = line.cut_right(4 * font.width());
    canvas.text(figure, font.right(Ink::MUTED), &efficiency);
    let label = if line.width() > 24 * font.width() { "Efficiency " } else { "Eff " };
    canvas.text(line.cut_right(font.width_of(&label)), font.left(Ink::MUTED), &label);
    canvas.text(line, font.left(Ink::TEXT), &attempt.mode.title());
}
