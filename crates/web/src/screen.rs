//! What the game is shown on: the whole window, or a board's panel.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use hanoi_app::{App, Fit, Prompts};
use hanoi_display::Theme;
use hanoi_host::presets::{LCD, PRESETS, Preset};

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    panel: Option<Preset>,
    pub fit: Fit,
}

impl Screen {
    /// The preset with this name, or for any other name the window itself, in `room` pixels.
    pub fn new(name: &str, room: Size) -> Self {
        let panel = PRESETS.into_iter().find(|preset| preset.name == name);
        let fit = panel.map_or(Fit::fill(room), |panel| at_whole_scale(panel.size, room));
        Self { panel, fit }
    }

    pub fn theme(&self, app: &App) -> Theme<Rgb888> {
        match self.panel {
            Some(Preset { color: false, .. }) => Theme::MONO.map(Rgb888::from),
            _ => app.color_theme().clone().map(Rgb888::from),
        }
    }

    /// A board's prompts name its buttons, whatever the player is using to press them.
    pub fn describe_controls(&self, app: &mut App, touch: bool) {
        app.set_touch(touch && self.takes_pointer());
        app.set_prompts(match self.panel {
            Some(panel) if panel.name == LCD.name => Prompts::LetteredButtons,
            Some(_) => Prompts::Buttons,
            None if touch => Prompts::Touch,
            None => Prompts::Keyboard,
        });
    }

    /// None of the panels can be touched.
    pub fn takes_pointer(&self) -> bool {
        self.panel.is_none()
    }
}

/// A maker judges a panel by its pixels, so all of them are shown the same size.
fn at_whole_scale(panel: Size, room: Size) -> Fit {
    let scale = Fit::panel(panel, room).picture().size.width / panel.width;
    Fit::panel(panel, if scale == 0 { room } else { panel * scale })
}
