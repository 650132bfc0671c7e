//! Events waiting for the front end.

use heapless::Deque;

use crate::{event::Event, exact, limits::Game};

#[derive(Clone, Copy, Debug)]
enum Entry {
    One(Event),
    /// Stands for all the moves of the [`Replay`].
    Replay,
}

/// One late tick can make thousands of Watch's moves. They are all best moves, so a copy of the
/// game can make them again, one for each event that is taken.
#[derive(Clone, Debug)]
struct Replay {
    game: Game,
    moves_left: u32,
}

#[derive(Clone, Debug, Default)]
pub struct EventQueue {
    /// More than any one call of the app can add.
    entries: Deque<Entry, 8>,
    replay: Option<Replay>,
    pub has_details: bool,
}

impl EventQueue {
    pub fn report(&mut self, event: Event) {
        self.push(Entry::One(event));
    }

    /// Reports an event that only some front ends ask for.
    pub fn report_detail(&mut self, event: Event) {
        if self.has_details {
            self.report(event);
        }
    }

    /// Reports the best move from `game`, before it is made.
    pub fn report_best_move(&mut self, game: &Game) {
        match (&mut self.replay, self.entries.back()) {
            (Some(replay), Some(Entry::Replay)) => replay.moves_left += 1,
            (earlier, _) => {
                // Nobody is taking events if the last replay is still here, and the oldest go.
                if earlier.is_some() {
                    self.entries.clear();
                }
                self.push(Entry::Replay);
                self.replay = Some(Replay { game: game.clone(), moves_left: 1 });
            }
        }
    }

    pub fn take(&mut self) -> Option<Event> {
        if let Entry::One(event) = *self.entries.front()? {
            self.drop_oldest();
            return Some(event);
        }
        let replay = self.replay.as_mut()?;
        let step = replay.game.play_best()?;
        exact::refine(&mut replay.game);
        let event = Event::moved(step, &replay.game);
        replay.moves_left -= 1;
        if replay.moves_left == 0 {
            self.drop_oldest();
        }
        Some(event)
    }

    fn push(&mut self, entry: Entry) {
        if self.entries.is_full() {
            self.drop_oldest();
        }
        // There is room now.
        let _ = self.entries.push_back(entry);
    }

    fn drop_oldest(&mut self) {
        if let Some(Entry::Replay) = self.entries.pop_front() {
            self.replay = None;
        }
    }
}
