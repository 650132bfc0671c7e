//! Labelled figures.

use core::fmt;

use hanoi_core::{Distance, Game, Wasted};

use crate::{Area, Canvas, Font, Icon, Ink, Layout, Widget};

/// A figure that prints in at most seven characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Value {
    /// `32767`, and from six digits `123k`.
    Count(u64),
    /// `<=56`.
    AtMost(u64),
    /// `2+`.
    AtLeast(u64),
    /// `77%`.
    Percent(u8),
    /// A running time in milliseconds: `0:04`, `4:33:00`.
    Clock(u32),
    /// A finished time in milliseconds: like a clock, but `4.2s` under a minute.
    Time(u32),
    /// `-`.
    Unknown,
}

impl From<Distance> for Value {
    fn from(distance: Distance) -> Self {
        match distance {
            Distance::Exact(moves) => Self::Count(moves),
            Distance::AtMost(moves) => Self::AtMost(moves),
        }
    }
}

impl From<Wasted> for Value {
    fn from(wasted: Wasted) -> Self {
        match wasted {
            Wasted::Exact(moves) => Self::Count(moves),
            Wasted::AtLeast(moves) => Self::AtLeast(moves),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(count) => write_count(f, count, 100_000, 0),
            Self::AtMost(count) => {
                f.write_str("<=").and_then(|()| write_count(f, count, 10_000, 999))
            }
            Self::AtLeast(count) => {
                write_count(f, count, 10_000, 0).and_then(|()| f.write_str("+"))
            }
            Self::Percent(percent) => write!(f, "{percent}%"),
            Self::Time(millis @ ..60_000) => write!(f, "{}.{}s", millis / 1000, millis / 100 % 10),
            Self::Clock(millis) | Self::Time(millis) => {
                let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
                match minutes / 60 {
                    0 => write!(f, "{minutes}:{seconds:02}"),
                    hours @ ..10 => write!(f, "{hours}:{:02}:{seconds:02}", minutes % 60),
                    hours => write!(f, "{hours}h"),
                }
            }
            Self::Unknown => f.write_str("-"),
        }
    }
}

/// From `limit` on, writes thousands with a prefix; a `carry` of 999 rounds them up.
fn write_count(
    f: &mut fmt::Formatter<'_>,
    mut count: u64,
    mut limit: u64,
    carry: u64,
) -> fmt::Result {
    let mut prefixes = ["k", "M", "G", "T", "P", "E"].iter();
    let mut prefix = "";
    while count >= limit {
        (count, limit) = (count.saturating_add(carry) / 1000, 1000);
        prefix = prefixes.next().unwrap_or(&"");
    }
    write!(f, "{}{prefix}", count as u32)
}

/// A figure with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Stat {
    label: &'static str,
    icon: Icon,
    value: Value,
    ink: Ink,
}

impl Stat {
    /// The icon stands in for the label where that does not fit.
    pub const fn new(label: &'static str, icon: Icon, value: Value) -> Self {
        Self { label, icon, value, ink: Ink::TEXT }
    }

    /// Colours the figure.
    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// A game's moves made, moves left and moves wasted.
    pub fn of_game<const N: usize, const UNDO: usize>(game: &Game<N, UNDO>) -> [Self; 3] {
        let wasteful = game.wasted().is_some_and(|wasted| wasted.lower_bound() > 0);
        [
            Self::new("Moves", Icon::MOVES, Value::Count(game.moves())),
            Self::new("Left", Icon::FLAG, game.distance().into()).ink(Ink::ACCENT),
            Self::new("Wasted", Icon::CROSS, game.wasted().map_or(Value::Unknown, Value::from))
                .ink(if wasteful { Ink::BAD } else { Ink::TEXT }),
        ]
    }
}

/// Figures side by side: on cards if the area is tall enough, otherwise on one line.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Readout<'a> {
    area: Area,
    layout: Layout,
    stats: &'a [Stat],
}

impl<'a> Readout<'a> {
    /// The figures, filling `area`.
    pub fn new(area: impl Into<Area>, layout: Layout, stats: &'a [Stat]) -> Self {
        Self { area: area.into(), layout, stats }
    }

    /// The height that cards need.
    #[must_use]
    pub const fn card_height(layout: Layout) -> i32 {
        layout.small().height() + layout.body().height() + layout.gap()
    }

    fn paint_card(&self, canvas: &mut Canvas<'_>, stat: &Stat, cell: Area) {
        let (small, gap) = (self.layout.small(), self.layout.gap());
        let card = cell.inset(gap / 2, 0);
        canvas.fill(card, gap, Ink::PANEL);
        let mut text = card.centered(card.width(), small.height() + self.layout.body().height());
        canvas.text(text.cut_top(small.height()), small.centered(Ink::MUTED), &stat.label);
        canvas.text(text, self.layout.body().centered(stat.ink), &stat.value);
    }

    fn paint_line(&self, canvas: &mut Canvas<'_>) {
        let font = self.layout.small();
        let caption_width = |stat: &Stat, worded: bool| {
            if worded { font.width_of(&stat.label) + 2 * self.layout.gap() } else { Icon::SIDE + 2 }
        };
        let width = |worded| -> i32 {
            let widths = self
                .stats
                .iter()
                .map(|stat| caption_width(stat, worded) + font.width_of(&stat.value));
            widths.fold(0, i32::saturating_add)
        };
        let spaces = self.stats.len().min(255) as i32 - 1;
        let worded = width(true) <= self.area.width() - spaces * Font::Tiny.width();
        let spare = self.area.width() + 1 - width(worded);

        let mut line = self.area;
        let _ = line.cut_left(if spaces == 0 { spare / 2 } else { 0 });
        for stat in self.stats {
            let mut caption = line.cut_left(caption_width(stat, worded));
            if worded {
                canvas.text(caption, font.left(Ink::MUTED), &stat.label);
            } else {
                canvas.icon(caption.cut_left(Icon::SIDE), stat.icon, Ink::MUTED);
            }
            canvas.text(
                line.cut_left(font.width_of(&stat.value)),
                font.left(stat.ink),
                &stat.value,
            );
            let _ = line.cut_left(spare / spaces.max(1));
        }
    }
}

impl Widget for Readout<'_> {
    fn area(&self) -> Area {
        self.area
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        if self.area.height() < Self::card_height(self.layout) {
            return self.paint_line(canvas);
        }
        for (index, stat) in self.stats.iter().enumerate() {
            self.paint_card(canvas, stat, self.area.column(index, self.stats.len()));
        }
    }
}
