//! A colour panel with a touch screen.

mod calibration;
mod finger;

use core::fmt;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use embedded_storage::nor_flash::NorFlash;
use hanoi_app::{App, Input};
use hanoi_display::{Area, Canvas, Ink, Layout, Renderer, Theme};

use self::calibration::{Calibration, marks};
use self::finger::{Finger, Stroke};
use crate::board::{Board, Panel};
use crate::color_panel::ColorPanel;
use crate::controls::PEN_POLL_MILLIS;
use crate::log::log;
use crate::saves::Saves;
use crate::scanner::Scanner;

/// Calibration is given up after this long without a touch.
const PATIENCE_MILLIS: u64 = 30_000;
/// The length of each arm of a mark.
const ARM_PIXELS: i32 = 10;

/// A [`ColorPanel`] with a touch screen, which it reads between frames, so the two may share a bus.
///
/// Wild readings and moments of lost contact are filtered out: a touch is one press and one release.
pub struct TouchPanel<D, L, R> {
    panel: ColorPanel<D, L>,
    read: R,
    calibration: Calibration,
    finger: Finger,
    next_reading: u64,
}

impl<D, L, R> TouchPanel<D, L, R>
where
    D: DrawTarget<Color: From<Rgb565>>,
    L: FnMut(&mut D, bool),
    R: FnMut() -> Option<Point>,
{
    /// `read` gives the pixel that is being touched, as nearly as the port knows it. A board that
    /// sleeps until a pin changes also needs a [`Control::pen`](crate::Control::pen).
    pub fn new(panel: ColorPanel<D, L>, read: R) -> Self {
        let calibration = Calibration::none(panel.resolution());
        Self { panel, read, calibration, finger: Finger::Away, next_reading: 0 }
    }

    /// Loads the calibration that `store` holds. If the screen is being touched, it then asks for
    /// four crosses to be tapped, and stores the result. Call it at power-on, with other flash than
    /// the game's.
    pub async fn calibrate_if_touched(
        &mut self,
        board: &mut impl Board,
        scanner: &Scanner,
        store: &mut Saves<impl NorFlash>,
    ) {
        if let Some(stored) = store.read(Calibration::from_bytes).flatten() {
            self.calibration = stored;
        }
        if (self.read)().is_none() {
            return;
        }
        let Some(calibration) = self.ask_for_marks(board, scanner).await else {
            self.finger = Finger::Away;
            return log!(warn, "calibration given up");
        };
        self.calibration = calibration;
        match store.write(calibration.to_bytes().as_flattened()) {
            Ok(()) => log!(info, "calibrated"),
            Err(_) => log!(warn, "calibration not stored"),
        }
    }

    async fn ask_for_marks(
        &mut self,
        board: &mut impl Board,
        scanner: &Scanner,
    ) -> Option<Calibration> {
        let (size, renderer) = (self.resolution(), &mut Renderer::new());
        self.prompt(renderer, "Let go to set up touch", None);
        self.finger = Finger::down_at(Point::zero());
        self.wait_for_release(board, scanner).await?;
        let mut words = "Tap the cross";
        loop {
            let mut touches = marks(size);
            for touch in &mut touches {
                self.prompt(renderer, words, Some(*touch));
                *touch = self.wait_for_release(board, scanner).await?;
                words = "Tap the cross";
            }
            if let Some(calibration) = Calibration::from_touches(touches, size) {
                return Some(calibration);
            }
            words = "One tap missed. Once more: tap the cross";
        }
    }

    fn prompt(&mut self, renderer: &mut Renderer, words: &str, mark: Option<Point>) {
        let layout = Layout::new(self.resolution());
        let scene = |canvas: &mut Canvas<'_>| {
            let middle = layout.screen().inset(layout.screen().width() / 5, 0);
            canvas.text(middle, layout.text().centered(Ink::TEXT), &words);
            if let Some(Point { x, y }) = mark {
                let (arm, span) = (ARM_PIXELS, 2 * ARM_PIXELS + 1);
                canvas.fill(Area::new(x - arm, y - 1, span, 3), 0, Ink::ACCENT);
                canvas.fill(Area::new(x - 1, y - arm, 3, span), 0, Ink::ACCENT);
            }
        };
        let theme = Theme::NIGHT.map(D::Color::from);
        if renderer.draw(&mut self.panel.target, &theme, &scene).is_err() {
            log!(warn, "panel not answering");
        }
        self.panel.light(true);
    }

    /// The reading at which the next touch ends; `None` if none does in time.
    async fn wait_for_release(
        &mut self,
        board: &mut impl Board,
        scanner: &Scanner,
    ) -> Option<Point> {
        let deadline = scanner.now().saturating_add(PATIENCE_MILLIS);
        while scanner.now() < deadline {
            if let Some(Stroke::Up(reading)) = self.follow_finger(scanner.now()) {
                return Some(reading);
            }
            board.feed_watchdog();
            board.sleep(scanner.status().closed, Some(self.next_reading)).await;
            board.wake();
        }
        None
    }

    fn follow_finger(&mut self, now: u64) -> Option<Stroke> {
        // Readings that are taken together share their error, and would confirm each other.
        if now < self.next_reading {
            return None;
        }
        self.next_reading = now.saturating_add(PEN_POLL_MILLIS);
        self.finger.follow((self.read)(), now)
    }
}

impl<D, L, R> Panel for TouchPanel<D, L, R>
where
    D: DrawTarget<Color: From<Rgb565>>,
    L: FnMut(&mut D, bool),
    R: FnMut() -> Option<Point>,
{
    fn resolution(&self) -> Size {
        self.panel.resolution()
    }

    fn show(&mut self, app: &mut App) -> Option<u64> {
        self.panel.show(app)
    }

    fn poll(&mut self, scanner: &Scanner) -> Option<u64> {
        let stroke = self.follow_finger(scanner.now());
        let place = |reading| self.calibration.place(reading, self.resolution());
        let input = match stroke {
            Some(Stroke::Down(reading)) => place(reading).map(Input::PointerDown),
            Some(Stroke::Move(reading)) => place(reading).map(Input::PointerMove),
            Some(Stroke::Up(reading)) => place(reading).map(Input::PointerUp),
            None => None,
        };
        if let Some(input) = input {
            scanner.send(input);
        }
        (!self.finger.is_away()).then_some(self.next_reading)
    }
}

impl<D, L, R> fmt::Debug for TouchPanel<D, L, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TouchPanel").field("finger", &self.finger).finish_non_exhaustive()
    }
}
