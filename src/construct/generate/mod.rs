//! Making a whole puzzle from a word list: its grid, and then its clues.

mod arrowword;
mod codeword;
mod construction;
mod dense;
mod memory;
mod preference;
mod series;
mod settings;
mod symmetric;
mod themed;

use std::sync::{Arc, OnceLock};

pub use construction::Construction;

use super::clueing::Clueing;
use super::fill::WordTables;
use super::search::random::Random;
use super::search::settings::{Deadline, SearchSettings};
use crate::choices::{ClueSource, Difficulty, GridStyle, Symmetry};
use crate::clues::{BuiltInTheme, ClueList, ClueWriter};
use crate::error::{Error, Result, Warning};
use crate::puzzle::{Grid, Word};
use crate::words::{WordList, grid_letters};
use memory::SeriesMemory;

/// Builds crosswords from a word list.
///
/// ```
/// use gridpress::{Constructor, WordList};
///
/// let built = Constructor::new(WordList::built_in()).with_seed(7).build(5, 8)?;
/// assert!(built.puzzle().blocked_percent() <= 25.0);
/// println!("{}", built.puzzle());
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Constructor {
    words: WordList,
    style: GridStyle,
    difficulty: Difficulty,
    max_blocked_percent: Option<f64>,
    theme: Vec<String>,
    has_built_in_theme: bool,
    symmetry: Symmetry,
    pattern: Option<Arc<Grid>>,
    /// The puzzles that came before.
    earlier: Arc<SeriesMemory>,
    clue_source: Option<ClueSource>,
    own_clues: Arc<ClueList>,
    search: SearchSettings,
    /// Made by the first build, and shared with clones until their clues are changed.
    prepared: Arc<OnceLock<Result<Prepared>>>,
}

/// What all the puzzles of one constructor need.
struct Prepared {
    writer: ClueWriter,
    /// Those that can be clued.
    words: WordList,
}

impl std::fmt::Debug for Prepared {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.words.fmt(f)
    }
}

impl Constructor {
    /// A constructor of dense grids, in which each word is its own clue.
    pub fn new(words: WordList) -> Self {
        Self {
            words,
            style: GridStyle::Dense,
            difficulty: Difficulty::Medium,
            max_blocked_percent: None,
            theme: Vec::new(),
            has_built_in_theme: false,
            symmetry: Symmetry::Rotational,
            pattern: None,
            earlier: Arc::default(),
            clue_source: None,
            own_clues: Arc::default(),
            search: SearchSettings::default(),
            prepared: Arc::default(),
        }
    }

    /// Builds a puzzle.
    ///
    /// # Errors
    /// [`ErrorKind::Impossible`] if no such puzzle exists, and [`ErrorKind::TimedOut`] if none
    /// was found. [`ErrorKind::Usage`] for a side of 0, or a setting that the style can't take.
    /// [`ErrorKind::Input`] for a side over 200, or if definitions are wanted without WordNet.
    ///
    /// [`ErrorKind::Impossible`]: crate::ErrorKind::Impossible
    /// [`ErrorKind::TimedOut`]: crate::ErrorKind::TimedOut
    /// [`ErrorKind::Usage`]: crate::ErrorKind::Usage
    /// [`ErrorKind::Input`]: crate::ErrorKind::Input
    pub fn build(&self, rows: usize, cols: usize) -> Result<Construction> {
        let filled = self.fill(rows, cols, &self.earlier);
        let built = filled.and_then(|filled| self.clue(filled, &self.earlier));
        self.search.check_cancelled().and(built)
    }

    fn prepared(&self) -> Result<&Prepared> {
        let prepare = || {
            let source = match (self.style, self.clue_source) {
                (GridStyle::Codeword, _) | (GridStyle::Dense, None) => ClueSource::Words,
                (_, source) => source.unwrap_or(ClueSource::Auto),
            };
            let mut writer = ClueWriter::new(Arc::clone(&self.own_clues), source, &self.words)?;
            writer.is_british = self.style == GridStyle::British;
            writer.longest =
                (self.style == GridStyle::Arrowword).then_some(arrowword::LONGEST_CLUE);
            let words = match (self.style, source) {
                (GridStyle::Dense, ClueSource::Auto) => self.words.clone(),
                _ => writer.cluable(&self.words)?,
            };
            Ok(Prepared { writer, words })
        };
        let prepared = self.prepared.get_or_init(prepare);
        prepared.as_ref().map_err(Error::clone)
    }

    fn fill(&self, rows: usize, cols: usize, memory: &SeriesMemory) -> Result<FilledGrid> {
        self.check(rows, cols)?;
        let Prepared { writer, words } = self.prepared()?;
        let words = &preference::fresh(words, memory, self.has_built_in_theme);
        let (seed, deadline) = (self.search.seed(), self.search.deadline());
        let max_blocked_percent = self.max_blocked_percent;
        let filled = |(grid, warning), tables| FilledGrid {
            grid,
            warning,
            tables,
            theme: self.theme.clone(),
            built_in_theme: None,
            seed,
            deadline: deadline.clone(),
        };
        let tables_of = |words: &WordList| {
            WordTables::of_grades(&preference::graded(words, writer, self.difficulty, memory))
                .with_distinct_roots(true)
        };
        let style = match self.style {
            GridStyle::American => symmetric::SymmetricStyle::American,
            GridStyle::British | GridStyle::Codeword => symmetric::SymmetricStyle::British,
            GridStyle::Arrowword => {
                let request = arrowword::ArrowwordRequest {
                    rows,
                    cols,
                    max_blocked_percent,
                    seed,
                    deadline: deadline.clone(),
                    threads: self.search.threads,
                };
                let tables = tables_of(words);
                return Ok(filled((arrowword::build(&tables, &request)?, None), tables));
            }
            GridStyle::Dense => {
                let request = dense::DenseRequest {
                    rows,
                    cols,
                    max_blocked_percent,
                    seed,
                    deadline: deadline.clone(),
                };
                let build = |words: &WordList| {
                    let words = preference::for_dense_grid(words, self.difficulty);
                    Ok(filled(
                        dense::build(&words, &request)?,
                        WordTables::new(&words),
                    ))
                };
                // Few blocks matter more than a clue for every word.
                return match writer.first_choice(words).map(|first| build(&first)) {
                    Some(first)
                        if deadline.has_come()
                            || first.as_ref().is_ok_and(|first| first.warning.is_none()) =>
                    {
                        first
                    }
                    _ => build(words),
                };
            }
        };
        let request = symmetric::SymmetricRequest {
            rows,
            cols,
            style,
            difficulty: self.difficulty,
            // The bank's words were chosen because they fill grids, so fewer of them will do.
            first_words: if writer.uses_bank() { 20_000 } else { 30_000 },
            symmetry: self.symmetry,
            pattern: self.pattern.as_deref(),
            theme: &self.theme,
            is_one_of_many: false,
            max_blocked_percent,
            seed,
            deadline: deadline.clone(),
            threads: self.search.threads,
        };
        let tables = match self.style {
            GridStyle::Codeword => tables_of(&codeword::usable_words(words, (rows, cols))?),
            _ => tables_of(words),
        };
        if self.has_built_in_theme {
            let (grid, theme) = themed::build(&tables, &request, memory)?;
            return Ok(FilledGrid {
                theme: themed::entries(theme),
                built_in_theme: Some(theme),
                ..filled((grid, None), tables)
            });
        }
        let grid = symmetric::build(&tables, &request)?;
        Ok(filled((grid, symmetric::theme_warning(&request)), tables))
    }

    fn codeword(&self, first: FilledGrid, memory: &SeriesMemory) -> Result<Construction> {
        /// A small lattice may have no room for 26 letters where another of its size has.
        const MOST_LATTICES: u64 = 24;
        let (seed, rows, cols) = (first.seed, first.grid.rows(), first.grid.cols());
        let deadline = first.deadline.clone();
        let stop = || deadline.has_come();
        let other = |number| {
            let seed = Random::stream(seed, number).next_u64();
            self.clone().with_seed(seed).fill(rows, cols, memory)
        };
        let others = (1..MOST_LATTICES).take_while(|_| !stop()).flat_map(other);
        let grid = (std::iter::once(first).chain(others))
            .find_map(|it| codeword::with_every_letter(&it.tables, it.grid, it.seed, &stop))
            .ok_or_else(|| codeword::not_found(rows, cols))?;
        let puzzle = codeword::encode(grid, &self.words, seed, &stop)?;
        Ok(Construction::of(puzzle, seed))
    }

    fn clue(&self, filled: FilledGrid, memory: &SeriesMemory) -> Result<Construction> {
        let stop = || filled.deadline.has_come();
        if self.style == GridStyle::Codeword {
            return self.codeword(filled, memory);
        }
        let grid = &filled.grid;
        let theme: Vec<String> = (filled.theme.iter())
            .filter_map(|entry| Some(grid_letters(entry)?.concat()))
            .collect();
        let is_theme =
            |word: &Word| (grid.spell(&word.squares)).is_some_and(|w| theme.contains(&w));
        let theme_squares = grid.words().filter(is_theme).flat_map(|word| word.squares);
        let given = self.pattern.iter().flat_map(|pattern| {
            pattern
                .positions()
                .filter(|&at| pattern[at].answer.is_some())
        });
        let writer = &self.prepared()?.writer;
        let clueing = Clueing {
            writer,
            may_replace: writer.source() != ClueSource::Auto
                || self.style != GridStyle::Dense && writer.uses_bank(),
            tables: &filled.tables,
            theme: &filled.theme,
            built_in_theme: filled.built_in_theme,
            fixed: &theme_squares.chain(given).collect(),
            taken: Default::default(),
            last_uses: &memory.last_clue_uses,
            difficulty: self.difficulty,
            seed: filled.seed,
            stop: &stop,
        };
        let has_enumerations = self.style == GridStyle::British;
        let mut construction = Construction::new(filled.grid, &clueing, has_enumerations)?;
        construction.warn(filled.warning);
        if self.style == GridStyle::Arrowword {
            arrowword::into_blocks(&mut construction.puzzle);
        }
        Ok(construction)
    }
}

/// A grid that awaits its clues, with what is needed to replace an entry of it.
struct FilledGrid {
    grid: Grid,
    warning: Option<Warning>,
    tables: WordTables,
    /// Its theme entries, as their author spelt them.
    theme: Vec<String>,
    built_in_theme: Option<&'static BuiltInTheme>,
    seed: u64,
    deadline: Deadline,
}
