//! The list of chapters, with the stars earned in each.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Canvas, Ink, Typeface};
use heapless::Vec;

use super::grid::{Grid, Inks};
use crate::{
    content::puzzles::{Chapter, PuzzleId},
    io::{Input, PointerLook},
    ui::{
        Context, Go, Labels, Place, View,
        frame::{self, Frame},
        parts::{self, StarCount},
    },
};

#[derive(Clone, Debug)]
pub struct Chapters {
    selected: usize,
}

fn chapters() -> Vec<Chapter, { Chapter::ALL.len() }> {
    Chapter::ALL.into_iter().filter(|chapter| chapter.is_available()).collect()
}

impl Chapters {
    /// It opens on the first chapter with a puzzle that has no star.
    pub fn new(context: &Context) -> Self {
        let unsolved = PuzzleId::all().find(|&id| context.saved.stars_of(id) == 0);
        Self::at(unsolved.map_or(Chapter::Gather, PuzzleId::chapter))
    }

    pub fn at(chapter: Chapter) -> Self {
        Self { selected: chapters().iter().position(|&other| other == chapter).unwrap_or(0) }
    }

    fn chapter(&self) -> Chapter {
        chapters()[self.selected]
    }

    /// Cards in two columns where they have room for a picture, and otherwise rows. A strip shows
    /// only some of the rows; `first` is the first of those.
    fn grid(&self, context: &Context) -> (Grid, usize) {
        let (layout, body) = (context.layout, Frame::new(context.layout).body);
        let (row, count) = (layout.row_height(), chapters().len());
        let is_wide = body.width() >= 30 * layout.text().height() || frame::is_low(layout);
        let columns = if is_wide { 2 } else { 1 };
        let fitting = (body.height() / (layout.caption().height() + 1)).max(1) as usize * columns;
        let (shown, rows) = (count.min(fitting), count.div_ceil(columns) as i32);
        let area = body.centered(body.width().min(26 * row), body.height().min(3 * row * rows));
        let first = (self.selected / shown * shown).min(count - shown);
        (Grid { area, columns, count: shown, layout }, first)
    }
}

fn paint_card(
    canvas: &mut Canvas<'_>,
    card: Area,
    chapter: Chapter,
    inks: Inks,
    context: &Context,
) {
    let (layout, gap) = (context.layout, context.layout.gap());
    let (caption, stars) = (layout.caption(), StarCount::of(chapter.puzzles(), &context.saved));
    let mut room = card.inset(2 * gap - 1, 0);
    let has_two_lines = !layout.is_compact() && card.height() >= 2 * layout.text().height() + gap;
    if !has_two_lines {
        let name = chapter.name();
        let longest = Chapter::LongWayRound.name();
        let is_large = |face: Typeface| {
            face.height() <= card.height()
                && face.width_of(&longest) + caption.width_of(&stars) < room.width()
        };
        let face = if is_large(layout.text()) { layout.text() } else { caption };
        if face.width_of(&name) + caption.width_of(&stars) < room.width() {
            canvas.text(
                room.cut_right(caption.width_of(&stars)),
                caption.right(inks.muted),
                &stars,
            );
        }
        return canvas.text(room, face.left(inks.text), &name);
    }
    let picture = room.cut_left((card.height() * 3 / 2).min(room.width() / 3));
    let start = chapter.puzzles().last().unwrap_or(chapter.first()).puzzle().start;
    canvas.add(&parts::picture(picture.inset(0, gap), layout, start).tight());
    let _ = room.cut_left(2 * gap);
    let mut lines =
        room.centered(room.width(), layout.text().height() + caption.height() + gap / 2);
    let fits = layout.text().width_of(&chapter.name()) <= lines.width();
    let face = if fits { layout.text() } else { caption };
    canvas.text(lines.cut_top(layout.text().height()), face.left(inks.text), &chapter.name());
    let mut line = lines.cut_bottom(caption.height());
    let count = line.cut_right(caption.width_of(&"★ 30/30") + gap);
    canvas.text(
        count,
        caption.right(if stars.earned > 0 { inks.star } else { inks.muted }),
        &stars,
    );
    let mut bar = line.centered(line.width(), (gap / 2).max(2));
    canvas.fill(bar, gap, Ink::EDGE);
    canvas.fill(
        bar.cut_left(bar.width() * i32::from(stars.earned) / i32::from(stars.most)),
        gap,
        inks.star,
    );
}

impl View for Chapters {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        if Frame::new(context.layout).is_back(input) {
            return Go::Back;
        }
        let (shown, first) = self.grid(context);
        let is_chosen = if let Input::PointerDown(point) | Input::PointerMove(point) = input {
            let Some(mut place) = shown.tile_at(point) else { return Go::Stay };
            let is_chosen = shown.follow(input, &mut place);
            self.selected = first + place;
            is_chosen
        } else {
            Grid { count: chapters().len(), ..shown }.follow(input, &mut self.selected)
        };
        if is_chosen { self.choose(self.selected, context) } else { Go::Stay }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        let (frame, (grid, first)) = (Frame::new(context.layout), self.grid(context));
        frame.paint_header(canvas, &"Puzzles", &StarCount::of(PuzzleId::all(), &context.saved));
        grid.paint(canvas, self.selected - first, &|canvas, place, card, inks| {
            paint_card(canvas, card, chapters()[first + place], inks, context);
        });
        frame::paint_prompt(canvas, context, frame.footer, self.chapter().idea());
    }

    fn labels(&self, _: &Context) -> Labels {
        chapters().into_iter().map(Chapter::name).collect()
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        self.selected = place;
        let chapter = self.chapter();
        let unsolved = chapter.puzzles().position(|id| context.saved.stars_of(id) == 0);
        Go::To(Place::Chapter(chapter, unsolved.unwrap_or(0)))
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(self.chapter().name())
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        Frame::new(context.layout).look(point, self.grid(context).0.tile_at(point).is_some())
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        let chapter = self.chapter();
        let StarCount { earned, most } = StarCount::of(chapter.puzzles(), &context.saved);
        write!(f, "{}. {earned} of {most} stars. {}", chapter.name(), chapter.idea())
    }
}
