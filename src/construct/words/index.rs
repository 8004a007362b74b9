//! Which words of one length have a letter at a position, as bitsets.
//!
//! A letter is indexed as digits in base 32, each in a column of its own. Most alphabets need one
//! digit, so that a column is a position; the thousands of Chinese characters need three.

use super::{Letter, Shelf};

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

#[derive(Debug, Clone)]
pub(crate) struct Index {
    words: usize,
    digits: usize,
    /// One bitset over the words for each column and symbol.
    sets: Vec<u64>,
}

impl Index {
    pub(super) fn new(shelf: &Shelf, alphabet_size: usize) -> Self {
        let (words, digits) = (shelf.len(), digit_count(alphabet_size));
        let blocks = words.div_ceil(64);
        let mut sets = vec![0; shelf.word_length() * digits * SYMBOLS * blocks];
        for id in 0..words {
            for (position, &letter) in shelf.letters(id).iter().enumerate() {
                for place in 0..digits {
                    let set = (position * digits + place) * SYMBOLS + digit(letter, place);
                    sets[set * blocks + id / 64] |= 1 << (id % 64);
                }
            }
        }
        Self {
            words,
            digits,
            sets,
        }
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
        let blocks = self.words.div_ceil(64);
        for place in 0..self.digits {
            let row = (position * self.digits + place) * SYMBOLS + digit(letter, place);
            for (block, with_letter) in set.iter_mut().zip(&self.sets[row * blocks..]) {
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
