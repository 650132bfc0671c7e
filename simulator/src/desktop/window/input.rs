//! Keyboard and mouse, as the app's inputs.

use hanoi_app::{Input, Key};
use hanoi_core::Peg;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::viewport::Viewport;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 60.0;
/// The fewest milliseconds between notches. On X11, `winit` reports each notch twice where the
/// wheel is a pair of buttons, as it is over VNC; and a flicked touchpad would spin a menu.
const NOTCH_GAP: u64 = 25;

/// Each key's character, and its place on a US keyboard.
const CHARACTERS: [(&str, KeyCode, Key); 11] = [
    ("1", KeyCode::Digit1, Key::Peg(Peg::A)),
    ("2", KeyCode::Digit2, Key::Peg(Peg::B)),
    ("3", KeyCode::Digit3, Key::Peg(Peg::C)),
    ("4", KeyCode::Digit4, Key::Peg(Peg::D)),
    ("h", KeyCode::KeyH, Key::Hint),
    ("u", KeyCode::KeyU, Key::Undo),
    ("r", KeyCode::KeyR, Key::Reset),
    ("s", KeyCode::KeyS, Key::Shuffle),
    ("w", KeyCode::KeyW, Key::Watch),
    ("p", KeyCode::KeyP, Key::Pause),
    ("?", KeyCode::Slash, Key::Help),
];

#[derive(Default)]
pub struct InputReader {
    modifiers: ModifiersState,
    pointer: Option<PhysicalPosition<f64>>,
    /// Scrolling that does not yet make a notch.
    scrolled: f64,
    /// The earliest time at which another notch counts.
    next_notch: u64,
}

impl InputReader {
    pub fn read(&mut self, event: &WindowEvent, viewport: Viewport, now: u64) -> Option<Input> {
        match *event {
            // A synthetic press is a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => self.key(event),
            WindowEvent::CursorMoved { position, .. } => self.point(position, viewport),
            WindowEvent::MouseInput { button, state, .. } => self.click(button, state, viewport),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta, now).map(Input::Press),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            _ => None,
        }
    }

    fn key(&self, event: &KeyEvent) -> Option<Input> {
        let short_cut = ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER;
        if event.state == ElementState::Released || self.modifiers.intersects(short_cut) {
            return None;
        }
        let key = meaning(event.logical_key.as_ref(), event.physical_key)?;
        Some(if event.repeat { Input::Repeat(key) } else { Input::Press(key) })
    }

    /// A window that opens or is raised under a resting mouse reports it too. That is no movement,
    /// and must not choose a row of the menu.
    fn point(&mut self, position: PhysicalPosition<f64>, viewport: Viewport) -> Option<Input> {
        let (before, point) = (self.pointer.replace(position)?, viewport.locate(position));
        (viewport.locate(before) != point).then_some(Input::PointerMove(point))
    }

    fn click(&self, button: MouseButton, state: ElementState, viewport: Viewport) -> Option<Input> {
        let point = self.pointer.map(|position| viewport.locate(position));
        match (button, state) {
            (MouseButton::Left, ElementState::Pressed) => {
                point.filter(|&point| viewport.is_on_panel(point)).map(Input::PointerDown)
            }
            (MouseButton::Left, ElementState::Released) => point.map(Input::PointerUp),
            (MouseButton::Right, ElementState::Pressed) => Some(Input::Press(Key::Back)),
            _ => None,
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta, now: u64) -> Option<Key> {
        let (across, along) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (x.into(), y.into()),
            MouseScrollDelta::PixelDelta(by) => (by.x / PIXELS_PER_NOTCH, by.y / PIXELS_PER_NOTCH),
        };
        let total = self.scrolled + if f64::abs(across) > f64::abs(along) { across } else { along };
        self.scrolled = total.fract();
        if total.abs() < 1.0 || now < self.next_notch {
            return None;
        }
        self.next_notch = now + NOTCH_GAP;
        Some(if total > 0.0 { Key::Left } else { Key::Right })
    }
}

/// A key means the character on it. Its place stands in where the layout needs Shift for digits, as
/// French does, or has no Latin letters.
fn meaning(logical: keyboard::Key<&str>, place: PhysicalKey) -> Option<Key> {
    let text = match logical {
        keyboard::Key::Named(NamedKey::ArrowLeft) => return Some(Key::Left),
        keyboard::Key::Named(NamedKey::ArrowRight) => return Some(Key::Right),
        keyboard::Key::Named(NamedKey::ArrowUp) => return Some(Key::Up),
        keyboard::Key::Named(NamedKey::ArrowDown) => return Some(Key::Down),
        keyboard::Key::Named(NamedKey::Enter | NamedKey::Space) => return Some(Key::Select),
        keyboard::Key::Named(NamedKey::Escape) => return Some(Key::Back),
        keyboard::Key::Character(text) => text,
        _ => return None,
    };
    let by_text = CHARACTERS.iter().find(|(character, ..)| character.eq_ignore_ascii_case(text));
    let by_place = CHARACTERS
        .iter()
        .find(|&&(_, code, key)| place == code && (matches!(key, Key::Peg(_)) || !text.is_ascii()));
    by_text.or(by_place).map(|&(.., key)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_work_on_other_layouts() {
        for (layout, text, place, key) in [
            ("Caps Lock", "H", KeyCode::KeyH, Some(Key::Hint)),
            ("French", "&", KeyCode::Digit1, Some(Key::Peg(Peg::A))),
            ("French", "w", KeyCode::KeyZ, Some(Key::Watch)),
            ("French", "z", KeyCode::KeyW, None),
            ("German", "?", KeyCode::Minus, Some(Key::Help)),
            ("Czech", "ů", KeyCode::Semicolon, None),
            ("Dvorak", "p", KeyCode::KeyR, Some(Key::Pause)),
            ("Russian", "р", KeyCode::KeyH, Some(Key::Hint)),
        ] {
            assert_eq!(
                meaning(keyboard::Key::Character(text), place.into()),
                key,
                "{layout} {text}"
            );
        }
    }

    #[test]
    fn a_notch_reported_twice_counts_once() {
        let (mut reader, up) = (InputReader::default(), MouseScrollDelta::LineDelta(0.0, 1.0));
        let keys = [0, 1, 80, 80].map(|now| reader.scroll(up, now));
        assert_eq!(keys, [Some(Key::Left), None, Some(Key::Left), None]);
    }

    #[test]
    fn a_touchpad_adds_up_to_notches() {
        let mut reader = InputReader::default();
        let nudge = MouseScrollDelta::PixelDelta(PhysicalPosition::new(1.0, -15.0));
        let keys: Vec<_> = (0..8).filter_map(|step| reader.scroll(nudge, step * 16)).collect();
        assert_eq!(keys, [Key::Right; 2]);
    }
}
