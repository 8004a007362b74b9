//! The filler's public interface, which takes a pattern and returns a filled, clued puzzle.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use rustc_hash::FxHashSet;

use super::explain::explain;
use super::{EntryGrid, FillFailure, FillSettings, WordTables};
use crate::construct::search::settings::{SearchSettings, search_setters};
use crate::error::{Error, ErrorKind, Result, counted};
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, Position, Puzzle, PuzzleBuilder, capitals};
use crate::words::WordList;

/// This gives most of what polishing can gain, with no noticeable delay.
const POLISH_STEPS_PER_ENTRY: u64 = 200_000;

/// Completes grids with the words of a list.
///
/// It prefers words with high scores and repeats no entry. A seed gives the same fill on any
/// machine and any number of threads.
///
/// ```
/// use gridpress::{Filler, PuzzleBuilder, WordList};
///
/// let words = WordList::from_words(["cat", "cow", "ten", "win", "wet"])?;
/// let pattern = PuzzleBuilder::from_rows([".A.", ".#.", "..."])?.build()?;
/// let puzzle = Filler::new(words).with_seed(1).fill(&pattern)?;
/// let across = puzzle.clue_groups()[0].clues();
/// assert_eq!(puzzle.answer(&across[1]).as_deref(), Some("WIN"));
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Clone)]
pub struct Filler {
    tables: Arc<WordTables>,
    search: SearchSettings,
    cancelled: Arc<AtomicBool>,
}

impl Filler {
    /// A filler that draws on `words`. Keep it to fill many patterns, since this indexes them.
    pub fn new(words: WordList) -> Self {
        Self {
            tables: Arc::new(WordTables::new(&words)),
            search: SearchSettings::default(),
            cancelled: Arc::default(),
        }
    }

    search_setters!();

    /// Sets a flag that another thread can raise to stop the search.
    #[must_use]
    pub fn with_cancel_flag(mut self, cancelled: Arc<AtomicBool>) -> Self {
        self.cancelled = cancelled;
        self
    }

    /// The pattern with a letter in every light.
    ///
    /// Its answers and given letters stay, and a complete entry need not be in the list. Its
    /// clues stay too; an entry without one gets its own word as its clue.
    ///
    /// # Errors
    /// [`ErrorKind::Impossible`] if no fill exists, [`ErrorKind::TimedOut`] if none was found in
    /// time, or [`ErrorKind::Cancelled`].
    pub fn fill(&self, pattern: &Puzzle) -> Result<Puzzle> {
        let mut grid = pattern.grid.clone();
        for square in grid.squares_mut().iter_mut().filter(|s| s.is_light()) {
            let given = || square.given().map(capitals);
            let answer = square.answer.clone().filter(|_| pattern.has_solution());
            square.answer = answer.or_else(given);
        }
        self.fill_grid(&mut grid).map_err(|failure| match failure {
            FillFailure::GaveUp(_) if self.cancelled.load(Ordering::Relaxed) => {
                Error::new(ErrorKind::Cancelled, "the fill was cancelled")
            }
            failure => explain(&failure, &grid),
        })?;
        self.complete(pattern, grid)
    }

    fn fill_grid(&self, grid: &mut Grid) -> std::result::Result<(), FillFailure> {
        let (deadline, seed) = (self.search.deadline(), self.search.seed());
        let is_late = || deadline.is_some_and(|end| Instant::now() >= end);
        let stop = || self.cancelled.load(Ordering::Relaxed) || is_late();
        let mut entry_grid = EntryGrid::new(&self.tables, grid)?;
        let settings = FillSettings {
            seed,
            threads: self.search.threads,
            noise: 4.0,
            max_steps: u64::MAX,
            stop: &stop,
        };
        entry_grid.fill(0, settings)?;
        entry_grid.polish(POLISH_STEPS_PER_ENTRY, seed, &stop);
        entry_grid.write(grid);
        Ok(())
    }

    /// Builds the puzzle from the pattern and its filled grid, with a clue for every entry.
    fn complete(&self, pattern: &Puzzle, mut grid: Grid) -> Result<Puzzle> {
        let lone = self.fill_lone_squares(&mut grid);
        let mut builder = PuzzleBuilder::from_grid(grid);
        builder.groups.clone_from(&pattern.groups);
        builder.details.clone_from(&pattern.details);
        builder.details.dummy_answers = false;
        if lone > 0 {
            let squares = counted(lone, "square");
            builder.warn(format!(
                "no word runs through {squares}, so any letter would do there"
            ));
        }
        let mut puzzle = builder.build()?;
        if puzzle.groups.iter().all(|group| group.direction.is_some()) {
            self.add_missing_clues(&mut puzzle);
        }
        Ok(puzzle)
    }

    /// Puts a letter in each empty light that is in no entry, and counts those lights.
    fn fill_lone_squares(&self, grid: &mut Grid) -> usize {
        let letter = self.tables.words.alphabet().text(0);
        let lone = (grid.squares_mut().iter_mut()).filter(|s| s.is_light() && s.answer.is_none());
        lone.map(|square| square.answer = Some(letter.to_owned()))
            .count()
    }

    fn add_missing_clues(&self, puzzle: &mut Puzzle) {
        let Puzzle { grid, groups, .. } = puzzle;
        for direction in Direction::BOTH {
            let known = groups.iter().position(|g| g.direction == Some(direction));
            let mut group =
                known.map_or_else(|| ClueGroup::new(direction.name()), |at| groups.remove(at));
            group.clues.retain(|clue| !clue.text().is_empty());
            let others = groups.iter().chain([&group]).flat_map(|group| &group.clues);
            let clued: FxHashSet<&[Position]> = others
                .flat_map(|clue| &clue.words)
                .map(Vec::as_slice)
                .collect();
            let missing: Vec<Clue> = (grid.words())
                .filter(|word| {
                    word.direction == direction && !clued.contains(word.squares.as_slice())
                })
                .filter_map(|word| self.own_clue(grid, word.squares))
                .collect();
            if !missing.is_empty() {
                group.clues.extend(missing);
                group
                    .clues
                    .sort_by_key(|clue| clue.squares().next().unwrap_or((usize::MAX, 0)));
            }
            if !group.clues.is_empty() {
                let usual = if direction == Direction::Across {
                    0
                } else {
                    groups.len()
                };
                groups.insert(known.unwrap_or(usual), group);
            }
        }
    }

    /// Makes a clue that is the entry's own word, as the list spells it but in mixed case.
    fn own_clue(&self, grid: &Grid, squares: Vec<Position>) -> Option<Clue> {
        let answer = grid.spell(&squares)?;
        let spelling = self
            .tables
            .words
            .find(&answer)
            .map_or(&*answer, |entry| entry.spelling);
        let (first, rest) = spelling.split_at(spelling.ceil_char_boundary(1));
        let rest = match rest.contains(char::is_lowercase) {
            true => rest.to_owned(),
            false => rest.to_lowercase(),
        };
        let mut clue = Clue::new(grid[squares[0]].label()?, &(capitals(first) + &rest));
        clue.words.push(squares);
        Some(clue)
    }
}

impl std::fmt::Debug for Filler {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("Filler").field("words", &self.tables.words))
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}
