//! A progress line on standard error, for long work at a terminal.

use std::io::{self, IsTerminal, Read};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_millis(500);

/// A count of work done. The line is erased when this is dropped.
#[derive(Debug)]
pub struct Progress {
    /// `None` when nobody is watching.
    bar: Option<ProgressBar>,
    began: Instant,
    done: u64,
    next_look: u64,
}

impl Progress {
    /// Counts `unit`s, towards `total` if that is known.
    pub fn new(unit: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{human_pos} of {human_len} {prefix} {wide_bar} {percent}%",
            None => "{human_pos} {prefix}",
        };
        let style = ProgressStyle::with_template(template).ok();
        let bar = style.filter(|_| io::stderr().is_terminal()).map(|style| {
            let hidden = ProgressDrawTarget::hidden();
            ProgressBar::with_draw_target(total, hidden).with_style(style).with_prefix(unit)
        });
        Self { bar, began: Instant::now(), done: 0, next_look: 0 }
    }

    /// For work that prints as it goes: at a terminal, the output is its own sign of life.
    pub fn of_output(unit: &'static str, total: u64) -> Self {
        let mut progress = Self::new(unit, Some(total));
        progress.bar.take_if(|_| io::stdout().is_terminal());
        progress
    }

    /// `input`, with a count of the bytes read from it.
    pub fn of_input(input: impl Read) -> impl Read {
        Counted { input, progress: Self::new("bytes", None) }
    }

    /// Adds to the count. This is cheap enough to call for every move.
    #[inline]
    pub fn add(&mut self, units: u64) {
        self.done = self.done.saturating_add(units);
        if self.done >= self.next_look {
            self.show();
        }
    }

    #[cold]
    fn show(&mut self) {
        self.next_look = self.done.saturating_add(1 << 14);
        if let Some(bar) = self.bar.as_ref().filter(|_| self.began.elapsed() > QUIET) {
            if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.set_position(self.done);
        }
    }
}

struct Counted<R> {
    input: R,
    progress: Progress,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&length| self.progress.add(length as u64))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
