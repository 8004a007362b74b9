//! Large print: a grid that fills its page, and big clues on as many pages as they need.

use super::clue_pages::{CluePages, clue_list};
use super::design::{Design, InBook, SolutionSquares, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle, PlacedMasthead};
use super::sheet::{Filled, Sheet, SheetStyle};
use crate::error::Result;
use crate::typeset::{GridFace, ListStyle, SANS};

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle {
        clue_family: SANS,
        number_size: |square| 0.34 * square,
        least_numbered_solution: f64::INFINITY,
        ..SheetStyle::USUAL
    },
    puzzle_pages,
    solution_page,
    book: InBook {
        large_type: Some(CLUE_SIZE),
        clue_sizes: |text_size, _| (text_size, text_size),
        least_square: 26.0,
        solution_squares: SolutionSquares {
            wanted: 20.0,
            least: 16.0,
            largest: 40.0,
        },
        ..InBook::USUAL
    },
};

const CLUE_SIZE: f64 = 18.0;
/// The narrowest column, in ems.
const MEASURE: f64 = 13.0;
/// Clues start under the grid only if there is room for this many ems of them.
const ROOM_WORTH_USING: f64 = 8.0;
const LIST: ListStyle = ListStyle {
    leading: 1.2,
    clue_gap: 0.4,
    heading_gap: 0.9,
    refined: true,
};

fn clue_size(sheet: &Sheet<'_>) -> f64 {
    sheet.options.clue_size.unwrap_or(CLUE_SIZE)
}

fn masthead_style(size: f64) -> MastheadStyle {
    MastheadStyle {
        title: 1.45 * size,
        byline: size,
        note: size,
        copyright: 0.7 * size,
    }
}

fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let size = clue_size(sheet);
    let masthead = Masthead::for_puzzle(sheet, masthead_style(size))?;
    let PlacedMasthead {
        head: mut frame,
        foot,
        body,
    } = masthead.place(sheet.area());
    let largest = sheet.largest_square;
    let (square_size, grid) = sheet.fit_grid(&mut frame, GridFace::Puzzle, body, largest)?;

    let list = clue_list(sheet, &masthead, LIST)?;
    let under_grid =
        Some(body.below(grid.bottom() + size)).filter(|r| r.height >= ROOM_WORTH_USING * size);
    let mut frames = vec![frame];
    CluePages::new(sheet, &list, LIST, size, MEASURE)?.write(sheet, &mut frames, under_grid)?;
    frames[0].items.extend(foot.items);
    Ok(Filled {
        frames,
        clue_size: Some(size),
        square_size,
        crop: None,
    })
}

fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let masthead = Masthead::for_solution(sheet, masthead_style(clue_size(sheet)))?;
    let PlacedMasthead {
        head: mut frame,
        body,
        ..
    } = masthead.place(sheet.area());
    let (square, _) = sheet.fit_grid(&mut frame, GridFace::Solution, body, f64::INFINITY)?;
    Ok(Filled::page(frame, square))
}
