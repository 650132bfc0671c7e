//! The words round the board: counts, the chain of goals, first-game tips, messages and prompts.

use core::fmt::Display;

use hanoi_core::Goals;
use hanoi_display::{Area, Button, Canvas, Icon, Ink, Layout, Plan, Readout, Stat, Value};
use heapless::Vec;

use super::{
    controls,
    note::{Brief, Note},
};
use crate::{
    session::{Command, Refusal, Session},
    ui::{Context, frame, names::GameName, phrase::Phrase, play_areas::PlayAreas},
};

/// What there is to say, besides the counts. The first that applies is shown.
#[derive(Default)]
pub struct Captions<'a> {
    pub note: Option<Note>,
    pub advice: Option<&'a dyn Display>,
    pub goals: Option<Goals>,
    pub tip: Option<Tip>,
    /// Only for a compact screen, which has no footer to cheer in.
    pub banner: Option<&'static str>,
}

/// One thing at a time for a player who has never won, or whose goal has no flag.
#[derive(Clone, Copy, Debug)]
pub enum Tip {
    Goal,
    Rule,
    Help,
    Outlines,
}

impl Tip {
    pub fn now(session: &Session) -> Option<Self> {
        match (session.game().moves(), session.lifted_from()) {
            (0, None) => Some(Self::Goal),
            (0..2, Some(_)) => Some(Self::Rule),
            (1, None) => Some(Self::Help),
            _ => None,
        }
    }

    pub fn of_scattered_goal(session: &Session) -> Option<Self> {
        let goal = session.game().goal();
        let is_stack = |peg| goal.disks().all(|(_, other)| other == peg);
        let is_scattered = !goal.peg_count().iter().any(is_stack);
        (is_scattered && session.game().moves() == 0).then_some(Self::Outlines)
    }

    /// The line for a screen whose footer names the keys.
    pub const fn line(self) -> &'static str {
        match self {
            Self::Goal => "Bring every disk to the flag",
            Self::Rule => "No disk goes on a smaller one",
            Self::Help => "Try for no wasted moves",
            Self::Outlines => "Fill the outlines",
        }
    }

    const fn with_keys(self) -> &'static str {
        match self {
            Self::Goal => "All disks to the flag!\n{how}",
            Self::Rule | Self::Outlines => self.line(),
            Self::Help => "{back} has hints and undo",
        }
    }
}

/// The footer's buttons, for a pointer.
pub fn buttons(session: &Session) -> Vec<(&'static &'static str, Command), 4> {
    let hint = if session.hint().is_some() { &"Play it" } else { &"Hint" };
    let is_one_way = !session.game().rules().is_reversible();
    let all = [
        (hint, Command::Hint),
        if is_one_way { (&"Reset", Command::Reset) } else { (&"Undo", Command::Undo) },
        (&"Watch", Command::Watch),
        (&"Pause", Command::Pause),
    ];
    all.into_iter().filter(|&(_, command)| session.offers(command)).collect()
}

/// The button that stays beside a hint's reason, in the place of the one that asked for it.
pub fn play_it_button(areas: &PlayAreas) -> Area {
    areas.footer.column(0, 4)
}

/// Whether the counts include a clock, which has to be redrawn every second.
pub fn shows_clock(context: &Context) -> bool {
    let hidden = context.saved.settings.hides_counts || context.front_end.is_slow_panel;
    !hidden && context.layout.screen().width() >= 128
}

/// Smooth type needs a wide screen for that. On a narrower one the clock goes on the second line.
const fn is_clock_with_counts(layout: Layout) -> bool {
    layout.is_compact() || layout.screen().width() >= 300
}

impl Captions<'_> {
    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        if context.layout.is_compact() {
            return canvas.within(areas.message, &|canvas| {
                self.paint_compact(canvas, session, areas, context)
            });
        }
        canvas.within(areas.counts, &|canvas| {
            canvas.fill(areas.counts, 0, Ink::PANEL);
            paint_counts(
                canvas,
                areas.counts.inset(2 * context.layout.gap() - 1, 0),
                session,
                context,
            );
        });
        canvas.within(areas.plan, &|canvas| {
            self.paint_second_line(canvas, areas.plan, session, context)
        });
    }

    /// The footer of a game in play.
    pub fn paint_footer(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        let (layout, mut footer) = (context.layout, areas.footer);
        if self.note.is_some_and(Note::is_hint) && context.shows_buttons() {
            let button = footer.cut_left(play_it_button(areas).width());
            frame::paint_buttons(canvas, context, button, &[Button::Text(&"Play it")]);
        }
        let card = footer.inset(layout.gap() / 2, 0);
        match (self.note, self.advice) {
            (Some(note), _) => {
                canvas.fill(card, layout.gap(), Ink::PANEL);
                paint_note(canvas, card.inset(layout.gap() / 2, 0), note, note.ink(), context);
            }
            (None, Some(advice)) => {
                canvas.fill(card, layout.gap(), Ink::PANEL);
                canvas.text(card, layout.caption().centered(Ink::TEXT), advice);
            }
            (None, None) => {
                let faces: Vec<_, 4> =
                    buttons(session).iter().map(|&(label, _)| Button::Text(label)).collect();
                frame::paint_footer(canvas, context, footer, prompt(session, context), &faces);
            }
        }
    }

    fn paint_second_line(
        &self,
        canvas: &mut Canvas<'_>,
        mut line: Area,
        session: &Session,
        context: &Context,
    ) {
        let (layout, face) = (context.layout, context.layout.caption());
        if let Some(goals) = &self.goals {
            return canvas.add(&Plan::new(line, layout, goals.clone()));
        }
        if let Some(text) = self.tip.map(Tip::line) {
            return canvas.text(line, face.centered(Ink::GOOD), &text);
        }
        line = line.inset(layout.gap() - 1, 0);
        let shows_score = context.shows_score(session);
        if self.advice.is_some() && context.shows_buttons() {
            // The coach has the footer, and a click anywhere up here pauses.
            frame::paint_buttons(
                canvas,
                context,
                line.cut_right(line.width() / 4),
                &[Button::Text(&"Pause")],
            );
        } else if let Some(percent) = session.game().efficiency().filter(|_| shows_score) {
            canvas.text(line, face.right(Ink::MUTED), &format_args!("{percent}% efficient"));
        }
        if shows_clock(context) && !is_clock_with_counts(layout) {
            canvas.text(line, face.left(Ink::MUTED), &Value::Clock(session.progress().millis));
        } else if shows_score {
            let name = GameName { mode: session.mode(), disks: session.position().disk_count() };
            canvas.text(line, face.left(Ink::MUTED), &name);
        }
    }

    /// Here words take the place of the counts, so that they never lie over the board.
    fn paint_compact(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        let (layout, face, mut area) = (context.layout, context.layout.caption(), areas.message);
        let has_plan_line = !areas.plan.is_empty() && self.advice.is_none();
        if let Some(goals) = self.goals.as_ref().filter(|_| has_plan_line) {
            canvas.add(&Plan::new(area.cut_bottom(areas.plan.height()), layout, goals.clone()));
        }
        let wordings = self.tip.into_iter().flat_map(|tip| [tip.with_keys(), tip.line()]);
        let tip = wordings
            .map(|text| Phrase::new(text, context))
            .find(|tip| face.height_of(tip, area.width()) <= area.height());
        match (self.note, self.advice, &self.goals, tip) {
            // A coach is always talking, so a correction has to stand out from that.
            (Some(note @ Note::Refusal(Refusal::Corrected(_))), ..) => {
                let _ = area.cut_bottom(1);
                canvas.fill(area, 1, Ink::BAD);
                paint_note(canvas, area.inset(1, 0), note, Ink::CUTOUT, context);
            }
            (Some(note), ..) => paint_note(canvas, area, note, note.ink(), context),
            (_, Some(advice), ..) => canvas.text(area, face.centered(Ink::TEXT), advice),
            (_, _, Some(goals), _) if !has_plan_line && !session.is_playing_itself() => {
                canvas.add(&Plan::new(area, layout, goals.clone()));
            }
            (.., Some(tip)) => canvas.text(area, face.centered(Ink::TEXT), &tip),
            _ => match self.banner {
                Some(banner) => {
                    let face =
                        if area.height() >= layout.text().height() { layout.text() } else { face };
                    canvas.text(area, face.centered(Ink::GOOD), &banner);
                }
                None => paint_counts(canvas, areas.counts, session, context),
            },
        }
    }
}

/// The whole note if it fits, and otherwise its brief form.
fn paint_note(canvas: &mut Canvas<'_>, area: Area, note: Note, ink: Ink, context: &Context) {
    let face = context.layout.caption();
    if face.height_of(&note, area.width()) <= area.height() {
        canvas.text(area, face.centered(ink), &note);
    } else {
        canvas.text(area, face.centered(ink), &Brief(note));
    }
}

fn paint_counts(canvas: &mut Canvas<'_>, mut line: Area, session: &Session, context: &Context) {
    let (layout, progress) = (context.layout, session.progress());
    if progress.helped {
        paint_help_badge(canvas, &mut line, layout);
    }
    if context.saved.settings.hides_counts {
        return canvas.text(line, layout.caption().centered(Ink::MUTED), &progress.mode.title());
    }
    let counts =
        Stat::of_game(session.game()).into_iter().take(if session.is_blind() { 1 } else { 3 });
    let clock = Stat::new("", Icon::TIME, Value::Clock(progress.millis)).ink(Ink::MUTED);
    // With help the time sets no record, so the badge takes its place.
    let has_clock = shows_clock(context) && is_clock_with_counts(layout) && !progress.helped;
    let stats: Vec<_, 4> = counts.chain(has_clock.then_some(clock)).collect();
    canvas.add(&Readout::new(line, layout, &stats));
}

/// Cuts its room from the end of `line`.
fn paint_help_badge(canvas: &mut Canvas<'_>, line: &mut Area, layout: Layout) {
    let (face, gap) = (layout.caption(), layout.gap());
    let word = if line.width() < 120 { "H" } else { "Helped" };
    let room = line.cut_right(face.width_of(&word) + 2 * gap);
    let badge = room.centered(room.width(), room.height().min(face.height() + gap));
    canvas.fill(badge, gap, Ink::MUTED);
    canvas.text(badge, face.centered(Ink::CUTOUT), &word);
    let _ = line.cut_right(2 * gap);
}

fn prompt(session: &Session, context: &Context) -> &'static str {
    let peg_buttons = controls::has_peg_buttons(context.controls(), session.position().peg_count());
    match (peg_buttons, session.lifted_from().is_some(), session.is_blind()) {
        (true, true, _) => "{pegs} drop it on that peg\n{back} puts it back",
        (true, false, false) => "{pegs} lift from that peg\n{back} for hints and more",
        (true, false, true) => "{pegs} lift from that peg\n{back} pauses",
        (false, true, _) => "{select} drops it\n{back} puts it back",
        (false, false, false) => "◀ ▶ and {select} lift a disk\n{back} for hints and more",
        (false, false, true) => "◀ ▶ and {select} lift a disk\n{back} pauses",
    }
}
