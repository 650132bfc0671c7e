//! How a front end tells the app about itself.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use hanoi_core::Error;
use hanoi_display::{Layout, Theme};

use crate::{
    app::App,
    edition::Edition,
    settings::{Controls, Prompts},
    ui::play_areas,
};

/// Options for a front end. All are off until set.
impl<E: Edition> App<E> {
    /// Sets the controls that hold until the player chooses in Settings.
    pub const fn set_default_controls(&mut self, controls: Controls) {
        self.context.front_end.default_controls = controls;
    }

    /// Sets the controls, whatever choice is saved. The player can still change them in Settings.
    pub const fn set_controls(&mut self, controls: Controls) {
        self.context.front_end.forced_controls = Some(controls);
    }

    /// Sets what prompts call the buttons.
    pub const fn set_prompts(&mut self, prompts: Prompts) {
        self.context.front_end.prompts = prompts;
    }

    /// For a touch screen: rows grow to fit a finger, and a touch acts when it ends. Turning it on
    /// also sets [`Prompts::Touch`].
    pub fn set_touch(&mut self, is_touch: bool) {
        self.context.front_end.is_touch = is_touch;
        if is_touch {
            self.set_prompts(Prompts::Touch);
        }
        self.lay_out(self.context.layout);
    }

    /// For a panel such as e-paper: nothing is animated and no clock ticks, so a press is one frame.
    pub const fn set_slow_panel(&mut self, is_slow: bool) {
        self.context.front_end.is_slow_panel = is_slow;
    }

    /// Keeps everything within `area`, such as the square inside a round panel.
    ///
    /// # Errors
    /// [`Error::TooManyDisks`] if the game in play would not fit. Nothing has changed then.
    pub fn set_safe_area(&mut self, area: Rectangle) -> Result<(), Error> {
        let layout = self.context.layout.within(area);
        if let Some(game) = self.game() {
            play_areas::require_fit(layout, game.position())?;
        }
        self.lay_out(layout);
        Ok(())
    }

    /// Lays the game out for a screen of another size, and keeps the player's place.
    ///
    /// # Errors
    /// Those of [`set_safe_area`](Self::set_safe_area).
    pub fn resize(&mut self, size: Size) -> Result<(), Error> {
        self.set_safe_area(Rectangle::new(Point::zero(), size))
    }

    /// Adds Theme to Settings. Call it if you draw with [`color_theme`](Self::color_theme).
    pub const fn offer_themes(&mut self) {
        self.context.front_end.offers_themes = true;
    }

    /// The dark or light theme, as the player has chosen.
    pub fn color_theme(&self) -> &'static Theme<Rgb565> {
        if self.context.is_light() { &Theme::DAY } else { &Theme::NIGHT }
    }

    /// Says whether the system asks for a light theme and for no animation. Each holds until the
    /// player chooses.
    pub const fn set_system_look(&mut self, light: bool, still: bool) {
        self.context.front_end.prefers_light = light;
        self.context.front_end.prefers_still = still;
    }

    /// For a slow chip: a four-peg search waits for the [`tick`](Self::tick) after a move or
    /// Continue, so that a frame can show that first. Until then [`game`](Self::game) may give a bound.
    pub const fn defer_searches(&mut self) {
        self.context.front_end.defers_searches = true;
    }

    /// Adds lifts, returns, hints and undos to the events.
    pub const fn report_details(&mut self, wanted: bool) {
        self.context.events.has_details = wanted;
    }

    fn lay_out(&mut self, layout: Layout) {
        self.context.layout = layout.for_fingers(self.context.front_end.is_touch);
        self.screens.fit_layout(&self.context);
    }
}
