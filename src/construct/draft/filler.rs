//! The filler's public interface, which takes a pattern and returns a filled, clued puzzle.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::letters::{check_is_plain, fill_lone_squares, letters};
use super::reclue::{add_clues, drop_placeholders, unclued_entries};
use super::stale::drop_stale_clues;
use crate::choices::{ClueSource, Difficulty};
use crate::clues::{ClueList, ClueWriter};
use crate::construct::clueing::Clueing;
use crate::construct::fill::{EntryGrid, FillFailure, FillSettings, Stop, WordTables, explain};
use crate::construct::search::settings::{SearchSettings, search_setters};
use crate::error::{Error, Remedy, Result, Warning, counted, excerpt};
use crate::puzzle::{Grid, Position, Puzzle, PuzzleBuilder, Word};
use crate::words::WordList;

/// About 8 ms for a 15 x 15. Each doubling would add only a point to a mean score of 85.
pub(super) const POLISH_STEPS_PER_ENTRY: u64 = 65_000;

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
    pub(super) words: WordList,
    excluded: Vec<WordList>,
    has_distinct_roots: bool,
    clue_source: ClueSource,
    own_clues: Arc<ClueList>,
    pub(super) search: SearchSettings,
    /// Made by the first search, and shared with clones until their words or clues are changed.
    prepared: Arc<OnceLock<Result<PreparedWords>>>,
}

/// What all the fills of one filler need.
pub(super) struct PreparedWords {
    pub all: WordTables,
    /// Those with written clues, if they are to be tried first.
    first_choice: Option<WordTables>,
    writer: ClueWriter,
}

impl Filler {
    /// A filler that draws on `words`. Keep it to fill many patterns, since it indexes them once.
    pub fn new(words: WordList) -> Self {
        Self {
            has_distinct_roots: words.is_built_in(),
            words,
            excluded: Vec::new(),
            clue_source: ClueSource::Words,
            own_clues: Arc::default(),
            search: SearchSettings::default(),
            prepared: Arc::default(),
        }
    }

    /// Adds words to leave out. If a pattern has one already, [`fill`](Self::fill) warns of it and
    /// [`refill`](Self::refill) replaces it.
    #[must_use]
    pub fn with_excluded(mut self, words: WordList) -> Self {
        self.excluded.push(words);
        self.prepared = Arc::default();
        self
    }

    /// Sets whether to forbid two forms of one English word, such as ASSET and ASSETS, and phrases
    /// that share a word, such as GOT IT and AT IT. The default is to forbid them only with the built-in list.
    #[must_use]
    pub fn with_distinct_roots(mut self, are_distinct: bool) -> Self {
        (self.has_distinct_roots, self.prepared) = (are_distinct, Arc::default());
        self
    }

    /// Sets where new clues come from. By default each word is its own clue.
    #[must_use]
    pub fn with_clue_source(mut self, source: ClueSource) -> Self {
        (self.clue_source, self.prepared) = (source, Arc::default());
        self
    }

    /// Sets clues to use before those of the source.
    #[must_use]
    pub fn with_clue_list(mut self, clues: ClueList) -> Self {
        (self.own_clues, self.prepared) = (Arc::new(clues), Arc::default());
        self
    }

    search_setters!();

    /// The pattern with a letter in every light.
    ///
    /// Its answers and given letters stay, and a complete entry need not be in the list. The clues
    /// of complete entries stay too, and every other entry gets a new one.
    ///
    /// # Errors
    /// [`ErrorKind::Impossible`] if no fill exists, [`ErrorKind::TimedOut`] if none was found in
    /// time, or [`ErrorKind::Cancelled`]. A variety puzzle is refused.
    ///
    /// [`ErrorKind::Impossible`]: crate::ErrorKind::Impossible
    /// [`ErrorKind::TimedOut`]: crate::ErrorKind::TimedOut
    /// [`ErrorKind::Cancelled`]: crate::ErrorKind::Cancelled
    pub fn fill(&self, pattern: &Puzzle) -> Result<Puzzle> {
        check_is_plain(pattern)?;
        self.prepared()?;
        let stop = self.stop();
        self.with_best_words(self.settings(&stop), |tables, settings| {
            let mut grid = letters(pattern);
            let failed = |failure| self.explain(&failure, &letters(pattern));
            let mut entry_grid = EntryGrid::new(tables, &grid).map_err(failed)?;
            entry_grid.fill(0, settings).map_err(failed)?;
            entry_grid.polish(POLISH_STEPS_PER_ENTRY, settings.seed, &stop);
            entry_grid.write(&mut grid);
            self.complete(pattern, grid, tables, settings, Some(Remedy::Refill))
        })
    }

    pub(super) fn prepared(&self) -> Result<&PreparedWords> {
        let prepare = || {
            let writer =
                ClueWriter::new(Arc::clone(&self.own_clues), self.clue_source, &self.words)?;
            let allowed =
                (self.excluded.iter()).fold(self.words.clone(), |all, no| all.without(no));
            let tables =
                |words: &_| WordTables::new(words).with_distinct_roots(self.has_distinct_roots);
            Ok(PreparedWords {
                all: match self.clue_source {
                    ClueSource::Auto => tables(&allowed),
                    _ => tables(&writer.cluable(&allowed)?),
                },
                first_choice: writer.first_choice(&allowed).as_ref().map(tables),
                writer,
            })
        };
        let prepared = self.prepared.get_or_init(prepare);
        prepared.as_ref().map_err(Error::clone)
    }

    /// What `search` finds among the words of first choice in a fixed number of steps, or else
    /// among all.
    pub(super) fn with_best_words<T>(
        &self,
        settings: FillSettings,
        search: impl Fn(&WordTables, FillSettings) -> Result<T>,
    ) -> Result<T> {
        /// About a second.
        const FIRST_CHOICE_STEPS: u64 = 500_000_000;
        let words = self.prepared()?;
        let brief = FillSettings {
            max_steps: FIRST_CHOICE_STEPS.min(settings.max_steps),
            ..settings
        };
        let found = (words.first_choice.as_ref()).and_then(|first| search(first, brief).ok());
        found.map_or_else(|| search(&words.all, settings), Ok)
    }

    /// Starts the clock.
    pub(super) fn stop(&self) -> impl Fn() -> bool + Sync {
        let deadline = self.search.deadline();
        move || deadline.has_come()
    }

    pub(super) fn settings<'a>(&self, stop: Stop<'a>) -> FillSettings<'a> {
        // Chance varies the fills, but too much of it would drown a list's scores.
        let is_graded = self.prepared().is_ok_and(|words| words.all.is_graded());
        FillSettings {
            seed: self.search.seed(),
            threads: self.search.threads,
            noise: if is_graded { 1.0 } else { 4.0 },
            max_steps: u64::MAX,
            stop,
        }
    }

    pub(super) fn explain(&self, failure: &FillFailure, grid: &Grid) -> Error {
        match (failure, self.search.check_cancelled()) {
            (FillFailure::GaveUp(_), Err(cancelled)) => cancelled,
            _ => explain(failure, grid),
        }
    }

    pub(super) fn excluded_entries(&self, grid: &Grid) -> impl Iterator<Item = Word> {
        let is_excluded = |answer: String| self.excluded.iter().any(|list| list.contains(&answer));
        (grid.words()).filter(move |word| grid.spell(&word.squares).is_some_and(is_excluded))
    }

    /// What gives `puzzle` the clues that it lacks. The `fixed` squares keep their letters.
    pub(super) fn clueing<'a>(
        &'a self,
        puzzle: &Puzzle,
        tables: &'a WordTables,
        fixed: &'a FxHashSet<Position>,
        settings: FillSettings<'a>,
    ) -> Result<Clueing<'a>> {
        static NO_EARLIER_CLUES: rustc_hash::FxHashMap<String, usize> =
            std::collections::HashMap::with_hasher(rustc_hash::FxBuildHasher);
        Ok(Clueing {
            writer: &self.prepared()?.writer,
            tables,
            theme: &[],
            built_in_theme: None,
            fixed,
            may_replace: self.clue_source != ClueSource::Auto,
            taken: puzzle.clues().map(|clue| clue.text().into()).collect(),
            last_uses: &NO_EARLIER_CLUES,
            difficulty: Difficulty::Medium,
            seed: settings.seed,
            stop: settings.stop,
        })
    }

    /// Builds the puzzle from the draft and its filled grid, with a clue for every entry. `remedy`
    /// is for any excluded word that is still there.
    pub(super) fn complete(
        &self,
        draft: &Puzzle,
        mut grid: Grid,
        tables: &WordTables,
        settings: FillSettings,
        remedy: Option<Remedy>,
    ) -> Result<Puzzle> {
        let lone = fill_lone_squares(&mut grid, tables.words.alphabet().text(0));
        let mut builder = PuzzleBuilder::from_grid(grid);
        builder.groups.clone_from(&draft.groups);
        builder.details.clone_from(&draft.details);
        builder.details.dummy_answers = false;
        if lone > 0 {
            let squares = counted(lone, "square");
            builder.warn(format!(
                "no word runs through {squares}, so any letter would do there"
            ));
        }
        let mut puzzle = builder.build_as_given()?;
        let before = letters(draft);
        for word in self.excluded_entries(&puzzle.grid) {
            let answer = excerpt(&puzzle.grid.spell(&word.squares).unwrap_or_default());
            let name = puzzle.grid.name(&word);
            let warning = Warning::new(format!("{answer} is excluded, but stays at {name}"));
            puzzle.warnings.push(match remedy {
                Some(remedy) => {
                    (warning.with_hint("refill the grid to replace it")).with_remedy(remedy)
                }
                None => warning,
            });
        }
        drop_stale_clues(&mut puzzle, &before);
        if puzzle.groups.iter().all(|group| group.direction.is_some()) {
            drop_placeholders(&mut puzzle, |answer| {
                !self.own_clues.get(answer).is_empty() || self.clue_source != ClueSource::Words
            });
            let is_unchanged = |&at: &Position| before[at].answer() == puzzle.grid[at].answer();
            let fixed = before.positions().filter(is_unchanged).collect();
            let clueing = self.clueing(&puzzle, tables, &fixed, settings)?;
            let has_enumerations = draft.clues().any(|clue| clue.enumeration.is_some());
            let words = unclued_entries(&puzzle);
            add_clues(&mut puzzle, &words, &clueing, has_enumerations);
        }
        Ok(puzzle)
    }
}

impl std::fmt::Debug for Filler {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("Filler").field("words", &self.words))
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}
