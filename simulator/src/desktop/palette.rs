//! Choosing the colours of one frame of a GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

/// Red, green and blue.
pub type Color = [u8; 3];

/// A GIF has 256 colours, and one is kept for transparency.
const MOST_COLORS: usize = 255;

/// A frame's colours: all of them if they fit, and otherwise the commonest that are not much alike.
/// So flat areas stay exact, and a moving disk leaves no trail of a slightly different background.
pub struct Palette {
    pub colors: Vec<Color>,
    indexes: HashMap<Color, u8>,
}

impl Palette {
    pub fn of(pixels: impl Iterator<Item = Color>) -> Self {
        let mut counts = HashMap::<Color, usize>::new();
        for (run, color) in pixels.dedup_with_count() {
            *counts.entry(color).or_default() += run;
        }
        let by_count = counts.into_iter().sorted_by_key(|&(color, count)| (Reverse(count), color));
        let used: Vec<_> = by_count.map(|(color, _)| color).collect();
        // At the last tolerance all colours are alike, so one of them does fit.
        let colors =
            (0..=u8::MAX).find_map(|tolerance| unalike(&used, tolerance)).unwrap_or_default();
        let nearest = |color| colors.iter().position_min_by_key(|&&other| difference(color, other));
        let indexes =
            used.iter().map(|&color| (color, nearest(color).unwrap_or(0) as u8)).collect();
        Self { colors, indexes }
    }

    /// The index that stands for one of the pixels that the palette was made from.
    pub fn index(&self, color: Color) -> u8 {
        self.indexes.get(&color).copied().unwrap_or(0)
    }
}

/// Each colour that differs by more than `tolerance` from all taken before; `None` if too many do.
fn unalike(colors: &[Color], tolerance: u8) -> Option<Vec<Color>> {
    let mut taken = Vec::new();
    for &color in colors {
        if taken.iter().all(|&other| difference(color, other) > tolerance) {
            if taken.len() == MOST_COLORS {
                return None;
            }
            taken.push(color);
        }
    }
    Some(taken)
}

fn difference(a: Color, b: Color) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}
