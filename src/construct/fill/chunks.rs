//! Operations on sets of words that are held as bits, in [`Chunk`]s of 512.
//!
//! They are plain Rust, and always inlined, so that the compiler vectorises them for the
//! instruction set of their caller.

use crate::words::{BitPlanes, Chunk, SYMBOLS, bits, with_symbol};

#[inline(always)]
pub(super) fn combine(a: &Chunk, b: &Chunk, operation: impl Fn(u64, u64) -> u64) -> Chunk {
    let mut result = *a;
    for lane in 0..8 {
        result.0[lane] = operation(a.0[lane], b.0[lane]);
    }
    result
}

#[inline(always)]
fn has_member(chunk: &Chunk) -> bool {
    chunk.0.iter().fold(0, |any, block| any | block) != 0
}

/// The words of `set` that have `symbol`.
#[inline(always)]
pub(super) fn having(set: &Chunk, planes: &BitPlanes, symbol: usize) -> Chunk {
    let mut result = *set;
    for lane in 0..8 {
        result.0[lane] &= with_symbol(planes, lane, symbol);
    }
    result
}

/// The words of a chunk, divided by the low two bits of their symbols and again by the high three.
/// Those with any one symbol are then a single intersection.
pub(super) struct Partition {
    low: [Chunk; 4],
    high: [Chunk; 8],
}

impl Partition {
    #[inline(always)]
    pub fn new(set: &Chunk, planes: &BitPlanes) -> Self {
        let (mut low, mut high) = ([Chunk::default(); 4], [Chunk::default(); 8]);
        for lane in 0..8 {
            let bit = |value: usize, bit: usize| match value >> bit & 1 {
                0 => !planes[bit].0[lane],
                _ => planes[bit].0[lane],
            };
            for (value, words) in low.iter_mut().enumerate() {
                words.0[lane] = set.0[lane] & bit(value, 0) & bit(value, 1);
            }
            for (value, words) in (0..).step_by(4).zip(&mut high) {
                words.0[lane] = bit(value, 2) & bit(value, 3) & bit(value, 4);
            }
        }
        Self { low, high }
    }

    #[inline(always)]
    pub fn having(&self, symbol: usize) -> Chunk {
        combine(&self.low[symbol % 4], &self.high[symbol / 4 % 8], |a, b| {
            a & b
        })
    }

    #[inline(always)]
    pub fn having_any(&self, symbols: u32) -> Chunk {
        let mut union = Chunk::default();
        for symbol in bits(symbols.into()) {
            Chunk::one_at_a_time();
            union = combine(&union, &self.having(symbol), |a, b| a | b);
        }
        union
    }
}

/// Those of `symbols` that some word of `set` has in a column.
#[inline(always)]
pub(super) fn occurring(set: &[Chunk], column: &[BitPlanes], symbols: u32) -> u32 {
    let mut missing = symbols;
    for (chunk, planes) in set
        .iter()
        .zip(column)
        .filter(|(chunk, _)| has_member(chunk))
    {
        let partition = Partition::new(chunk, planes);
        for symbol in bits(missing.into()) {
            missing ^= u32::from(has_member(&partition.having(symbol))) << symbol;
        }
        if missing == 0 {
            break;
        }
    }
    symbols ^ missing
}

/// For each of `symbols`, the number of words of `set` that have it in a column.
#[inline(always)]
pub(super) fn count_by_symbol(set: &[Chunk], column: &[BitPlanes], symbols: u32) -> [u32; SYMBOLS] {
    let mut sums = [Chunk::default(); SYMBOLS];
    for (chunk, planes) in set.iter().zip(column) {
        let partition = Partition::new(chunk, planes);
        for symbol in bits(symbols.into()) {
            let add = |sum, words: u64| sum + u64::from(words.count_ones());
            sums[symbol] = combine(&sums[symbol], &partition.having(symbol), add);
        }
    }
    let mut counts = [0; SYMBOLS];
    for symbol in bits(symbols.into()) {
        counts[symbol] = sums[symbol].0.iter().sum::<u64>() as u32;
    }
    counts
}

#[inline(always)]
pub(super) fn count(set: &[Chunk]) -> u32 {
    let counts = blocks(set)
        .iter()
        .map(|block| u64::from(block.count_ones()));
    counts.sum::<u64>() as u32
}

/// Views a set as a flat slice, over which the compiler vectorises a sum much better.
#[inline(always)]
fn blocks(set: &[Chunk]) -> &[u64] {
    // SAFETY: a `Chunk` is `repr(C)`, and holds eight `u64`s with no padding.
    unsafe { std::slice::from_raw_parts(set.as_ptr().cast(), 8 * set.len()) }
}

/// Visits the index of each word in `set`, which starts at chunk `first_chunk` of its table.
#[inline(always)]
pub(super) fn for_each_member(set: &[Chunk], first_chunk: usize, mut visit: impl FnMut(usize)) {
    for (at, chunk) in (first_chunk..).zip(set) {
        let occupied = (0..8).fold(0, |mask, lane| mask | u64::from(chunk.0[lane] != 0) << lane);
        for lane in bits(occupied) {
            for bit in bits(chunk.0[lane]) {
                visit(at * Chunk::WORDS + 64 * lane + bit);
            }
        }
    }
}

/// Writes the index of each word in `set` to `ids`, and may overwrite three more.
#[inline(always)]
pub(super) fn write_members(set: &[Chunk], first_chunk: usize, ids: &mut [u64]) {
    let mut written = 0;
    for (at, chunks) in (first_chunk..).step_by(8).zip(set.chunks(8)) {
        let blocks = blocks(chunks);
        let mut occupied = 0;
        for (number, chunk) in chunks.iter().enumerate() {
            let lanes = (0..8).fold(0, |mask, lane| mask | u8::from(chunk.0[lane] != 0) << lane);
            occupied |= u64::from(lanes) << (8 * number);
        }
        for number in bits(occupied) {
            let (mut block, first) = (blocks[number], (at * Chunk::WORDS + 64 * number) as u64);
            let end = written + block.count_ones() as usize;
            // Four at a time, so that the loop nearly always runs once and is well predicted.
            while written < end {
                for id in &mut ids[written..written + 4] {
                    *id = first + u64::from(block.trailing_zeros());
                    block &= block.wrapping_sub(1);
                }
                written += 4;
            }
            written = end;
        }
    }
}

/// The start and end of the smallest range of chunks that holds every member.
#[inline(always)]
pub(super) fn span(set: &[Chunk]) -> (u32, u32) {
    let end = set.iter().rposition(has_member).map_or(0, |last| last + 1);
    let start = set[..end].iter().position(has_member).unwrap_or(0);
    (start as u32, end as u32)
}
