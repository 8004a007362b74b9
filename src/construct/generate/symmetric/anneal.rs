//! Simulated annealing of a pattern, in arithmetic that is the same on every machine.

use super::blocks::Blocks;
use crate::construct::search::random::Random;
use crate::puzzle::Direction;
use crate::words::bits;

/// How far a pattern is from what its style wants.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cost {
    /// Breaches of the style's rules. A pattern with any is never used.
    pub faults: usize,
    pub blemish: f32,
}

/// The highest cost that the next pattern may have.
#[derive(Debug, Clone, Copy)]
pub(super) struct Limit {
    /// What one fault counts for on the way to a pattern that has none.
    fault: f32,
    total: f32,
}

impl Limit {
    pub fn allows(self, cost: Cost) -> bool {
        cost.faults as f32 * self.fault + cost.blemish <= self.total
    }
}

/// A random liking or dislike for a block on each square. Without it a small grid, which has
/// few good patterns, would always get the best one.
pub(super) struct Whims(Vec<f32>);

impl Whims {
    /// Each whim is up to `strength` over the number of squares, or 6, either way.
    pub fn new(rows: usize, cols: usize, strength: f32, random: &mut Random) -> Self {
        let most = (strength / (rows * cols) as f32).min(6.0);
        let whim = |_| most * (2.0 * random.unit() as f32 - 1.0);
        Self((0..rows * cols).map(whim).collect())
    }

    pub fn cost(&self, blocks: &Blocks) -> f32 {
        let rows = self
            .0
            .chunks(blocks.cols)
            .zip(blocks.lines(Direction::Across));
        let in_row = |(whims, &lights): (&[f32], &u32)| -> f32 {
            let dark = !lights & ((1 << blocks.cols) - 1);
            bits(dark.into()).map(|col| whims[col]).sum()
        };
        rows.map(in_row).sum()
    }
}

/// The rules and tastes of one style.
pub(super) trait Design {
    /// Makes a small change, or says that the one it drew is not allowed.
    fn change(&self, blocks: &mut Blocks, random: &mut Random) -> bool;

    /// The cost. The work may stop once the limit is passed.
    fn cost(&mut self, blocks: &Blocks, limit: Limit) -> Cost;
}

/// The best faultless pattern met in `changes` tries, as the heat falls from `heat` to near 0.
pub(super) fn anneal(
    design: &mut impl Design,
    mut blocks: Blocks,
    changes: usize,
    heat: f32,
    random: &mut Random,
) -> Option<Blocks> {
    let mut cost = design.cost(
        &blocks,
        Limit {
            fault: 0.0,
            total: f32::MAX,
        },
    );
    let mut best = (cost.faults == 0).then(|| (cost.blemish, blocks.clone()));
    for step in 0..changes {
        let mut next = blocks.clone();
        if !design.change(&mut next, random) || next == blocks {
            continue;
        }
        let left = 1.0 - step as f32 / changes as f32;
        let temperature = heat * (0.05 + left * left);
        let leeway = -temperature * log2(1.0 - random.unit() as f32 + 1e-9);
        // Faults are cheap at first, so that the way to a good pattern may lead through them.
        let fault = 4.0 + 30.0 * (1.0 - left) * (1.0 - left);
        let total = cost.faults as f32 * fault + cost.blemish + leeway;
        let limit = Limit { fault, total };
        let next_cost = design.cost(&next, limit);
        if !limit.allows(next_cost) {
            continue;
        }
        (blocks, cost) = (next, next_cost);
        if cost.faults == 0 && best.as_ref().is_none_or(|best| cost.blemish < best.0) {
            best = Some((cost.blemish, blocks.clone()));
        }
    }
    best.map(|(_, blocks)| blocks)
}

/// Within 0.01 for any positive number. The system's logarithm differs from one machine to the
/// next in its last digit, which would change what a seed makes.
pub(super) fn log2(value: f32) -> f32 {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let bits = value.to_bits();
    let fraction = (bits % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
    let exponent = (bits >> FRACTION_BITS) as f32 - 127.0;
    exponent + fraction + 0.346 * fraction * (1.0 - fraction)
}
