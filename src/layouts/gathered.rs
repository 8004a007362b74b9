//! The solutions after the last puzzle, as many to a page as are legible.

use unicode_segmentation::UnicodeSegmentation;

use super::design::USUAL_MARGIN;
use super::masthead::{Masthead, MastheadStyle, caption};
use super::sheet::{ILLEGIBLE_SQUARE, OUTLINE, Sheet};
use super::{PageOptions, cells};
use crate::document::{Document, Frame, Page, Size};
use crate::error::{Result, excerpt};
use crate::puzzle::Puzzle;
use crate::typeset::GridFace;

/// How many solutions may share a page.
pub(crate) const SOLUTIONS_PER_PAGE: [usize; 5] = [1, 2, 4, 6, 9];
const HEADING_SIZE: f64 = 19.0;
const LABEL_SIZE: f64 = 10.0;
/// The room for a label of two lines, and the width of most letters, in ems.
const LABEL_HEIGHT: f64 = 2.6;
const LETTER_WIDTH: f64 = 0.62;
/// The width that holds most labels on one line, in ems.
const LABEL_WIDTH: f64 = 17.0;

pub(super) fn solutions(mut puzzles: &[Puzzle], options: &PageOptions) -> Result<Document> {
    let heading = if puzzles.len() == 1 {
        "Solution"
    } else {
        "Solutions"
    };
    let mut document = Document::default().with_title(heading);
    while let Some(first) = puzzles.first() {
        let area = options.area(USUAL_MARGIN)?;
        let sheet = Sheet::new(
            first,
            options,
            &options.layout_for(first).design().style,
            area.size(),
        )?;
        let placed = Masthead::titled(&sheet, &heading.into(), MastheadStyle::plain(HEADING_SIZE))?
            .place(area);
        let cell = |count| cells::divide(placed.body, count)[0].size();
        let is_legible = |&count: &usize| {
            let wanted = |puzzle| {
                options
                    .layout_for(puzzle)
                    .design()
                    .book
                    .solution_squares
                    .wanted
            };
            (puzzles.iter().take(count))
                .all(|puzzle| square_in(cell(count), puzzle, options) >= wanted(puzzle))
        };
        let legible = SOLUTIONS_PER_PAGE.into_iter().filter(is_legible);
        let count = legible
            .clone()
            .find(|&count| count >= puzzles.len())
            .or(legible.max())
            .unwrap_or(1);

        let (here, rest) = puzzles.split_at(count.min(puzzles.len()));
        let set = |puzzle| solution(puzzle, cell(count), options, &mut document);
        let frames = here.iter().map(set).collect::<Result<_>>()?;
        let mut frame = placed.head;
        frame.place(0.0, 0.0, cells::share(placed.body, count, frames));
        document.pages.push(Page::new(options.paper.0, frame));
        puzzles = rest;
    }
    Ok(document)
}

fn label_size(puzzle: &Puzzle, options: &PageOptions) -> f64 {
    let large = options.layout_for(puzzle).design().book.large_type;
    large.map_or(LABEL_SIZE, |usual| 0.9 * options.clue_size.unwrap_or(usual))
}

/// The largest square with which a grid fits under its label.
fn square_in(cell: Size, puzzle: &Puzzle, options: &PageOptions) -> f64 {
    let height = cell.height - LABEL_HEIGHT * label_size(puzzle, options);
    let extent = options.layout_for(puzzle).design().style.extent(puzzle);
    ((cell.width - OUTLINE) / extent.width).min((height - OUTLINE) / extent.height)
}

/// A title over a filled grid. Its warnings are added to `document`.
fn solution(
    puzzle: &Puzzle,
    cell: Size,
    options: &PageOptions,
    document: &mut Document,
) -> Result<Frame> {
    let design = options.layout_for(puzzle).design();
    let mut sheet = Sheet::new(puzzle, options, &design.style, cell)?;
    let size = label_size(puzzle, options);
    // A small grid grows towards the width that its label needs.
    let least_width = (LABEL_WIDTH * size).min(cell.width);
    let largest = design.book.solution_squares.largest;
    let largest = (least_width / puzzle.cols() as f64).clamp(largest, 1.5 * largest);
    let square = square_in(cell, puzzle, options).min(largest);
    let width = sheet.grid_size(square).width.max(least_width);
    let title = shortened(puzzle.title(), (2.0 * width / size / LETTER_WIDTH) as usize);
    let (mut frame, top) = caption(&sheet, &title.as_str().into(), size, width)?;
    let square = square.min(sheet.square_for(Size::new(width, cell.height - top)));
    let place = format!("the solution of {}", excerpt(&title));
    let added = sheet.add_grid(&mut frame, GridFace::Solution, square, 0.0, top);
    added.map_err(|error| error.at(&place))?;
    if square < ILLEGIBLE_SQUARE {
        sheet
            .setter
            .warn("the letters are under 5 pt; larger paper would help");
    }
    document.warnings.extend(
        sheet
            .setter
            .finish()
            .into_iter()
            .map(|warning| warning.at(&place)),
    );
    let mut centered = Frame::default();
    centered.place((cell.width - width) / 2.0, 0.0, frame);
    Ok(centered)
}

/// A title on one line, with an ellipsis for what is past `most` letters.
fn shortened(title: &str, most: usize) -> String {
    let title = title.replace('\n', " ");
    match title.grapheme_indices(true).nth(most) {
        Some((end, _)) => format!("{}…", title[..end].trim_end()),
        None => title,
    }
}
