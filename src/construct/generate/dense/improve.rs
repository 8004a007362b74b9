//! Grows and improves a grid, one window at a time.
//!
//! Each pass tiles the grid with windows of a random size and offset, and refills them from the
//! centre outwards. A refill is kept if it costs no more than what it replaces. The cost of a block
//! rises after each pass that leaves too many, and falls again once there are few enough.

use super::beam::Beam;
use super::costs::{self, Cost};
use super::grid::{Cell, LetterGrid, Window};
use super::tiling::{halves_if_sparse, tiling};
use super::trie::Trie;
use crate::construct::search::random::Random;
use crate::construct::search::settings::Deadline;
use crate::words::Letter;

/// The search gives up on a grid after this many passes in a row without an improvement.
const IDLE_PASSES: usize = 40;
/// The steps budgeted for each cell and each state of the beam. This sets the beam's width so that
/// there are about twenty passes.
const STEPS_PER_STATE: u64 = 1_000;

/// A grid in progress, with its costs.
#[derive(Clone)]
pub(super) struct Draft {
    pub grid: LetterGrid,
    pub blocks: usize,
    /// The cost of its words.
    cost: Cost,
    /// What a block cost in the last pass, or 0 before the first.
    block_cost: Cost,
}

impl Draft {
    /// The value to minimise: first the blocks in excess of `goal`, and then the total cost.
    pub fn objective(&self, goal: usize) -> (usize, Cost) {
        (
            self.blocks.max(goal),
            self.cost + costs::MIN_BLOCK_COST * self.blocks as Cost,
        )
    }
}

pub(super) struct Improver<'a> {
    pub trie: Trie<'a>,
    pub random: Random,
    pub beam: Beam,
    /// The most blocks wanted.
    pub goal: usize,
    pub deadline: Deadline,
}

impl Improver<'_> {
    pub fn is_late(&self) -> bool {
        self.deadline.has_come()
    }

    pub fn start(&mut self, rows: usize, cols: usize, center: &[Letter]) -> Draft {
        let grid = LetterGrid::new(rows, cols, center);
        let cost = self.set_used(&grid, &grid.whole(), true);
        self.set_used(&grid, &grid.whole(), false);
        let blocks = grid.blocks();
        Draft {
            grid,
            blocks,
            cost,
            block_cost: 0,
        }
    }

    /// Improves a draft for about `steps`, or until it stops getting better. A new draft always
    /// finishes its first pass, unless the deadline comes.
    pub fn improve(&mut self, mut best: Draft, steps: u64) -> Draft {
        let mut draft = best.clone();
        self.set_used(&draft.grid, &draft.grid.whole(), true);
        let area = (draft.grid.rows * draft.grid.cols) as u64;
        let width = (steps / area / STEPS_PER_STATE).clamp(24, 2_000) as usize;
        let end = self.beam.steps + steps;
        let mut last_improvement = 0;
        for pass in 0.. {
            let is_new = draft.block_cost == 0;
            draft.block_cost = match draft.blocks > self.goal {
                true => draft.block_cost + draft.block_cost / 4,
                false => draft.block_cost - draft.block_cost / 8,
            }
            .clamp(costs::MIN_BLOCK_COST, costs::MAX_BLOCK_COST);
            let mut windows = tiling(&mut draft.grid, is_new && width >= 150, &mut self.random);
            while let Some(window) = windows.pop() {
                if self.is_late() || (!is_new && self.beam.steps >= end) {
                    break;
                }
                self.refill(&mut draft, &window, width);
                windows.extend(halves_if_sparse(&draft.grid, &window).into_iter().flatten());
                if draft.objective(self.goal) < best.objective(self.goal) {
                    best.clone_from(&draft);
                    last_improvement = pass;
                }
            }
            if self.is_late() || self.beam.steps >= end || pass >= last_improvement + IDLE_PASSES {
                break;
            }
        }
        self.set_used(&draft.grid, &draft.grid.whole(), false);
        best
    }

    /// Refills a window by beam search, and keeps the result unless it costs more. A window with no
    /// letter in it or beside it is skipped, since its words could not be connected.
    fn refill(&mut self, draft: &mut Draft, window: &Window, width: usize) {
        let (grid, block_cost) = (&mut draft.grid, draft.block_cost);
        self.beam.steps += 200;
        let has_letter = |at| grid.get(at).is_some();
        if !window
            .positions()
            .any(|at| grid.neighbours(at).any(has_letter))
        {
            return;
        }
        self.beam.steps += 2_000 + 100 * window.positions().count() as u64;
        let block_weight = costs::weight(block_cost).sqrt();
        let old_cost = self.set_used(grid, window, false);
        if let Some(mut cells) = self
            .beam
            .fill(grid, window, width, block_weight, &mut self.trie)
        {
            let count = |cells: &[Cell]| cells.iter().filter(|cell| cell.is_none()).count();
            let new_blocks = count(&cells);
            grid.swap(window, &mut cells);
            let old_blocks = count(&cells);
            let new_cost = self.set_used(grid, window, false);
            if new_cost + block_cost * new_blocks as Cost
                <= old_cost + block_cost * old_blocks as Cost
            {
                draft.cost += new_cost - old_cost;
                draft.blocks = draft.blocks + new_blocks - old_blocks;
            } else {
                grid.swap(window, &mut cells);
            }
        }
        self.set_used(grid, window, true);
    }

    /// Marks the runs in or next to a window as used or free, and returns their cost.
    fn set_used(&mut self, grid: &LetterGrid, window: &Window, used: bool) -> Cost {
        let segments = grid.segments(window);
        let runs = segments.iter().flat_map(|segment| segment.runs());
        runs.map(|run| self.trie.set_used(&run, used)).sum()
    }
}
