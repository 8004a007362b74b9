//! The page designs. Each fills a rectangle of a given size, so that a book can reuse it.

mod answers;
mod boxed;
pub(crate) mod cells;
mod classic;
mod clue_pages;
mod design;
mod grid_alone;
mod holes;
mod inset;
mod join;
mod large_print;
mod manuscript;
mod masthead;
mod newspaper;
mod pages;
pub(crate) mod press;
mod printed_clues;
mod quilt;
mod run_on;
pub(crate) mod sheet;
pub(crate) mod solutions;
mod spelling;
mod variety;
mod worksheet;

pub use boxed::typeset_in;
pub use join::{Joiner, typeset_all};
pub use quilt::{Patch, Quilt};

pub(crate) use boxed::{does_not_fit, is_legible};
pub(crate) use design::{Design, USUAL_MARGIN};
pub(crate) use inset::Inset;
pub(crate) use worksheet::bank_words;

use crate::choices::Layout;
use crate::document::Document;
use crate::error::Result;
use crate::options::PageOptions;
use crate::puzzle::Puzzle;

impl Layout {
    /// Every layout, in the order in which to offer them.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name on the command line, such as `large-print`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn design(self) -> &'static Design {
        match self {
            Self::Classic => &classic::DESIGN,
            Self::Newspaper => &newspaper::DESIGN,
            Self::LargePrint => &large_print::DESIGN,
            Self::Worksheet => &worksheet::DESIGN,
            Self::Grid => &grid_alone::DESIGN,
            Self::Manuscript => &manuscript::DESIGN,
            Self::Answers => &answers::DESIGN,
            Self::Variety => &variety::DESIGN,
        }
    }
}

/// Lays a puzzle out on pages.
///
/// ```
/// use gridpress::{PageOptions, Puzzle, typeset};
///
/// let document = typeset(&Puzzle::sample(), &PageOptions::new())?;
/// assert_eq!(document.page_count(), 2);
///
/// let mut pdf = Vec::new();
/// document.write_pdf(&mut pdf)?;
/// # Ok::<(), gridpress::Error>(())
/// ```
///
/// # Errors
/// If an option is out of range, the paper is too small for the puzzle, its picture is damaged,
/// or its answers are asked for and it has none.
pub fn typeset(puzzle: &Puzzle, options: &PageOptions) -> Result<Document> {
    join::typeset_one(puzzle, options)
}
