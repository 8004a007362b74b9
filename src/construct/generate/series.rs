//! Building any number of different puzzles, on all cores, in an order that the seed decides.

use std::collections::HashSet;

use super::memory::SeriesMemory;
use super::{Construction, Constructor};
use crate::choices::GridStyle;
use crate::construct::search::random::Random;
use crate::construct::search::settings::SEEDS;
use crate::error::{Error, ErrorKind, Result, counted};
use crate::parallel;
use crate::puzzle::Puzzle;

/// Seeds in a row that may give a known grid before the list counts as used up.
const REPEATS: usize = 30;
/// Seeds in a row that may give no grid. Each can take the whole timeout.
const FAILURES: usize = 3;

const DENSE_BATCH: usize = 8;

impl Constructor {
    /// Builds `count` different puzzles, and hands each to `take` in turn.
    ///
    /// The series avoids the clues that it has used, and in the American and British styles the
    /// words of its recent puzzles too. From the built-in list, no answer of eight letters or more
    /// comes twice in 200 puzzles, and no built-in theme ever does.
    ///
    /// Its first puzzle is the one that [`build`](Self::build)
    /// gives, and a seed repeats them all on any number of threads.
    ///
    /// # Errors
    /// As for [`build`](Self::build), or the first error of `take`. [`ErrorKind::TimedOut`] if the
    /// words don't make that many different puzzles.
    pub fn build_series(
        &self,
        rows: usize,
        cols: usize,
        count: usize,
        mut take: impl FnMut(Construction) -> Result<()>,
    ) -> Result<()> {
        let (seed, threads) = (self.search.seed(), self.search.threads);
        let mut random = Random::new(seed);
        let mut seeds = std::iter::repeat_with(|| random.next_u64() % SEEDS);
        // The first is built alone, so that a hopeless request fails once.
        let mut batch = vec![seed; count.min(1)];
        // A dense grid is built on one thread, so several are built at once. How many can't depend on
        // the threads, as each knows only the batches before it. The other styles share the threads
        // within each puzzle.
        let batch_size = match self.style {
            GridStyle::Dense => DENSE_BATCH,
            _ => 1,
        };
        let (mut grids, mut memory) = (HashSet::new(), (*self.earlier).clone());
        let (mut repeats, mut failures) = (0, 0);
        let may_clash = self.style == GridStyle::Dense && self.words.is_built_in();
        let is_fresh = |built: &Construction, memory: &SeriesMemory| {
            !may_clash || !memory.repeats_long_answer(built.puzzle())
        };
        while !batch.is_empty() {
            let build = |index: usize| {
                let constructor = self.clone().with_seed(batch[index]);
                constructor
                    .with_threads(threads / batch.len())
                    .fill(rows, cols, &memory)
            };
            for result in parallel::map(batch.len(), threads, build) {
                let built = result.and_then(|filled| self.clue(filled, &memory));
                self.search.check_cancelled()?;
                match built {
                    Ok(built)
                        if is_fresh(&built, &memory) && grids.insert(letters(built.puzzle())) =>
                    {
                        (repeats, failures) = (0, 0);
                        memory.record(built.puzzle());
                        take(built)?;
                    }
                    Ok(_) if repeats < REPEATS => repeats += 1,
                    Ok(_) => return Err(too_few(grids.len(), count)),
                    Err(_) if failures < FAILURES && !grids.is_empty() => failures += 1,
                    Err(error) => return Err(error),
                }
            }
            let wanted = (count - grids.len()).min(batch_size);
            batch = seeds.by_ref().take(wanted).collect();
        }
        Ok(())
    }
}

fn too_few(found: usize, count: usize) -> Error {
    let found = counted(found, "different puzzle");
    Error::new(
        ErrorKind::TimedOut,
        format!("found only {found} of the {count} asked for"),
    )
    .with_hint("use a longer word list or a larger grid")
}

fn letters(puzzle: &Puzzle) -> String {
    let squares = puzzle.grid.squares().iter();
    squares
        .map(|square| square.answer().unwrap_or("#"))
        .collect()
}
