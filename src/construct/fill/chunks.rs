//! Operations on sets of words that are held as bits, in [`Chunk`]s of 512.
//!
//! They are plain Rust, and always inlined, so that the compiler vectorises them for the
//! instruction set of their caller.

use crate::words::{Chunk, bits};

#[inline(always)]
pub(super) fn combine(a: &Chunk, b: &Chunk, operation: impl Fn(u64, u64) -> u64) -> Chunk {
    let mut result = *a;
    for lane in 0..8 {
        result.0[lane] = operation(a.0[lane], b.0[lane]);
    }
    result
}

#[inline(always)]
pub(super) fn overlap(a: &Chunk, b: &Chunk) -> bool {
    let both = combine(a, b, |a, b| a & b);
    both.0.iter().fold(0, |any, block| any | block) != 0
}

/// The number of words in both sets.
#[inline(always)]
pub(super) fn count_common(a: &[Chunk], b: &[Chunk]) -> u32 {
    let pairs = blocks(a).iter().zip(blocks(b));
    pairs
        .map(|(a, b)| u64::from((a & b).count_ones()))
        .sum::<u64>() as u32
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

/// The start and end of the smallest range of chunks that holds every member.
#[inline(always)]
pub(super) fn span(set: &[Chunk]) -> (u32, u32) {
    let has_member = |chunk: &Chunk| chunk.0.iter().fold(0, |any, block| any | block) != 0;
    let end = set.iter().rposition(has_member).map_or(0, |last| last + 1);
    let start = set[..end].iter().position(has_member).unwrap_or(0);
    (start as u32, end as u32)
}
