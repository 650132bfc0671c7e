//! A game on the small screen.

use hanoi_core::{Disk, Goal, MoveError, Peg, PegCount, Reason};
use hanoi_display::Typeface;

use super::{
    line::Line,
    picture::{HEIGHT, Picture, WIDTH, width_of},
};
use crate::{
    context::Context,
    controls::{self, Intent},
    input::Key,
    session::{Command, Response, Session},
    ui::phrase::peg_signs,
};

const TYPE: Typeface = Typeface::PIXEL_SMALL;
/// The rows of the disk in the hand, and of the base.
const HAND: i32 = 8;
const BASE: i32 = HEIGHT - 8;
const SLOT: i32 = WIDTH / 3;
/// A disk's width is odd, and given by the columns to either side of its peg.
const WIDEST_HALF: i32 = SLOT / 2 - 1;

/// The cursor, and what the last press did. None of it is game state.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    cursor: Peg,
    response: Response,
}

impl Hand {
    pub const IDLE: Self = Self { cursor: Peg::A, response: Response::Nothing };

    pub fn press(&mut self, key: Key, session: &mut Session, context: &mut Context) {
        self.response = Response::Nothing;
        match controls::in_play(key, context.controls(), self.cursor, session) {
            Some(Intent::MoveCursor(peg)) => self.cursor = peg,
            Some(Intent::Apply(Command::Watch)) | None => {}
            Some(Intent::Apply(command)) => self.apply(command, session, context),
        }
    }

    pub fn apply(&mut self, command: Command, session: &mut Session, context: &mut Context) {
        self.response = session.apply(command, context);
        match (command, self.response) {
            (_, Response::Restarted) => self.cursor = Peg::A,
            (Command::UsePeg(peg), _) if PegCount::Three.contains(peg) => self.cursor = peg,
            _ => {}
        }
    }
}

pub struct Board<'a> {
    pub session: &'a Session,
    pub hand: Hand,
}

impl Board<'_> {
    pub fn paint(&self, picture: &mut Picture, context: &Context) {
        let mut message = Line::default();
        match self.hand.response {
            Response::Hinted(goal) => explain(goal, &mut message),
            Response::Refused(MoveError::OntoSmaller { .. }) => {
                message.words("That disk is too big")
            }
            Response::Refused(MoveError::EmptyPeg(_)) => message.words("That peg is empty"),
            Response::NothingToUndo => message.words("Nothing to undo"),
            _ => self.count(&mut message, context),
        };
        picture.centered_text(TYPE, WIDTH / 2, 0, message.as_str());
        picture.flip(0, BASE, WIDTH, 1);
        for peg in PegCount::Three.iter() {
            self.paint_peg(picture, peg);
            self.paint_label(picture, peg, context);
        }
    }

    fn count<'l>(&self, line: &'l mut Line, context: &Context) -> &'l mut Line {
        let game = self.session.game();
        line.words("Moves ").number(game.moves());
        if self.session.shows_score(context) {
            line.words("  Left ").number(game.distance().upper_bound());
            let mut longer = line.clone();
            longer.words("  Wasted ").number(self.session.attempt().wasted());
            // Three long figures do not fit.
            if width_of(TYPE, longer.as_str()) <= WIDTH {
                *line = longer;
            }
        }
        line
    }

    fn paint_peg(&self, picture: &mut Picture, peg: Peg) {
        let (position, hint) = (self.session.position(), self.session.hint());
        let held = position.top(peg).filter(|_| self.session.lifted_from() == Some(peg));
        let mut top = BASE;
        for disk in position.disks_on(peg) {
            if held == Some(disk) {
                self.paint_disk(picture, disk, self.hand.cursor, HAND, 1);
            } else {
                top -= self.pitch();
                self.paint_disk(picture, disk, peg, top, 1);
            }
        }
        if let Some(step) = hint.filter(|step| step.to == peg) {
            top -= self.pitch();
            self.paint_disk(picture, step.disk, peg, top, 2);
        }
        let tip = HAND + self.pitch();
        picture.flip(center(peg), tip, 1, top - tip);
    }

    /// Lights every column with a `stride` of 1. With 2 it is a disk's ghost.
    fn paint_disk(&self, picture: &mut Picture, disk: Disk, peg: Peg, top: i32, stride: usize) {
        let disks = i32::from(self.session.position().disk_count());
        let step = ((WIDEST_HALF - 3) / disks).max(1);
        let half = WIDEST_HALF - (disks - i32::from(disk.get())) * step;
        for x in (center(peg) - half..center(peg) + half + 1).step_by(stride) {
            picture.flip(x, top, 1, self.pitch() - 1);
        }
    }

    fn paint_label(&self, picture: &mut Picture, peg: Peg, context: &Context) {
        let has_buttons = controls::has_peg_buttons(context.controls(), PegCount::Three);
        let signs = peg_signs(context.front_end.prompts, PegCount::Three);
        let mut label = Line::default();
        label.letter(peg.letter());
        if let Some(&sign) = signs.get(peg.index()).filter(|_| has_buttons) {
            label.letter(' ').letter(sign);
        }
        picture.centered_text(TYPE, center(peg), BASE + 2, label.as_str());
        if !has_buttons && peg == self.hand.cursor {
            picture.flip(center(peg) - 4, BASE + 1, 9, HEIGHT - BASE);
        }
    }

    /// The rows from one disk to the next, with room above the tower for the hand.
    fn pitch(&self) -> i32 {
        ((BASE - HAND) / (i32::from(self.session.position().disk_count()) + 1)).min(7)
    }
}

fn center(peg: Peg) -> i32 {
    SLOT * peg.index() as i32 + SLOT / 2 + 1
}

fn explain(Goal { disk, peg, reason, .. }: Goal, line: &mut Line) -> &mut Line {
    line.words("Disk ").number(disk.get().into()).letter('→').letter(peg.letter());
    match reason {
        Reason::Largest => line.words(": the way is clear"),
        Reason::Frees(larger) => line.words(" frees disk ").number(larger.get().into()),
        Reason::Clears { disk: larger, .. }
        | Reason::MakesWayFor(larger)
        | Reason::Waits(larger) => line.words(" makes way for ").number(larger.get().into()),
    }
}
