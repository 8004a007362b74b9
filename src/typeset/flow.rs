//! Sharing blocks of known height among columns. Arithmetic only.

use std::ops::Range;

/// Forgives the rounding in a sum of heights.
const SLACK: f64 = 1e-6;

/// Something that a column holds whole.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Block {
    pub height: f64,
    /// Space above it, dropped at the top of a column.
    pub gap: f64,
    /// Whether it must share a column with the block after it.
    pub keeps_next: bool,
}

/// Where a column of `height` ends if it starts at block `first` and takes all that it can.
/// `block` gives the blocks by index, and `None` past the last.
pub(crate) fn fill_column(
    first: usize,
    height: f64,
    mut block: impl FnMut(usize) -> Option<Block>,
) -> usize {
    let (mut end, mut used) = (first, 0.0);
    for index in first.. {
        let Some(next) = block(index) else {
            return index;
        };
        used += next.height + if index == first { 0.0 } else { next.gap };
        if used > height + SLACK {
            break;
        }
        if !next.keeps_next {
            end = index + 1;
        }
    }
    end
}

/// Fills each column in turn. `block` gives a block's measure in a column.
pub(crate) fn fill(
    first: usize,
    heights: impl IntoIterator<Item = f64>,
    mut block: impl FnMut(usize, usize) -> Option<Block>,
) -> Vec<Range<usize>> {
    let mut start = first;
    let column = |(column, height)| {
        let end = fill_column(start, height, |index| block(column, index));
        std::mem::replace(&mut start, end)..end
    };
    heights.into_iter().enumerate().map(column).collect()
}

/// Shares out all of `blocks` so that the columns are as evenly full as they can be.
///
/// Filling in turn leaves all the spare room in the last column. This minimises the sum of each
/// column's spare room squared, by dynamic programming over where the columns end. `bonus` is taken
/// off that cost where a column starts at a heading. `None` if the blocks don't fit.
pub(crate) fn balance(
    blocks: Range<usize>,
    heights: &[f64],
    bonus: f64,
    block: impl Fn(usize, usize) -> Block,
) -> Option<Vec<Range<usize>>> {
    let count = blocks.len();
    // For each column and each place that it can end: the least cost so far, and where it started.
    let mut best = vec![vec![(f64::INFINITY, 0); count + 1]; heights.len() + 1];
    best[0][0].0 = 0.0;
    for (column, &height) in heights.iter().enumerate() {
        let measures: Vec<Block> = blocks.clone().map(|index| block(column, index)).collect();
        for start in 0..=count {
            let so_far = best[column][start].0;
            if so_far.is_infinite() {
                continue;
            }
            let mut offer = |end: usize, cost: f64| {
                let known = &mut best[column + 1][end];
                if so_far + cost < known.0 {
                    *known = (so_far + cost, start);
                }
            };
            offer(start, height.max(0.0).powi(2));
            let mut used = 0.0;
            for (index, next) in measures.iter().enumerate().skip(start) {
                used += next.height + if index == start { 0.0 } else { next.gap };
                if used > height + SLACK {
                    break;
                }
                if !next.keeps_next || index + 1 == count {
                    let reward = if measures[start].keeps_next {
                        bonus
                    } else {
                        0.0
                    };
                    offer(index + 1, (height - used).powi(2) - reward);
                }
            }
        }
    }
    best[heights.len()][count].0.is_finite().then(|| {
        let mut end = count;
        let mut ranges: Vec<_> = (best[1..].iter().rev())
            .map(|column| {
                let start = column[end].1;
                blocks.start + start..blocks.start + std::mem::replace(&mut end, start)
            })
            .collect();
        ranges.reverse();
        ranges
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    fn random_case(seed: u64) -> (Vec<Block>, Vec<f64>) {
        let mut random = Pcg64::seed_from_u64(seed);
        let blocks = (0..random.random_range(0..60))
            .map(|_| Block {
                height: random.random_range(5.0..40.0),
                gap: random.random_range(0.0..12.0),
                keeps_next: random.random_bool(0.1),
            })
            .collect();
        let columns = 0..random.random_range(1..7);
        (
            blocks,
            columns.map(|_| random.random_range(-20.0..600.0)).collect(),
        )
    }

    fn used(blocks: &[Block]) -> f64 {
        let all: f64 = blocks.iter().map(|block| block.height + block.gap).sum();
        all - blocks.first().map_or(0.0, |first| first.gap)
    }

    fn assert_sound(blocks: &[Block], heights: &[f64], ranges: &[Range<usize>]) {
        let mut next = 0;
        for (range, &height) in ranges.iter().zip(heights) {
            assert_eq!(range.start, next, "every block comes once, in order");
            next = range.end;
            if !range.is_empty() {
                assert!(
                    used(&blocks[range.clone()]) <= height + 1e-3,
                    "nothing overflows"
                );
                let stranded = blocks[next - 1].keeps_next && next < blocks.len();
                assert!(!stranded, "a heading stays with what follows it");
            }
        }
    }

    #[test]
    fn filling_takes_all_that_fits_and_no_more() {
        for seed in 0..2000 {
            let (blocks, heights) = random_case(seed);
            let ranges = fill(0, heights.clone(), |_, index| blocks.get(index).copied());
            assert_sound(&blocks, &heights, &ranges);
            for (range, &height) in ranges.iter().zip(&heights) {
                let rest = &blocks[range.end..];
                let unit = rest
                    .iter()
                    .position(|b| !b.keeps_next)
                    .map_or(rest.len(), |at| at + 1);
                let more = &blocks[range.start..range.end + unit];
                assert!(unit == 0 || used(more) > height, "seed {seed} stops short");
            }
        }
    }

    #[test]
    fn balancing_fits_whenever_filling_does_and_is_no_less_even() {
        for seed in 0..2000 {
            let (blocks, heights) = random_case(seed);
            let filled = fill(0, heights.clone(), |_, index| blocks.get(index).copied());
            if filled.last().unwrap().end < blocks.len() {
                continue;
            }
            let balanced = balance(0..blocks.len(), &heights, 0.0, |_, i| blocks[i]).unwrap();
            assert_sound(&blocks, &heights, &balanced);
            assert_eq!(balanced.last().unwrap().end, blocks.len());
            let cost = |ranges: &[Range<usize>]| -> f64 {
                let spare = |(r, h): (&Range<usize>, &f64)| h.max(0.0) - used(&blocks[r.clone()]);
                ranges
                    .iter()
                    .zip(&heights)
                    .map(|column| spare(column).powi(2))
                    .sum()
            };
            assert!(cost(&balanced) <= cost(&filled) + 1e-3, "seed {seed}");
        }
    }
}
