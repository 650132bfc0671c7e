//! A message that lasts until the next press.

use core::fmt::{self, Display};

use hanoi_core::{Hint, MoveError};
use hanoi_display::{Canvas, Ink, Layout};

use crate::{lessons::Correction, session::Response, ui::play_areas::PlayAreas};

#[derive(Clone, Copy, Debug)]
pub enum Note {
    Hint(Hint),
    Illegal(MoveError),
    Correction(Correction),
    Plain(&'static str),
}

impl Note {
    pub const fn about(response: Response) -> Option<Self> {
        Some(match response {
            Response::Hinted(hint) => Self::Hint(hint),
            Response::Refused(error) => Self::Illegal(error),
            Response::Corrected(correction) => Self::Correction(correction),
            Response::NothingToUndo => Self::Plain("There is no move to undo."),
            Response::CannotShuffle => Self::Plain("Only a random deal can be shuffled."),
            _ => return None,
        })
    }

    pub const fn ink(self) -> Ink {
        if matches!(self, Self::Hint(_)) { Ink::GOOD } else { Ink::BAD }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hint(hint) => write!(f, "{}: {hint}", hint.step),
            Self::Illegal(error) => write!(f, "Sorry, {error}."),
            Self::Correction(correction) => correction.fmt(f),
            Self::Plain(text) => f.write_str(text),
        }
    }
}

/// In the footer or, where there is none, on a band across the top of the board.
pub fn paint_message(
    canvas: &mut Canvas<'_>,
    areas: &PlayAreas,
    layout: Layout,
    ink: Ink,
    text: &dyn Display,
) {
    let font = layout.small();
    if !areas.footer.is_empty() {
        canvas.fill(areas.footer, layout.gap(), Ink::PANEL);
        return canvas.text(areas.footer, font.centered(ink), text);
    }
    let mut stage = areas.stage;
    let band = stage.cut_top(font.height_of(text, stage.width() - 2) + 1);
    canvas.fill(band, 0, ink);
    canvas.fill(stage.cut_top(1), 0, Ink::BACKGROUND);
    canvas.text(band.inset(1, 0), font.centered(Ink::CUTOUT), text);
}
