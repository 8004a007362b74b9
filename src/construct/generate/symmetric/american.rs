//! American patterns: every letter is in two words of three letters or more.
//!
//! The rules cap the words and blocks, which forces long entries; the annealing arranges them so
//! that no corner is much harder to fill than the rest.

use super::SHORTEST_WORD;
use super::anneal::{AnnealingProblem, BlockBias, CostLimit, PatternCost, anneal};
use super::blocks::{Blocks, Run};
use super::fillability::{Fillability, ListStatistics};
use super::fixed::FixedSquares;
use crate::choices::Difficulty;
use crate::construct::search::random::Random;
use crate::puzzle::{Direction, Position};
use crate::words::bits;

/// The most blocks that may be joined side to side.
pub(super) const LARGEST_GROUP: usize = 5;
const CHANGES_PER_SQUARE: usize = 150;
const START_TEMPERATURE: f32 = 8.0;
const ADJUSTING_CHANGES_PER_SQUARE: usize = 12;
const ADJUSTING_TEMPERATURE: f32 = 4.0;
/// How much harder the squares around an entry count after each fill that fails there.
const HANDICAP_BITS: f32 = 0.4;
const BLOCK_COST: f32 = 1.5;
/// The further cost of a block that adds no word.
const NEEDLESS_BLOCK_COST: f32 = 2.0;
/// The cost of each three-letter word beyond a quarter of the limit on words.
const EXTRA_THREE_COST: f32 = 1.5;
/// The cost of each part of the grid that is joined to the rest only by a narrow passage.
const BOTTLENECK_COST: f32 = 4.0;
/// An entry with this many bits for each square (see `fillability`) can take familiar words.
const EASY_BITS: f32 = 1.0;
const SHORTFALL_COST: f32 = 0.35;

/// Half of the long entries that are wanted must have one letter more than this.
const LONG_ENTRY: usize = 10;

#[derive(Debug, Clone, Copy)]
pub(super) struct PatternLimits {
    pub most_blocks: usize,
    pub most_words: usize,
    pub fewest_long_entries: usize,
    /// The most blocks that may be joined side to side.
    pub largest_group: usize,
    /// Whether a square of 2 x 2 may be all blocks.
    pub allows_clumps: bool,
}

impl PatternLimits {
    /// The limits for a theme that has defeated this many candidates. Editors allow a crowded one
    /// more blocks and words too.
    pub fn loosened(self, failures: u64) -> Self {
        let steps = (failures / 3).min(2) as usize;
        Self {
            most_blocks: self.most_blocks + steps * (self.most_blocks / 10),
            most_words: self.most_words + steps * (self.most_words / 39),
            largest_group: if failures < 2 {
                self.largest_group
            } else {
                9 + steps
            },
            allows_clumps: failures >= 2,
            ..self
        }
    }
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

/// The limit on blocks, which at 15 x 15 is 38, or 42 if that fails. A small grid is allowed a larger share, since more
/// of its squares are in corners, where blocks go.
pub(super) fn most_blocks(rows: usize, cols: usize, is_ambitious: bool) -> usize {
    match rows * cols {
        area @ ..100 => area / 4,
        area @ 225.. if is_ambitious => area * 38 / 225,
        area => area * 42 / 225,
    }
}

/// The search for patterns around one placement of the theme.
pub(super) struct American<'a> {
    fillability: Fillability<'a>,
    fixed: &'a FixedSquares,
    limits: PatternLimits,
    bias: &'a BlockBias,
    runs: Vec<Run>,
}

impl<'a> American<'a> {
    pub fn new(
        statistics: &'a ListStatistics,
        fixed: &'a FixedSquares,
        limits: PatternLimits,
        bias: &'a BlockBias,
    ) -> Self {
        Self {
            fillability: Fillability::new(statistics, fixed),
            fixed,
            limits,
            bias,
            runs: Vec::new(),
        }
    }

    /// A pattern after its cost. It starts from one for a like placement if that can be made to
    /// hold this one, which takes a fraction of the work.
    pub fn pattern(&mut self, like: Option<&Blocks>, random: &mut Random) -> (PatternCost, Blocks) {
        let closed = |mut blocks: Blocks| {
            close_short_runs(&mut blocks);
            blocks
        };
        let adapted = like
            .map(|like| closed(self.fixed.imposed_on(like)))
            .filter(|blocks| self.fixed.agree_with(blocks));
        match (adapted, like) {
            (Some(blocks), _) => self.adjusted(blocks, random),
            (None, _) => {
                let start = closed(self.fixed.blocks.clone());
                let each = if like.is_some() {
                    CHANGES_PER_SQUARE / 4
                } else {
                    CHANGES_PER_SQUARE
                };
                let changes = each * start.rows * start.cols;
                anneal(self, start, changes, START_TEMPERATURE, random)
            }
        }
    }

    /// The pattern with its blocks moved to ease an entry at which a fill failed.
    pub fn eased(&mut self, blocks: Blocks, entry: &[Position], random: &mut Random) -> Blocks {
        self.fillability.handicap(entry, HANDICAP_BITS);
        self.adjusted(blocks, random).1
    }

    fn adjusted(&mut self, blocks: Blocks, random: &mut Random) -> (PatternCost, Blocks) {
        let changes = ADJUSTING_CHANGES_PER_SQUARE * blocks.rows * blocks.cols;
        anneal(self, blocks, changes, ADJUSTING_TEMPERATURE, random)
    }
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
            for line in 0..blocks.lines(direction).len() {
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
        let mut of_length = [0; LONG_ENTRY + 2];
        for run in &self.runs {
            of_length[run.length.min(LONG_ENTRY + 1)] += 1;
        }
        let lengths = (of_length.iter().enumerate().rev())
            .flat_map(|(length, &count)| std::iter::repeat_n(length, count));
        let wanted = self.limits.fewest_long_entries;
        let missing = |(rank, length)| {
            (LONG_ENTRY + usize::from(rank < wanted / 4 * 2)).saturating_sub(length)
        };
        lengths.take(wanted).enumerate().map(missing).sum()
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
                + if self.limits.allows_clumps {
                    0
                } else {
                    2 * blocks.clumps()
                }
                + 8 * blocks.blocked_lines(),
            penalty: BLOCK_COST * count as f32
                + NEEDLESS_BLOCK_COST * blocks.needless() as f32
                + self.bias.cost(blocks),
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
        cost.violations += blocks
            .largest_group()
            .saturating_sub(self.limits.largest_group);
        if let wide_regions @ 2.. = blocks.wide_regions() {
            cost.penalty += BOTTLENECK_COST * (wide_regions - 1) as f32;
            cost.violations += 8 * (blocks.regions() - 1);
        }
        cost
    }
}

/// Whether the blocks that a theme forces leave its entries whole and make no clump.
pub(super) fn can_hold(fixed: &FixedSquares, limits: PatternLimits) -> bool {
    let mut blocks = fixed.blocks.clone();
    close_short_runs(&mut blocks);
    fixed.agree_with(&blocks)
        && (limits.allows_clumps || blocks.clumps() == 0)
        && blocks.largest_group() <= limits.largest_group
}
