//! What makes one grid better than another, as costs in eighths of a bit.
//!
//! The search multiplies weights of `2^-bits`. They come from multiplication and square roots
//! alone, which round alike on every machine, so that a seed repeats.

use crate::words::WordList;

pub(super) type Cost = i64;

/// The cost of a block while there are few enough, and the most that it rises to.
pub(super) const MIN_BLOCK_COST: Cost = 48;
pub(super) const MAX_BLOCK_COST: Cost = 144;
/// What a word at the bottom of a list's scores costs more than one at the top.
const UNFAMILIAR_COST: f64 = 64.0;
/// The most that chance adds to a word's cost, so that each seed favours other words.
pub(super) const NOISE: usize = 8;

/// `2^(-cost / 8)`
pub(super) fn weight(cost: Cost) -> f64 {
    let eighth = 0.5f64.sqrt().sqrt().sqrt();
    (0..cost).fold(1.0, |weight, _| weight * eighth)
}

/// The cost of a run of this many letters. A run of one is a letter that nothing crosses.
pub(super) fn length_cost(length: usize) -> Cost {
    match length {
        0 => 0,
        1 => 24,
        2 => 68,
        3 => 24,
        4 => 14,
        5 => 6,
        6 => 2,
        _ => 0,
    }
}

/// Turns the scores of a list, whatever their scale, into costs.
pub(super) struct Familiarity {
    top: f64,
    span: f64,
}

impl Familiarity {
    pub fn of(words: &WordList) -> Self {
        let mut scores: Vec<i32> = words.iter().map(|entry| entry.score).collect();
        // A few outliers at either end must not flatten the rest.
        let mut percentile = |share: usize| match scores.len() {
            0 => 0.0,
            count => f64::from(*scores.select_nth_unstable(count * share / 100).1),
        };
        let (bottom, top) = (percentile(5), percentile(95));
        Self {
            top,
            span: (top - bottom).max(top.abs() / 2.0).max(1.0),
        }
    }

    pub fn cost(&self, score: i32) -> Cost {
        let shortfall = (self.top - f64::from(score)) / self.span;
        (UNFAMILIAR_COST * shortfall.clamp(0.0, 1.5)) as Cost
    }
}

/// For each letter, how readily a crossing word takes it.
///
/// Two words agree on a square with the chance `sum(f^2)` over the letter frequencies `f`, and
/// each of the two bears the square root of that.
pub(super) fn crossing_weights(words: &WordList) -> Vec<f64> {
    let mut counts = vec![0u32; words.alphabet().len()];
    for &letter in words.iter().flat_map(|entry| entry.letters) {
        counts[usize::from(letter)] += 1;
    }
    let squares: f64 = counts.iter().map(|&n| f64::from(n) * f64::from(n)).sum();
    // Any letter will do where nothing crosses it.
    const UNCROSSED: f64 = 0.03;
    let crossing_weight = |&count: &u32| UNCROSSED + f64::from(count) / squares.sqrt().max(1.0);
    counts.iter().map(crossing_weight).collect()
}
