//! The page designs. Each fills a rectangle of a given size, so that a book can reuse it.

mod classic;
pub(crate) mod clue_pages;
mod grid_alone;
mod large_print;
mod masthead;
pub(crate) mod newspaper;
mod options;
mod paper;
mod quilt;
pub(crate) mod sheet;
mod worksheet;

pub use options::{GridPosition, Layout, PageOptions, Solution};
pub use paper::Paper;
pub use quilt::{Patch, Quilt};

pub(crate) use paper::parse_length;

use crate::document::{Document, Frame, Page};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use sheet::{Filled, Sheet};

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
    let layout = options.layout_for(puzzle);
    let area = options.area(if layout == Layout::Classic {
        72.0
    } else {
        36.0
    })?;
    let mut sheet = Sheet::new(puzzle, options, area.size())?;

    let mut parts = Vec::new();
    if options.solution != Solution::Only {
        parts.push(puzzle_pages(&mut sheet)?);
    }
    match (options.solution, puzzle.has_solution()) {
        (Solution::None, _) => {}
        (_, true) => parts.push(solution_page(&mut sheet)?),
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
        warnings: sheet.setter.finish(),
        pages: Vec::new(),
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

pub(crate) fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    match sheet.layout {
        Layout::Classic => classic::puzzle_pages(sheet),
        Layout::Newspaper => newspaper::puzzle_pages(sheet),
        Layout::Worksheet => worksheet::puzzle_pages(sheet),
        Layout::LargePrint => large_print::puzzle_pages(sheet),
        Layout::Grid => grid_alone::page(sheet, crate::typeset::GridFace::Puzzle),
    }
}

fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    match sheet.layout {
        Layout::Classic => classic::solution_page(sheet),
        Layout::Newspaper => newspaper::solution_page(sheet),
        Layout::Worksheet => worksheet::solution_page(sheet),
        Layout::LargePrint => large_print::solution_page(sheet),
        Layout::Grid => grid_alone::page(sheet, crate::typeset::GridFace::Solution),
    }
}
