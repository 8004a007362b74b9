//! The kernels in AVX2 and AVX-512.
//!
//! A value of either type exists only if the processor has its instructions, which is what makes
//! each call into a `target_feature` function sound.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::kernels::{BySymbol, ColumnSymbols, ColumnTest, Kernels, Portable, Routine, SLACK};
use crate::words::packed::{GRADES, Packed};

#[derive(Debug, Clone, Copy)]
pub(super) struct Avx2(());

#[derive(Debug, Clone, Copy)]
pub(super) struct Avx512(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    pub fn enter<R: Routine>(self, routine: R) -> R::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn compiled<R: Routine>(routine: R, kernels: Avx2) -> R::Output {
            routine.run(kernels)
        }
        // SAFETY: `detect` found these features.
        unsafe { compiled(routine, self) }
    }
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| present).map(|_| Self(()))
    }

    pub fn enter<R: Routine>(self, routine: R) -> R::Output {
        #[target_feature(enable = "avx512f,avx512vl,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn compiled<R: Routine>(routine: R, kernels: Avx512) -> R::Output {
            routine.run(kernels)
        }
        // SAFETY: `detect` found these features.
        unsafe { compiled(routine, self) }
    }
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn keep(self, words: &[Packed], tests: &[ColumnTest], kept: &mut [Packed]) -> usize {
        // SAFETY: `detect` found the features.
        unsafe { keep_avx2(words, tests, kept) }
    }

    #[inline(always)]
    fn symbols(self, words: &[Packed], columns: usize) -> ColumnSymbols {
        // SAFETY: `detect` found the features.
        unsafe { symbols_avx2(words, columns) }
    }
}

impl Kernels for Avx512 {
    #[inline(always)]
    fn keep(self, words: &[Packed], tests: &[ColumnTest], kept: &mut [Packed]) -> usize {
        // SAFETY: `detect` found the features.
        unsafe { keep_avx512(words, tests, kept) }
    }

    #[inline(always)]
    fn symbols(self, words: &[Packed], columns: usize) -> ColumnSymbols {
        // SAFETY: `detect` found the features.
        unsafe { symbols_avx512(words, columns) }
    }

    #[inline(always)]
    fn weigh(
        self,
        words: &[Packed],
        weights: &[f32; GRADES],
        factors: &[(u32, BySymbol)],
    ) -> [f32; 16] {
        // SAFETY: `detect` found the features.
        unsafe { weigh_avx512(words, weights, factors) }
    }
}

/// For each subset of four words, the permutation of 32-bit lanes that moves them to the front. It
/// stands in for the compress instruction, which AVX2 lacks.
const COMPRESS: [[u32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut at = 0;
    while at < 16 * 4 {
        let (chosen, word) = (at / 4, at as u32 % 4);
        let place = (chosen & ((1 << word) - 1usize)).count_ones() as usize;
        if chosen >> word & 1 == 1 {
            table[chosen][2 * place] = 2 * word;
            table[chosen][2 * place + 1] = 2 * word + 1;
        }
        at += 1;
    }
    table
};

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn keep_avx2(words: &[Packed], tests: &[ColumnTest], kept: &mut [Packed]) -> usize {
    let (fours, rest) = words.as_chunks::<4>();
    let mut count = 0;
    for &four in fours {
        // SAFETY: both types are 32 bytes, any of which are valid.
        let four = unsafe { transmute::<[u64; 4], __m256i>(four) };
        let mut passes = _mm256_set1_epi64x(1);
        for test in tests {
            let shifted = _mm256_srl_epi64(four, _mm_cvtsi32_si128(test.shift as i32));
            let symbols = _mm256_and_si256(shifted, _mm256_set1_epi64x(31));
            let allowed = _mm256_srlv_epi32(_mm256_set1_epi32(test.allowed as i32), symbols);
            passes = _mm256_and_si256(passes, allowed);
        }
        let chosen = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_slli_epi64::<63>(passes)));
        // SAFETY: as above.
        let moved = unsafe {
            let lanes = transmute::<[u32; 8], __m256i>(COMPRESS[chosen as usize]);
            transmute::<__m256i, [u64; 4]>(_mm256_permutevar8x32_epi32(four, lanes))
        };
        kept[count..count + 4].copy_from_slice(&moved);
        count += chosen.count_ones() as usize;
    }
    count + Portable.keep(rest, tests, &mut kept[count..])
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn keep_avx512(words: &[Packed], tests: &[ColumnTest], kept: &mut [Packed]) -> usize {
    // Most calls have few tests, and a loop over a known number of them is unrolled.
    match *tests {
        [a] => keep_eights(words, &[a], kept),
        [a, b] => keep_eights(words, &[a, b], kept),
        [a, b, c] => keep_eights(words, &[a, b, c], kept),
        _ => keep_eights(words, tests, kept),
    }
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn keep_eights(words: &[Packed], tests: &[ColumnTest], kept: &mut [Packed]) -> usize {
    assert!(kept.len() >= words.len() + SLACK);
    let mut count = 0;
    for eight in words.chunks(8) {
        let mut chosen = (0xff_u32 >> (8 - eight.len())) as u8;
        // SAFETY: the mask reads only the words that the slice has.
        let eight = unsafe { _mm512_maskz_loadu_epi64(chosen, eight.as_ptr().cast()) };
        for test in tests {
            let symbols = _mm512_srl_epi64(eight, _mm_cvtsi32_si128(test.shift as i32));
            let allowed = _mm512_rorv_epi32(_mm512_set1_epi32(test.allowed as i32), symbols);
            chosen = _mm512_mask_test_epi64_mask(chosen, allowed, _mm512_set1_epi64(1));
        }
        let moved = _mm512_mask_compress_epi64(eight, chosen, eight);
        // SAFETY: `count` is at most the number of words, and there is room for eight more.
        unsafe { _mm512_storeu_si512(kept.as_mut_ptr().add(count).cast(), moved) };
        count += chosen.count_ones() as usize;
    }
    count
}

#[inline]
#[target_feature(enable = "avx2")]
fn symbols_avx2(words: &[Packed], columns: usize) -> ColumnSymbols {
    let eight_columns = |shifts: __m256i| {
        let mut found = _mm256_setzero_si256();
        for &word in words {
            let shifted = _mm256_srlv_epi32(_mm256_set1_epi64x(word as i64), shifts);
            let symbols = _mm256_and_si256(shifted, _mm256_set1_epi32(31));
            found = _mm256_or_si256(found, _mm256_sllv_epi32(_mm256_set1_epi32(1), symbols));
        }
        found
    };
    let first = eight_columns(_mm256_setr_epi32(0, 0, 5, 5, 10, 10, 15, 15));
    let second = match columns {
        ..=8 => _mm256_setzero_si256(),
        _ => eight_columns(_mm256_setr_epi32(20, 20, 25, 25, 0, 0, 0, 0)),
    };
    // SAFETY: both types are 64 bytes, any of which are valid.
    unsafe { transmute::<[__m256i; 2], ColumnSymbols>([first, second]) }
}

#[inline]
#[target_feature(enable = "avx512f,avx512vl")]
fn symbols_avx512(words: &[Packed], columns: usize) -> ColumnSymbols {
    // A rotation uses only the low five bits of its count, so the other columns need no masking.
    let found = if columns <= 8 {
        let shifts = _mm256_setr_epi32(0, 0, 5, 5, 10, 10, 15, 15);
        let mut found = _mm256_setzero_si256();
        for &word in words {
            let symbols = _mm256_srlv_epi32(_mm256_set1_epi64x(word as i64), shifts);
            found = _mm256_or_si256(found, _mm256_rolv_epi32(_mm256_set1_epi32(1), symbols));
        }
        _mm512_zextsi256_si512(found)
    } else {
        let shifts = _mm512_setr_epi32(0, 0, 5, 5, 10, 10, 15, 15, 20, 20, 25, 25, 0, 0, 0, 0);
        let mut found = _mm512_setzero_si512();
        for &word in words {
            let symbols = _mm512_srlv_epi32(_mm512_set1_epi64(word as i64), shifts);
            found = _mm512_or_si512(found, _mm512_rolv_epi32(_mm512_set1_epi32(1), symbols));
        }
        found
    };
    // SAFETY: both types are 64 bytes, any of which are valid.
    unsafe { transmute::<__m512i, ColumnSymbols>(found) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn weigh_avx512(
    words: &[Packed],
    weights: &[f32; GRADES],
    factors: &[(u32, BySymbol)],
) -> [f32; 16] {
    let load = |words: &[Packed]| {
        let present = (0xff_u32 >> 8usize.saturating_sub(words.len())) as u8;
        // SAFETY: the mask reads only the words that the slice has.
        unsafe { _mm512_maskz_loadu_epi64(present, words.as_ptr().cast()) }
    };
    let (first, second) = (load(words), load(words.get(8..).unwrap_or(words)));
    let even_lanes = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    let odd_lanes = _mm512_add_epi32(even_lanes, _mm512_set1_epi32(1));
    let halves = [
        _mm512_permutex2var_epi32(first, even_lanes, second),
        _mm512_permutex2var_epi32(first, odd_lanes, second),
    ];
    let grades = _mm512_or_si512(
        _mm512_srli_epi32::<30>(halves[0]),
        _mm512_slli_epi32::<2>(_mm512_srli_epi32::<30>(halves[1])),
    );
    // SAFETY: each cast is between sixteen floats and a vector of them.
    unsafe {
        let mut products = _mm512_permutexvar_ps(grades, transmute::<[f32; 16], __m512>(*weights));
        for &(shift, factor) in factors {
            let [low, high] = transmute::<BySymbol, [__m512; 2]>(factor);
            let half = halves[shift as usize / 32 % 2];
            let symbols = _mm512_srl_epi32(half, _mm_cvtsi32_si128(shift as i32 % 32));
            products = _mm512_mul_ps(products, _mm512_permutex2var_ps(low, symbols, high));
        }
        transmute::<__m512, [f32; 16]>(products)
    }
}
