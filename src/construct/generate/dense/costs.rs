//! The costs that make one grid better than another.
//!
//! Costs add up, and are measured in eighths of a bit. The beam search multiplies weights instead,
//! where a weight is `2^-bits`. Weights are computed by basic arithmetic and square roots alone,
//! which round alike on every machine, so that a seed always gives the same grid.

use crate::words::WordList;

pub(super) type Cost = i64;

/// A block's cost starts at the minimum, and rises towards the maximum while there are too many.
pub(super) const MIN_BLOCK_COST: Cost = 48;
pub(super) const MAX_BLOCK_COST: Cost = 144;
/// How much more a word with a low score costs than one with a top score.
const UNFAMILIAR_COST: f64 = 64.0;
/// The largest random addition to a word's cost, which makes each seed favour different words.
pub(super) const NOISE: usize = 8;

/// Converts a cost to a weight, `2^(-cost / 8)`.
pub(super) fn weight(cost: Cost) -> f64 {
    let eighth = 0.5f64.sqrt().sqrt().sqrt();
    (0..cost).fold(1.0, |weight, _| weight * eighth)
}

/// The cost of a run of this many letters. A run of one is an unchecked letter.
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
        // Percentiles keep a few extreme scores from compressing the scale for the rest.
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

/// For each letter, a weight for how easily a crossing word can be found for it.
///
/// With letter frequencies `f`, two random words agree on a square with probability `sum(f^2)`. The
/// weight is `f / sqrt(sum(f^2))`, so on average each of the two words is charged the square root
/// of that probability.
pub(super) fn crossing_weights(words: &WordList) -> Vec<f64> {
    let mut counts = vec![0u32; words.alphabet().len()];
    for &letter in words.iter().flat_map(|entry| entry.letters) {
        counts[usize::from(letter)] += 1;
    }
    let squares: f64 = counts.iter().map(|&n| f64::from(n) * f64::from(n)).sum();
    // Even the rarest letter can be used in an unchecked square.
    const UNCROSSED: f64 = 0.03;
    let crossing_weight = |&count: &u32| UNCROSSED + f64::from(count) / squares.sqrt().max(1.0);
    counts.iter().map(crossing_weight).collect()
}
