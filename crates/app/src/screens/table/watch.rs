//! The solution playing itself.

use hanoi_display::{Button, Canvas, Icon, Toolbar};

use super::{Phase, Table, areas::Areas, hand::FULL_FLIGHT};
use crate::{Game, Input, Key, context::Context, save::SPEEDS, screens::list};

#[derive(Clone, Copy, Debug)]
enum Control {
    StepBack,
    RunOrHold,
    Step,
    Speed,
    TakeOver,
}

const CONTROLS: [Control; 5] =
    [Control::StepBack, Control::RunOrHold, Control::Step, Control::Speed, Control::TakeOver];

#[derive(Clone, Copy, Debug)]
pub struct Watch {
    pub running: bool,
    /// Milliseconds to the next move.
    pub until_move: u32,
    selected: usize,
}

fn speed(context: &Context) -> u32 {
    SPEEDS[usize::from(context.saved.speed) % SPEEDS.len()].into()
}

fn period(context: &Context) -> u32 {
    1000 / speed(context).max(1)
}

fn set_speed(context: &mut Context, index: usize) {
    context.edit().speed = index.min(SPEEDS.len() - 1) as u8;
}

impl Table {
    pub(super) fn start_watching(&mut self, context: &mut Context) {
        // A moment to see the position before it starts to change.
        let until_move = period(context).min(FULL_FLIGHT);
        let selected = Control::RunOrHold as usize;
        self.phase = Phase::Watching(Watch { running: true, until_move, selected });
        self.hint = None;
        self.mark_assisted(context);
    }

    pub(super) fn advance_watch(&mut self, mut millis: u32, context: &mut Context) {
        while let Phase::Watching(watch @ Watch { running: true, .. }) = &mut self.phase {
            let waited = millis.min(watch.until_move);
            let due = waited == watch.until_move;
            watch.until_move = if due { period(context) } else { watch.until_move - waited };
            millis -= waited;
            self.run_clock(waited);
            if !due {
                return;
            }
            self.show_move(
                context,
                Game::play_best,
                (period(context) * 7 / 8).min(2 * FULL_FLIGHT),
            );
            self.hand.advance(millis);
        }
    }

    pub(super) fn watch_input(&mut self, mut watch: Watch, input: Input, context: &mut Context) {
        let areas = Areas::new(context.layout, self.is_lesson());
        let buttons = [Button::Icon(Icon::STEP); CONTROLS.len()];
        let toolbar = Toolbar::new(areas.toolbar(context.layout), context.layout, &buttons, None);
        let speed = usize::from(context.saved.speed);
        let control = match input {
            Input::Press(Key::Up) => return set_speed(context, speed + 1),
            Input::Press(Key::Down) => return set_speed(context, speed.saturating_sub(1)),
            Input::Press(Key::Pause) => Some(Control::RunOrHold),
            Input::Press(Key::Hint) => Some(Control::Step),
            Input::Press(Key::Undo) => Some(Control::StepBack),
            Input::Press(Key::Back | Key::Watch) => Some(Control::TakeOver),
            Input::Press(key @ (Key::Reset | Key::Shuffle)) => return self.short_cut(key, context),
            Input::PointerDown(point) if toolbar.button_at(point).is_none() => {
                return self.take_over_with(input, context);
            }
            Input::Press(Key::Peg(_)) => return self.take_over_with(input, context),
            _ => list::choose_button(&toolbar, CONTROLS.len(), &mut watch.selected, input)
                .then(|| CONTROLS[watch.selected % CONTROLS.len()]),
        };

        match control {
            Some(Control::RunOrHold) => watch.running = !watch.running,
            Some(Control::Step | Control::StepBack) => watch.running = false,
            _ => {}
        }
        self.phase = Phase::Watching(watch);
        match control {
            Some(Control::StepBack) => _ = self.show_move(context, Game::take_back, FULL_FLIGHT),
            Some(Control::Step) => _ = self.show_move(context, Game::play_best, FULL_FLIGHT),
            Some(Control::Speed) => set_speed(context, list::wrapped(speed, 1, SPEEDS.len())),
            Some(Control::TakeOver) => self.phase = Phase::Playing,
            Some(Control::RunOrHold) | None => {}
        }
    }

    /// Reaching for a disk ends Watch, and the reach counts.
    fn take_over_with(&mut self, input: Input, context: &mut Context) {
        self.phase = Phase::Playing;
        self.play_input(input, context);
    }
}

pub fn paint_controls(watch: Watch, areas: &Areas, canvas: &mut Canvas<'_>, context: &Context) {
    let area = areas.toolbar(context.layout);
    canvas.fill(area, 0, hanoi_display::Ink::BACKGROUND);
    let mut paint = |speed: &dyn core::fmt::Display| {
        let buttons = [
            Button::Icon(Icon::STEP_BACK),
            Button::Icon(if watch.running { Icon::PAUSE } else { Icon::RIGHT }),
            Button::Icon(Icon::STEP),
            Button::Text(speed),
            Button::Text(if area.width() < 200 { &"Stop" } else { &"My turn" }),
        ];
        canvas.add(&Toolbar::new(area, context.layout, &buttons, Some(watch.selected)));
    };
    paint(&format_args!("{}/s", speed(context)));
}
