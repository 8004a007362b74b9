//! Packs a word of up to twelve symbols into one integer, so that lists filter quickly.
//!
//! Even columns lie in the low half and odd columns in the high half, five bits each, so that
//! 32-bit vector lanes can unpack them. The two spare bits of each half hold the word's grade.

use crate::words::SYMBOLS;

pub(super) type Packed = u64;

/// The most columns that fit.
pub(super) const COLUMNS: usize = 12;
/// Scores are sorted into this many grades, of which 0 is the worst.
pub(crate) const GRADES: usize = 16;

/// The position of a column's lowest bit.
#[inline(always)]
pub(super) const fn shift(column: usize) -> u32 {
    (32 * (column % 2) + 5 * (column / 2)) as u32
}

#[inline(always)]
pub(super) fn pack(symbols: impl Iterator<Item = usize>, grade: usize) -> Packed {
    let grade = (grade as u64 & 3) << 30 | (grade as u64 >> 2) << 62;
    let placed = (0..COLUMNS).zip(symbols);
    placed.fold(grade, |word, (at, symbol)| {
        word | (symbol as u64) << shift(at)
    })
}

#[inline(always)]
pub(super) fn symbol(word: Packed, column: usize) -> usize {
    (word >> shift(column)) as usize % SYMBOLS
}

#[inline(always)]
pub(super) fn grade(word: Packed) -> usize {
    (word >> 30 & 3 | word >> 62 << 2) as usize
}
