//! Which words of one length have a letter at a position, as bitsets.
//!
//! A letter is indexed as digits in base 32, each in a column of its own. Most alphabets need one
//! digit, so that a column is a position; the thousands of Chinese characters need three.

use super::Letter;

/// The values that one digit of a letter takes.
pub(crate) const SYMBOLS: usize = 32;

/// How many digits each letter of an alphabet takes.
pub(crate) fn digit_count(alphabet_size: usize) -> usize {
    (alphabet_size.max(2) - 1).ilog(SYMBOLS) as usize + 1
}

/// One digit of a letter, counted from the lowest.
pub(crate) fn digit(letter: Letter, place: usize) -> usize {
    (usize::from(letter) >> (place * SYMBOLS.ilog2() as usize)) % SYMBOLS
}

/// 512 words of a bitset: one cache line, and the widest vector.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Chunk(pub [u64; 8]);

impl Chunk {
    pub const WORDS: usize = 512;

    /// Adds a word to a bitset, or takes it out again.
    pub fn flip(set: &mut [Self], id: usize) {
        set[id / Self::WORDS].0[id % Self::WORDS / 64] ^= 1 << (id % 64);
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Index {
    words: usize,
    digits: usize,
    /// The symbols that occur, and one more whose empty set stands for all the rest.
    symbols: usize,
    /// One bitset over the words for each column and symbol.
    sets: Vec<Chunk>,
}

impl Index {
    /// Indexes words of `length` that lie end to end in `letters`.
    pub(super) fn new(letters: &[Letter], length: usize, alphabet_size: usize) -> Self {
        let (words, digits) = (letters.len() / length.max(1), digit_count(alphabet_size));
        let chunks = words.div_ceil(Chunk::WORDS);
        let symbols = (alphabet_size + 1).min(SYMBOLS);
        let mut sets = vec![Chunk::default(); length * digits * symbols * chunks];
        let mut columns = vec![[0u64; SYMBOLS]; length * digits];
        for (block, letters) in letters.chunks(64 * length.max(1)).enumerate() {
            // Word by word, since neighbours in one column often have the same letter, and each
            // would wait for the one before.
            for (place, columns) in columns.chunks_mut(length).enumerate() {
                for (bit, word) in letters.chunks_exact(length).enumerate() {
                    for (column, &letter) in columns.iter_mut().zip(word) {
                        column[digit(letter, place)] |= 1 << bit;
                    }
                }
            }
            for (at, with_symbol) in columns.iter_mut().enumerate() {
                let column = at % length * digits + at / length;
                for (symbol, members) in with_symbol[..symbols].iter_mut().enumerate() {
                    let chunk = &mut sets[(column * symbols + symbol) * chunks + block / 8];
                    chunk.0[block % 8] = std::mem::take(members);
                }
            }
        }
        Self {
            words,
            digits,
            symbols,
            sets,
        }
    }

    /// The words that have `symbol` in `column`.
    #[inline(always)]
    pub fn set(&self, column: usize, symbol: usize) -> &[Chunk] {
        let chunks = self.words.div_ceil(Chunk::WORDS);
        let row = column * self.symbols + symbol.min(self.symbols - 1);
        &self.sets[row * chunks..][..chunks]
    }

    /// The set of every word.
    pub fn all(&self) -> Vec<u64> {
        let mut set = vec![u64::MAX; self.words / 64];
        if !self.words.is_multiple_of(64) {
            set.push((1 << (self.words % 64)) - 1);
        }
        set
    }

    /// Keeps in `set` the words that have `letter` at `position`.
    pub fn narrow(&self, set: &mut [u64], position: usize, letter: Letter) {
        for place in 0..self.digits {
            let chunks = self.set(position * self.digits + place, digit(letter, place));
            for (block, with_letter) in set.iter_mut().zip(chunks.iter().flat_map(|c| &c.0)) {
                *block &= with_letter;
            }
        }
    }
}

/// The members of a bitset, in order.
pub(crate) fn ones(set: &[u64]) -> impl Iterator<Item = usize> {
    let in_block = |(number, &block)| bits(block).map(move |bit| number * 64 + bit);
    set.iter().enumerate().flat_map(in_block)
}

/// The positions of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut block: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (block != 0).then(|| {
            let bit = block.trailing_zeros() as usize;
            block &= block - 1;
            bit
        })
    })
}
