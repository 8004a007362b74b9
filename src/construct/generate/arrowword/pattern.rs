//! Anneals the blocks of an arrowword.
//!
//! Every other square of the top row and the left column is a block, whose bent arrow leads to the
//! word that starts beside it. Any other word follows a block directly. So each word has a block,
//! and no block has more than two clues, whatever is done inside the border.

use crate::construct::search::random::Random;
use crate::puzzle::{Grid, Square};
use crate::words::WordList;

/// For a run of each length, from 0. Words of four to six letters have the best short clues, and
/// longer ones are hard to fill around.
const LENGTH_COSTS: [f64; 10] = [0.0, 0.0, 2.6, 0.9, 0.1, 0.25, 0.7, 1.65, 3.0, 5.25];
/// For a letter that is in only one word, in the first candidate.
const UNCHECKED_COST: f64 = 1.0;
const BLOCK_COST: f64 = 0.4;
/// For two blocks side by side.
const PAIR_COST: f64 = 0.8;
/// For what no grid may have.
const FAULT: f64 = 12.0;
const MOVES_PER_SQUARE: usize = 400;
const TEMPERATURES: (f64, f64) = (1.5, 0.15);

struct ArrowPattern {
    rows: usize,
    cols: usize,
    is_light: Vec<bool>,
    run_costs: Vec<f64>,
    block_cost: f64,
}

impl ArrowPattern {
    fn light(&self, row: usize, col: usize) -> bool {
        row < self.rows && col < self.cols && self.is_light[row * self.cols + col]
    }

    /// The cost of the runs in one row or column.
    fn line_cost(&self, lights: impl Iterator<Item = bool>) -> f64 {
        let (cost, run) = lights.fold((0.0, 0), |(cost, run), is_light| match is_light {
            true => (cost, run + 1),
            false => (cost + self.run_costs[run], 0),
        });
        cost + self.run_costs[run]
    }

    /// Whether a square is a light in no word, or a block with no clue.
    fn is_faulty(&self, row: usize, col: usize) -> bool {
        let light = |down: isize, right: isize| {
            self.light(
                row.wrapping_add_signed(down),
                col.wrapping_add_signed(right),
            )
        };
        match light(0, 0) {
            true => !(light(0, 1) || light(1, 0) || light(0, -1) || light(-1, 0)),
            false => {
                let is_bent = row == 0 && light(0, 1) || col == 0 && light(1, 0);
                !(is_bent || light(0, 1) && light(0, 2) || light(1, 0) && light(2, 0))
            }
        }
    }

    /// All of the cost that depends on one square.
    fn cost_near(&self, row: usize, col: usize) -> f64 {
        let near = [(0, 0), (0, -1), (0, -2), (-1, 0), (-2, 0), (0, 1), (1, 0)];
        let near = near.map(|(down, right)| {
            (
                row.wrapping_add_signed(down),
                col.wrapping_add_signed(right),
            )
        });
        let inside = near
            .into_iter()
            .filter(|&(row, col)| row < self.rows && col < self.cols);
        let faults = inside
            .clone()
            .filter(|&(row, col)| self.is_faulty(row, col))
            .count();
        let beside =
            inside.filter(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1 && !self.light(r, c));
        let own = match self.light(row, col) {
            true => 0.0,
            false => self.block_cost + PAIR_COST * beside.count() as f64,
        };
        own + FAULT * faults as f64
            + self.line_cost((0..self.cols).map(|col| self.light(row, col)))
            + self.line_cost((0..self.rows).map(|row| self.light(row, col)))
    }

    /// Flips a square, and returns the change in cost.
    fn flip(&mut self, (row, col): (usize, usize)) -> f64 {
        let before = self.cost_near(row, col);
        self.is_light[row * self.cols + col] ^= true;
        self.cost_near(row, col) - before
    }

    fn is_connected(&self) -> bool {
        let (mut unseen, mut pending) = (self.is_light.clone(), vec![(1_usize, 1_usize)]);
        while let Some((row, col)) = pending.pop() {
            if self.light(row, col) && std::mem::take(&mut unseen[row * self.cols + col]) {
                pending.extend([
                    (row + 1, col),
                    (row, col + 1),
                    (row.wrapping_sub(1), col),
                    (row, col.wrapping_sub(1)),
                ]);
            }
        }
        !unseen.contains(&true)
    }
}

/// A sound pattern of at most `most_blocks`, if one is reached. It is easier to fill as `number` grows.
pub(super) fn anneal(
    words: &WordList,
    (rows, cols): (usize, usize),
    most_blocks: usize,
    number: u64,
    random: &mut Random,
) -> Option<Grid> {
    let ease = number as f64 / (number as f64 + 12.0);
    let run_cost = |length: usize| {
        let usual = LENGTH_COSTS
            .get(length)
            .copied()
            .unwrap_or(2.25 * length as f64 - 13.0);
        match length {
            0 => 0.0,
            1 => UNCHECKED_COST * (1.0 - 1.3 * ease),
            _ if words.of_length(length).len() == 0 => usual + FAULT,
            2..=4 => usual * (1.0 - 0.6 * ease),
            _ => usual + ease * (length - 4) as f64 / 2.0,
        }
    };
    let is_light = |index: usize| {
        let (row, col) = (index / cols, index % cols);
        row.min(col) > 0 || (row + col) % 2 == 1
    };
    let mut pattern = ArrowPattern {
        rows,
        cols,
        is_light: (0..rows * cols).map(is_light).collect(),
        run_costs: (0..=rows.max(cols)).map(run_cost).collect(),
        block_cost: BLOCK_COST,
    };
    let blocks = |pattern: &ArrowPattern| {
        pattern
            .is_light
            .iter()
            .filter(|&&is_light| !is_light)
            .count()
    };
    let (mut temperature, coldest) = TEMPERATURES;
    let cooling = (temperature - coldest) / MOVES_PER_SQUARE as f64;
    for _ in 0..MOVES_PER_SQUARE {
        for _ in 0..rows * cols {
            let at @ (row, col) = (1 + random.below(rows - 1), 1 + random.below(cols - 1));
            // Half of the moves slide a block to a square nearby.
            let other = (row + random.below(3) - 1, col + random.below(3) - 1);
            let slides = random.below(2) == 0
                && (1..rows).contains(&other.0)
                && (1..cols).contains(&other.1)
                && pattern.light(row, col) != pattern.light(other.0, other.1);
            let moved = &[at, other][..1 + usize::from(slides)];
            let change: f64 = moved.iter().map(|&at| pattern.flip(at)).sum();
            if !accepts(change / temperature, random) {
                moved
                    .iter()
                    .for_each(|&(row, col)| pattern.is_light[row * cols + col] ^= true);
            }
        }
        temperature -= cooling;
        pattern.block_cost += if blocks(&pattern) > most_blocks {
            0.05
        } else {
            0.0
        };
    }
    let mut grid = Grid::new(rows, cols).ok()?;
    let is_faulty = grid
        .positions()
        .any(|(row, col)| pattern.is_faulty(row, col));
    let dark = grid
        .squares_mut()
        .iter_mut()
        .zip(&pattern.is_light)
        .filter(|(_, is_light)| !**is_light);
    dark.for_each(|(square, _)| *square = Square::block());
    (!is_faulty && blocks(&pattern) <= most_blocks && pattern.is_connected()).then_some(grid)
}

/// The usual chance of e to the minus `rise`, by arithmetic that is the same on every machine.
fn accepts(rise: f64, random: &mut Random) -> bool {
    let root = (1.0 - rise / 16.0).max(0.0);
    rise <= 0.0 || random.unit() < (0..4).fold(root, |power, _| power * power)
}
