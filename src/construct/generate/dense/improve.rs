//! Growing and improving a board, one window at a time.
//!
//! Each pass tiles the board with windows of a random size and offset, and refills them from the
//! centre outwards. A refill stays if it costs no more than what it replaces. The price of a block
//! rises after each pass that leaves too many, and falls back once there are few enough.

use std::time::Instant;

use super::beam::Beam;
use super::board::{Board, Cell, Window};
use super::lexicon::Lexicon;
use super::taste::{self, Cost};
use super::tiling::{halves_if_sparse, tiling};
use crate::construct::search::random::Random;
use crate::words::Letter;

/// Passes in a row without a better board, after which the search gives up on it.
const IDLE_PASSES: usize = 40;
/// Steps for each cell and unit of beam width: enough for some twenty passes.
const STEPS_PER_STATE: u64 = 1_000;

/// The best board so far from one centre word.
#[derive(Clone)]
pub(super) struct Draft {
    pub board: Board,
    pub blocks: usize,
    /// The cost of its words.
    cost: Cost,
    /// What a block cost in the last pass, or 0 before the first.
    price: Cost,
}

impl Draft {
    /// Lower is better: first the blocks over `goal`, then everything else.
    pub fn demerit(&self, goal: usize) -> (usize, Cost) {
        (
            self.blocks.max(goal),
            self.cost + taste::BLOCK * self.blocks as Cost,
        )
    }
}

pub(super) struct Improver<'a> {
    pub lexicon: Lexicon<'a>,
    pub random: Random,
    pub beam: Beam,
    /// The most blocks wanted.
    pub goal: usize,
    pub deadline: Option<Instant>,
}

impl Improver<'_> {
    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub fn start(&mut self, rows: usize, cols: usize, center: &[Letter]) -> Draft {
        let board = Board::new(rows, cols, center);
        let cost = self.set_used(&board, &board.whole(), true);
        self.set_used(&board, &board.whole(), false);
        let blocks = board.blocks();
        Draft {
            board,
            blocks,
            cost,
            price: 0,
        }
    }

    /// Works on a draft for about `steps`, or until it is plainly stuck.
    pub fn improve(&mut self, mut best: Draft, steps: u64) -> Draft {
        let mut draft = best.clone();
        self.set_used(&draft.board, &draft.board.whole(), true);
        let area = (draft.board.rows * draft.board.cols) as u64;
        let width = (steps / area / STEPS_PER_STATE).clamp(24, 2_000) as usize;
        let end = self.beam.steps + steps;
        let mut last_gain = 0;
        for pass in 0.. {
            let is_new = draft.price == 0;
            draft.price = match draft.blocks > self.goal {
                true => draft.price + draft.price / 4,
                false => draft.price - draft.price / 8,
            }
            .clamp(taste::BLOCK, taste::DEAREST_BLOCK);
            let mut windows = tiling(&mut draft.board, is_new && width >= 150, &mut self.random);
            while let Some(window) = windows.pop() {
                if self.is_late() || (!is_new && self.beam.steps >= end) {
                    break;
                }
                self.refill(&mut draft, &window, width);
                windows.extend(
                    halves_if_sparse(&draft.board, &window)
                        .into_iter()
                        .flatten(),
                );
                if draft.demerit(self.goal) < best.demerit(self.goal) {
                    best.clone_from(&draft);
                    last_gain = pass;
                }
            }
            if self.is_late() || self.beam.steps >= end || pass >= last_gain + IDLE_PASSES {
                break;
            }
        }
        self.set_used(&draft.board, &draft.board.whole(), false);
        best
    }

    fn refill(&mut self, draft: &mut Draft, window: &Window, width: usize) {
        let (board, price) = (&mut draft.board, draft.price);
        self.beam.steps += 200;
        let has_letter = |at| board.get(at).is_some();
        if !window
            .positions()
            .any(|at| board.neighbours(at).any(has_letter))
        {
            return;
        }
        self.beam.steps += 2_000 + 100 * window.positions().count() as u64;
        let block = taste::weight(price).sqrt();
        let old_cost = self.set_used(board, window, false);
        if let Some(mut cells) = self
            .beam
            .fill(board, window, width, block, &mut self.lexicon)
        {
            let count = |cells: &[Cell]| cells.iter().filter(|cell| cell.is_none()).count();
            let new_blocks = count(&cells);
            board.swap(window, &mut cells);
            let old_blocks = count(&cells);
            let new_cost = self.set_used(board, window, false);
            if new_cost + price * new_blocks as Cost <= old_cost + price * old_blocks as Cost {
                draft.cost += new_cost - old_cost;
                draft.blocks = draft.blocks + new_blocks - old_blocks;
            } else {
                board.swap(window, &mut cells);
            }
        }
        self.set_used(board, window, true);
    }

    /// Marks the runs in or next to a window as used or free, and gives their cost.
    fn set_used(&mut self, board: &Board, window: &Window, used: bool) -> Cost {
        let stretches = board.stretches(window);
        let runs = stretches.iter().flat_map(|stretch| stretch.runs());
        runs.map(|run| self.lexicon.set_used(&run, used)).sum()
    }
}
