//! The choices that shape a page.

use super::{Layout, Paper};
use crate::document::{Document, Rect, Size};
use crate::error::{Error, Result, Warning};
use crate::puzzle::{Puzzle, clean_label};

/// Whether the solution is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solution {
    /// On a page after the puzzle.
    #[default]
    Page,
    /// Not at all.
    None,
    /// Without the puzzle.
    Only,
}

/// The corner of a newspaper page that holds the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridPosition {
    /// Suits a left-handed solver, whose hand then doesn't cover the clues.
    TopLeft,
    /// Suits a right-handed solver.
    TopRight,
    /// Under the first columns of clues.
    BottomLeft,
    /// Under the last columns of clues.
    BottomRight,
}

/// The choices that [`typeset`](crate::typeset()) follows. Lengths are in points.
///
/// ```
/// use gridpress::{Layout, PageOptions, Paper, Solution};
///
/// let options = PageOptions::new()
///     .with_layout(Layout::Newspaper)
///     .with_paper(Paper::A4)
///     .with_solution(Solution::None);
/// assert_eq!(options.paper(), Paper::A4);
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PageOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) paper: Paper,
    pub(crate) margin: Option<f64>,
    pub(crate) solution: Solution,
    pub(crate) clue_size: Option<f64>,
    pub(crate) clue_font: Option<String>,
    pub(crate) grid_font: Option<String>,
    pub(crate) grid_position: Option<GridPosition>,
    pub(crate) ink_saver: bool,
    pub(crate) duplex: bool,
    pub(crate) word_bank: bool,
    pub(crate) progress: bool,
    /// What a printer can't reach: the width at each side, and the height at the top and bottom.
    pub(crate) unprintable: Size,
}

impl PageOptions {
    /// US Letter, with a solution page, in the layout that suits the puzzle: classic for an
    /// archive, worksheet for a criss-cross, and otherwise newspaper.
    pub fn new() -> Self {
        Self::default()
    }

    /// The paper.
    pub fn paper(&self) -> Paper {
        self.paper
    }

    /// Sets the design of the page.
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// Sets the paper.
    #[must_use]
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Sets the margin on all four sides. The default is 72 for classic and 36 for the others.
    #[must_use]
    pub fn with_margin(mut self, margin: f64) -> Self {
        self.margin = Some(margin);
        self
    }

    /// Sets whether the solution is printed.
    #[must_use]
    pub fn with_solution(mut self, solution: Solution) -> Self {
        self.solution = solution;
        self
    }

    /// Fixes the size of the clues, from 3 to 72. Those that don't fit go on further pages.
    #[must_use]
    pub fn with_clue_size(mut self, size: f64) -> Self {
        self.clue_size = Some(size);
        self
    }

    /// Sets the font family of the clues.
    #[must_use]
    pub fn with_clue_font(mut self, family: &str) -> Self {
        self.clue_font = clean_label(family);
        self
    }

    /// Sets the font family of the grid's numbers and letters.
    #[must_use]
    pub fn with_grid_font(mut self, family: &str) -> Self {
        self.grid_font = clean_label(family);
        self
    }

    /// Sets the corner that holds the grid in the newspaper layout.
    #[must_use]
    pub fn with_grid_position(mut self, position: GridPosition) -> Self {
        self.grid_position = Some(position);
        self
    }

    /// Sets whether blocks are grey, and shading paler to match.
    #[must_use]
    pub fn with_ink_saver(mut self, ink_saver: bool) -> Self {
        self.ink_saver = ink_saver;
        self
    }

    /// Sets whether a printer uses both sides, with each puzzle starting on a fresh sheet.
    #[must_use]
    pub fn with_duplex(mut self, duplex: bool) -> Self {
        self.duplex = duplex;
        self
    }

    /// Sets whether a worksheet lists its answers in alphabetical order.
    #[must_use]
    pub fn with_word_bank(mut self, word_bank: bool) -> Self {
        self.word_bank = word_bank;
        self
    }

    /// Sets whether the grid shows the letters that the puzzle's file had saved.
    #[must_use]
    pub fn with_progress(mut self, progress: bool) -> Self {
        self.progress = progress;
        self
    }

    /// For printing pages that are already made, on the paper of the first.
    pub(crate) fn for_document(document: &Document) -> Result<Self> {
        let first = document.pages.first();
        let first = first.ok_or_else(|| Error::usage("the document has no pages"))?;
        Ok(Self::new().with_paper(Paper(first.size)))
    }

    pub(crate) fn layout_for(&self, puzzle: &Puzzle) -> Layout {
        self.layout.unwrap_or(match &puzzle.details {
            details if details.is_from_archive => Layout::Classic,
            details if details.is_worksheet => Layout::Worksheet,
            _ => Layout::Newspaper,
        })
    }

    /// The part of the paper inside the margins, and inside the printer's own.
    pub(crate) fn area(&self, usual_margin: f64) -> Result<Rect> {
        let margin = self.margin.unwrap_or(usual_margin);
        let [x, y] = [self.unprintable.width, self.unprintable.height].map(|edge| edge.max(margin));
        let (width, height) = (self.paper.width() - 2.0 * x, self.paper.height() - 2.0 * y);
        if margin >= 0.0 && width.min(height) >= 36.0 {
            return Ok(Rect::new(x, y, width, height));
        }
        let paper = self.paper;
        Err(Error::usage(format!(
            "a margin of {margin:.0} pt leaves no room on {paper} paper"
        ))
        .with_hint("choose a smaller margin or larger paper"))
    }

    /// Says so if a printer's own margins take the place of those that were asked for.
    pub(crate) fn widened_margins(&self, usual_margin: f64) -> Option<Warning> {
        let (margin, Size { width, height }) =
            (self.margin.unwrap_or(usual_margin), self.unprintable);
        let [sides, ends] = [width, height].map(|edge| (edge.max(margin) * 10.0).round() / 10.0);
        (width.max(height) > margin + 0.05).then(|| {
            Warning::new(format!(
                "the printer can't print so near the edge, so the margins are widened to {sides} pt \
                 at the sides and {ends} pt at the top and bottom"
            ))
        })
    }

    /// Refuses the values that suit no puzzle.
    pub(crate) fn check(&self) -> Result<()> {
        self.area(0.0).and_then(|_| self.check_clue_size())
    }

    pub(crate) fn check_clue_size(&self) -> Result<()> {
        match self.clue_size {
            Some(size) if !(3.0..=72.0).contains(&size) => Err(Error::usage(format!(
                "the clue size is {size}, but must be from 3 to 72 pt"
            ))),
            _ => Ok(()),
        }
    }
}
