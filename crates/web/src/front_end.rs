//! The app, as the page's scripts call it.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use hanoi_app::{App, Controls, Cue, Event, Input, LoadError, Notice, SAVE_CAPACITY};
use hanoi_core::Date;
use hanoi_host::keyboard;
use wasm_bindgen::prelude::*;

use crate::buttons::{Button, HeldButton};
use crate::frame::Frame;
use crate::link;
use crate::screen::Screen;
use crate::values::{Placement, Pointer, Tone, css_variables};

/// The size that the game has until the page has measured its room.
const FIRST_ROOM: Size = Size::new(320, 240);

/// The game. Every `now` is `performance.now()`, and every error is thrown as a string.
#[wasm_bindgen]
#[derive(Debug)]
pub struct FrontEnd {
    app: App,
    screen: Screen,
    frame: Frame,
    held: HeldButton,
    touch: bool,
    narrated: String,
}

#[wasm_bindgen]
impl FrontEnd {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        let screen = Screen::new("", FIRST_ROOM);
        let mut app = App::new(screen.fit.screen(), seed);
        app.set_default_controls(Controls::Direct);
        app.offer_themes();
        let frame = Frame::new(screen.fit.screen());
        Self {
            app,
            screen,
            frame,
            held: HeldButton::default(),
            touch: false,
            narrated: String::new(),
        }
    }

    /// Shows the game on the named panel, or with no name on the window itself, in a room of this
    /// many of the monitor's pixels. Throws, and changes nothing, if the game does not fit.
    pub fn show(&mut self, panel: &str, width: u32, height: u32) -> Result<Placement, String> {
        let screen = Screen::new(panel, Size::new(width, height));
        self.app.resize(screen.fit.screen()).map_err(|error| error.to_string())?;
        screen.describe_controls(&mut self.app, self.touch);
        self.app.invalidate();
        (self.screen, self.frame) = (screen, Frame::new(screen.fit.screen()));
        Ok(screen.fit.into())
    }

    /// Says whether the player is using a finger, so that prompts name what is there.
    #[wasm_bindgen(js_name = setTouch)]
    pub fn set_touch(&mut self, touch: bool) {
        self.touch = touch;
        self.screen.describe_controls(&mut self.app, touch);
    }

    /// Gives the system's preferences, which hold until the player chooses.
    #[wasm_bindgen(js_name = setPreferences)]
    pub fn set_preferences(&mut self, light: bool, reduced_motion: bool) {
        self.app.set_system_look(light, reduced_motion);
    }

    /// Gives the local date. Where the clock makes no sense, the game asks as it does on a board.
    #[wasm_bindgen(js_name = setDate)]
    pub fn set_date(&mut self, year: u16, month: u8, day: u8) {
        if let Ok(date) = Date::new(year, month, day) {
            self.app.set_date(date);
        }
    }

    /// Takes a `KeyboardEvent`'s fields, and says whether the key is one of the game's.
    pub fn key(&mut self, label: &str, place: &str, repeat: bool, now: f64) -> bool {
        let Some(key) = keyboard::meaning(label, place) else { return false };
        self.app.input(if repeat { Input::Repeat(key) } else { Input::Press(key) }, now as u64);
        true
    }

    /// Takes a pointer event at a pixel of the room.
    pub fn pointer(&mut self, what: Pointer, x: i32, y: i32, now: f64) {
        let at = self.screen.fit.locate(Point::new(x, y));
        let input = match what {
            Pointer::Down => Input::PointerDown(at),
            Pointer::Move => Input::PointerMove(at),
            Pointer::Up => Input::PointerUp(at),
            _ => Input::PointerGone,
        };
        if self.screen.takes_pointer() {
            self.app.input(input, now as u64);
        }
    }

    /// Presses a button, which repeats until `release`.
    pub fn press(&mut self, button: Button, now: f64) {
        if let Some(input) = button.key().and_then(|key| self.held.press(key, now as u64)) {
            self.app.input(input, now as u64);
        }
    }

    pub fn release(&mut self) {
        self.held.release();
    }

    pub fn tick(&mut self, now: f64) {
        match self.held.repeat(now as u64) {
            Some(input) => self.app.input(input, now as u64),
            None => self.app.tick(now as u64),
        }
    }

    /// When to call `tick` next, if anything but an input can change the game.
    #[wasm_bindgen(js_name = nextWake)]
    pub fn next_wake(&self) -> Option<f64> {
        let wakes = [self.app.next_wake(), self.held.next_wake()];
        wakes.into_iter().flatten().min().map(|wake| wake as f64)
    }

    /// Pauses, and makes any unsaved change due.
    pub fn pause(&mut self, now: f64) {
        self.held.release();
        self.app.close(now as u64);
    }

    /// The picture as RGBA bytes, if it has changed.
    pub fn draw(&mut self) -> Option<Vec<u8>> {
        let theme = self.screen.theme(&self.app);
        let Ok(()) = self.app.draw(&mut self.frame, &theme);
        self.frame.take_changed()
    }

    /// The colours for the page round the game, as a style.
    pub fn colors(&self) -> String {
        css_variables(&self.app.color_theme().clone().map(Rgb888::from))
    }

    /// The notes of the newest sound; none if there is no new one.
    #[wasm_bindgen(js_name = takeTones)]
    pub fn take_tones(&mut self) -> Vec<Tone> {
        let tones = self.app.take_cue().map(Cue::tones).unwrap_or_default();
        tones.iter().map(|tone| Tone { hertz: tone.hertz, millis: tone.millis }).collect()
    }

    /// What to read aloud, if it is news. A refusal is news each time, even in the same words.
    #[wasm_bindgen(js_name = takeNarration)]
    pub fn take_narration(&mut self) -> Option<String> {
        while let Some(event) = self.app.take_event() {
            if matches!(event, Event::Refused(_)) {
                self.narrated.clear();
            }
        }
        let words = self.app.narration().to_string();
        let before = std::mem::replace(&mut self.narrated, words.clone());
        (words != before).then_some(words)
    }

    /// The board in words or, where there is none, what was last read aloud.
    pub fn describe(&self) -> String {
        self.app
            .board_description()
            .map_or_else(|| self.narrated.clone(), |board| board.to_string())
    }

    /// Today's daily result in one line, once there is one.
    #[wasm_bindgen(js_name = shareLine)]
    pub fn share_line(&self) -> Option<String> {
        self.app.share_line().map(|line| line.to_string())
    }

    /// The position in play, as it is written in a link.
    pub fn position(&self) -> Option<String> {
        self.app.game().map(|game| game.position().to_string())
    }

    /// Starts the game that a link names, asking first if that would replace one.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, text: &str) -> Result<(), String> {
        self.app
            .offer(hanoi_app::Challenge::new(link::read(text)?))
            .map_err(|error| error.to_string())
    }

    /// Loads the browser's save. If it will not do, the game says why and this gives false.
    #[wasm_bindgen(js_name = loadStored)]
    pub fn load_stored(&mut self, bytes: &[u8]) -> bool {
        let Err(error) = self.app.load(bytes) else { return true };
        self.app.notify(match error {
            LoadError::LaterVersion => Notice::SaveFromLaterVersion,
            _ => Notice::SaveUnreadable,
        });
        false
    }

    /// Throws if these bytes would not load. Nothing changes either way.
    #[wasm_bindgen(js_name = checkSave)]
    pub fn check_save(bytes: &[u8]) -> Result<(), String> {
        App::new(FIRST_ROOM, 0).load(bytes).map_err(|error| error.to_string())
    }

    /// The most bytes that a save has.
    #[wasm_bindgen(js_name = saveCapacity)]
    pub fn save_capacity() -> usize {
        SAVE_CAPACITY
    }

    /// The bytes to store, if a save is due.
    #[wasm_bindgen(js_name = takeSave)]
    pub fn take_save(&mut self) -> Option<Vec<u8>> {
        self.app.take_save(&mut [0; SAVE_CAPACITY]).map(Vec::from)
    }

    #[wasm_bindgen(js_name = notifySaveFailed)]
    pub fn notify_save_failed(&mut self) {
        self.app.notify(Notice::SaveFailed);
    }

    #[wasm_bindgen(js_name = notifyOtherTab)]
    pub fn notify_other_tab(&mut self) {
        self.app.notify(Notice::OtherWindow);
    }
}
