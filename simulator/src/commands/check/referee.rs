//! Playing a list's moves on a board.

use std::collections::BTreeSet;
use std::fmt;

use hanoi_core::{Disk, Distance, Move, Peg, Position};

use super::list::{DiskNumber, Label, Written};
use super::shortest::ShortestDistance;
use crate::puzzle::neighbours;

/// A move and where it stands in the list.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// From 1.
    pub number: u64,
    pub line: u64,
    pub written: Written,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, line, written: Written { from, to, .. } } = self;
        write!(f, "move {number} ({from}->{to}, line {line})")
    }
}

/// What is known of the first move that brought the goal no nearer.
#[derive(Clone, Copy, Debug)]
pub enum Waste {
    /// None of the first `cleared` moves is wasted, and no later one is proved to be.
    NoneUpTo {
        cleared: u64,
    },
    First(Entry),
    /// It is one of these moves, but only bounds say which.
    Between(u64, u64),
    /// The minimum is not known, so there is nothing to measure against.
    Unknown,
}

/// What a move's first number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskNumbers {
    FromOne,
    FromZero,
    /// The largest disk has this number, and the next one more.
    FromLargest(u32),
    /// It counts the moves.
    Steps,
}

/// A board that takes moves until one is illegal.
#[derive(Clone, Debug)]
pub struct Referee<'a> {
    pub shortest: &'a ShortestDistance<'a>,
    /// The number that stands for peg A.
    pub first_peg: u8,
    pub disks: DiskNumbers,
    /// Whether the board is one move on from the start, to see if the list lacks its first move.
    pub has_move_in_front: bool,
    last_disk: Option<Disk>,
    pub position: Position,
    pub played: u64,
    pub illegal: Option<(Entry, String)>,
    pub waste: Waste,
    /// If they are wanted, the positions before and after each move.
    pub steps: Option<BTreeSet<(Position, Position)>>,
}

impl<'a> Referee<'a> {
    pub fn new(shortest: &'a ShortestDistance<'a>) -> Self {
        let waste = match shortest.minimum {
            Some(Distance::Exact(_)) => Waste::NoneUpTo { cleared: 0 },
            _ => Waste::Unknown,
        };
        Self {
            shortest,
            first_peg: 1,
            disks: DiskNumbers::FromOne,
            has_move_in_front: false,
            last_disk: None,
            position: shortest.puzzle.start,
            played: 0,
            illegal: None,
            waste,
            steps: None,
        }
    }

    /// A list with an illegal move solves nothing, wherever the board stood by then.
    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.position == self.shortest.puzzle.goal
    }

    /// A referee for each move that could be put in front of the list.
    pub fn after_each_move(&self) -> impl Iterator<Item = Self> {
        neighbours(self.position, self.shortest.puzzle.rules).map(|(_, position)| Self {
            position,
            has_move_in_front: true,
            waste: Waste::Unknown,
            steps: None,
            ..self.clone()
        })
    }

    /// Plays the move, and says whether it was legal. None may follow one that was not.
    pub fn judge(&mut self, entry: Entry) -> bool {
        let before = self.position;
        match self.play(entry.written) {
            Ok(disk) => {
                if let Some(steps) = &mut self.steps {
                    steps.insert((before, self.position));
                }
                self.played += 1;
                self.look_for_waste(entry, disk);
                self.last_disk = Some(disk);
            }
            Err(reason) => self.illegal = Some((entry, reason)),
        }
        self.illegal.is_none()
    }

    fn play(&mut self, written: Written) -> Result<Disk, String> {
        let (from, to) = (self.peg(written.from)?, self.peg(written.to)?);
        let played = match self.disk(written.disk)? {
            None => self.position.play(from, to).map(|step| step.disk),
            Some(disk) => self.position.apply(Move { disk, from, to }).map(|()| disk),
        };
        played.map_err(|error| error.to_string())
    }

    fn disk(&self, number: Option<DiskNumber>) -> Result<Option<Disk>, String> {
        let Some(number) = number.map(DiskNumber::get) else { return Ok(None) };
        let size = match self.disks {
            DiskNumbers::Steps => return Ok(None),
            DiskNumbers::FromOne => number,
            DiskNumbers::FromZero => number.saturating_add(1),
            DiskNumbers::FromLargest(first) => {
                (u32::from(self.position.disk_count()) + first).saturating_sub(number)
            }
        };
        let disk = u8::try_from(size).ok().and_then(Disk::new);
        let disk = disk.filter(|&disk| self.position.peg_of(disk).is_some());
        disk.map(Some).ok_or_else(|| format!("there is no disk {number}"))
    }

    fn peg(&self, label: Label) -> Result<Peg, String> {
        let peg = match label {
            Label::Letter(letter) => Peg::from_letter(letter),
            Label::Named(peg) => Some(peg),
            Label::Number(number) => {
                number.checked_sub(self.first_peg).and_then(|index| Peg::from_index(index.into()))
            }
        };
        peg.filter(|&peg| self.position.peg_count().contains(peg))
            .ok_or_else(|| format!("there is no peg {label}"))
    }

    /// This settles the question by move `minimum + 1`, so a long list on four pegs, where a
    /// distance is slow to find, asks for few.
    fn look_for_waste(&mut self, entry: Entry, disk: Disk) {
        let (Waste::NoneUpTo { cleared }, Some(Distance::Exact(minimum))) =
            (self.waste, self.shortest.minimum)
        else {
            return;
        };
        let on_course = match minimum.checked_sub(entry.number) {
            // No shortest solution moves one disk twice running.
            Some(left) if self.last_disk != Some(disk) => self.shortest.is_at(self.position, left),
            _ => Some(false),
        };
        self.waste = match on_course {
            // Being on course now clears any earlier moves that were in doubt.
            Some(true) => Waste::NoneUpTo { cleared: entry.number },
            Some(false) if cleared + 1 == entry.number => Waste::First(entry),
            Some(false) => Waste::Between(cleared + 1, entry.number),
            None => self.waste,
        };
    }
}
