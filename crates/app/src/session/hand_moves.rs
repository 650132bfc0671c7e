//! The moves that the player makes or asks for: lifting, dropping, Hint and Undo.

use hanoi_core::{MoveError, Peg};

use super::{Activity, Response, Session};
use crate::{context::Context, event::Event, limits::Game};

impl Session {
    pub(super) fn use_peg(&mut self, peg: Peg, context: &mut Context) -> Response {
        if !self.position.peg_count().contains(peg) {
            return refuse(MoveError::NoSuchPeg(peg), context);
        }
        if let Some(coach) = self.coach.as_mut().filter(|coach| coach.is_asking_for_peg()) {
            return coach.hear_peg(peg).map_or(Response::Nothing, Response::Corrected);
        }
        match self.lifted_from {
            None => self.lift(peg, context),
            Some(from) if from == peg => self.put_back(context),
            Some(from) => self.drop(from, peg, context),
        }
    }

    fn lift(&mut self, from: Peg, context: &mut Context) -> Response {
        let Some(disk) = self.position.top(from) else {
            return refuse(MoveError::EmptyPeg(from), context);
        };
        self.lifted_from = Some(from);
        context.events.report_detail(Event::Lifted { disk, from });
        Response::Lifted(disk, from)
    }

    pub(super) fn put_back(&mut self, context: &mut Context) -> Response {
        let Some(to) = self.lifted_from.take() else { return Response::Nothing };
        let Some(disk) = self.position.top(to) else { return Response::Nothing };
        context.events.report_detail(Event::Returned { disk, to });
        Response::Returned(disk, to)
    }

    /// After a refused drop the disk is still in the hand.
    fn drop(&mut self, from: Peg, to: Peg, context: &mut Context) -> Response {
        let step = match self.position.clone().play(from, to) {
            Ok(step) => step,
            Err(error) => return refuse(error, context),
        };
        if let Some(correction) = self.coach.and_then(|coach| coach.check(step, self.position)) {
            return Response::Corrected(correction);
        }
        self.lifted_from = None;
        self.make_move(|game| game.play(from, to).ok(), context);
        Response::Dropped(step)
    }

    pub(super) fn show_or_play_hint(&mut self, context: &mut Context) -> Response {
        self.switch_to(Activity::Playing, context);
        if self.is_hint_shown {
            let step = self.make_move(Game::play_best, context);
            return step.map_or(Response::Nothing, Response::Played);
        }
        self.is_hint_shown = true;
        self.mark_helped(context);
        let (Some(step), Some(reason)) = (self.hint(), self.game().goals().last()) else {
            return Response::Nothing;
        };
        context.events.report_detail(Event::Hinted(step));
        Response::Hinted(reason)
    }

    pub(super) fn undo(&mut self, context: &mut Context) -> Response {
        self.switch_to(Activity::Playing, context);
        if self.game().history().next().is_some() {
            context.events.report_detail(Event::Undid);
        }
        self.make_move(Game::undo, context).map_or(Response::NothingToUndo, Response::Played)
    }
}

fn refuse(error: MoveError, context: &mut Context) -> Response {
    context.events.report(Event::Refused(error));
    Response::Refused(error)
}
