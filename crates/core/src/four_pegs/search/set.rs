//! A set of positions of the eight small disks, and one level of breadth-first search over it.
//!
//! The five smallest disks choose a word and the other three a bit. A move of one of the five
//! therefore takes all 64 positions of a word to the same bits of another, which is one OR.

use super::numbering::{Pair, peg_of};

const WORD_DISKS: u32 = 5;
const WORDS: usize = 1 << (2 * WORD_DISKS);

#[derive(Clone)]
pub struct Set([u64; WORDS]);

impl Set {
    pub const EMPTY: Self = Self([0; WORDS]);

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

    /// The moves of the disks that choose the word. The four words of a row differ only in the
    /// smallest disk's peg. That disk can always move, and bars the others from its peg.
    fn cross_between_words(&mut self, inner: &Self) {
        let inner = inner.0.as_chunks::<4>().0;
        let rows = self.0.as_chunks_mut().0.iter_mut().zip(inner).zip(&NEIGHBOURS);
        for ((row, [a, b, c, d]), neighbours) in rows {
            let smallest_moved = a | b | c | d;
            let across = |pair: usize| &inner[usize::from(neighbours[pair])];
            let (ab, ac, ad) = (across(0), across(1), across(2));
            let (bc, bd, cd) = (across(3), across(4), across(5));
            *row = [
                smallest_moved | bc[0] | bd[0] | cd[0],
                smallest_moved | ac[1] | ad[1] | cd[1],
                smallest_moved | ab[2] | ad[2] | bd[2],
                smallest_moved | ab[3] | ac[3] | bc[3],
            ];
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

/// For each row of four words, the row that the move between each pair of pegs leads to. If none of
/// the disks that choose the row makes that move, it is the row itself.
static NEIGHBOURS: [[u8; Pair::ALL.len()]; WORDS / 4] = {
    let mut table = [[0; Pair::ALL.len()]; WORDS / 4];
    let mut row = 0;
    while row < table.len() {
        let mut pair = 0;
        while pair < Pair::ALL.len() {
            table[row][pair] = match Pair::ALL[pair].cross(row as u32, WORD_DISKS - 1) {
                Some(neighbour) => neighbour as u8,
                None => row as u8,
            };
            pair += 1;
        }
        row += 1;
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
