//! Which words of one length have a letter at a position, as bitsets.
//!
//! A letter is indexed as digits in base 32, each in a column of its own. Most alphabets need one
//! digit, so that a column is a position; the thousands of Chinese characters need three.
//!
//! A column has a bitset for each of its five bits. One for each symbol would take five times the
//! memory, and getting that from the system takes longer than most searches.

use super::packed::{self, Packed};
use super::{LengthGroup, Letter};

/// The values that one digit of a letter takes.
pub(crate) const SYMBOLS: usize = 32;
const SYMBOL_BITS: usize = SYMBOLS.ilog2() as usize;

/// How many digits each letter of an alphabet takes.
pub(crate) fn digit_count(alphabet_size: usize) -> usize {
    (alphabet_size.max(2) - 1).ilog(SYMBOLS) as usize + 1
}

/// One digit of a letter, counted from the lowest.
pub(crate) fn digit(letter: Letter, place: usize) -> usize {
    (usize::from(letter) >> (place * SYMBOL_BITS)) % SYMBOLS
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

    /// Call this in a loop over chunks to keep each chunk in a vector. The compiler may otherwise
    /// gather a block from each of eight chunks, which is several times as slow.
    #[inline(always)]
    pub fn one_at_a_time() {
        std::hint::black_box(());
    }
}

/// For each bit of a symbol, the words of one chunk that have it in one column.
pub(crate) type BitPlanes = [Chunk; SYMBOL_BITS];

/// The words of one block of a chunk whose symbol is `symbol`.
#[inline(always)]
pub(crate) fn with_symbol(planes: &BitPlanes, block: usize, symbol: usize) -> u64 {
    let agrees = |bit: usize| planes[bit].0[block] ^ (symbol as u64 >> bit & 1).wrapping_sub(1);
    (0..SYMBOL_BITS).fold(u64::MAX, |words, bit| words & agrees(bit))
}

#[derive(Debug, Clone)]
pub(crate) struct Index {
    words: usize,
    digits: usize,
    /// By column, and then by chunk.
    planes: Vec<BitPlanes>,
}

impl Index {
    /// `first_columns` is `group.packed(0, digits)`, whose grades are ignored.
    #[inline(always)]
    pub fn new(group: &LengthGroup, digits: usize, first_columns: &[Packed]) -> Self {
        let (words, columns) = (group.len(), group.word_length() * digits);
        let chunks = words.div_ceil(Chunk::WORDS);
        let mut planes = vec![BitPlanes::default(); columns * chunks];
        for first in (0..columns).step_by(packed::COLUMNS) {
            let packed = match first {
                0 => first_columns,
                _ => &group.packed(first, digits),
            };
            for (chunk, packed) in packed.chunks(Chunk::WORDS).enumerate() {
                let rows = transpose(packed);
                for column in first..columns.min(first + packed::COLUMNS) {
                    let bits = &rows[packed::shift(column - first) as usize..][..SYMBOL_BITS];
                    planes[column * chunks + chunk].copy_from_slice(bits);
                }
            }
        }
        Self {
            words,
            digits,
            planes,
        }
    }

    /// The planes of each chunk.
    #[inline(always)]
    pub fn column(&self, column: usize) -> &[BitPlanes] {
        let chunks = self.words.div_ceil(Chunk::WORDS);
        &self.planes[column * chunks..][..chunks]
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
            let column = self.column(position * self.digits + place);
            for (blocks, planes) in set.chunks_mut(8).zip(column) {
                for (block, words) in blocks.iter_mut().enumerate() {
                    *words &= with_symbol(planes, block, digit(letter, place));
                }
            }
        }
    }
}

/// For each bit, the words of a chunk that have it. Every 64 words make a square of bits, which is
/// transposed by swapping ever smaller corners.
#[inline(always)]
fn transpose(words: &[Packed]) -> [Chunk; 64] {
    let mut rows = [Chunk::default(); 64];
    for (block, words) in (0..8).zip(words.chunks(64)) {
        for (row, &word) in rows.iter_mut().zip(words) {
            row.0[block] = word;
        }
    }
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for square in rows.chunks_exact_mut(2 * side) {
            let (top, bottom) = square.split_at_mut(side);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                Chunk::one_at_a_time();
                for (top, bottom) in top.0.iter_mut().zip(&mut bottom.0) {
                    let difference = (*top >> side ^ *bottom) & low_halves;
                    *top ^= difference << side;
                    *bottom ^= difference;
                }
            }
        }
    }
    rows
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
