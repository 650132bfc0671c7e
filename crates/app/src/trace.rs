//! The distance over a game of any length, in fixed space.

use hanoi_display::Sample;
use heapless::Vec;

const BUCKETS: usize = 32;

/// Buckets of 2^`shift` moves each, merged in pairs when they run out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The distance at the end of each bucket.
    pub distances: Vec<u16, BUCKETS>,
    /// A bit for each bucket in which a move was wasted.
    pub wasteful: u32,
    pub shift: u8,
}

impl Trace {
    /// Notes the distance after `moves` moves, and forgets any later ones.
    pub fn note(&mut self, moves: u64, distance: u16, wasted: bool) {
        let Some(earlier) = moves.checked_sub(1) else {
            *self = Self::default();
            return;
        };
        while earlier >> self.shift >= BUCKETS as u64 {
            self.merge_pairs();
        }
        let bucket = (earlier >> self.shift) as usize;
        self.distances.truncate(bucket);
        // There is room: `bucket` is under the capacity.
        let _ = self.distances.push(distance);
        self.wasteful |= u32::from(wasted) << bucket;
    }

    /// Whether this could be the trace of `moves` moves.
    pub fn covers(&self, moves: u64) -> bool {
        let buckets = |earlier: u64| (earlier >> self.shift) + 1;
        self.shift < 64 && moves.checked_sub(1).map_or(0, buckets) == self.distances.len() as u64
    }

    pub fn samples(&self, start: u16, moves: u64) -> Vec<Sample, { BUCKETS + 1 }> {
        // The chart needs only proportions, so very long games count in larger units.
        let shift = self.shift.min(16);
        let last = (moves >> (self.shift - shift)) as u32;
        let mut samples = Vec::new();
        let _ = samples.push(Sample { moves: 0, distance: start, wasted: false });
        for (&distance, bucket) in self.distances.iter().zip(0_u32..) {
            let wasted = self.wasteful >> bucket & 1 == 1;
            let _ =
                samples.push(Sample { moves: last.min((bucket + 1) << shift), distance, wasted });
        }
        samples
    }

    fn merge_pairs(&mut self) {
        let mut index = 0;
        self.distances.retain(|_| {
            index += 1;
            index % 2 == 0
        });
        let pair = |bucket: usize| u32::from(self.wasteful >> (2 * bucket) & 3 != 0) << bucket;
        self.wasteful = (0..BUCKETS / 2).map(pair).sum();
        self.shift += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_buckets_keep_their_last_distance_and_any_waste() {
        let mut trace = Trace::default();
        for moves in 1..=100 {
            trace.note(moves, 1000 - moves as u16, moves == 7 || moves == 99);
            assert!(trace.covers(moves));
        }
        let samples = trace.samples(1000, 100);
        assert_eq!(samples.len(), 26);
        for (sample, moves) in samples.iter().zip((0..).step_by(4)) {
            let wasted = moves == 8 || moves == 100;
            assert_eq!(*sample, Sample { moves, distance: 1000 - moves as u16, wasted });
        }
    }
}
