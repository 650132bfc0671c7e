//! Which pegs a disk may move between.

use core::fmt;

use crate::{Error, Move, MoveError, Peg, PegCount, Position};

/// Which pegs a disk may move between. It prints and parses as its [`name`](Self::name).
///
/// Under all of them a disk never goes on a smaller one. Only the classic rules take four pegs.
///
/// ```
/// use hanoi_core::{Distance, Route, Rules};
///
/// let route = Route::with_rules("AAA".parse()?, "CCC".parse()?, Rules::Adjacent)?;
/// assert_eq!(route.distance(), Distance::Exact(26));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Rules {
    /// Between any two pegs.
    #[default]
    Classic,
    /// Only between A and B, or B and C.
    Adjacent,
    /// Only from A to B, from B to C and from C to A.
    Cyclic,
}

impl Rules {
    /// All three, the classic ones first.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Adjacent, Self::Cyclic];

    /// `classic`, `adjacent` or `cyclic`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
        }
    }

    /// The most disks in a puzzle: 64 under the classic rules and 40 under the others, where a
    /// count can reach 3^n − 1 and must fit a `u64`.
    #[must_use]
    pub const fn max_disks(self) -> u8 {
        match self {
            Self::Classic => Position::MAX_DISKS,
            Self::Adjacent | Self::Cyclic => 40,
        }
    }

    /// Whether a disk may go straight from one peg to another, if it fits there.
    #[must_use]
    pub const fn allows(self, from: Peg, to: Peg) -> bool {
        use Peg::{A, B, C};
        match self {
            Self::Classic => from.index() != to.index(),
            Self::Adjacent => matches!((from, to), (A | C, B) | (B, A | C)),
            Self::Cyclic => matches!((from, to), (A, B) | (B, C) | (C, A)),
        }
    }

    /// Whether every move can be undone by another. Under the cyclic rules none can.
    #[must_use]
    pub const fn is_reversible(self) -> bool {
        !matches!(self, Self::Cyclic)
    }

    /// The move of the top disk of `from` to `to`, which [`Position::apply`] then makes.
    ///
    /// # Errors
    /// The rule that the move would break. A closed way is named before a smaller disk at its end.
    pub fn legal_move(self, position: &Position, from: Peg, to: Peg) -> Result<Move, MoveError> {
        match { *position }.play(from, to) {
            Ok(_) | Err(MoveError::OntoSmaller { .. }) if !self.allows(from, to) => {
                Err(match self {
                    Self::Cyclic => MoveError::WrongWay { from, to },
                    Self::Classic | Self::Adjacent => MoveError::NotAdjacent { from, to },
                })
            }
            classic => classic,
        }
    }

    /// Those of [`Position::legal_moves`] that these rules allow.
    pub fn legal_moves(self, position: &Position) -> impl Iterator<Item = Move> + Clone + use<> {
        position.legal_moves().filter(move |step| self.allows(step.from, step.to))
    }

    /// Whether `position` can be played under these rules.
    ///
    /// # Errors
    /// [`Error::RulesNeedThreePegs`]; [`Error::TooManyDisks`] past [`max_disks`](Self::max_disks).
    pub fn check(self, position: &Position) -> Result<(), Error> {
        if self != Self::Classic && position.peg_count() != PegCount::Three {
            return Err(Error::RulesNeedThreePegs);
        }
        if position.disk_count() > self.max_disks() {
            return Err(Error::TooManyDisks { limit: self.max_disks() });
        }
        Ok(())
    }

    /// On three pegs, where a disk that must get from one to another goes first and, if that is
    /// only a stop, where it goes on to.
    pub(crate) const fn first_stop(self, from: Peg, to: Peg) -> (Peg, Option<Peg>) {
        if self.allows(from, to) { (to, None) } else { (from.third(to), Some(to)) }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
