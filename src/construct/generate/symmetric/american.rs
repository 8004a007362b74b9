//! American patterns: every letter is in two words of three letters or more.
//!
//! The rules cap the words and blocks, which forces long entries; the annealing arranges them so
//! that no corner is much harder to fill than the rest.

use super::SHORTEST_WORD;
use super::anneal::{AnnealingProblem, BlockBias, CostLimit, PatternCost, anneal};
use super::blocks::{Blocks, Run};
use super::fillability::{Fillability, ListStatistics};
use super::theme::FixedSquares;
use crate::choices::Difficulty;
use crate::construct::search::random::Random;
use crate::puzzle::{Direction, Position};
use crate::words::bits;

/// The most blocks that may be joined side to side.
const LARGEST_GROUP: usize = 5;
const CHANGES_PER_SQUARE: usize = 150;
const START_TEMPERATURE: f32 = 8.0;
const BLOCK_COST: f32 = 1.5;
/// The cost of each three-letter word beyond a quarter of the limit on words.
const EXTRA_THREE_COST: f32 = 1.5;
/// The cost of each part of the grid that is joined to the rest only by a narrow passage.
const BOTTLENECK_COST: f32 = 4.0;
/// An entry with this many bits for each square (see `fillability`) can take familiar words.
const EASY_BITS: f32 = 1.0;
const SHORTFALL_COST: f32 = 0.35;

const LONG_ENTRY: usize = 10;

#[derive(Debug, Clone, Copy)]
pub(super) struct PatternLimits {
    pub most_blocks: usize,
    pub most_words: usize,
    pub fewest_long_entries: usize,
}

/// Four at 15 x 15 and six at 21 x 21, if the list has a fair choice of them.
pub(super) fn fewest_long_entries(rows: usize, cols: usize, statistics: &ListStatistics) -> usize {
    let lengths = LONG_ENTRY..=rows.max(cols);
    let choices: usize = lengths.map(|n| statistics.words.of_length(n).len()).sum();
    match rows.min(cols) {
        13.. if choices >= 200 => (rows + cols) / 14 * 2,
        _ => 0,
    }
}

/// Extends the newspapers' limits, 78 words at 15 x 15 and 144 at 21 x 21, to other sizes by area
/// and perimeter. A hard puzzle has their limit for one without a theme, which is 72 at 15 x 15.
pub(super) fn most_words(rows: usize, cols: usize, difficulty: Difficulty) -> usize {
    let for_small = match rows.min(cols) {
        ..9 => 2 + rows.abs_diff(cols) / 3,
        9..15 => 2,
        _ => 0,
    };
    let usual = (58 * rows * cols + 111 * (rows + cols)) / 210 + for_small;
    match difficulty {
        // A small grid has no pattern with fewer words that can be filled.
        Difficulty::Hard if rows.min(cols) >= 9 => (usual * 72).div_ceil(78),
        _ => usual,
    }
}

/// The limit on blocks, which is 42 at 15 x 15. A small grid is allowed a larger share, since more
/// of its squares are in corners, where blocks go.
pub(super) fn most_blocks(rows: usize, cols: usize) -> usize {
    match rows * cols {
        area @ ..100 => area / 4,
        area => area * 42 / 225,
    }
}

pub(super) fn pattern(
    statistics: &ListStatistics,
    fixed: &FixedSquares,
    limits: PatternLimits,
    random: &mut Random,
) -> Option<Blocks> {
    let mut start = fixed.blocks.clone();
    close_short_runs(&mut start);
    let (rows, cols) = (start.rows, start.cols);
    let mut problem = American {
        fillability: Fillability::new(statistics, fixed),
        fixed,
        limits,
        bias: BlockBias::new(rows, cols, 300.0, random),
        runs: Vec::new(),
    };
    anneal(
        &mut problem,
        start,
        CHANGES_PER_SQUARE * rows * cols,
        START_TEMPERATURE,
        random,
    )
}

struct American<'a> {
    fillability: Fillability<'a>,
    fixed: &'a FixedSquares,
    limits: PatternLimits,
    bias: BlockBias,
    runs: Vec<Run>,
}

/// The lights of a line that are in runs too short for a word.
fn short_runs(lights: u32) -> u32 {
    let starts = lights & lights >> 1 & lights >> 2;
    lights & !(starts | starts << 1 | starts << 2)
}

/// Blocks every run that is too short, and those that this shortens in turn.
fn close_short_runs(blocks: &mut Blocks) {
    loop {
        let before = blocks.count();
        for direction in Direction::BOTH {
            for line in 0..blocks.lines(direction).len().div_ceil(2) {
                for along in bits(short_runs(blocks.lines(direction)[line]).into()) {
                    let run = Run {
                        direction,
                        line,
                        start: along,
                        length: 1,
                    };
                    blocks.set_light(run.square(along), false);
                }
            }
        }
        if blocks.count() == before {
            return;
        }
    }
}

/// Clears a block or, half the time, the whole straight run of blocks that it is in.
fn clear_blocks(blocks: &mut Blocks, (row, col): Position, random: &mut Random) {
    let direction = Direction::BOTH[random.below(2)];
    let (line, start) = match direction {
        Direction::Across => (row, col),
        Direction::Down => (col, row),
    };
    let side = if direction == Direction::Across {
        blocks.cols
    } else {
        blocks.rows
    };
    let lights = blocks.lines(direction)[line] | 1 << side;
    let mut run = Run {
        direction,
        line,
        start,
        length: 1,
    };
    if random.below(2) == 0 {
        run.start = (u32::BITS - (lights & ((1 << start) - 1)).leading_zeros()) as usize;
        run.length = (lights >> run.start).trailing_zeros() as usize;
    }
    run.squares().for_each(|at| blocks.set_light(at, true));
}

impl American<'_> {
    /// How many letters the longest entries lack, to be as many long entries as are wanted. Unlike
    /// a count of entries, this falls with each step in the right direction.
    fn missing_long_letters(&self) -> usize {
        let mut of_length = [0; LONG_ENTRY + 1];
        for run in &self.runs {
            of_length[run.length.min(LONG_ENTRY)] += 1;
        }
        let missing = (of_length.iter().rev().enumerate())
            .flat_map(|(missing, &count)| std::iter::repeat_n(missing, count));
        missing.take(self.limits.fewest_long_entries).sum()
    }
}

impl AnnealingProblem for American<'_> {
    /// Adds a block, clears some, or does both. Doing both close together moves a block.
    fn change(&self, blocks: &mut Blocks, random: &mut Random) -> bool {
        let (rows, cols) = (blocks.rows, blocks.cols);
        let mut draw = || (random.below(rows), random.below(cols));
        let mut at = draw();
        let block = (0..8).map(|_| draw()).find(|&at| !blocks.is_light(at));
        let kind = random.below(8);
        if let Some(block) = block.filter(|_| kind > 0) {
            clear_blocks(blocks, block, random);
            let mut near = |at: usize, side: usize| (at + random.below(3)).clamp(1, side) - 1;
            if kind > 3 {
                at = (near(block.0, rows), near(block.1, cols));
            }
        }
        if kind != 1 {
            blocks.set_light(at, false);
        }
        close_short_runs(blocks);
        self.fixed.agree_with(blocks)
    }

    fn cost(&mut self, blocks: &Blocks, limit: CostLimit) -> PatternCost {
        let count = blocks.count();
        let mut cost = PatternCost {
            violations: count.saturating_sub(self.limits.most_blocks)
                + 2 * blocks.clumps()
                + 8 * blocks.blocked_lines(),
            penalty: BLOCK_COST * count as f32 + self.bias.cost(blocks),
        };
        if !limit.allows(cost) {
            return cost;
        }
        self.runs.clear();
        blocks.for_each_run(|run| self.runs.push(run));
        let words = self.runs.len();
        let threes = self
            .runs
            .iter()
            .filter(|run| run.length == SHORTEST_WORD)
            .count();
        cost.violations += 2 * words.saturating_sub(self.limits.most_words);
        cost.violations += self.missing_long_letters();
        cost.penalty += EXTRA_THREE_COST * threes.saturating_sub(self.limits.most_words / 4) as f32;
        if !limit.allows(cost) {
            return cost;
        }
        let (unfillable, shortfall) = self.fillability.shortfall(&self.runs, EASY_BITS);
        cost.violations += 2 * unfillable;
        cost.penalty += shortfall * SHORTFALL_COST;
        if !limit.allows(cost) {
            return cost;
        }
        cost.violations += blocks.largest_group().saturating_sub(LARGEST_GROUP);
        if let wide_regions @ 2.. = blocks.wide_regions() {
            cost.penalty += BOTTLENECK_COST * (wide_regions - 1) as f32;
            cost.violations += 8 * (blocks.regions() - 1);
        }
        cost
    }
}

/// Whether the blocks that a theme forces leave its entries whole and make no clump.
pub(super) fn can_hold(fixed: &FixedSquares) -> bool {
    let mut blocks = fixed.blocks.clone();
    close_short_runs(&mut blocks);
    fixed.agree_with(&blocks) && blocks.clumps() == 0 && blocks.largest_group() <= LARGEST_GROUP
}
