//! The typed setters, for Rust.

use super::{PageOptions, Paper};
use crate::choices::{GridPosition, Layout, Solution};
use crate::puzzle::{Picture, StyledText, clean_label};

impl PageOptions {
    /// Sets the design of the page.
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// Sets the paper.
    #[must_use]
    pub fn with_paper(mut self, paper: Paper) -> Self {
        (self.paper, self.landscape) = (Some(paper), false);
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

    /// Sets the picture that is printed with each puzzle, in place of its own.
    #[must_use]
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.picture = Some(picture);
        self
    }
}
