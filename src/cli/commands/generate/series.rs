//! Building any number of different puzzles, on all cores, in an order that the seed decides.

use std::collections::HashSet;

use crate::cli::report::Progress;
use crate::construct::search::random::Random;
use crate::construct::search::settings::SEEDS;
use crate::error::counted;
use crate::{Construction, Constructor, Error, ErrorKind, Puzzle, Result, parallel};

/// Seeds in a row that may give a known grid before the list counts as used up.
const REPEATS: usize = 30;
/// Seeds in a row that may give no grid. Each can take the whole timeout.
const FAILURES: usize = 3;

pub struct Series {
    pub constructor: Constructor,
    pub rows: usize,
    pub cols: usize,
    pub count: usize,
    pub threads: usize,
}

impl Series {
    /// Hands over each puzzle in turn. The first has `seed` itself.
    pub fn build(&self, seed: u64, mut take: impl FnMut(Construction) -> Result<()>) -> Result<()> {
        let progress = match self.count {
            1 => Progress::spinner("Building"),
            count => Progress::items("Building", count),
        };
        let mut random = Random::new(seed);
        let mut seeds = std::iter::repeat_with(|| random.next_u64() % SEEDS);
        // The first is built alone, so that a hopeless request fails once.
        let mut batch = vec![seed];
        let mut grids = HashSet::new();
        let (mut repeats, mut failures) = (0, 0);
        while !batch.is_empty() {
            for result in self.build_each(&batch) {
                match result {
                    Ok(built) if grids.insert(letters(built.puzzle())) => {
                        (repeats, failures) = (0, 0);
                        progress.advance(1);
                        take(built)?;
                    }
                    Ok(_) if repeats < REPEATS => repeats += 1,
                    Ok(_) => return Err(self.too_few(grids.len())),
                    Err(_) if failures < FAILURES && !grids.is_empty() => failures += 1,
                    Err(error) => return Err(error),
                }
            }
            let wanted = (self.count - grids.len()).min(self.threads.saturating_mul(3));
            batch = seeds.by_ref().take(wanted).collect();
        }
        Ok(())
    }

    fn build_each(&self, seeds: &[u64]) -> Vec<Result<Construction>> {
        parallel::map(seeds.len(), self.threads, |index| {
            (self.constructor.clone())
                .with_seed(seeds[index])
                .with_threads(self.threads / seeds.len())
                .build(self.rows, self.cols)
        })
    }

    fn too_few(&self, found: usize) -> Error {
        let cause = format!(
            "found only {} of the {} asked for",
            counted(found, "different puzzle"),
            self.count
        );
        Error::new(ErrorKind::TimedOut, cause).hint("use a longer word list or a larger grid")
    }
}

fn letters(puzzle: &Puzzle) -> String {
    let squares = puzzle.grid.squares().iter();
    squares
        .map(|square| square.answer().unwrap_or("#"))
        .collect()
}
