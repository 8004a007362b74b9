//! The model of a puzzle. No I/O and no Cairo.

pub(crate) mod accents;
mod builder;
mod check;
mod clue;
mod clue_id;
mod color;
mod consistency;
mod details;
mod display;
mod grid;
mod instructions;
mod jpeg;
mod labels;
mod mismatch;
mod numbering;
mod phrases;
mod picture;
mod picture_metadata;
mod properties;
mod square;
mod text;
mod variety;

pub use builder::PuzzleBuilder;
pub use clue::{Clue, ClueGroup};
pub use clue_id::ClueId;
pub use color::Color;
pub use grid::{Direction, Side};
pub use picture::Picture;
pub use properties::{PuzzleFlag, TextField};
pub use square::{Corner, Square};
pub use text::{Style, StyledText};

pub use check::Facts;
pub(crate) use check::references_in;
pub(crate) use details::{Details, OtherFields};
pub(crate) use grid::{Grid, Position, Word};
pub(crate) use jpeg::Jpeg;
pub(crate) use labels::{Labels, label_parts};
pub(crate) use mismatch::{mismatches, unclued_words};
pub(crate) use numbering::number;
pub(crate) use phrases::Phrases;
pub use picture_metadata::png_chunk;
pub(crate) use square::SquareKind;
pub(crate) use text::{capitals, clean_label, squares_of};

pub(crate) use variety::{
    Acrostic, ArrowClue, Bloom, Codeword, RowsGarden, Shade, Spiral, Variety, exit_order,
    place_arrow_clues,
};

use std::collections::HashSet;

use crate::choices::Numbering;
use crate::error::{Origin, Warning};

/// Solvers notice an answer of this many letters when it comes again.
pub(crate) const LONG_ANSWER: usize = 8;

/// A crossword: its grid, its clues and what is printed around them.
///
/// Read one with [`Puzzle::open`], or make one with a [`PuzzleBuilder`]. It displays as a text
/// grid with its clues and a summary.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    pub(crate) groups: Vec<ClueGroup>,
    pub(crate) details: Details,
    /// Doubts from reading or making it.
    pub(crate) warnings: Vec<Warning>,
}

impl Puzzle {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.grid.cols()
    }

    /// The square at a row and column, counted from 0.
    pub fn square(&self, row: usize, col: usize) -> Option<&Square> {
        self.grid.get((row, col))
    }

    /// Whether there is a bar on one side of a square.
    pub fn has_bar(&self, row: usize, col: usize, side: Side) -> bool {
        self.square(row, col).is_some() && self.grid.has_bar((row, col), side)
    }

    /// The lists of clues, in the order in which they print.
    pub fn clue_groups(&self) -> &[ClueGroup] {
        &self.groups
    }

    /// The lists that a file keeps from the solver. They never print.
    pub fn hidden_clue_groups(&self) -> &[ClueGroup] {
        &self.details.hidden_groups
    }

    /// A [`Draft`](crate::Draft)'s clues whose words have changed, each labelled with its answer. They never print.
    pub fn set_aside_clues(&self) -> &[Clue] {
        &self.details.set_aside
    }

    /// The puzzle without the clues that are set aside.
    #[must_use]
    pub fn without_set_aside_clues(mut self) -> Self {
        self.details.set_aside.clear();
        self
    }

    /// Every clue with its list.
    pub(crate) fn listed_clues(&self) -> impl Iterator<Item = (&ClueGroup, &Clue)> {
        (self.groups.iter()).flat_map(|group| group.clues.iter().map(move |clue| (group, clue)))
    }

    pub(crate) fn locked_squares(&self) -> impl Iterator<Item = Position> {
        self.clues()
            .filter(|clue| clue.is_locked)
            .flat_map(Clue::squares)
    }

    /// What a solver must enter in each square whose answer is known. A diagramless grid's blocks are `#`.
    pub(crate) fn solution(&self) -> impl Iterator<Item = (Position, &str)> {
        let has_solution = self.has_solution();
        self.grid
            .iter()
            .filter(move |_| has_solution)
            .filter_map(|(at, square)| match square.is_light() {
                true => Some((at, square.answer()?)),
                false => self.details.diagramless.then_some((at, "#")),
            })
    }

    /// The time that a solver had spent when the file was saved.
    pub fn solving_time(&self) -> std::time::Duration {
        std::time::Duration::from_secs(self.details.solving_seconds.into())
    }

    /// Replaces that time, which is kept in whole seconds.
    #[must_use]
    pub fn with_solving_time(mut self, time: std::time::Duration) -> Self {
        self.details.solving_seconds = time.as_secs().try_into().unwrap_or(u32::MAX);
        self
    }

    /// Every clue, list by list.
    pub(crate) fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.groups.iter().flat_map(|group| &group.clues)
    }

    /// The answer to one of this puzzle's clues, if it has squares and all are known.
    pub fn answer(&self, clue: &Clue) -> Option<String> {
        let answer = self.grid.spell(clue.words.iter().flatten())?;
        (!answer.is_empty()).then_some(answer)
    }

    /// The same with a full stop for each square that is empty.
    pub fn answer_so_far(&self, clue: &Clue) -> String {
        self.grid.pattern(&clue.words.concat())
    }

    /// The words of the grid whose letters are all known, with a clue or without.
    pub fn answers(&self) -> impl Iterator<Item = String> {
        (self.grid.words()).filter_map(|word| self.grid.spell(&word.squares))
    }

    /// The title, or `""`.
    pub fn title(&self) -> &str {
        self.details.title.as_str()
    }

    /// The byline, or `""`.
    pub fn author(&self) -> &str {
        self.details.author.as_str()
    }

    /// The copyright line, or `""`.
    pub fn copyright(&self) -> &str {
        self.details.copyright.as_str()
    }

    /// The note for the solver, or `""`.
    pub fn notes(&self) -> &str {
        self.details.notes.as_str()
    }

    /// The picture printed beside the puzzle.
    pub fn picture(&self) -> Option<&Picture> {
        self.details.picture.as_ref()
    }

    /// Each different picture that it has, beside the grid, in it or in a clue.
    pub(crate) fn pictures(&self) -> HashSet<&Picture> {
        let in_squares = self
            .grid
            .squares()
            .iter()
            .flat_map(|s| [Some(s), s.solution_look()])
            .filter_map(|s| s?.picture());
        // Clones share their bytes, which then need no comparing.
        let mut addresses = HashSet::new();
        let all = self
            .details
            .picture
            .iter()
            .chain(in_squares)
            .chain(self.clues().flat_map(|clue| &clue.picture));
        all.filter(|picture| addresses.insert(picture.as_bytes().as_ptr()))
            .collect()
    }

    /// Whether any answer is known, so that there is a solution to print.
    pub fn has_solution(&self) -> bool {
        !self.details.dummy_answers
            && self
                .grid
                .squares()
                .iter()
                .any(|s| s.is_light() && s.answer.is_some())
    }

    /// The lights whose answer is not known, row by row.
    pub fn empty_squares(&self) -> Vec<(usize, usize)> {
        let is_empty = |(_, square): &(_, &Square)| square.is_light() && square.answer.is_none();
        self.grid
            .iter()
            .filter(is_empty)
            .map(|(at, _)| at)
            .collect()
    }

    /// The number of runs of two or more lights, across and down.
    pub fn word_count(&self) -> usize {
        self.grid.words().count()
    }

    /// The number of dark squares.
    pub fn block_count(&self) -> usize {
        self.grid.squares().iter().filter(|s| s.is_block()).count()
    }

    /// The share of the squares, voids apart, that are dark: 0 to 100.
    pub fn blocked_percent(&self) -> f64 {
        let squares = self.grid.squares().iter().filter(|s| !s.is_void()).count();
        100.0 * self.block_count() as f64 / squares.max(1) as f64
    }

    /// The doubts that came up while the puzzle was read or made.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.warnings.clone();
        // An archive's numbers are typed by hand, and their fit depends on the current numbering.
        if self.details.is_from_archive {
            warnings.extend(mismatches(self));
        }
        let origin = &self.details.origin;
        warnings.into_iter().map(|w| w.about_file(origin)).collect()
    }

    /// Displays the puzzle as text with the letters of its grid hidden.
    pub fn display_blank(&self) -> impl std::fmt::Display + '_ {
        display::TextView {
            puzzle: self,
            blank: true,
        }
    }

    /// Replaces every label with a number by `rule`, and joins the across and down clues to
    /// the words that their numbers now name.
    #[must_use]
    pub fn with_numbering(mut self, rule: Numbering) -> Self {
        numbering::number(&mut self.grid, &self.groups, rule);
        let directed = self.groups.iter_mut().filter(|g| g.direction.is_some());
        for clue in directed.flat_map(|group| &mut group.clues) {
            clue.words.clear();
        }
        labels::link(&self.grid, &mut self.groups);
        self
    }

    /// Sets what errors and warnings call it, as if it had been opened from a file of that name.
    #[must_use]
    pub fn with_file_name(mut self, name: &str) -> Self {
        self.details.origin = Origin::of(name.as_ref());
        self
    }

    /// Replaces the title.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.details.title = StyledText::from(title).trimmed();
        self
    }

    /// Replaces the byline.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Self {
        self.details.author = StyledText::from(author).trimmed();
        self
    }

    /// Replaces the picture.
    #[must_use]
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.details.picture = Some(picture);
        self
    }
}
