//! The choices of a [`Constructor`], and which of them go together.

use std::sync::Arc;

use super::Constructor;
use crate::choices::{ClueSource, Difficulty, GridStyle, Symmetry};
use crate::clues::ClueList;
use crate::construct::search::settings::search_setters;
use crate::error::{Error, Result};
use crate::limits;
use crate::puzzle::Puzzle;

impl Constructor {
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

    /// Sets how hard the puzzle is, which decides its words, its clues and how open its grid is.
    #[must_use]
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = difficulty;
        self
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

    /// Sets whether each puzzle takes one of the built-in themes, with its title and its clues.
    #[must_use]
    pub fn with_built_in_theme(mut self, has_one: bool) -> Self {
        self.has_built_in_theme = has_one;
        self
    }

    /// Sets how the blocks of an American or British grid match. The default is `Rotational`.
    #[must_use]
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// Sets a grid whose blocks and letters to keep, in place of a new pattern. The size that is
    /// built must be its own.
    #[must_use]
    pub fn with_pattern(mut self, pattern: &Puzzle) -> Self {
        self.pattern = Some(Arc::new(pattern.grid.clone()));
        self
    }

    /// Counts a puzzle as the latest of the series so far, whose words, clues and theme to avoid.
    #[must_use]
    pub fn with_earlier_puzzle(mut self, puzzle: &Puzzle) -> Self {
        Arc::make_mut(&mut self.earlier).record(puzzle);
        self
    }

    /// Sets where clues come from. The default is the words for a dense grid, else `Auto`.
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

    /// Refuses a size or settings that no word list could make good, before any slow work.
    ///
    /// # Errors
    /// If a side is 0 or over 200, or the settings don't suit the style.
    pub fn check(&self, rows: usize, cols: usize) -> Result<()> {
        if rows == 0 || cols == 0 {
            return Err(Error::usage("a grid needs at least one row and one column"));
        }
        limits::check_grid(rows, cols)?;
        if (self.max_blocked_percent).is_some_and(|percent| !(0.0..=100.0).contains(&percent)) {
            return Err(Error::usage("the share of blocks must be from 0 to 100"));
        }
        if !matches!(self.style, GridStyle::American | GridStyle::British)
            && (self.has_built_in_theme || !self.theme.is_empty())
        {
            let cause = match self.style {
                GridStyle::Codeword => "a codeword can't have a theme",
                _ => "a theme needs a symmetric grid",
            };
            return Err(Error::usage(cause).with_hint("choose the american or the british style"));
        }
        if self.has_built_in_theme && !self.theme.is_empty() {
            return Err(Error::usage(
                "a puzzle can't have both your theme and a built-in one",
            ));
        }
        let has_shape = self.pattern.is_some() || self.symmetry != Symmetry::Rotational;
        if has_shape && matches!(self.style, GridStyle::Dense | GridStyle::Arrowword) {
            let error = Error::usage("this style takes no pattern and no symmetry");
            return Err(error.with_hint("choose the american, british or codeword style"));
        }
        match self
            .pattern
            .as_ref()
            .map(|pattern| (pattern.rows(), pattern.cols()))
        {
            Some(size) if size != (rows, cols) => Err(Error::usage(format!(
                "the pattern is {} x {}, not {rows} x {cols}",
                size.0, size.1
            ))),
            _ => Ok(()),
        }
    }
}
