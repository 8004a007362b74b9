//! The newspaper layout: the most legible page that holds everything.
//!
//! There is no template. Every plan of grid and columns whose squares are large enough is tried,
//! and the one that takes the largest type wins. Text is shaped once, so a trial is arithmetic.

mod plan;
mod search;
mod spread;

use std::cell::LazyCell;

use super::boxed;
use super::clue_pages::{CluePages, clue_list};
use super::design::{Design, InBook, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle, PlacedMasthead};
use super::run_on::RunOn;
use super::sheet::{Filled, SMALL_SQUARE, Sheet, SheetStyle};
use crate::choices::GridPosition;
use crate::document::Rect;
use crate::error::Result;
use crate::typeset::{ClueColumns, GridFace, ListStyle, largest_size};
use search::Search;

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle {
        places_inset: true,
        aims_for_one_page: true,
        ..SheetStyle::USUAL
    },
    puzzle_pages,
    solution_page,
    book: InBook {
        spread: Some(spread::pages),
        ..InBook::USUAL
    },
};

const LARGEST_TYPE: f64 = 14.0;
/// In a part of a page, larger type than this would leave a small puzzle a smaller grid.
const LARGEST_TYPE_SHARING: f64 = 11.0;
const SMALLEST_TYPE: f64 = 7.0;
/// A centred block is not worth smaller type than this.
const SMALLEST_TYPE_CENTERED: f64 = 8.0;
const TYPE_STEP: f64 = 0.25;
/// Once clues have pages of their own, no page is saved by going below this.
const SMALLEST_TYPE_OVERLEAF: f64 = 8.5;
/// The narrowest column, in ems, that still reads well; and the one wanted on pages of clues.
const NARROWEST_MEASURE: f64 = 9.0;
const MEASURE_OVERLEAF: f64 = 14.0;
/// A word that needs a wider column than this, in ems, is broken inside instead.
const LONGEST_WHOLE_WORD: f64 = 17.0;
/// With no gap between clues, every column keeps to the same baselines.
const LIST: ListStyle = ListStyle {
    leading: 1.19,
    clue_gap: 0.0,
    heading_gap: 1.0,
    refined: true,
};

/// Leading and the gap between clues, in ems, where setting them closer buys larger type.
const CLOSE: (f64, f64) = (1.13, 0.0);
/// Its labels take less room, so its columns can be narrower.
const NARROWEST_CLOSE_MEASURE: f64 = 8.5;

/// The room on this page against the room on Letter paper.
pub(super) fn page_scale(sheet: &Sheet<'_>) -> f64 {
    let (width, height) = (sheet.size.width, sheet.size.height);
    (width.min(height) / 540.0).min(width.max(height) / 720.0)
}

/// The square to keep before type grows. On Letter it is 23 pt for 15 x 15, 17 for 21 x 21 and
/// 16 for 22 x 22, which all make the grid about two thirds of the page's width.
fn wanted_square(sheet: &Sheet<'_>) -> f64 {
    let side = sheet.puzzle.rows().max(sheet.puzzle.cols());
    let on_letter = match side {
        ..15 => 23.0 * (15.0 / side as f64).sqrt(),
        15..=21 => (345.0 + 2.0 * (side - 15) as f64) / side as f64,
        _ => 352.0 / side as f64,
    };
    if let Some(fixed) = sheet.options.square_size {
        return fixed;
    }
    // The excess keeps the figure true after rounding.
    ((on_letter * page_scale(sheet))
        .max(sheet.least_square)
        .max(SMALL_SQUARE)
        + 0.01)
        .min(sheet.largest_square)
}

/// Past this, a larger square only looks odd.
fn largest_square(sheet: &Sheet<'_>) -> f64 {
    let side = sheet.puzzle.rows().max(sheet.puzzle.cols()) as f64;
    let usual = (360.0 / side).clamp(50.0, 96.0) * page_scale(sheet);
    sheet
        .options
        .square_size
        .unwrap_or(usual.min(sheet.largest_square).max(wanted_square(sheet)))
}

pub(super) fn masthead_style(sheet: &Sheet<'_>) -> MastheadStyle {
    let scale = page_scale(sheet).sqrt().clamp(0.8, 1.3);
    MastheadStyle {
        title: 19.0 * scale,
        byline: 10.5 * scale,
        note: 10.0 * scale.max(0.9),
        copyright: 7.5 * scale.max(0.94),
    }
}

fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let masthead = Masthead::for_puzzle(sheet, masthead_style(sheet))?;
    let list = clue_list(sheet, &masthead, LIST)?;
    let right_to_left = sheet.setter.right_to_left;
    let usual = if right_to_left {
        GridPosition::TopLeft
    } else {
        GridPosition::TopRight
    };
    let placed = masthead.place(sheet.area());
    let search = Search {
        list: &list,
        columns: sheet.clue_columns,
        beside_foot: None,
        inset: sheet.inset_rect(placed.body),
        position: sheet.options.grid_position.unwrap_or(usual),
        right_to_left,
        sizes: match (sheet.options.clue_size, sheet.options.per_page()) {
            (Some(size), _) => (size, size),
            (None, 1) => (SMALLEST_TYPE, LARGEST_TYPE),
            (None, _) => (SMALLEST_TYPE, LARGEST_TYPE_SHARING),
        },
        measure: list
            .narrowest_column(LONGEST_WHOLE_WORD)
            .max(NARROWEST_MEASURE),
    };
    let (wanted, largest) = (wanted_square(sheet), largest_square(sheet));

    // A box is small enough for the block to take all its width.
    let whole_box = sheet.options.is_boxed().then(|| sheet.area());
    let strips = std::iter::once(centered_strip(sheet, largest)).chain(whole_box);
    for size in centered_sizes(sheet, search.sizes) {
        let centered = |strip| search.centered(sheet, &masthead, (largest, size), strip);
        if let Some((placed, plan)) = strips.clone().find_map(centered) {
            return search.write(sheet, placed, &plan, size);
        }
    }
    let close = LazyCell::new(|| list.tightened(CLOSE));
    let hyphenated = LazyCell::new(|| close.hyphenated());
    let best_from = |least: f64, position: GridPosition| {
        let search = Search { position, ..search };
        let plans = |least| plan::plans(sheet, placed.body, least, largest);
        let roomy = search.best(&plans(least));
        // Closer setting must buy larger type, and never at the cost of the squares.
        let (least, smallest) = match roomy {
            Some((_, size)) if size + TYPE_STEP > search.sizes.1 => return Some((search, roomy?)),
            Some((plan, size)) => (plan.square, size + TYPE_STEP),
            None => (least, search.sizes.0),
        };
        let closer = Search {
            list: &close,
            sizes: (smallest, search.sizes.1),
            measure: close
                .narrowest_column(LONGEST_WHOLE_WORD)
                .max(NARROWEST_CLOSE_MEASURE),
            beside_foot: placed.beside_foot,
            ..search
        };
        let last_resort = Search {
            list: &hyphenated,
            ..closer
        };
        match last_resort.best(&plans(least)) {
            Some((plan, size)) if closer.fits(&plan, size, plan.body.height) => {
                Some((closer, (plan, size)))
            }
            Some(best) => Some((last_resort, best)),
            None => Some((search, roomy?)),
        }
    };
    // Squares give way a little at a time, and only if the clues fit no other way.
    let giving_way = |from: f64, floor: f64| {
        std::iter::successors(Some(from), move |&least| {
            (least > floor).then_some((0.93 * least).max(floor))
        })
    };
    let floor = sheet.options.square_size.unwrap_or(sheet.least_square);
    // A box has no second page, so there small squares are better than none.
    let is_last_resort = sheet.options.is_boxed() && sheet.options.square_size.is_none();
    let small = is_last_resort.then(|| giving_way(0.93 * floor, boxed::LEAST_SQUARE));
    // A solution in the corner, or a copyright line, may leave room only for a grid on the other side.
    let other = if right_to_left {
        GridPosition::TopRight
    } else {
        GridPosition::TopLeft
    };
    let may_move = sheet.options.grid_position.is_none()
        && (search.inset.is_some() || sheet.options.is_boxed());
    let positions = [search.position]
        .into_iter()
        .chain(may_move.then_some(other));
    let best = std::iter::once(giving_way(wanted, floor))
        .chain(small)
        .find_map(|squares| {
            let best_at = |position| squares.clone().find_map(|least| best_from(least, position));
            positions.clone().find_map(best_at)
        });
    match best {
        Some((search, (plan, size))) => search.write(sheet, placed, &plan, size),
        None => grid_then_clues(sheet, placed, &list),
    }
}

fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let masthead = Masthead::for_solution(sheet, masthead_style(sheet))?;
    // The heading is as wide as the grid, so that their edges line up.
    let square = (1.25 * wanted_square(sheet)).min(sheet.square_for(sheet.size));
    let mut area = centered_strip(sheet, square);
    if masthead.crowds(area) {
        area = sheet.area();
    }
    let PlacedMasthead {
        head: mut frame,
        body,
        ..
    } = masthead.place(area);
    let (square, _) = sheet.fit_grid(&mut frame, GridFace::Solution, body, square)?;
    Ok(Filled::page(frame, square))
}

/// The sizes of type at which to try a centred block, largest first. In a box they shrink with the
/// page, since clues beside a small grid would leave it tiny.
fn centered_sizes(
    sheet: &Sheet<'_>,
    (smallest, largest): (f64, f64),
) -> impl Iterator<Item = f64> + use<> {
    let least = match sheet.options.is_boxed() {
        true => (LARGEST_TYPE * page_scale(sheet))
            .max(SMALLEST_TYPE_CENTERED)
            .max(smallest),
        false => largest,
    };
    std::iter::successors(Some(largest), move |size| {
        Some(size - TYPE_STEP).filter(|&size| size >= least)
    })
}

/// The middle of the page, as wide as the grid but wide enough for text.
fn centered_strip(sheet: &Sheet<'_>, square: f64) -> Rect {
    let page = sheet.size;
    let width = sheet
        .grid_size(square)
        .width
        .clamp(0.45 * page.width, page.width);
    Rect::new((page.width - width) / 2.0, 0.0, width, page.height)
}

/// The grid on a page of its own, and the clues at the largest size that costs no further page. They start
/// under the grid if that saves one.
fn grid_then_clues(
    sheet: &mut Sheet<'_>,
    placed: PlacedMasthead,
    list: &ClueColumns,
) -> Result<Filled> {
    let (body, largest) = (placed.body, largest_square(sheet));
    let pages_at = |size| CluePages::new(sheet, list, size, MEASURE_OVERLEAF);
    let count_at = |size| pages_at(size).map_or(usize::MAX, |pages| pages.count(&[]));
    let size = sheet.options.clue_size.unwrap_or_else(|| {
        let fewest = count_at(SMALLEST_TYPE_OVERLEAF).min(usize::MAX - 1);
        largest_size(SMALLEST_TYPE_OVERLEAF, LARGEST_TYPE, TYPE_STEP, |size| {
            count_at(size) <= fewest
        })
    });
    let pages = pages_at(size)?;
    if let count @ 2..usize::MAX = pages.count(&[]) {
        let ways = Vec::from_iter(
            [MEASURE_OVERLEAF, NARROWEST_MEASURE]
                .into_iter()
                .flat_map(|measure| CluePages::new(sheet, list, size, measure)),
        );
        if let Some((way, square)) = RunOn::best(
            sheet,
            &ways,
            body,
            &[(count, wanted_square(sheet))],
            largest,
        ) {
            return way.write(sheet, placed, square);
        }
    }
    let mut frames = vec![placed.head];
    let (square_size, _) = sheet.fit_grid(
        &mut frames[0],
        GridFace::Puzzle,
        sheet.above_inset(body),
        largest,
    )?;
    sheet.add_inset(&mut frames[0], body);
    frames[0].items.extend(placed.foot.items);
    pages.write(&mut frames, None)?;
    Ok(pages.filled(frames, square_size))
}
