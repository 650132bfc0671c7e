//! Width, fill and alignment for values that print in several pieces.

use core::fmt::{self, Alignment, Write};

/// Writes `text`, padded as the formatter asks. Numbers `default` to the right, and text to the
/// left.
pub(crate) fn write_padded(
    f: &mut fmt::Formatter<'_>,
    default: Alignment,
    text: fmt::Arguments<'_>,
) -> fmt::Result {
    let Some(width) = f.width() else { return f.write_fmt(text) };
    let mut length = CharCount(0);
    length.write_fmt(text)?;
    let padding = width.saturating_sub(length.0);
    let before = match f.align().unwrap_or(default) {
        Alignment::Left => 0,
        Alignment::Center => padding / 2,
        Alignment::Right => padding,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    f.write_fmt(text)?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}

struct CharCount(usize);

impl Write for CharCount {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
