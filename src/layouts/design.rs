//! All that the rest of the crate knows about a layout.

use super::sheet::{Filled, Sheet, SheetStyle};
use crate::document::Size;
use crate::error::Result;
use crate::typeset::{Align, GridFace};

type Pages = fn(&mut Sheet<'_>) -> Result<Filled>;

/// A layout's measures, and the functions that fill its pages. Lengths are in points.
pub(crate) struct Design {
    pub margin: f64,
    pub style: SheetStyle,
    pub puzzle_pages: Pages,
    pub solution_page: Pages,
    pub book: InBook,
}

impl Design {
    /// Whether its pages have the answers on them, so that no solution is wanted.
    pub fn shows_answers(&self) -> bool {
        self.style.face == GridFace::Solution
    }
}

/// How a book uses a design.
pub(crate) struct InBook {
    /// Sets a puzzle across two facing pages, with clues of the given size.
    pub spread: Option<fn(&mut Sheet<'_>, f64) -> Result<Filled>>,
    /// Where the book writes a puzzle's number and title, if the design prints none.
    pub added_title: Option<Align>,
    /// If set, the book's own text is as large as the clues, whose usual size this is.
    pub large_type: Option<f64>,
    /// The smallest and largest clues to consider, given the book's text size and its body.
    pub clue_sizes: fn(f64, Size) -> (f64, f64),
    /// Squares give way this far, if that saves turning a page.
    pub least_square: f64,
    pub solution_squares: SolutionSquares,
}

/// The squares of solutions that share a page.
#[derive(Clone, Copy)]
pub(crate) struct SolutionSquares {
    /// What most grids must have.
    pub wanted: f64,
    pub least: f64,
    pub largest: f64,
}

impl SolutionSquares {
    pub const USUAL: Self = Self {
        wanted: 9.5,
        least: 9.0,
        largest: 24.0,
    };
}

impl InBook {
    pub const USUAL: Self = Self {
        spread: None,
        added_title: None,
        large_type: None,
        clue_sizes: |text_size, _| (8.0, text_size),
        least_square: 15.0,
        solution_squares: SolutionSquares::USUAL,
    };
}

/// Half an inch. No design has a smaller one.
pub(crate) const USUAL_MARGIN: f64 = 36.0;
