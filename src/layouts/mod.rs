//! The page designs. Each fills a rectangle of a given size, so that a book can reuse it.

mod boxed;
mod classic;
mod clue_pages;
mod design;
mod grid_alone;
mod join;
mod large_print;
mod masthead;
mod newspaper;
mod options;
mod paper;
mod quilt;
pub(crate) mod sheet;
mod worksheet;

pub use boxed::typeset_in;
pub use options::{GridPosition, PageOptions, Solution};
pub use paper::Paper;
pub use quilt::{Patch, Quilt};

pub(crate) use design::{Design, SolutionSquares};
pub(crate) use join::{typeset_joined, typeset_part};
pub(crate) use paper::parse_length;

use crate::document::{Document, Frame, Page};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use sheet::Sheet;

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
/// or only the solution is asked for and the puzzle has none.
pub fn typeset(puzzle: &Puzzle, options: &PageOptions) -> Result<Document> {
    options.check_clue_size()?;
    let design = options.layout_for(puzzle).design();
    let area = options.area(design.margin)?;
    let mut sheet = Sheet::new(puzzle, options, &design.style, area.size())?;

    let mut parts = Vec::new();
    if options.solution != Solution::Only {
        parts.push((design.puzzle_pages)(&mut sheet)?);
    }
    match (options.solution, puzzle.has_solution()) {
        (Solution::None, _) => {}
        (_, true) => parts.push((design.solution_page)(&mut sheet)?),
        (Solution::Page, false) => sheet
            .setter
            .warn("the puzzle has no answers, so there is no solution page"),
        (Solution::Only, false) => return Err(Error::input("the puzzle has no answers to print")),
    }

    let mut document = Document {
        title: Some(puzzle.title().replace('\n', " "))
            .filter(|t| !t.is_empty())
            .unwrap_or("Crossword".into()),
        author: puzzle.author().replace('\n', " "),
        clue_size: parts[0].clue_size,
        square_size: Some(parts[0].square_size),
        warnings: (sheet.setter.finish().into_iter())
            .chain(options.widened_margins(design.margin))
            .map(|warning| warning.about_file(&puzzle.details.origin))
            .collect(),
        ..Document::default()
    };
    for part in parts {
        for content in part.frames {
            let mut frame = Frame::default();
            frame.place(area.x, area.y, content);
            document.pages.push(Page {
                crop: part
                    .crop
                    .map(|crop| crop.size().at(area.x + crop.x, area.y + crop.y)),
                ..Page::new(options.paper.0, frame)
            });
        }
    }
    Ok(document)
}
