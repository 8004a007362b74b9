//! The variety layout: each kind of puzzle in its own shape, over its own lists of clues. An
//! ordinary crossword gets the newspaper page.

mod lists;

use super::clue_pages::CluePages;
use super::design::{Design, InBook};
use super::masthead::{Masthead, PlacedMasthead};
use super::newspaper::{self, masthead_style};
use super::run_on::RunOn;
use super::sheet::{
    Filled, LEAST_LINE, LEAST_TYPE, OUTLINE, SMALL_SQUARE, Sheet, SheetStyle, clues_do_not_fit,
};
use crate::document::{Frame, Rect, Size};
use crate::error::{Result, counted, excerpt};
use crate::puzzle::Variety;
use crate::typeset::{BlockClues, ClueColumns, GridFace, SANS};

pub(super) const DESIGN: Design = Design {
    style: SheetStyle {
        draws_variety: true,
        ..newspaper::DESIGN.style
    },
    puzzle_pages,
    solution_page,
    book: InBook {
        spread: Some(spread),
        ..newspaper::DESIGN.book
    },
    ..newspaper::DESIGN
};

const LARGEST_TYPE: f64 = 14.0;
const TYPE_STEP: f64 = 0.5;
/// The most pages, the share of the wanted square, and the smallest type: best first.
const GOALS: [(usize, f64, f64); 5] = [
    (1, 1.0, 9.5),
    (1, 0.85, 8.5),
    (1, 0.72, LEGIBLE_TYPE),
    (2, 1.0, LEGIBLE_TYPE),
    (2, 0.6, SMALLEST_TYPE),
];
/// Type goes under this only to save a solver from turning over.
const LEGIBLE_TYPE: f64 = 8.0;
const SMALLEST_TYPE: f64 = 6.0;
/// The smallest clue in an arrowword's block.
const LEAST_BLOCK_TYPE: f64 = 5.0;
/// The size of a grid's numbers against clues in large type.
const NUMBER: f64 = 0.6;

fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    on_own_page(
        sheet,
        GridFace::Puzzle,
        newspaper::DESIGN.puzzle_pages,
        |sheet, masthead, kind| {
            let filled = match kind {
                Variety::Arrowword => arrowword(sheet, masthead)?,
                _ => {
                    let lists = lists::for_kind(sheet, masthead, kind)?;
                    let squares = squares(sheet, kind, masthead.place(sheet.area()).body);
                    // A reader of large type needs the squares more than a page saved.
                    let floor = match large_type(sheet) {
                        Some(_) => squares.0,
                        None => least_square(sheet).max(SMALL_SQUARE).min(squares.0),
                    };
                    grid_over_clues(sheet, masthead, &lists, squares, floor)?.0
                }
            };
            // Its columns are not for a book to match with other puzzles'.
            Ok(Filled {
                clue_columns: sheet.options.columns.and(filled.clue_columns),
                ..filled
            })
        },
    )
}

/// A variety puzzle runs on to a second page by itself, when it must.
fn spread(sheet: &mut Sheet<'_>, size: f64) -> Result<Filled> {
    match (&sheet.variety, newspaper::DESIGN.book.spread) {
        (None, Some(spread)) => spread(sheet, size),
        _ => puzzle_pages(sheet),
    }
}

fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    on_own_page(
        sheet,
        GridFace::Solution,
        newspaper::DESIGN.solution_page,
        |sheet, masthead, kind| {
            let PlacedMasthead {
                head: mut frame,
                body,
                ..
            } = masthead.place(sheet.area());
            let largest = squares(sheet, kind, body).1.min(36.0);
            let (square, _) = sheet.fit_grid(&mut frame, GridFace::Solution, body, largest)?;
            Ok(Filled::page(frame, square))
        },
    )
}

/// Calls `own` with the grid as it is on a page to itself, or `ordinary` for a crossword.
fn on_own_page(
    sheet: &mut Sheet<'_>,
    face: GridFace,
    ordinary: fn(&mut Sheet<'_>) -> Result<Filled>,
    own: impl FnOnce(&mut Sheet<'_>, &Masthead, &Variety) -> Result<Filled>,
) -> Result<Filled> {
    let Some(grid) = sheet.variety.clone() else {
        return ordinary(sheet);
    };
    sheet.clue_columns = sheet.options.columns;
    let mut style = masthead_style(sheet);
    // The note holds the rules, which a reader of large type needs as much as the clues.
    style.note = large_type(sheet).unwrap_or(style.note);
    let masthead = match face {
        GridFace::Puzzle => Masthead::for_puzzle(sheet, style)?,
        GridFace::Solution => Masthead::for_solution(sheet, style)?,
    };
    let body = sheet.above_inset(masthead.place(sheet.area()).body);
    let room = Size::new(body.width - OUTLINE, body.height - OUTLINE);
    sheet.least_number = large_type(sheet).map_or(0.0, |size| NUMBER * size);
    sheet.set_variety(grid.on_page(face, room, least_type(sheet).max(sheet.least_number)));
    let filled = own(sheet, &masthead, &grid.kind);
    sheet.set_variety(grid);
    filled
}

/// The clue size that was asked for, if it is larger than the layout would ever choose.
fn large_type(sheet: &Sheet<'_>) -> Option<f64> {
    sheet.options.clue_size.filter(|&size| size > LARGEST_TYPE)
}

fn least_type(sheet: &Sheet<'_>) -> f64 {
    if sheet.options.is_for_print {
        LEAST_TYPE
    } else {
        0.0
    }
}

/// The square to keep before type grows, and the largest that looks right.
fn squares(sheet: &Sheet<'_>, kind: &Variety, body: Rect) -> (f64, f64) {
    let (wanted, largest, share_of_page): (f64, f64, f64) = match kind {
        Variety::Acrostic(_) => (22.0, 32.0, 0.6),
        Variety::RowsGarden(_) => (22.0, 30.0, 0.56),
        Variety::Spiral(_) => (31.0, 44.0, 0.6),
        Variety::Codeword(_) => (44.0, 44.0, 1.0),
        Variety::Arrowword => (72.0, 72.0, 1.0),
    };
    let scale = newspaper::page_scale(sheet).max(1.0);
    let largest = (largest * scale)
        .max(least_square(sheet))
        .min(sheet.square_clear_of_inset(body))
        .min(sheet.largest_square.max(least_square(sheet)));
    // On small paper the grid must leave some of the page to the clues, under it or beside it.
    let over = sheet.square_for(Size::new(body.width, share_of_page * body.height));
    let beside = sheet.square_for(Size::new(share_of_page * body.width, body.height));
    let in_share = over.max(beside);
    (
        (wanted * scale)
            .min(in_share)
            .max(least_square(sheet))
            .min(largest),
        largest,
    )
}

fn least_square(sheet: &Sheet<'_>) -> f64 {
    sheet
        .variety
        .as_ref()
        .map_or(0.0, |grid| grid.least_square(sheet.puzzle))
}

/// The ways to set `lists` at `size`. Each list has the narrowest column that it wants, in ems,
/// and only the last makes do with a narrower page.
fn ways_at<'a>(
    sheet: &Sheet<'_>,
    lists: &'a [(ClueColumns, f64)],
    size: f64,
) -> Vec<CluePages<'a>> {
    let suits = |&(place, (_, measure)): &(usize, &(_, f64))| {
        place == lists.len() || measure * size <= sheet.size.width
    };
    (1..)
        .zip(lists)
        .filter(suits)
        .flat_map(|(_, (list, measure))| CluePages::new(sheet, list, size, *measure))
        .collect()
}

/// The grid, and whichever of `lists` takes the largest type on the fewest pages. Squares never
/// give way below `floor`. Returns the grid's place too.
fn grid_over_clues(
    sheet: &mut Sheet<'_>,
    masthead: &Masthead,
    lists: &[(ClueColumns, f64)],
    (wanted, largest): (f64, f64),
    floor: f64,
) -> Result<(Filled, Rect)> {
    let placed = masthead.place(sheet.area());
    let own_size = sheet.options.clue_size;
    let legible = ways_at(sheet, lists, own_size.unwrap_or(LEGIBLE_TYPE));
    let fewest = RunOn::fewest_pages(sheet, &legible, placed.body, wanted);
    let past_two_pages = match fewest {
        Some(pages) => (pages, 1.0, LEGIBLE_TYPE),
        None => (usize::MAX, 1.0, SMALLEST_TYPE),
    };
    for (pages, share, smallest) in GOALS.into_iter().chain([past_two_pages]) {
        let least = (share * wanted).max(floor);
        let (smallest, most) = own_size
            .map_or((smallest.max(least_type(sheet)), LARGEST_TYPE), |size| {
                (size, size)
            });
        let sizes = std::iter::successors(Some(most), |size| Some(size - TYPE_STEP));
        for size in sizes.take_while(|&size| size >= smallest) {
            let ways = ways_at(sheet, lists, size);
            if let Some((way, square)) =
                RunOn::best(sheet, &ways, placed.body, &[(pages, least)], largest)
            {
                let grid = way.grid_rect(sheet, square);
                let mut filled = way.write(sheet, placed, square)?;
                filled.clue_size.take_if(|_| lists[0].0.len() == 0);
                return Ok((filled, grid));
            }
        }
    }
    Err(clues_do_not_fit(own_size.unwrap_or(LEAST_TYPE)))
}

/// The grid as large as the page allows, over a list of any clues that its blocks can't hold.
fn arrowword(sheet: &mut Sheet<'_>, masthead: &Masthead) -> Result<Filled> {
    let (clues, least) = (block_clues(sheet)?, least_block_type(sheet));
    let body = masthead.place(sheet.area()).body;
    let (_, largest) = squares(sheet, &Variety::Arrowword, body);
    let list_at = |sheet: &Sheet<'_>, square| {
        let (too_long, blockless) = clues.listed(square);
        lists::chosen(sheet, masthead, &[too_long, blockless].concat())
    };
    // Smaller squares make room for the list, but lengthen it, so they give way only a little.
    let holds_list = |&square: &f64| {
        list_at(sheet, square).is_ok_and(|list| {
            let lists = [list];
            let ways = ways_at(
                sheet,
                &lists,
                sheet.options.clue_size.unwrap_or(LEGIBLE_TYPE),
            );
            RunOn::best(sheet, &ways, body, &[(1, square)], square).is_some()
        })
    };
    let mut tried = (0..8).map(|step| largest * (1.0 - 0.03 * f64::from(step)));
    let square = sheet
        .options
        .square_size
        .or_else(|| tried.find(holds_list))
        .unwrap_or(largest);
    let list = list_at(sheet, square)?;
    let (mut filled, grid) = grid_over_clues(sheet, masthead, &[list], (square, square), square)?;

    add_block_clues(sheet, &mut filled.frames[0], &clues, square, grid);
    let (too_long, blockless) = clues.listed(square);
    let causes = [
        (too_long, format!("too long for a block at {least} pt")),
        (blockless, "without a block".into()),
    ];
    for (listed, cause) in causes.into_iter().filter(|(listed, _)| !listed.is_empty()) {
        let first = sheet
            .puzzle
            .clue(listed[0])
            .map_or(String::new(), |clue| excerpt(clue.text()));
        sheet.setter.warn(format!(
            "the list under the grid has {} {cause}, starting with {first}",
            counted(listed.len(), "clue")
        ));
    }
    Ok(filled)
}

fn least_block_type(sheet: &Sheet<'_>) -> f64 {
    LEAST_BLOCK_TYPE.max(least_type(sheet))
}

pub(super) fn block_clues<'a>(sheet: &mut Sheet<'a>) -> Result<BlockClues<'a>> {
    let family = sheet
        .options
        .clue_font
        .as_ref()
        .map_or(SANS, |_| &sheet.clue_family)
        .to_owned();
    let least = least_block_type(sheet);
    BlockClues::new(
        &mut sheet.setter,
        sheet.puzzle,
        &family,
        least,
        sheet.options.clue_size,
    )
}

/// Adds an arrowword's clues and arrows over its `grid`.
pub(super) fn add_block_clues(
    sheet: &Sheet<'_>,
    frame: &mut Frame,
    clues: &BlockClues<'_>,
    square: f64,
    grid: Rect,
) {
    let line = (0.02 * square).clamp(
        if sheet.options.is_for_print {
            LEAST_LINE
        } else {
            0.3
        },
        0.9,
    );
    frame.place(
        grid.x + OUTLINE / 2.0,
        grid.y + OUTLINE / 2.0,
        clues.frame(square, line),
    );
}
