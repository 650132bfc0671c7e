//! A GIF, written a frame at a time.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::iter::repeat_n;
use std::ops::Range;
use std::path::{Path, PathBuf};

use embedded_graphics::{prelude::Size, primitives::Rectangle};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use itertools::Itertools;

use super::palette::{Color, Palette};
use super::view::View;
use crate::failure::Failure;

/// A GIF counts time in hundredths of a second.
const MILLIS_PER_TICK: u64 = 10;
/// Browsers stretch a frame of fewer ticks than this to ten.
const SHORTEST_FRAME: u64 = 2;
/// The last picture stays at least this many ticks before the loop starts again.
const LAST_FRAME: u64 = 100;

pub struct Animation {
    path: PathBuf,
    encoder: Encoder<BufWriter<File>>,
    width: usize,
    /// The picture that the frames written so far stand for. It starts transparent.
    written: Vec<[u8; 4]>,
    /// The newest picture. It is written when the next one tells how long it lasts.
    pending: Vec<[u8; 4]>,
    /// The ticks that the frames written so far add up to.
    elapsed: u64,
}

impl Animation {
    pub fn create(path: &Path, size: Size) -> Result<Self, Failure> {
        let open = || -> Result<_, EncodingError> {
            let file = BufWriter::new(File::create(path)?);
            let mut encoder = Encoder::new(file, size.width as u16, size.height as u16, &[])?;
            encoder.set_repeat(Repeat::Infinite)?;
            Ok(encoder)
        };
        let encoder = open().map_err(|error| Failure::in_file(path, error))?;
        let width = size.width as usize;
        let blank = vec![[0; 4]; width * size.height as usize];
        Ok(Self {
            path: path.into(),
            encoder,
            width,
            written: blank.clone(),
            pending: blank,
            elapsed: 0,
        })
    }

    /// Adds what these parts of `view` show from `now` on. The first call is for time 0.
    pub fn show(&mut self, view: &View, parts: &[Rectangle], now: u64) -> Result<(), Failure> {
        // Counting from the start, not from the last frame, keeps rounding from adding up.
        let ticks = now / MILLIS_PER_TICK - self.elapsed;
        if ticks >= SHORTEST_FRAME {
            self.write_pending(ticks)?;
        }
        for row in parts.iter().flat_map(|&part| view.rows(part)) {
            self.pending[row.clone()].copy_from_slice(&view.pixels()[row]);
        }
        Ok(())
    }

    pub fn finish(mut self, now: u64) -> Result<(), Failure> {
        self.write_pending((now / MILLIS_PER_TICK - self.elapsed).max(LAST_FRAME))?;
        let flushed = self.encoder.into_inner().and_then(|mut file| Ok(file.flush()?));
        flushed.map_err(|error| Failure::in_file(&self.path, error))
    }

    /// A frame lasts eleven minutes at most, so empty ones make up a longer time.
    fn write_pending(&mut self, mut ticks: u64) -> Result<(), Failure> {
        while ticks > 0 {
            let delay = u16::try_from(ticks).unwrap_or(u16::MAX / 2);
            let frame = Frame { delay, ..self.changes() };
            self.encoder
                .write_frame(&frame)
                .map_err(|error| Failure::in_file(&self.path, error))?;
            self.written.copy_from_slice(&self.pending);
            self.elapsed += u64::from(delay);
            ticks -= u64::from(delay);
        }
        Ok(())
    }

    /// The smallest rectangle round what has changed, transparent wherever nothing has.
    fn changes(&self) -> Frame<'static> {
        let (columns, rows) = self.changed_area().unwrap_or((0..1, 0..1));
        let places = rows.clone().cartesian_product(columns.clone());
        let news: Vec<_> = places.map(|(y, x)| self.new_color(y * self.width + x)).collect();
        let palette = Palette::of(news.iter().flatten().copied());
        let transparent = palette.colors.len() as u8;
        let runs = news.into_iter().dedup_with_count();
        let indexes = runs.flat_map(|(run, new)| {
            repeat_n(new.map_or(transparent, |color| palette.index(color)), run)
        });
        Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(transparent),
            palette: Some([palette.colors.as_flattened(), &Color::default()].concat()),
            buffer: indexes.collect(),
            ..Frame::default()
        }
    }

    fn new_color(&self, at: usize) -> Option<Color> {
        let [red, green, blue, _] = self.pending[at];
        (self.pending[at] != self.written[at]).then_some([red, green, blue])
    }

    fn changed_area(&self) -> Option<(Range<usize>, Range<usize>)> {
        let rows = self.written.chunks(self.width).zip(self.pending.chunks(self.width));
        let changed = rows.enumerate().filter(|(_, (old, new))| old != new);
        let spans = changed.filter_map(|(y, (old, new))| {
            let differs = |&x: &usize| old[x] != new[x];
            let (first, last) = ((0..self.width).find(differs)?, (0..self.width).rfind(differs)?);
            Some((first..last + 1, y..y + 1))
        });
        spans.reduce(|(columns, rows), (more, row)| {
            (columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end)
        })
    }
}
