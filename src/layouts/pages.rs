//! One puzzle on pages of its own.

use super::inset::Inset;
use super::sheet::{Sheet, no_answers};
use crate::choices::{Layout, Solution};
use crate::document::{Document, Frame, Page};
use crate::error::{Error, Result};
use crate::options::PageOptions;
use crate::puzzle::Puzzle;

/// Its pages, with its solution unless that goes with another puzzle. `previous` is the puzzle
/// whose solution goes in its corner.
pub(super) fn set(
    puzzle: &Puzzle,
    previous: Option<&Puzzle>,
    options: &PageOptions,
) -> Result<Document> {
    options.check_numbers()?;
    let (puzzle, is_named) = options.anonymized(puzzle);
    let design = options.layout_for(&puzzle).design();
    if options.has_fixed_measures() && options.layout == Some(Layout::Classic) {
        return Err(
            Error::usage("the classic layout has squares and columns of its own")
                .with_hint("choose the newspaper layout"),
        );
    }
    let area = options.area(design.margin)?;
    let mut sheet = Sheet::new(&puzzle, options, &design.style, area.size())?;
    let solution = match options.solution {
        _ if design.shows_answers() => Solution::None,
        Solution::Page | Solution::Corner if options.previous.is_some() => Solution::None,
        Solution::Only if !puzzle.has_solution() => return Err(no_answers()),
        solution => solution,
    };

    let mut parts = Vec::new();
    if solution != Solution::Only {
        let own = (solution == Solution::Corner && puzzle.has_solution()).then_some(Inset::Own);
        let filled = match own.or(previous.map(Inset::Previous)) {
            Some(inset) => inset.fill(&mut sheet, design, design.puzzle_pages)?,
            None => (design.puzzle_pages)(&mut sheet)?,
        };
        sheet.check_fixed_measures(&filled)?;
        let count = filled.frames.len();
        if sheet.variety.is_some() && count > 2 {
            sheet.setter.warn(format!(
                "the puzzle takes {count} pages, so the solver has to turn over; larger paper would help"
            ));
        } else if design.style.aims_for_one_page && count > 1 && options.clue_size.is_none() {
            sheet.setter.warn(format!(
                "the clues don't fit beside the grid, so the puzzle takes {count} pages"
            ));
        }
        sheet.warn_of_missing_clues(&filled);
        parts.push(filled);
    }
    match (solution, puzzle.has_solution()) {
        (Solution::Page | Solution::Only, true) => parts.push((design.solution_page)(&mut sheet)?),
        (Solution::None, _) | (_, true) => {}
        (_, false) => sheet
            .setter
            .warn("the puzzle has no answers, so there is no solution page"),
    }
    if !options.contact.is_empty() && !design.style.prints_contact {
        sheet
            .setter
            .warn("only the manuscript layout prints contact details");
    }

    let mut document = Document {
        title: Some(puzzle.title().replace('\n', " "))
            .filter(|t| !t.is_empty())
            .unwrap_or("Crossword".into()),
        author: puzzle.author().replace('\n', " "),
        dpi: options.dpi,
        clue_size: parts[0].clue_size,
        square_size: Some(parts[0].square_size),
        warnings: (is_named.into_iter())
            .chain(sheet.setter.finish())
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
                ..Page::new(options.paper().0, frame)
            });
        }
    }
    Ok(document)
}
