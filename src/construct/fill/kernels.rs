//! The loops over packed words in which a hard search spends most of its time.
//!
//! The trait's default methods are the portable versions. `x86` overrides them for AVX2 and
//! AVX-512, with exactly the same results.

use crate::words::SYMBOLS;
use crate::words::packed::{self, GRADES, Packed};

/// The number of elements that `keep` may overwrite past the end of its output.
pub(super) const SLACK: usize = 8;

/// The symbols in each column, padded to the width of a vector.
pub(super) type ColumnSymbols = [u32; 16];

pub(super) type BySymbol = [f32; SYMBOLS];

/// The symbols that are allowed in the column at `shift`.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ColumnTest {
    pub shift: u32,
    pub allowed: u32,
}

pub(super) trait Kernels: Copy {
    /// Copies the words that pass every test to `kept`, in order, and counts them.
    #[inline(always)]
    fn keep(self, words: &[Packed], tests: &[ColumnTest], kept: &mut [Packed]) -> usize {
        let mut count = 0;
        for &word in words {
            let passes = |test: &ColumnTest| test.allowed.wrapping_shr((word >> test.shift) as u32);
            kept[count] = word;
            count += tests.iter().fold(1, |all, test| all & passes(test)) as usize;
        }
        count
    }

    /// The symbols that these words have in each of their first `columns`.
    #[inline(always)]
    fn symbols(self, words: &[Packed], columns: usize) -> ColumnSymbols {
        let mut found = ColumnSymbols::default();
        for (column, symbols) in found.iter_mut().enumerate().take(columns) {
            let each = words.iter().map(|&word| 1 << packed::symbol(word, column));
            *symbols = each.fold(0, |all, symbol| all | symbol);
        }
        found
    }

    /// For each of up to 16 words, multiplies the weight of its grade by one factor from each of
    /// `factors`, chosen by its symbol at that shift. The order is fixed, so that every version
    /// rounds alike.
    #[inline(always)]
    fn weigh(
        self,
        words: &[Packed],
        weights: &[f32; GRADES],
        factors: &[(u32, BySymbol)],
    ) -> [f32; 16] {
        let mut products = [0.0; 16];
        for (product, &word) in products.iter_mut().zip(words) {
            *product = weights[packed::grade(word)];
            for (shift, factor) in factors {
                *product *= factor[(word >> shift) as usize % SYMBOLS];
            }
        }
        products
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Portable;

impl Kernels for Portable {}

/// Code that is compiled once for each instruction set. Its `run` must be `#[inline(always)]`, or
/// it would not get the `target_feature`s of its caller.
pub(super) trait Routine {
    type Output;
    fn run(self, kernels: impl Kernels) -> Self::Output;
}
