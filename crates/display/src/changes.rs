//! Finds where two frames differ, from a few bytes about each shape.

use core::hash::{Hash, Hasher};

use crate::{area::Area, shape::Shape};

/// All that is remembered of a shape on screen: its place and a 32-bit hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    area: Area,
    hash: u32,
}

impl Mark {
    /// The mark of one shape.
    #[must_use]
    pub fn of(shape: &Shape<'_>) -> Self {
        Self { area: shape.shown, hash: 1 }.and(shape)
    }

    /// One mark for another shape too. It changes when either does.
    pub(crate) fn and(self, shape: &Shape<'_>) -> Self {
        let mut hasher = Mixer(self.hash);
        shape.hash(&mut hasher);
        Self { area: self.area.union(shape.shown), hash: hasher.0 }
    }
}

/// Areas to repaint. They never overlap, so no pixel is painted twice.
#[derive(Clone, Debug, Default)]
pub struct Changes(heapless::Vec<Area, 16>);

impl Changes {
    /// The areas, in no order.
    pub fn areas(&self) -> &[Area] {
        &self.0
    }

    /// Adds what differs between two frames. Shapes that both have in the same order give the same
    /// pixels; any other is a change.
    pub fn compare(&mut self, mut old: &[Mark], new: &[Mark]) {
        for mark in new {
            match old.iter().position(|earlier| earlier == mark) {
                Some(place) => {
                    old[..place].iter().for_each(|gone| self.add(gone.area));
                    old = &old[place + 1..];
                }
                None => self.add(mark.area),
            }
        }
        old.iter().for_each(|gone| self.add(gone.area));
    }

    /// Adds an area, and joins it with any that it overlaps.
    pub fn add(&mut self, mut area: Area) {
        let areas = &mut self.0;
        while !area.is_empty() {
            let overlap = areas.iter().position(|other| other.overlaps(area));
            if overlap.is_none() && areas.push(area).is_ok() {
                return;
            }
            // With the list full, the area joins the one that adds the fewest pixels to it.
            let pixels = |area: Area| area.width() * area.height();
            let growth = |&index: &usize| pixels(area.union(areas[index])) - pixels(areas[index]);
            let Some(joined) = overlap.or_else(|| (0..areas.len()).min_by_key(growth)) else {
                return;
            };
            area = area.union(areas.swap_remove(joined));
        }
    }
}

/// A multiply and a shift for each number: small, and well mixed for inputs this short.
struct Mixer(u32);

impl Mixer {
    const fn mix(&mut self, word: u32) {
        let mixed = (self.0 ^ word).wrapping_mul(0x9E37_79B1);
        self.0 = (mixed ^ mixed >> 15).wrapping_add(1);
    }
}

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.mix(byte.into()));
    }

    fn write_i32(&mut self, word: i32) {
        self.mix(word as u32);
    }

    fn write_i16(&mut self, word: i16) {
        self.mix(word as u32);
    }

    fn write_usize(&mut self, word: usize) {
        self.mix(word as u32);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
