//! A set of positions of the eight small disks, and one level of breadth-first search over it.
//!
//! The five smallest disks choose a word and the other three a bit. A move of one of the five
//! therefore takes all 64 positions of a word to the same bits of another, which is one OR.

use super::numbering::{Pair, SMALL_DISKS, peg_of};

const WORD_DISKS: u32 = 5;
const BIT_DISKS: u32 = SMALL_DISKS - WORD_DISKS;
const WORDS: usize = 1 << (2 * WORD_DISKS);

#[derive(Clone)]
pub struct Set([u64; WORDS]);

impl Set {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    pub fn insert(&mut self, position: u16) {
        self.0[usize::from(position) % WORDS] |= 1 << (usize::from(position) / WORDS);
    }

    #[inline]
    pub fn contains(&self, position: u16) -> bool {
        self.0[usize::from(position) % WORDS] >> (usize::from(position) / WORDS) & 1 == 1
    }

    /// Makes this the positions of `inner` and all those one move from them.
    pub fn surround(&mut self, inner: &Self) {
        self.cross_between_words(inner);
        // The pair is a constant because a 32-bit processor shifts a `u64` by any other amount
        // through a routine.
        self.cross_within_words::<0>(inner);
        self.cross_within_words::<1>(inner);
        self.cross_within_words::<2>(inner);
        self.cross_within_words::<3>(inner);
        self.cross_within_words::<4>(inner);
        self.cross_within_words::<5>(inner);
    }

    fn cross_between_words(&mut self, inner: &Self) {
        // Four words in a row differ only in the smallest disk, which can always move anywhere.
        let (outer_rows, inner_rows) = (self.0.as_chunks_mut::<4>().0, inner.0.as_chunks::<4>().0);
        let neighbour_rows = NEIGHBOURS.as_chunks::<4>().0;
        for ((row, [a, b, c, d]), neighbours) in
            outer_rows.iter_mut().zip(inner_rows).zip(neighbour_rows)
        {
            let smallest_moved = a | b | c | d;
            for (word, neighbours) in row.iter_mut().zip(neighbours) {
                let at = |index: usize| inner.0[usize::from(neighbours[index])];
                *word = smallest_moved | at(0) | at(1) | at(2);
            }
        }
    }

    /// The moves between two pegs of the disks that choose the bit, in the words whose own disks
    /// leave both pegs free.
    fn cross_within_words<const PAIR: usize>(&mut self, inner: &Self) {
        let pair = Pair::ALL[PAIR];
        for choices in 0..1 << WORD_DISKS {
            let index = usize::from(pair.gate(choices)) % WORDS;
            let word = inner.0[index];
            self.0[index] |= const { Swap::of(Pair::ALL[PAIR], 0) }.apply(word)
                | const { Swap::of(Pair::ALL[PAIR], 1) }.apply(word)
                | const { Swap::of(Pair::ALL[PAIR], 2) }.apply(word);
        }
    }
}

/// For each word, where the moves between the three pairs without the smallest disk lead. If none
/// of the word's own disks makes the move, that is the word itself.
static NEIGHBOURS: [[u16; 3]; WORDS] = {
    let mut table = [[0; 3]; WORDS];
    let mut word = 0;
    while word < WORDS {
        let (mut pair, mut found) = (0, 0);
        while pair < Pair::ALL.len() {
            if !Pair::ALL[pair].contains(peg_of(word as u32, 0)) {
                table[word][found] = match Pair::ALL[pair].cross(word as u32, WORD_DISKS) {
                    Some(neighbour) => neighbour as u16,
                    None => word as u16,
                };
                found += 1;
            }
            pair += 1;
        }
        word += 1;
    }
    table
};

/// One disk's move within a word: the `lower` bits change places with those `shift` above them.
#[derive(Clone, Copy)]
struct Swap {
    lower: u64,
    shift: u32,
}

impl Swap {
    const fn of(pair: Pair, disk: u32) -> Self {
        let shift = (pair.1 - pair.0) << (2 * disk);
        let (mut lower, mut bit) = (0, 0);
        while bit < u64::BITS {
            if peg_of(bit, disk) == pair.0 && pair.cross(bit, disk).is_none() {
                lower |= 1 << bit;
            }
            bit += 1;
        }
        Self { lower, shift }
    }

    #[inline(always)]
    const fn apply(self, word: u64) -> u64 {
        (word & self.lower) << self.shift | (word >> self.shift) & self.lower
    }
}

const _: () = assert!(1 << (2 * BIT_DISKS) == u64::BITS);
