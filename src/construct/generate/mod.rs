//! Making a whole puzzle from a word list: its grid, and then its clues.

mod construction;
mod dense;
mod series;
mod symmetric;

use std::sync::{Arc, OnceLock};

pub use construction::Construction;

use super::search::settings::{SearchSettings, search_setters};
use crate::clues::{ClueList, ClueWriter};
use crate::error::{Error, ErrorKind, Remedy, Result, Warning};
use crate::limits;
use crate::puzzle::Grid;
use crate::words::WordList;

/// The kind of grid to build.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridStyle {
    /// Any size, around a random centre word, with as few blocks as the list allows.
    #[default]
    Dense,
    /// Symmetric, with every letter in two words of three letters or more.
    American,
    /// A symmetric lattice with about half of each word crossed, and enumerations in its clues.
    British,
}

/// Where the clues come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueSource {
    /// Each word is its own clue.
    Words,
    /// Definitions from an installed WordNet. Words that it can't clue are not used.
    Definitions,
}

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
    max_blocked_percent: Option<f64>,
    theme: Vec<String>,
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
            max_blocked_percent: None,
            theme: Vec::new(),
            clue_source: None,
            own_clues: Arc::default(),
            search: SearchSettings::default(),
            prepared: Arc::default(),
        }
    }

    /// Sets the kind of grid.
    #[must_use]
    pub fn with_style(self, style: GridStyle) -> Self {
        let prepared = Arc::default();
        Self {
            style,
            prepared,
            ..self
        }
    }

    /// Sets the largest share of blocks, from 0 to 100. Without one, a dense grid aims for 25%
    /// and settles for up to 50% with a warning.
    #[must_use]
    pub fn with_max_blocked_percent(mut self, percent: f64) -> Self {
        self.max_blocked_percent = Some(percent);
        self
    }

    /// Sets entries to place symmetrically in an American or British grid. They need not be in
    /// the list.
    #[must_use]
    pub fn with_theme(mut self, entries: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.theme = entries.into_iter().map(Into::into).collect();
        self
    }

    /// Sets where clues come from. The default is the words for a dense grid, else definitions.
    #[must_use]
    pub fn with_clue_source(mut self, source: ClueSource) -> Self {
        (self.clue_source, self.prepared) = (Some(source), Arc::default());
        self
    }

    /// Sets clues to use before those of the source.
    #[must_use]
    pub fn with_clue_list(mut self, clues: ClueList) -> Self {
        (self.own_clues, self.prepared) = (Arc::new(clues), Arc::default());
        self
    }

    search_setters!();

    /// Builds a puzzle.
    ///
    /// # Errors
    /// [`ErrorKind::Impossible`] if no such puzzle exists, and [`ErrorKind::TimedOut`] if none
    /// was found. [`ErrorKind::Usage`] for a side of 0, or a setting that the style can't take.
    /// [`ErrorKind::Input`] for a side over 200, or if definitions are wanted without WordNet.
    pub fn build(&self, rows: usize, cols: usize) -> Result<Construction> {
        self.check(rows, cols)?;
        let prepared = self.prepared.get_or_init(|| self.prepare());
        let Prepared { writer, words } = prepared.as_ref().map_err(Error::clone)?;
        let seed = self.search.seed();
        let (grid, warning) = self.grid(words, rows, cols, seed)?;
        let mut construction = Construction::new(grid, self, writer, seed)?;
        construction.warn(warning);
        Ok(construction)
    }

    /// Refuses a size or settings that no word list could make good.
    pub(crate) fn check(&self, rows: usize, cols: usize) -> Result<()> {
        if rows == 0 || cols == 0 {
            return Err(Error::usage("a grid needs at least one row and one column"));
        }
        limits::check_grid(rows, cols)?;
        if (self.max_blocked_percent).is_some_and(|percent| !(0.0..=100.0).contains(&percent)) {
            return Err(Error::usage("the share of blocks must be from 0 to 100"));
        }
        if self.style == GridStyle::Dense && !self.theme.is_empty() {
            return Err(Error::usage("a theme needs a symmetric grid")
                .with_hint("choose the american or the british style"));
        }
        Ok(())
    }

    fn prepare(&self) -> Result<Prepared> {
        let with_definitions = match self.clue_source {
            Some(source) => source == ClueSource::Definitions,
            None => self.style != GridStyle::Dense,
        };
        let writer = ClueWriter::new(Arc::clone(&self.own_clues), with_definitions)?;
        let words = writer.cluable(&self.words, self.search.threads);
        if with_definitions && words.is_empty() {
            let cause = "WordNet, which is in English, can clue no word of the list";
            return Err(Error::new(ErrorKind::Impossible, cause)
                .with_hint("give your own clues, or let each word be its own clue")
                .with_remedy(Remedy::OtherClues));
        }
        Ok(Prepared { writer, words })
    }

    /// A filled grid, and any warning about it.
    fn grid(
        &self,
        words: &WordList,
        rows: usize,
        cols: usize,
        seed: u64,
    ) -> Result<(Grid, Option<Warning>)> {
        let deadline = self.search.deadline();
        let max_blocked_percent = self.max_blocked_percent;
        let style = match self.style {
            GridStyle::American => symmetric::SymmetricStyle::American,
            GridStyle::British => symmetric::SymmetricStyle::British,
            GridStyle::Dense => {
                let request = dense::DenseRequest {
                    rows,
                    cols,
                    max_blocked_percent,
                    seed,
                    deadline,
                };
                return dense::build(words, &request);
            }
        };
        let (theme, threads) = (self.theme.as_slice(), self.search.threads);
        let request = symmetric::SymmetricRequest {
            rows,
            cols,
            style,
            theme,
            max_blocked_percent,
            seed,
            deadline,
            threads,
        };
        let grid = symmetric::build(words, &request)?;
        Ok((grid, symmetric::theme_warning(&request)))
    }
}
