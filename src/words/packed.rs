//! Packs a word of up to twelve symbols into one integer, so that lists filter quickly.
//!
//! Even columns lie in the low half and odd columns in the high half, five bits each, so that
//! 32-bit vector lanes can unpack them. The two spare bits of each half hold the word's grade.

use super::SYMBOLS;

pub(crate) type Packed = u64;

/// The most columns that fit.
pub(crate) const COLUMNS: usize = 12;
/// Scores are sorted into this many grades, of which 0 is the worst.
pub(crate) const GRADES: usize = 16;

/// The position of a column's lowest bit.
#[inline(always)]
pub(crate) const fn shift(column: usize) -> u32 {
    (32 * (column % 2) + 5 * (column / 2)) as u32
}

/// Packs up to twelve symbols, with the grade 0.
#[inline(always)]
pub(crate) fn pack(symbols: impl Iterator<Item = usize>) -> Packed {
    let placed = (0..COLUMNS).zip(symbols);
    placed.fold(0, |word, (at, symbol)| word | (symbol as u64) << shift(at))
}

/// Packs the low five bits of the first twelve bytes, without a loop.
#[inline(always)]
pub(super) fn pack_bytes(bytes: u128) -> Packed {
    // Closes the gaps between the symbols in every other byte.
    let close_up = |bytes: u64| {
        let spaced = bytes & 0x001f_001f_001f_001f;
        let pairs = (spaced | spaced >> 11) & 0x0000_03ff_0000_03ff;
        (pairs | pairs >> 22) & 0xf_ffff
    };
    let (first, last) = (bytes as u64, u64::from((bytes >> 64) as u32));
    let half = |odd: u32| close_up(first >> (8 * odd)) | close_up(last >> (8 * odd)) << 20;
    half(0) | half(1) << 32
}

/// Gives a grade to a word that had 0.
#[inline(always)]
pub(crate) fn with_grade(word: Packed, grade: u8) -> Packed {
    word | u64::from(grade & 3) << 30 | u64::from(grade >> 2) << 62
}

#[inline(always)]
pub(crate) fn symbol(word: Packed, column: usize) -> usize {
    (word >> shift(column)) as usize % SYMBOLS
}

#[inline(always)]
pub(crate) fn grade(word: Packed) -> usize {
    (word >> 30 & 3 | word >> 62 << 2) as usize
}

/// Whether `a` has the lower symbol in the first column in which the two differ.
#[inline(always)]
pub(crate) fn precedes(a: Packed, b: Packed) -> bool {
    let first_in = |half: u64| ((half as u32) | 1 << 30).trailing_zeros() as usize / 5;
    let column = (2 * first_in(a ^ b)).min(2 * first_in((a ^ b) >> 32) + 1);
    (column < COLUMNS) & (symbol(a, column) < symbol(b, column))
}
