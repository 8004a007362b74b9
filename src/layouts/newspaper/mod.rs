//! The newspaper layout: the most legible page that holds everything.
//!
//! There is no template. Every plan of grid and columns whose squares are large enough is tried,
//! and the one that takes the largest type wins. Text is shaped once, so a trial is arithmetic.

mod plan;
mod spread;

use super::GridPosition;
use super::clue_pages::{CluePages, clue_list, write_balanced};
use super::design::{Design, InBook, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle, PlacedMasthead};
use super::sheet::{Filled, SMALL_SQUARE, Sheet, SheetStyle};
use crate::document::Rect;
use crate::error::Result;
use crate::typeset::{ClueColumns, GridFace, ListStyle, flow, largest_size, least_height};
use plan::NewspaperPlan;

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle::USUAL,
    puzzle_pages,
    solution_page,
    book: InBook {
        spread: Some(spread::pages),
        ..InBook::USUAL
    },
};

const LARGEST_TYPE: f64 = 14.0;
const SMALLEST_TYPE: f64 = 7.0;
const TYPE_STEP: f64 = 0.25;
/// Once clues have pages of their own, no page is saved by going below this.
const SMALLEST_TYPE_OVERLEAF: f64 = 8.5;
/// The narrowest column, in ems, that still reads well; and the one wanted on pages of clues.
const NARROWEST_MEASURE: f64 = 9.0;
const MEASURE_OVERLEAF: f64 = 14.0;
/// A word that needs a wider column than this, in ems, is broken inside instead.
const LONGEST_WHOLE_WORD: f64 = 17.0;
const LIST: ListStyle = ListStyle {
    leading: 1.12,
    clue_gap: 0.15,
    heading_gap: 0.7,
    refined: true,
};

/// The room on this page against the room on Letter paper.
fn page_scale(sheet: &Sheet<'_>) -> f64 {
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
    // The excess keeps the figure true after rounding.
    ((on_letter * page_scale(sheet)).max(SMALL_SQUARE) + 0.01).min(sheet.largest_square)
}

/// Past this, a larger square only looks odd.
fn largest_square(sheet: &Sheet<'_>) -> f64 {
    let side = sheet.puzzle.rows().max(sheet.puzzle.cols()) as f64;
    let usual = (360.0 / side).clamp(50.0, 96.0) * page_scale(sheet);
    usual.min(sheet.largest_square).max(wanted_square(sheet))
}

fn masthead_style(sheet: &Sheet<'_>) -> MastheadStyle {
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
    let search = Search {
        list: &list,
        position: sheet.options.grid_position.unwrap_or(usual),
        right_to_left,
        sizes: sheet
            .options
            .clue_size
            .map_or((SMALLEST_TYPE, LARGEST_TYPE), |size| (size, size)),
        measure: list
            .narrowest_column(LONGEST_WHOLE_WORD)
            .max(NARROWEST_MEASURE),
    };
    let placed = masthead.place(sheet.area());
    let (wanted, largest) = (wanted_square(sheet), largest_square(sheet));

    if let Some((placed, plan)) = search.centered(sheet, &masthead, largest) {
        return search.write(sheet, placed, &plan, search.sizes.1);
    }
    // Squares give way a little at a time, and only if the clues fit no other way.
    let best = std::iter::successors(Some(wanted), |&least| {
        (least > SMALL_SQUARE).then_some((0.93 * least).max(SMALL_SQUARE))
    })
    .find_map(|least| search.best(&plan::plans(sheet, placed.body, least, largest)));
    match best {
        Some((plan, size)) => search.write(sheet, placed, &plan, size),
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

/// The middle of the page, as wide as the grid but wide enough for text.
fn centered_strip(sheet: &Sheet<'_>, square: f64) -> Rect {
    let page = sheet.size;
    let width = sheet
        .grid_size(square)
        .width
        .clamp(0.45 * page.width, page.width);
    Rect::new((page.width - width) / 2.0, 0.0, width, page.height)
}

/// The grid on a page of its own, and the clues at the largest size that costs no further page.
fn grid_then_clues(
    sheet: &mut Sheet<'_>,
    placed: PlacedMasthead,
    list: &ClueColumns,
) -> Result<Filled> {
    let PlacedMasthead {
        head: mut frame,
        foot,
        body,
    } = placed;
    let (square_size, _) =
        sheet.fit_grid(&mut frame, GridFace::Puzzle, body, largest_square(sheet))?;
    frame.items.extend(foot.items);

    let pages_at = |size| CluePages::new(sheet, list, LIST, size, MEASURE_OVERLEAF);
    let count_at = |size| pages_at(size).map_or(usize::MAX, |pages| pages.estimate());
    let size = sheet.options.clue_size.unwrap_or_else(|| {
        let fewest = count_at(SMALLEST_TYPE_OVERLEAF).min(usize::MAX - 1);
        largest_size(SMALLEST_TYPE_OVERLEAF, LARGEST_TYPE, TYPE_STEP, |size| {
            count_at(size) <= fewest
        })
    });
    let mut frames = vec![frame];
    pages_at(size)?.write(sheet, &mut frames, None)?;
    Ok(Filled {
        frames,
        clue_size: Some(size),
        square_size,
        crop: None,
    })
}

struct Search<'a> {
    list: &'a ClueColumns,
    position: GridPosition,
    right_to_left: bool,
    /// The smallest and largest type allowed.
    sizes: (f64, f64),
    /// The narrowest column allowed, in ems.
    measure: f64,
}

impl Search<'_> {
    fn fits(&self, plan: &NewspaperPlan, size: f64, height: f64) -> bool {
        if plan.narrowest() < self.measure * size {
            return false;
        }
        let (_, columns) = plan.arrange(height, self.position, self.right_to_left);
        let count = self.list.len();
        let block = |column: usize, index: usize| {
            (index < count).then(|| self.list.piece(index, columns[column].width, size).block)
        };
        let ranges = flow::fill(0, columns.iter().map(|column| column.height), block);
        ranges.last().is_some_and(|last| last.end == count)
    }

    /// The plan that takes the largest type, with that size.
    fn best(&self, plans: &[NewspaperPlan]) -> Option<(NewspaperPlan, f64)> {
        // In order of merit at equal type, so that a later plan must beat an earlier to win.
        let mut plans = plans.to_vec();
        let merit = |plan: &NewspaperPlan| {
            let square = plan.square * if plan.is_tidy() { 1.08 } else { 1.0 };
            ((square / 0.6).round(), plan.gap, plan.narrowest())
        };
        plans.sort_by(|a, b| {
            merit(b)
                .partial_cmp(&merit(a))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        let (smallest, largest) = self.sizes;
        let mut best: Option<(NewspaperPlan, f64)> = None;
        for plan in plans {
            let fits = |size| size <= largest && self.fits(&plan, size, plan.body.height);
            let to_beat = best.map_or(smallest, |(_, size)| size + TYPE_STEP);
            if fits(to_beat) {
                best = Some((plan, largest_size(to_beat, largest, TYPE_STEP, fits)));
            }
        }
        best
    }

    /// A small puzzle as one centred block: heading, grid, and clues under it, all one width.
    fn centered(
        &self,
        sheet: &Sheet<'_>,
        masthead: &Masthead,
        square: f64,
    ) -> Option<(PlacedMasthead, NewspaperPlan)> {
        let strip = centered_strip(sheet, square);
        let grid = sheet.grid_size(square);
        if sheet.options.grid_position.is_some() || grid.width > strip.width {
            return None;
        }
        let placed = masthead.place(strip);
        let plan = |under| NewspaperPlan {
            body: placed.body,
            square,
            grid,
            gap: 16.0,
            under,
            beside: 0,
        };
        let height = placed.body.height;
        let fits =
            |plan: &NewspaperPlan| grid.height <= height && self.fits(plan, self.sizes.1, height);
        let found = [2, 1].map(plan).into_iter().find(fits)?;
        Some((placed, found))
    }

    fn write(
        &self,
        sheet: &mut Sheet<'_>,
        placed: PlacedMasthead,
        plan: &NewspaperPlan,
        size: f64,
    ) -> Result<Filled> {
        let PlacedMasthead {
            head: mut frame,
            foot,
            body,
        } = placed;
        let least_for = |plan: &NewspaperPlan| {
            least_height(body.height, |height| self.fits(plan, size, height))
        };
        // A stub of a line or two under the grid is easily missed, so it goes beside it instead.
        let bare = NewspaperPlan { under: 0, ..*plan };
        let has_stubs = least_for(plan) < plan.grid.height + 6.0 * size;
        let plan = if has_stubs && self.fits(&bare, size, body.height) {
            &bare
        } else {
            plan
        };
        // A page that is nearly full is filled; any other gets some room in which to balance.
        let height = (1.04 * least_for(plan) + 2.5 * size).min(body.height);
        let (grid, columns) = plan.arrange(height, self.position, self.right_to_left);
        sheet.add_grid(&mut frame, GridFace::Puzzle, plan.square, grid.x, grid.y)?;
        let piece = |column: usize, index| self.list.piece(index, columns[column].width, size);
        write_balanced(
            &mut frame,
            self.list,
            size,
            &columns,
            0..self.list.len(),
            piece,
        )?;
        frame.items.extend(foot.items);
        Ok(Filled {
            clue_size: Some(size),
            ..Filled::page(frame, plan.square)
        })
    }
}
