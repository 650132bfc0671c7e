//! Following a list under each way to number its pegs and disks, until it shows which it uses.

use hanoi_core::{Peg, PegCount};

use super::list::{DiskNumber, Form, Label, Player, Written};
use super::referee::{DiskNumbers, Entry, Referee};

/// The first two moves of most solutions are of disks 1 and 2, so it takes three to show a count.
const FEWEST_STEPS: u64 = 3;

/// A stream cannot be read twice and its last move may be the first to settle a numbering, so there
/// is a referee for each numbering. There is also one for each move that could be put in front.
#[derive(Clone, Debug)]
pub struct Judge<'a> {
    playing: Vec<Referee<'a>>,
    /// Those that have met an illegal move.
    stopped: Vec<Referee<'a>>,
    pegs: PegCount,
    given_first_peg: Option<u8>,
    moves: u64,
    /// The first move that names a peg by number.
    first_numbered: Option<Written>,
    /// The first lines with a peg 0, with the highest peg's number, and with a letter past D.
    zero_line: Option<u64>,
    highest_line: Option<u64>,
    strange_letter: Option<(u64, char)>,
    letters_used: [bool; 4],
    disks_named: u64,
    has_disk_zero: bool,
    /// Whether every move so far begins with its own number.
    counts_steps: bool,
}

impl Player for Judge<'_> {
    fn play(&mut self, written: Written, line: u64) {
        self.moves += 1;
        let entry = Entry { number: self.moves, line, written };
        self.observe_peg(written.from, entry);
        self.observe_peg(written.to, entry);
        self.observe_disk(written.disk);
        let stopped = self.playing.extract_if(.., |referee| !referee.judge(entry));
        self.stopped.extend(stopped);
    }
}

impl<'a> Judge<'a> {
    pub fn new(mut referee: Referee<'a>, first_peg: Option<u8>) -> Self {
        referee.first_peg = first_peg.unwrap_or(1);
        Self {
            pegs: referee.position.peg_count(),
            playing: referee.after_each_move().chain([referee.clone()]).collect(),
            stopped: Vec::new(),
            given_first_peg: first_peg,
            moves: 0,
            first_numbered: None,
            zero_line: None,
            highest_line: None,
            strange_letter: None,
            letters_used: [false; 4],
            disks_named: 0,
            has_disk_zero: false,
            counts_steps: true,
        }
    }

    /// The referee with the list's own numbering, or a refusal if that is not clear.
    pub fn referee(&self) -> Result<&Referee<'a>, String> {
        // With every peg's own letter in use, another letter is a mistake and not another name.
        if let Some((line, letter)) = self.strange_letter
            && self.letters_used[..self.pegs.get()].contains(&false)
        {
            return Err(format!(
                "line {line}: no peg is called {letter}: give the pegs' names, left to right, \
                 with --peg-names"
            ));
        }
        let as_written = || Ok::<_, String>(self.referees()?.filter(|it| !it.has_move_in_front));
        let referee = as_written()?
            .filter(|referee| self.allows(referee.disks))
            .max_by_key(|referee| (referee.played, referee.disks == DiskNumbers::FromOne))
            .ok_or("no numbering fits the list")?;
        // That may be another custom, or the very mistake that a marker is looking for.
        let solves_from_largest = as_written()?
            .any(|it| matches!(it.disks, DiskNumbers::FromLargest(_)) && it.is_solved());
        if solves_from_largest && !referee.is_solved() && self.disks_named >= self.moves.max(3) {
            return Err("the disks seem to be numbered from the largest: number them from the \
                smallest, or leave them out of a --pattern"
                .into());
        }
        Ok(referee)
    }

    /// Whether, with one move put in front, the list would be a solution or have more than `played`
    /// legal moves.
    pub fn gains_from_a_first_move(&self, played: u64) -> Result<bool, String> {
        let mut others =
            self.referees()?.filter(|it| it.has_move_in_front && self.allows(it.disks));
        Ok(others.any(|referee| referee.is_solved() || referee.played > played))
    }

    /// The referees that number the pegs as the list does.
    fn referees(&self) -> Result<impl Iterator<Item = &Referee<'a>>, String> {
        let first_peg = self.first_peg()?;
        Ok(self.playing.iter().chain(&self.stopped).filter(move |it| it.first_peg == first_peg))
    }

    fn allows(&self, disks: DiskNumbers) -> bool {
        match disks {
            DiskNumbers::FromOne => true,
            DiskNumbers::FromZero => self.has_disk_zero,
            DiskNumbers::Steps => self.counts_steps && self.moves >= FEWEST_STEPS,
            DiskNumbers::FromLargest(_) => false,
        }
    }

    fn first_peg(&self) -> Result<u8, String> {
        let is_triple = |written: Written| written.form == Form::Square && written.disk.is_some();
        match (self.given_first_peg, self.zero_line, self.highest_line) {
            (Some(given), ..) => Ok(given),
            (None, Some(zero_line), Some(highest_line)) => Err(format!(
                "line {zero_line} has a peg 0 and line {highest_line} a peg {0}, which {0} pegs \
                 cannot both have: say which is first with --first-peg",
                self.pegs
            )),
            (None, Some(_), None) => Ok(0),
            (None, None, None) if self.first_numbered.is_some_and(is_triple) => Ok(0),
            (None, None, _) => Ok(1),
        }
    }

    fn observe_peg(&mut self, label: Label, Entry { line, written, .. }: Entry) {
        match label {
            Label::Letter(letter) => match Peg::from_letter(letter) {
                Some(peg) => self.letters_used[peg.index()] = true,
                None => self.strange_letter = self.strange_letter.or(Some((line, letter))),
            },
            Label::Named(peg) => self.letters_used[peg.index()] = true,
            Label::Number(number) => {
                if self.first_numbered.is_none() && self.given_first_peg.is_none() {
                    self.fork(&[|referee| referee.first_peg = 0]);
                }
                self.first_numbered.get_or_insert(written);
                if number == 0 {
                    self.zero_line.get_or_insert(line);
                } else if usize::from(number) == self.pegs.get() {
                    self.highest_line.get_or_insert(line);
                }
            }
        }
    }

    fn observe_disk(&mut self, disk: Option<DiskNumber>) {
        if let Some(disk) = disk {
            if self.disks_named == 0 {
                self.fork(&[
                    |referee| referee.disks = DiskNumbers::FromZero,
                    |referee| referee.disks = DiskNumbers::Steps,
                    |referee| referee.disks = DiskNumbers::FromLargest(0),
                    |referee| referee.disks = DiskNumbers::FromLargest(1),
                ]);
            }
            self.disks_named += 1;
            self.has_disk_zero |= disk.get() == 0;
        }
        self.counts_steps &=
            matches!(disk, Some(DiskNumber::Leading(step)) if u64::from(step) == self.moves);
        if !self.counts_steps {
            self.playing.retain(|referee| referee.disks != DiskNumbers::Steps);
        }
    }

    /// Adds a copy of every referee for each of these other numberings.
    fn fork(&mut self, numberings: &[fn(&mut Referee<'a>)]) {
        for referees in [&mut self.playing, &mut self.stopped] {
            let originals = referees.len();
            for change in numberings {
                let first_copy = referees.len();
                referees.extend_from_within(..originals);
                referees[first_copy..].iter_mut().for_each(change);
            }
        }
    }
}
