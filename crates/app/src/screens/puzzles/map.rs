//! A chapter: its ten puzzles with their stars, its endless deal, and its idea.

use core::fmt;

use embedded_graphics::prelude::Point;
use hanoi_display::{Area, Canvas, Ink};

use super::{
    grid::{Grid, Inks},
    idea::Idea,
};
use crate::{
    content::{
        Challenge, Mode, NewGame,
        puzzles::{Chapter, Puzzle, PuzzleId},
    },
    io::{Input, Key, PointerLook},
    ui::{
        Context, Go, Labels, Place, View,
        frame::{self, Frame},
        names::GameName,
        parts::{self, StarCount, Stars},
    },
};

const LABELS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Endless", "Idea"];

#[derive(Clone, Copy, Debug)]
enum Tile {
    Puzzle(PuzzleId),
    Endless,
    Idea,
}

#[derive(Clone, Debug)]
pub struct ChapterMap {
    chapter: Chapter,
    selected: usize,
    /// What the endless tile would deal.
    next_deal: Puzzle,
    /// In front of the map while it is showing.
    idea: Option<Idea>,
}

impl ChapterMap {
    /// A chapter that has not been played opens with its idea.
    pub fn new(chapter: Chapter, selected: usize, context: &Context) -> Self {
        let saved = &context.saved;
        let is_of_chapter = |mode| match mode {
            Mode::Puzzle(id) => id.chapter() == chapter,
            _ => mode == Mode::Endless(chapter),
        };
        let is_new = StarCount::of(chapter.puzzles(), saved).earned == 0
            && selected == 0
            && !saved.games.iter().any(|game| is_of_chapter(game.progress.mode));
        // A copy of the dealer shows the very deal that the game will get.
        let next_deal = chapter.deal(&mut context.dealer.clone());
        Self { chapter, selected, next_deal, idea: Idea::new(chapter, context).filter(|_| is_new) }
    }

    fn tile(&self, place: usize) -> Tile {
        match PuzzleId::new(self.chapter, place as u8 + 1) {
            Some(id) => Tile::Puzzle(id),
            None if place == usize::from(Chapter::LENGTH) => Tile::Endless,
            None => Tile::Idea,
        }
    }

    /// The selected tile's game.
    fn game(&self) -> Option<(Mode, Puzzle)> {
        match self.tile(self.selected) {
            Tile::Puzzle(id) => Some((Mode::Puzzle(id), id.puzzle())),
            Tile::Endless => Some((Mode::Endless(self.chapter), self.next_deal)),
            Tile::Idea => None,
        }
    }

    fn paint_tile(
        &self,
        canvas: &mut Canvas<'_>,
        place: usize,
        tile: Area,
        inks: Inks,
        context: &Context,
    ) {
        let (caption, text, label) =
            (context.layout.caption(), context.layout.text(), LABELS[place]);
        let Tile::Puzzle(id) = self.tile(place) else {
            let sign = if place == LABELS.len() - 1 { "?" } else { "+" };
            let fits = caption.width_of(&label) + 2 <= tile.width();
            return canvas.text(
                tile,
                caption.centered(inks.text),
                &if fits { label } else { sign },
            );
        };
        let face =
            if tile.height() >= text.height() + caption.height() + 2 { text } else { caption };
        let mut lines =
            tile.centered(tile.width(), tile.height().min(face.height() + caption.height() + 1));
        canvas.text(lines.cut_top(face.height()), face.centered(inks.text), &label);
        let stars = Stars(context.saved.stars_of(id));
        if context.layout.is_compact() || Stars::width(caption) > lines.width() {
            stars.paint_small(canvas, lines.inset(1, 0), inks.star);
        } else {
            stars.paint(canvas, lines, caption);
        }
    }

    fn paint_preview(&self, canvas: &mut Canvas<'_>, mut area: Area, context: &Context) {
        let layout = context.layout;
        let Some((mode, puzzle)) = self.game() else {
            let faces = [layout.text(), layout.caption()];
            return parts::paint_to_fit(canvas, area, &faces, Ink::MUTED, &"See the idea again");
        };
        let name = GameName { mode, disks: puzzle.start.disk_count() };
        let line = area.cut_bottom(
            frame::line_height(layout) + if layout.is_smooth() { 2 } else { 1 } * layout.gap(),
        );
        let pen = layout.caption().centered(Ink::MUTED);
        canvas.text(line, pen, &format_args!("{name} · {} moves", puzzle.minimum));
        canvas
            .add(&parts::picture(area, layout, puzzle.start).goal(puzzle.goal).rules(puzzle.rules));
    }
}

/// The selected puzzle's picture, which is empty where the tiles need the room, and the tiles.
fn areas(context: &Context) -> (Area, Grid) {
    let (layout, mut preview) = (context.layout, Frame::new(context.layout).body);
    let (row, count) = (layout.row_height(), LABELS.len());
    let tile_height =
        (layout.text().height() + layout.caption().height() + 2 * layout.gap()).max(row * 3 / 2);
    if frame::is_low(layout) {
        let area = preview.cut_right(preview.width() / 2);
        return (preview, Grid { area, columns: 4, count, layout });
    }
    let columns =
        if frame::is_strip(layout) || preview.width() > preview.height() && !layout.is_compact() {
            6
        } else {
            4
        };
    let height = tile_height * (count / columns) as i32;
    let has_preview =
        !layout.is_compact() && preview.height() - height >= 4 * layout.caption().height();
    let room = preview.cut_bottom(if has_preview { height } else { preview.height() });
    let area = room.centered(
        room.width().min(columns as i32 * 2 * tile_height),
        room.height().min(3 * height / 2),
    );
    (preview, Grid { area, columns, count, layout })
}

impl View for ChapterMap {
    fn input(&mut self, input: Input, context: &Context) -> Go {
        if Frame::new(context.layout).is_back(input) {
            return self.way_out(context);
        }
        let is_chosen = match self.idea {
            Some(_) => matches!(input, Input::Press(Key::Select) | Input::PointerDown(_)),
            None => areas(context).1.follow(input, &mut self.selected),
        };
        if is_chosen { self.choose(self.selected, context) } else { Go::Stay }
    }

    fn paint(&self, canvas: &mut Canvas<'_>, context: &Context) {
        if let Some(idea) = &self.idea {
            return idea.paint(canvas, context);
        }
        let (layout, (preview, grid)) = (context.layout, areas(context));
        let (frame, stars) =
            (Frame::new(layout), StarCount::of(self.chapter.puzzles(), &context.saved));
        let note: &dyn fmt::Display =
            if layout.is_compact() || layout.screen().width() < 240 { &"" } else { &stars };
        frame.paint_header(canvas, &self.chapter.name(), note);
        canvas.within(preview, &|canvas| self.paint_preview(canvas, preview, context));
        grid.paint(canvas, self.selected, &|canvas, place, tile, inks| {
            self.paint_tile(canvas, place, tile, inks, context);
        });
        frame::paint_prompt(canvas, context, frame.footer, self.chapter.idea());
    }

    fn labels(&self, _: &Context) -> Labels {
        if self.idea.is_some() {
            Labels::from_array(["Puzzles"])
        } else {
            Labels::from_array(LABELS)
        }
    }

    fn choose(&mut self, place: usize, context: &Context) -> Go {
        if self.idea.take().is_some() {
            return Go::Stay;
        }
        self.selected = place;
        let Some((mode, puzzle)) = self.game() else {
            self.idea = Idea::new(self.chapter, context);
            return Go::Stay;
        };
        Go::Offer(NewGame {
            challenge: Challenge::of_puzzle(puzzle),
            ..NewGame::new(mode, puzzle.start)
        })
    }

    fn selected_label(&self, _: &Context) -> Option<&'static str> {
        Some(if self.idea.is_some() { "Puzzles" } else { LABELS[self.selected] })
    }

    fn way_out(&self, _: &Context) -> Go {
        Go::To(Place::Chapters(self.chapter))
    }

    fn advance(&mut self, millis: u32, _: &Context) {
        if let Some(idea) = &mut self.idea {
            idea.advance(millis);
        }
    }

    fn next_change(&self, _: &Context) -> Option<u32> {
        self.idea.as_ref()?.next_change()
    }

    fn pointer_look(&self, point: Point, context: &Context) -> PointerLook {
        let is_on_tile = self.idea.is_some() || areas(context).1.tile_at(point).is_some();
        Frame::new(context.layout).look(point, is_on_tile)
    }

    fn narrate(&self, f: &mut fmt::Formatter<'_>, context: &Context) -> fmt::Result {
        match (&self.idea, self.tile(self.selected)) {
            (Some(idea), _) => idea.narrate(f),
            (None, Tile::Puzzle(id)) => {
                let (minimum, stars) = (id.puzzle().minimum, context.saved.stars_of(id));
                write!(f, "Puzzle {id}. The minimum is {minimum} moves. {stars} of 3 stars.")
            }
            (None, Tile::Endless) => f.write_str("Endless. A new deal of this kind each time."),
            (None, Tile::Idea) => f.write_str("Idea. See the chapter's idea again."),
        }
    }
}
