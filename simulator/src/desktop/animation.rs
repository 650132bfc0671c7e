//! A GIF, written a frame at a time.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::iter::repeat_n;
use std::ops::Range;
use std::path::{Path, PathBuf};

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::panel::Panel;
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
    /// The index after the last of these is transparent.
    palette: Vec<Rgb888>,
    width: usize,
    scale: usize,
    /// The picture that the frames written so far leave, as indexes into the palette.
    written: Vec<u8>,
    /// The newest picture. It is written when the next one tells how long it lasts.
    pending: Vec<u8>,
    /// The ticks that the frames written so far add up to.
    elapsed: u64,
}

impl Animation {
    pub fn create(path: &Path, panel: &Panel, scale: u32) -> Result<Self, Failure> {
        let (palette, size) = (panel.palette(), panel.size() * scale);
        let colors = palette.iter().chain([&Rgb888::BLACK]);
        let table: Vec<u8> = colors.flat_map(|color| [color.r(), color.g(), color.b()]).collect();
        let open = || -> Result<_, EncodingError> {
            let file = BufWriter::new(File::create(path)?);
            let mut encoder = Encoder::new(file, size.width as u16, size.height as u16, &table)?;
            encoder.set_repeat(Repeat::Infinite)?;
            Ok(encoder)
        };
        let encoder = open().map_err(|error| Failure::in_file(path, error))?;
        let (width, height) = (panel.size().width as usize, panel.size().height as usize);
        let blank = vec![palette.len() as u8; width * height];
        Ok(Self {
            path: path.into(),
            encoder,
            palette,
            width,
            scale: scale as usize,
            written: blank.clone(),
            pending: blank,
            elapsed: 0,
        })
    }

    /// Adds what the panel shows from `now` on. The first call is for time 0.
    pub fn show(&mut self, panel: &Panel, now: u64) -> Result<(), Failure> {
        // Counting from the start, not from the last frame, keeps rounding from adding up.
        let ticks = now / MILLIS_PER_TICK - self.elapsed;
        if ticks >= SHORTEST_FRAME {
            self.write_pending(ticks)?;
        }
        // Most pixels repeat the one before, and need no search.
        let mut last = 0;
        for (y, row) in (0..).zip(self.pending.chunks_mut(self.width)) {
            for (index, color) in row.iter_mut().zip(panel.row(y)) {
                if self.palette.get(last) != Some(&color) {
                    last = self.palette.binary_search(&color).unwrap_or(0);
                }
                *index = last as u8;
            }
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
        let (transparent, scale) = (self.palette.len() as u8, self.scale);
        let (columns, rows) = self.changed_area().unwrap_or((0..1, 0..1));
        let mut pixels = Vec::with_capacity(columns.len() * rows.len() * scale * scale);
        for y in rows.clone().flat_map(|y| repeat_n(y, scale)) {
            for at in columns.clone().map(|x| y * self.width + x) {
                let same = self.pending[at] == self.written[at];
                pixels.extend(repeat_n(if same { transparent } else { self.pending[at] }, scale));
            }
        }
        let [left, top, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|n| (n * scale) as u16);
        Frame {
            left,
            top,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(transparent),
            buffer: pixels.into(),
            ..Frame::default()
        }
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
