//! Simulated annealing of a pattern, in arithmetic that is the same on every machine.

use super::blocks::Blocks;
use crate::construct::search::random::Random;
use crate::puzzle::Direction;
use crate::words::bits;

/// How far a pattern is from what its style wants.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct PatternCost {
    /// The weighted count of broken rules (hard constraints). A pattern with any is never used.
    pub violations: usize,
    /// The cost of what is allowed but undesirable (soft constraints).
    pub penalty: f32,
}

impl PatternCost {
    /// One number by which to compare finished patterns.
    pub fn total(self) -> f32 {
        const VIOLATION_COST: f32 = 25.0;
        VIOLATION_COST * self.violations as f32 + self.penalty
    }
}

/// The highest cost that the next pattern may have.
#[derive(Debug, Clone, Copy)]
pub(super) struct CostLimit {
    /// The penalty that one violation counts as, at this stage of the annealing.
    violation_cost: f32,
    total: f32,
}

impl CostLimit {
    pub fn allows(self, cost: PatternCost) -> bool {
        cost.violations as f32 * self.violation_cost + cost.penalty <= self.total
    }
}

/// A random cost, positive or negative, for a block on each square. Without it a small grid, which
/// has few good patterns, would always get the same one.
pub(super) struct BlockBias(Vec<f32>);

impl BlockBias {
    /// The size of each cost is at most `strength` divided by the number of squares, and at most 6.
    pub fn new(rows: usize, cols: usize, strength: f32, random: &mut Random) -> Self {
        let most = (strength / (rows * cols) as f32).min(6.0);
        let bias = |_| most * (2.0 * random.unit() as f32 - 1.0);
        Self((0..rows * cols).map(bias).collect())
    }

    pub fn cost(&self, blocks: &Blocks) -> f32 {
        let rows = self
            .0
            .chunks(blocks.cols)
            .zip(blocks.lines(Direction::Across));
        let in_row = |(biases, &lights): (&[f32], &u32)| -> f32 {
            let blocked = !lights & ((1 << blocks.cols) - 1);
            bits(blocked.into()).map(|col| biases[col]).sum()
        };
        rows.map(in_row).sum()
    }
}

/// The moves and the cost function of one style.
pub(super) trait AnnealingProblem {
    /// Makes a small random change. Returns false if the result is not allowed.
    fn change(&self, blocks: &mut Blocks, random: &mut Random) -> bool;

    /// Computes a pattern's cost. It may return early with a partial cost that is over `limit`.
    fn cost(&mut self, blocks: &Blocks, limit: CostLimit) -> PatternCost;
}

/// Tries `changes` random changes while the temperature falls to near 0. Returns the best pattern
/// that it met, after its cost.
pub(super) fn anneal(
    problem: &mut impl AnnealingProblem,
    mut blocks: Blocks,
    changes: usize,
    start_temperature: f32,
    random: &mut Random,
) -> (PatternCost, Blocks) {
    let mut cost = problem.cost(
        &blocks,
        CostLimit {
            violation_cost: 0.0,
            total: f32::MAX,
        },
    );
    let mut best = (cost, blocks.clone());
    for step in 0..changes {
        let mut next = blocks.clone();
        if !problem.change(&mut next, random) || next == blocks {
            continue;
        }
        let left = 1.0 - step as f32 / changes as f32;
        let temperature = start_temperature * (0.05 + left * left);
        // This is the Metropolis rule. Drawing the random number first lets `cost` stop early.
        let allowed_rise = -temperature * log2(1.0 - random.unit() as f32 + 1e-9);
        // Violations are cheap at first, so that the search can pass through invalid patterns.
        let violation_cost = 4.0 + 30.0 * (1.0 - left) * (1.0 - left);
        let total = cost.violations as f32 * violation_cost + cost.penalty + allowed_rise;
        let limit = CostLimit {
            violation_cost,
            total,
        };
        let next_cost = problem.cost(&next, limit);
        if !limit.allows(next_cost) {
            continue;
        }
        (blocks, cost) = (next, next_cost);
        if (cost.violations, cost.penalty) < (best.0.violations, best.0.penalty) {
            best = (cost, blocks.clone());
        }
    }
    best
}

/// Approximates the logarithm of a positive number to within 0.01. The system's logarithm can
/// differ between machines in its last digit, which would change the grid that a seed gives.
pub(super) fn log2(value: f32) -> f32 {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let bits = value.to_bits();
    let fraction = (bits % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
    let exponent = (bits >> FRACTION_BITS) as f32 - 127.0;
    exponent + fraction + 0.346 * fraction * (1.0 - fraction)
}
