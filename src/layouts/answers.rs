//! The filled grid, and every clue with its answer and any explanation.

use super::clue_pages::CluePages;
use super::design::{Design, InBook, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle};
use super::printed_clues;
use super::run_on::RunOn;
use super::sheet::{Filled, Sheet, SheetStyle};
use super::spelling::spelling;
use crate::error::Result;
use crate::puzzle::{Clue, Puzzle, Style};
use crate::typeset::{GridFace, ListStyle};

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle {
        face: GridFace::Solution,
        least_numbered_solution: 12.0,
        ..SheetStyle::USUAL
    },
    puzzle_pages: pages,
    solution_page: pages,
    book: InBook {
        clue_sizes: |_, _| (CLUE_SIZE, CLUE_SIZE),
        ..InBook::USUAL
    },
};

const CLUE_SIZE: f64 = 10.0;
/// The narrowest column, in ems.
const MEASURE: f64 = 15.0;
/// The most pages and the least square, best first. Nobody writes in this grid.
const GOALS: [(usize, f64); 4] = [(1, 23.0), (1, 16.0), (2, 16.0), (usize::MAX, 16.0)];
/// The longer side of the largest grid, and the range of its squares.
const GRID_SIDE: f64 = 356.0;
const SQUARES: (f64, f64) = (16.0, 36.0);
const MASTHEAD: MastheadStyle = MastheadStyle {
    title: 19.0,
    byline: 10.5,
    note: 10.0,
    copyright: 7.5,
};
const LIST: ListStyle = ListStyle {
    leading: 1.13,
    clue_gap: 0.25,
    heading_gap: 0.8,
    refined: true,
};

fn pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let puzzle = sheet.solved_puzzle()?;
    let masthead = Masthead::for_puzzle(sheet, MASTHEAD)?;
    let placed = masthead.place(sheet.area());
    let mut list = masthead.overflow_list(sheet, LIST)?;
    printed_clues::add(&mut list, puzzle, |_, clue| Some(answered(puzzle, clue)));

    let size = sheet.options.clue_size.unwrap_or(CLUE_SIZE);
    let ways = [CluePages::new(sheet, &list, size, MEASURE)?];
    let side = puzzle.rows().max(puzzle.cols()) as f64;
    let largest = (GRID_SIDE / side)
        .clamp(SQUARES.0, SQUARES.1)
        .min(sheet.largest_square);
    let full = largest.min(sheet.square_for(placed.body.size()));
    let (way, square) = RunOn::best(sheet, &ways, placed.body, &GOALS, largest)
        .unwrap_or_else(|| (RunOn::centered(&ways[0], placed.body), full));
    way.write(sheet, placed, square)
}

/// The clue, with its answer in bold after it and its explanation in italics under it.
fn answered(puzzle: &Puzzle, clue: &Clue) -> Clue {
    let (mut text, plain) = (clue.printed_text(), Style::default());
    if let Some(answer) = spelling(puzzle, clue).filter(|answer| answer != clue.text()) {
        text.push("  ", plain);
        text.push(
            &answer,
            Style {
                bold: true,
                ..plain
            },
        );
    }
    for (index, (span, style)) in clue.explanation.spans().into_iter().enumerate() {
        text.push(if index == 0 { "\n" } else { "" }, plain);
        text.push(
            span,
            Style {
                italic: !style.italic,
                ..style
            },
        );
    }
    Clue {
        text: text.trimmed(),
        enumeration: None,
        keys: None,
        ..clue.clone()
    }
}
