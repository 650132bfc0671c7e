//! Writing moves in each format.

use std::fmt::Display;
use std::io::{self, Write};

use hanoi_core::{Move, Route};

use crate::progress::Progress;

/// Moves made for each write. As arrows they come to just under a pipe's usual 64 KiB.
const BATCH: usize = 3 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A->C
    Arrows,
    /// Move disk 1 from A to C.
    Sentences,
    /// One list of disk, from, to triples, with pegs from 0
    Json,
    /// disk,from,to with letters, under a header
    Csv,
}

/// A list of moves on its way out.
pub struct Printer<'a, W> {
    format: Format,
    out: &'a mut W,
    printed: u64,
    wanted: u64,
    progress: Progress,
    /// The text of each move met so far: a solution repeats a few hundred at most.
    texts: Vec<String>,
}

impl<'a, W: Write> Printer<'a, W> {
    /// Opens a list of up to `wanted` moves.
    pub fn begin(format: Format, wanted: u64, out: &'a mut W) -> io::Result<Self> {
        match format {
            Format::Json => out.write_all(b"[")?,
            Format::Csv => out.write_all(b"disk,from,to\n")?,
            Format::Arrows | Format::Sentences => {}
        }
        let progress = Progress::of_output("moves", wanted);
        let texts = vec![String::new(); 65 * 4 * 4];
        Ok(Self { format, out, printed: 0, wanted, progress, texts })
    }

    pub fn is_full(&self) -> bool {
        self.printed == self.wanted
    }

    pub fn print(&mut self, step: Move) -> io::Result<()> {
        let Move { disk, from, to } = step;
        let text = &mut self.texts[(usize::from(disk.get()) * 4 + from.index()) * 4 + to.index()];
        if text.is_empty() {
            *text = match self.format {
                Format::Arrows => format!("{step}\n"),
                Format::Sentences => format!("Move disk {disk} from {from} to {to}.\n"),
                Format::Json => format!(",[{disk},{},{}]", from.index(), to.index()),
                Format::Csv => format!("{disk},{from},{to}\n"),
            };
        }
        let text = if self.printed == 0 { text.trim_start_matches(',') } else { text };
        self.out.write_all(text.as_bytes())?;
        self.count(1);
        Ok(())
    }

    /// Writes a line that `hanoi check` passes over.
    pub fn comment(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "# {text}")
    }

    /// Prints the wanted moves of `route` and ends the list.
    pub fn print_route(mut self, mut route: Route) -> io::Result<()> {
        if self.format != Format::Arrows {
            while let Some(step) = route.next().filter(|_| !self.is_full()) {
                self.print(step)?;
            }
            return self.end();
        }
        // Arrows all have one length, so the solver can copy finished lines in blocks.
        let line =
            |step: Move| [step.from.letter() as u8, b'-', b'>', step.to.letter() as u8, b'\n'];
        let mut lines = vec![[0; 5]; BATCH];
        loop {
            let room = (self.wanted - self.printed).min(BATCH as u64) as usize;
            let filled = route.fill(&mut lines[..room], line);
            if filled == 0 {
                return self.end();
            }
            self.out.write_all(lines[..filled].as_flattened())?;
            self.count(filled as u64);
        }
    }

    pub fn end(self) -> io::Result<()> {
        if self.format == Format::Json { self.out.write_all(b"]\n") } else { Ok(()) }
    }

    fn count(&mut self, moves: u64) {
        self.printed += moves;
        self.progress.add(moves);
    }
}
