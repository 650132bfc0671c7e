//! The controls of the solution playing itself.

use core::fmt::Display;

use embedded_graphics::prelude::Point;
use hanoi_display::{Button, Canvas, Icon, Ink, Toolbar};

use super::controls;
use crate::{
    io::{Input, Key},
    session::{Command, Session},
    ui::{Context, frame, list::Selection, play_areas::PlayAreas},
};

/// One for each button that `paint` draws.
pub const BUTTONS: [(&str, Command); 5] = [
    ("Step back", Command::StepBack),
    ("Run or hold", Command::RunOrHold),
    ("Step", Command::Step),
    ("Speed", Command::NextSpeed),
    ("My turn", Command::Resume),
];

#[derive(Clone, Debug)]
pub struct WatchControls {
    selection: Selection,
}

pub fn reaches_for_disk(input: Input, areas: &PlayAreas, context: &Context) -> bool {
    match input {
        Input::PointerDown(point) => !areas.toolbar(context.layout).contains(point),
        _ => matches!(input, Input::Press(Key::Peg(_))),
    }
}

pub fn is_on_button(point: Point, areas: &PlayAreas, context: &Context) -> bool {
    frame::button_at(areas.toolbar(context.layout), context.layout, BUTTONS.len(), point).is_some()
}

impl WatchControls {
    /// With run-or-hold selected.
    pub const fn new() -> Self {
        Self { selection: Selection(1) }
    }

    pub fn input(&mut self, input: Input, areas: &PlayAreas, context: &Context) -> Option<Command> {
        if let Input::Press(key) = input
            && let Some(command) = controls::in_watch(key)
        {
            return Some(command);
        }
        // Only the number of buttons matters for finding the one under a pointer.
        let buttons = [Button::Icon(Icon::STEP); BUTTONS.len()];
        let toolbar = Toolbar::new(areas.toolbar(context.layout), context.layout, &buttons, None);
        self.selection.in_toolbar(&toolbar, BUTTONS.len(), input).map(|button| BUTTONS[button].1)
    }

    pub const fn selected_name(&self) -> &'static str {
        BUTTONS[self.selection.0].0
    }

    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        session: &Session,
        areas: &PlayAreas,
        context: &Context,
    ) {
        let area = areas.toolbar(context.layout);
        canvas.fill(area, 0, Ink::BACKGROUND);
        let mut paint = |speed: &dyn Display| {
            let buttons = [
                Button::Icon(Icon::STEP_BACK),
                Button::Icon(if session.is_playing_itself() { Icon::PAUSE } else { Icon::RIGHT }),
                Button::Icon(Icon::STEP),
                Button::Text(speed),
                Button::Text(if area.width().max(area.height()) < 200 {
                    &"Stop"
                } else {
                    &"My turn"
                }),
            ];
            canvas.add(&Toolbar::new(area, context.layout, &buttons, Some(self.selection.0)));
        };
        paint(&format_args!("{}/s", session.watch_speed().moves_a_second()));
    }
}
