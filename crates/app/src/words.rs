//! The game in words, for a player who cannot see it and for one who wants to tell others.

use core::fmt::{self, Display};

use hanoi_core::{Date, PegCount, Position};
use hanoi_display::Value;

use crate::{
    app::App,
    mode::Mode,
    save::{Score, Streak},
    session::Session,
    ui::{parts::Stars, spoken_board::Pegs},
};

/// Words for a screen reader, and for sharing.
impl App {
    /// What has the player's attention: the selected row, a page, or the last lift, move, refusal,
    /// hint or result. Read it out whenever it changes.
    #[must_use]
    pub fn narration(&self) -> impl Display {
        Narration(self)
    }

    /// Every peg's disks, the goal, the disk in hand and the counts, if a game is showing.
    #[must_use]
    pub fn board_description(&self) -> Option<impl Display> {
        let session = self.screens.navigator.session()?;
        Some(BoardDescription { session, shows_score: session.shows_score(&self.context) })
    }

    /// One line about a daily deal that has been won: the one on screen, or else today's.
    #[must_use]
    pub fn share_line(&self) -> Option<impl Display + use<>> {
        let date = match self.screens.navigator.mode() {
            Some(Mode::Daily(date)) => date,
            _ => self.context.daily_date()?,
        };
        let saved = self.context.store.saved();
        let best = saved.records.best(Mode::Daily(date), 0);
        saved.calendar.is_won(date).then(|| ShareLine {
            date,
            best,
            streak: saved.calendar.streak(date),
        })
    }
}

struct Narration<'a>(&'a App);

impl Display for Narration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.screens.navigator.narrate(f, &self.0.context)
    }
}

struct BoardDescription<'a> {
    session: &'a Session,
    shows_score: bool,
}

impl Display for BoardDescription<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.session.game();
        write!(f, "{}", Pegs(game))?;
        if let Some(disk) = self.session.lifted_from().and_then(|peg| game.position().top(peg)) {
            write!(f, " Disk {disk} is in your hand.")?;
        }
        if self.shows_score {
            write!(f, " Moves made: {}. Left: {}.", game.moves(), game.distance())?;
        }
        Ok(())
    }
}

struct ShareLine {
    date: Date,
    best: Option<Score>,
    streak: Streak,
}

impl Display for ShareLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hanoi {} ", self.date)?;
        match self.best {
            Some(best) => {
                let stars =
                    Stars(best.stars(PegCount::Three, Position::daily(self.date).disk_count()));
                write!(f, "{stars} {} wasted, {}", best.wasted, Value::Time(best.millis))?;
            }
            None => write!(f, "{} solved", Stars(1))?,
        }
        write!(f, ", {}-day streak", self.streak)
    }
}
