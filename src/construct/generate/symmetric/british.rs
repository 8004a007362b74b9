//! British patterns: a lattice in which about every other letter of a word is checked.
//!
//! Words run along alternate rows and columns, and the annealing adds blocks that cut these lines
//! into a good mix of lengths. When a side is even, half-turn symmetry puts the lines of the two
//! halves out of step. The annealing may then also open the lattice's own blocks, to join the
//! halves.

use super::SHORTEST_WORD;
use super::anneal::{AnnealingProblem, BlockBias, CostLimit, PatternCost, anneal};
use super::blocks::{Blocks, Run};
use super::fillability::{Fillability, ListStatistics};
use super::fixed::FixedSquares;
use crate::choices::{Difficulty, Symmetry};
use crate::construct::search::random::Random;
use crate::puzzle::Direction;

const CHANGES_PER_SQUARE: usize = 100;
const START_TEMPERATURE: f32 = 3.0;
/// The cost of each of the lattice's own blocks that becomes a light.
const OPENED_BLOCK_COST: f32 = 0.7;

/// Makes the starting pattern, with a block wherever neither the row nor the column holds words.
/// One half is laid out, and symmetry gives the other.
pub(super) fn lattice(rows: usize, cols: usize, symmetry: Symmetry, random: &mut Random) -> Blocks {
    // In most newspaper grids, words run along the first row and the first column.
    let mut first_line = |side: usize| usize::from(side >= 9 && random.below(4) == 0);
    let (first_row, first_col) = (first_line(rows), first_line(cols));
    let mut blocks = Blocks::open(rows, cols, symmetry);
    let squares = match symmetry {
        Symmetry::None => rows * cols,
        Symmetry::Rotational => (rows * cols).div_ceil(2),
        Symmetry::Mirror => rows * cols.div_ceil(2),
    };
    for at in 0..squares {
        // With an odd number of rows, the halves are left and right instead of top and bottom.
        let (row, col) = if rows % 2 == 1 || symmetry == Symmetry::Mirror {
            (at % rows, at / rows)
        } else {
            (at / cols, at % cols)
        };
        blocks.set_light((row, col), row % 2 == first_row || col % 2 == first_col);
    }
    blocks
}

pub(super) fn pattern(
    statistics: &ListStatistics,
    fixed: &FixedSquares,
    lattice: &Blocks,
    most_blocks: usize,
    difficulty: Difficulty,
    random: &mut Random,
) -> Option<Blocks> {
    let (rows, cols) = (lattice.rows, lattice.cols);
    let mut problem = British {
        fillability: Fillability::new(statistics, fixed),
        fixed,
        lattice,
        most_blocks,
        // The dearer a block is, the fewer and longer the words are.
        block_cost: match difficulty {
            Difficulty::Easy => 0.1,
            Difficulty::Medium => 0.25,
            Difficulty::Hard => 0.6,
        },
        may_open_lattice: rows.is_multiple_of(2) || cols.is_multiple_of(2),
        bias: BlockBias::new(rows, cols, 100.0, random),
    };
    let changes = (CHANGES_PER_SQUARE * rows * cols).max(4000);
    let (cost, blocks) = anneal(
        &mut problem,
        fixed.blocks.clone(),
        changes,
        START_TEMPERATURE,
        random,
    );
    (cost.violations == 0).then_some(blocks)
}

struct British<'a> {
    fillability: Fillability<'a>,
    fixed: &'a FixedSquares,
    lattice: &'a Blocks,
    most_blocks: usize,
    block_cost: f32,
    /// Whether the lattice's own blocks may become lights.
    may_open_lattice: bool,
    bias: BlockBias,
}

/// Counts a word's violations of the rules for checking. Half its letters, rounded down, or one
/// more must be checked, and at least two. It may not have three unchecked letters in a row, or two
/// at an end.
fn checking_violations(run: Run, checked: u32) -> usize {
    let count = (checked & run.mask()).count_ones() as usize;
    let unchecked = run.mask() & !checked;
    let pairs = unchecked & unchecked >> 1;
    let at_ends = pairs & (1 << run.start | 1 << (run.span().end - 2));
    (run.length / 2).max(2).saturating_sub(count)
        + count.saturating_sub(run.length / 2 + 1)
        + (at_ends | pairs & pairs >> 1).count_ones() as usize
}

impl British<'_> {
    /// The cost of each word, and of having many of one length.
    fn cost_of_words(&mut self, blocks: &Blocks) -> PatternCost {
        let mut cost = PatternCost::default();
        let mut of_length = [0u8; 32];
        let small = blocks.rows.min(blocks.cols) < 9;
        blocks.for_each_run(|run| {
            let checked = blocks.checked(run.direction, run.line);
            if run.length == 1 {
                cost.violations += usize::from(checked & run.mask() == 0);
                return;
            }
            let choices = self.fillability.count(run);
            cost.violations += usize::from(run.length < SHORTEST_WORD || choices == 0);
            cost.violations += checking_violations(run, checked);
            cost.penalty += match run.length {
                3 if !small => 1.2,
                4 if !small => 0.3,
                11.. => 0.25 * (run.length - 10) as f32,
                _ => 0.0,
            };
            // A word that is under half checked is unfair, and one with few choices hard to fill.
            let weak = 2 * ((checked & run.mask()).count_ones() as usize) < run.length;
            cost.penalty += 0.4 * f32::from(weak);
            if !self.fixed.is_entry(run) {
                cost.penalty += 100.0 / (choices + 50) as f32;
            }
            cost.penalty +=
                20.0 * f32::from(of_length[run.length]) / (blocks.rows * blocks.cols + 100) as f32;
            of_length[run.length] = of_length[run.length].saturating_add(1);
        });
        cost
    }
}

impl AnnealingProblem for British<'_> {
    /// Flips a square, and sometimes one or two near it as well.
    fn change(&self, blocks: &mut Blocks, random: &mut Random) -> bool {
        let (rows, cols) = (blocks.rows, blocks.cols);
        let mut at = (random.below(rows), random.below(cols));
        for _ in 0..=random.below(3) {
            if self.may_open_lattice || self.lattice.is_light(at) {
                blocks.set_light(at, !blocks.is_light(at));
            }
            match random.below(2) {
                0 => at.0 = (at.0 + random.below(5)).clamp(2, rows + 1) - 2,
                _ => at.1 = (at.1 + random.below(5)).clamp(2, cols + 1) - 2,
            }
        }
        self.fixed.agree_with(blocks)
    }

    fn cost(&mut self, blocks: &Blocks, limit: CostLimit) -> PatternCost {
        let mut cost = self.cost_of_words(blocks);
        let count = blocks.count();
        let rows = |blocks| Blocks::lines(blocks, Direction::Across).iter();
        let opened: u32 = (rows(blocks).zip(rows(self.lattice)))
            .map(|(lights, lattice)| (lights & !lattice).count_ones())
            .sum();
        cost.violations += count.saturating_sub(self.most_blocks)
            + blocks.open_patches()
            + blocks.clumps()
            + 2 * blocks.blocked_lines();
        cost.penalty += self.block_cost * count as f32
            + OPENED_BLOCK_COST * opened as f32
            + self.bias.cost(blocks);
        if limit.allows(cost) {
            cost.violations += 2 * blocks.regions().saturating_sub(1);
            cost.penalty += 0.3 * blocks.largest_group().saturating_sub(5) as f32;
        }
        cost
    }
}

/// Whether enough words can cross each theme entry.
pub(super) fn can_hold(fixed: &FixedSquares) -> bool {
    let mut is_valid = true;
    fixed.blocks.for_each_run(|run| {
        let checked = fixed.blocks.checked(run.direction, run.line);
        is_valid &= !fixed.is_entry(run) || checking_violations(run, checked) == 0;
    });
    is_valid
}
