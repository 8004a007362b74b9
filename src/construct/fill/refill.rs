//! Replaces some entries of a grid, and changes as few others as it can.
//!
//! The squares of the unwanted entries are cleared. While they can't be filled, the cleared area
//! grows at the entry where the search failed. Once there is a fill, each entry that it changed is
//! put back in turn, and stays if the rest can still be filled.
//!
//! An entry that the list lacks may be part of a theme, and can't come back once it loses a letter.
//! So such entries are spared, and are given up one at a time where the search fails.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::entry_grid::{EntryGrid, FillFailure};
use super::schedule::FillSettings;
use super::tables::WordTables;
use crate::puzzle::{Grid, Position, Word};

/// The search of an area gets this long before the area grows.
const STEPS_PER_AREA: u64 = 10_000_000;
const POLISH_STEPS_PER_ENTRY: u64 = 200_000;

type SquareSet = FxHashSet<Position>;

/// Fills the draft's empty squares and replaces `unwanted`, whose words `tables` must lack. The
/// `fixed` squares keep their letters, and each unwanted entry must have a square that is not one.
pub(crate) fn refill(
    tables: &WordTables,
    draft: &Grid,
    unwanted: &[Word],
    fixed: &SquareSet,
    settings: FillSettings,
) -> Result<Grid, FillFailure> {
    let refiller = Refiller {
        tables,
        draft,
        unwanted,
        words: draft.words().collect(),
        settings,
    };
    let is_unlisted = |word: &&Word| {
        let answer = draft.spell(&word.squares);
        !unwanted.contains(word) && answer.is_some_and(|answer| !tables.words.contains(&answer))
    };
    let mut spared: Vec<&Word> = refiller.words.iter().filter(is_unlisted).collect();
    loop {
        let mut protected = fixed.clone();
        protected.extend(spared.iter().flat_map(|word| &word.squares));
        let last_steps = match spared.is_empty() {
            true => settings.max_steps,
            false => STEPS_PER_AREA,
        };
        match refiller.widen(&protected, last_steps) {
            Ok((cleared, filled)) => return Ok(refiller.narrow(cleared, filled)),
            Err(failure) if spared.is_empty() || (settings.stop)() => return Err(failure),
            Err(failure) => refiller.give_up_nearest(failure.entry(), &mut spared),
        }
    }
}

struct Refiller<'a> {
    tables: &'a WordTables,
    draft: &'a Grid,
    unwanted: &'a [Word],
    words: Vec<Word>,
    settings: FillSettings<'a>,
}

impl<'a> Refiller<'a> {
    /// Clears more and more squares until they can be filled. The largest area gets `last_steps`.
    fn widen(
        &self,
        fixed: &SquareSet,
        last_steps: u64,
    ) -> Result<(SquareSet, EntryGrid<'a>), FillFailure> {
        let squares = self.unwanted.iter().flat_map(|word| &word.squares);
        let mut cleared: SquareSet = squares.filter(|at| !fixed.contains(at)).copied().collect();
        loop {
            let failure = match self.fill(&cleared, STEPS_PER_AREA) {
                Ok(filled) => return Ok((cleared, filled)),
                Err(failure) if (self.settings.stop)() => {
                    return Err(FillFailure::GaveUp(failure.entry().clone()));
                }
                Err(failure) => failure,
            };
            let more = self.next_squares(failure.entry(), &cleared, fixed);
            if more.is_empty() {
                return match failure {
                    FillFailure::GaveUp(_) => {
                        (self.fill(&cleared, last_steps)).map(|filled| (cleared, filled))
                    }
                    proof => Err(proof),
                };
            }
            cleared.extend(more);
        }
    }

    /// The squares of an entry, then those of the entries that cross it too, and so on outwards.
    fn rings(&self, word: &Word) -> impl Iterator<Item = SquareSet> {
        let own = word.squares.iter().copied().collect();
        std::iter::successors(Some(own), |near: &SquareSet| {
            let crossing = self.words.iter().filter(|word| touches(word, near));
            let wider: SquareSet = crossing.flat_map(|word| &word.squares).copied().collect();
            (wider.len() > near.len()).then_some(wider)
        })
    }

    /// The squares to clear next: those of the entry that failed, or else of the nearest entries
    /// that have any left.
    fn next_squares(&self, failed: &Word, cleared: &SquareSet, fixed: &SquareSet) -> SquareSet {
        let can_clear = |at: &Position| {
            !cleared.contains(at) && !fixed.contains(at) && self.draft[*at].answer().is_some()
        };
        (self.rings(failed))
            .map(|near| near.into_iter().filter(can_clear).collect())
            .find(|more: &SquareSet| !more.is_empty())
            .unwrap_or_default()
    }

    /// Stops sparing the shortest of the entries nearest to `failed`, or all if none is connected.
    fn give_up_nearest(&self, failed: &Word, spared: &mut Vec<&Word>) {
        let nearest = self.rings(failed).find_map(|near| {
            let touching = (0..spared.len()).filter(|&at| touches(spared[at], &near));
            touching.min_by_key(|&at| spared[at].squares.len())
        });
        match nearest {
            Some(at) => _ = spared.remove(at),
            None => spared.clear(),
        }
    }

    /// Puts back every entry that it can, the longest first, and polishes what is left.
    fn narrow(&self, mut cleared: SquareSet, mut filled: EntryGrid<'a>) -> Grid {
        let mut wanted: Vec<&Word> = (self.words.iter())
            .filter(|word| !self.unwanted.contains(word))
            .collect();
        wanted.sort_by_key(|word| Reverse(word.squares.len()));
        for word in wanted {
            let mut fewer = cleared.clone();
            fewer.retain(|at| !word.squares.contains(at));
            if fewer.len() < cleared.len()
                && let Ok(closer) = self.fill(&fewer, STEPS_PER_AREA / 4)
            {
                (cleared, filled) = (fewer, closer);
            }
        }
        let FillSettings { seed, stop, .. } = self.settings;
        filled.polish(POLISH_STEPS_PER_ENTRY, seed, stop);
        let mut grid = self.draft.clone();
        filled.write(&mut grid);
        grid
    }

    fn fill(&self, cleared: &SquareSet, max_steps: u64) -> Result<EntryGrid<'a>, FillFailure> {
        let mut grid = self.draft.clone();
        cleared.iter().for_each(|&at| grid[at].answer = None);
        let is_whole = |word: &&Word| grid.spell(&word.squares).is_some();
        if let Some(word) = self.unwanted.iter().find(is_whole) {
            return Err(FillFailure::NoWord(word.clone()));
        }
        let mut entry_grid = EntryGrid::allowing_repeats(self.tables, &grid)?;
        let settings = FillSettings {
            max_steps,
            ..self.settings
        };
        entry_grid.fill(0, settings)?;
        Ok(entry_grid)
    }
}

fn touches(word: &Word, squares: &SquareSet) -> bool {
    word.squares.iter().any(|at| squares.contains(at))
}
