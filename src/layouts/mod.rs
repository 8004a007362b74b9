//! The page designs. Each fills a rectangle of a given size, so that a book can reuse it.

mod anonymous;
mod answers;
mod boxed;
pub(crate) mod cells;
mod classic;
mod clue_pages;
mod design;
mod gathered;
mod grid_alone;
mod inset;
mod join;
mod large_print;
mod manuscript;
mod masthead;
mod newspaper;
mod options;
mod pages;
mod paper;
mod printed_clues;
mod quilt;
mod run_on;
pub(crate) mod sheet;
mod spelling;
mod variety;
mod worksheet;

pub use boxed::typeset_in;
pub use join::typeset_all;
pub use options::{GridPosition, PageOptions, Solution};
pub use paper::Paper;
pub use quilt::{Patch, Quilt};

pub(crate) use anonymous::anonymized;
pub(crate) use boxed::{does_not_fit, is_legible};
pub(crate) use design::{Design, SolutionSquares};
pub(crate) use gathered::SOLUTIONS_PER_PAGE;
pub(crate) use inset::Inset;
pub(crate) use join::{Joiner, typeset_joined};
pub(crate) use paper::parse_length;

use crate::document::Document;
use crate::error::Result;
use crate::puzzle::Puzzle;

macro_rules! layouts {
    ($($(#[$doc:meta])* $variant:ident = $name:literal in $module:ident,)*) => {
        /// The design of a page.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Layout {
            $($(#[$doc])* $variant,)*
        }

        impl Layout {
            /// Every layout, in the order in which to offer them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line, such as `large-print`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(crate) fn design(self) -> &'static Design {
                match self {
                    $(Self::$variant => &$module::DESIGN,)*
                }
            }
        }
    };
}
include!("list.rs");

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
