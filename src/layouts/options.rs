//! The choices that shape a page.

use super::{Layout, Paper};
use crate::document::{Document, Rect, Size};
use crate::error::{Error, Result, Warning};
use crate::puzzle::{Puzzle, StyledText, Variety, clean_label};

/// Where the solution is printed.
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
    /// After the last of the puzzles, several to a page.
    End,
    /// Small and upside down, in a corner of the puzzle's first page.
    Corner,
    /// The same on the next puzzle's page. The last solution follows on a page of its own.
    Previous,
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
    pub(crate) per_page: Option<usize>,
    pub(crate) one_page: bool,
    pub(crate) contact: String,
    pub(crate) anonymous: bool,
    /// Whether type and lines keep to the least that a press takes.
    pub(crate) is_for_print: bool,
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

    /// Sets where the solution is printed.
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

    /// Sets how many puzzles share a page in [`typeset_all`](crate::typeset_all): 1, 2, 4 or 6.
    /// One that isn't legible in its share is an error.
    #[must_use]
    pub fn with_per_page(mut self, count: usize) -> Self {
        self.per_page = Some(count);
        self
    }

    /// Sets whether a puzzle that needs more than one page is an error, which says what room it
    /// needs. A solution page doesn't count.
    #[must_use]
    pub fn with_one_page(mut self, one_page: bool) -> Self {
        self.one_page = one_page;
        self
    }

    /// Sets the contact details at the top of a manuscript. Line ends are kept.
    #[must_use]
    pub fn with_contact(mut self, contact: &str) -> Self {
        self.contact = StyledText::from(contact).as_str().trim().into();
        self
    }

    /// Sets whether the byline, the copyright and the contact details are left out of the pages
    /// and of a file's metadata.
    #[must_use]
    pub fn with_anonymous(mut self, anonymous: bool) -> Self {
        self.anonymous = anonymous;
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
            // Its measures are fixed, so it would shrink past reading.
            details if details.is_from_archive && !self.is_boxed() => Layout::Classic,
            details if details.is_worksheet => Layout::Worksheet,
            _ if Variety::of(puzzle).is_some() => Layout::Variety,
            _ => Layout::Newspaper,
        })
    }

    pub(crate) fn per_page(&self) -> usize {
        self.per_page.unwrap_or(1).max(1)
    }

    /// Whether each puzzle must keep to one rectangle.
    pub(crate) fn is_boxed(&self) -> bool {
        self.one_page || self.per_page() > 1
    }

    /// Whether a page may hold parts of several puzzles, which then belong in one file.
    pub(crate) fn shares_pages(&self) -> bool {
        self.per_page() > 1 || matches!(self.solution, Solution::End | Solution::Previous)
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
        self.check_numbers().and_then(|()| self.area(0.0).map(drop))
    }

    pub(crate) fn check_numbers(&self) -> Result<()> {
        if let Some(count) = self.per_page.filter(|count| ![1, 2, 4, 6].contains(count)) {
            return Err(Error::usage(format!("{count} puzzles can't share a page"))
                .with_hint("use 2, 4 or 6"));
        }
        if let Some(margin) = self.margin.filter(|margin| !(0.0..).contains(margin)) {
            return Err(Error::usage(format!(
                "the margin is {margin}, but must be 0 pt or more"
            )));
        }
        match self.clue_size {
            Some(size) if !(3.0..=72.0).contains(&size) => Err(Error::usage(format!(
                "the clue size is {size}, but must be from 3 to 72 pt"
            ))),
            _ => Ok(()),
        }
    }
}
