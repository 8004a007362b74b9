//! British patterns: a lattice in which about every other letter of a word is in a second word.
//!
//! Words run along alternate rows and columns, and the annealing cuts these lines into a pleasing
//! mix of lengths. Half-turn symmetry puts the halves of an even side out of step, so the lattice
//! may bend where they meet.

use super::SHORTEST_WORD;
use super::anneal::{Cost, Design, Limit, Whims, anneal};
use super::blocks::{Blocks, Run};
use super::odds::{Forecast, Odds};
use super::theme::Pins;
use crate::construct::search::random::Random;
use crate::puzzle::Direction;

const CHANGES_PER_SQUARE: usize = 100;
const HEAT: f32 = 3.0;
const BLOCK_COST: f32 = 0.25;
/// For each of the lattice's own blocks that becomes a light.
const BEND_COST: f32 = 0.7;

/// Blocks wherever no word's row or column runs. The lower half mirrors the upper.
pub(super) fn lattice(rows: usize, cols: usize, random: &mut Random) -> Blocks {
    // Newspapers mostly start at the edge.
    let mut first_line = |side: usize| usize::from(side >= 9 && random.below(4) == 0);
    let (first_row, first_col) = (first_line(rows), first_line(cols));
    let mut blocks = Blocks::open(rows, cols);
    for at in 0..(rows * cols).div_ceil(2) {
        // With an even number of columns alone, the halves are left and right.
        let (row, col) = if rows % 2 == 1 {
            (at % rows, at / rows)
        } else {
            (at / cols, at % cols)
        };
        blocks.set_light((row, col), row % 2 == first_row || col % 2 == first_col);
    }
    blocks
}

pub(super) fn pattern(
    odds: &Odds,
    pins: &Pins,
    lattice: &Blocks,
    most_blocks: usize,
    random: &mut Random,
) -> Option<Blocks> {
    let (rows, cols) = (lattice.rows, lattice.cols);
    let mut design = British {
        forecast: Forecast::new(odds, pins),
        pins,
        lattice,
        most_blocks,
        bends: rows.is_multiple_of(2) || cols.is_multiple_of(2),
        whims: Whims::new(rows, cols, 100.0, random),
    };
    let changes = (CHANGES_PER_SQUARE * rows * cols).max(4000);
    anneal(&mut design, pins.blocks.clone(), changes, HEAT, random)
}

struct British<'a> {
    forecast: Forecast<'a>,
    pins: &'a Pins,
    lattice: &'a Blocks,
    most_blocks: usize,
    /// Whether the lattice's own blocks may go.
    bends: bool,
    whims: Whims,
}

/// The breaches of the rules for checking in one word.
fn checking_faults(run: Run, checked: u32) -> usize {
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
    fn cost_of_words(&mut self, blocks: &Blocks) -> Cost {
        let mut cost = Cost::default();
        let mut of_length = [0u8; 32];
        let small = blocks.rows.min(blocks.cols) < 9;
        blocks.for_each_run(|run| {
            let checked = blocks.checked(run.direction, run.line);
            if run.length == 1 {
                cost.faults += usize::from(checked & run.mask() == 0);
                return;
            }
            let choices = self.forecast.count(run);
            cost.faults += usize::from(run.length < SHORTEST_WORD || choices == 0);
            cost.faults += checking_faults(run, checked);
            cost.blemish += match run.length {
                3 if !small => 1.2,
                4 if !small => 0.3,
                11.. => 0.25 * (run.length - 10) as f32,
                _ => 0.0,
            };
            // A word that is under half checked is unfair, and one with few choices hard to fill.
            let weak = 2 * ((checked & run.mask()).count_ones() as usize) < run.length;
            cost.blemish += 0.4 * f32::from(weak);
            if !self.pins.is_entry(run) {
                cost.blemish += 100.0 / (choices + 50) as f32;
            }
            cost.blemish +=
                20.0 * f32::from(of_length[run.length]) / (blocks.rows * blocks.cols + 100) as f32;
            of_length[run.length] = of_length[run.length].saturating_add(1);
        });
        cost
    }
}

impl Design for British<'_> {
    /// Flips a square, and sometimes one or two near it as well.
    fn change(&self, blocks: &mut Blocks, random: &mut Random) -> bool {
        let (rows, cols) = (blocks.rows, blocks.cols);
        let mut at = (random.below(rows), random.below(cols));
        for _ in 0..=random.below(3) {
            if self.bends || self.lattice.is_light(at) {
                blocks.set_light(at, !blocks.is_light(at));
            }
            match random.below(2) {
                0 => at.0 = (at.0 + random.below(5)).clamp(2, rows + 1) - 2,
                _ => at.1 = (at.1 + random.below(5)).clamp(2, cols + 1) - 2,
            }
        }
        self.pins.agree_with(blocks)
    }

    fn cost(&mut self, blocks: &Blocks, limit: Limit) -> Cost {
        let mut cost = self.cost_of_words(blocks);
        let count = blocks.count();
        let rows = |blocks| Blocks::lines(blocks, Direction::Across).iter();
        let bent: u32 = (rows(blocks).zip(rows(self.lattice)))
            .map(|(lights, lattice)| (lights & !lattice).count_ones())
            .sum();
        cost.faults += count.saturating_sub(self.most_blocks)
            + blocks.open_patches()
            + blocks.clumps()
            + 2 * blocks.dark_lines();
        cost.blemish +=
            BLOCK_COST * count as f32 + BEND_COST * bent as f32 + self.whims.cost(blocks);
        if limit.allows(cost) {
            cost.faults += 2 * blocks.regions().saturating_sub(1);
            cost.blemish += 0.3 * blocks.largest_group().saturating_sub(5) as f32;
        }
        cost
    }
}

/// Whether enough words can cross each theme entry.
pub(super) fn can_hold(pins: &Pins) -> bool {
    let mut sound = true;
    pins.blocks.for_each_run(|run| {
        let checked = pins.blocks.checked(run.direction, run.line);
        sound &= !pins.is_entry(run) || checking_faults(run, checked) == 0;
    });
    sound
}
