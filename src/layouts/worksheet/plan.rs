//! Sharing one page among the grid, the clues and the word bank.
//!
//! Each size of type is tried with the clues under the grid and beside it. The plan wins in which
//! the worse off of squares and type is nearest to a comfortable size.

use std::ops::Range;

use super::bank::Bank;
use crate::document::{Frame, Rect, Size};
use crate::error::Result;
use crate::layouts::clue_pages::write_balanced;
use crate::layouts::sheet::{Filled, Sheet};
use crate::typeset::{ClueColumns, GridFace, Piece, flow, least_height};

/// The least square for a child's handwriting, with enough over to stay true after rounding.
pub(super) const LEAST_SQUARE: f64 = 20.05;
const COMFORTABLE_SQUARE: f64 = 24.0;
const COMFORTABLE_TYPE: f64 = 11.5;
/// Sizes of type, in half points.
const HALF_POINTS: std::ops::RangeInclusive<u8> = 16..=28;
/// The narrowest column, in ems.
const NARROWEST_MEASURE: f64 = 11.0;
const MOST_COLUMNS: usize = 5;
/// The shares of the page's width that clues beside the grid may take.
const SHARES_BESIDE: [f64; 7] = [0.3, 0.34, 0.38, 0.42, 0.46, 0.5, 0.55];
/// Between columns, and between the parts of the page.
const GAP: f64 = 18.0;
const PART_GAP: f64 = 11.0;

/// Past this, a larger square only looks odd.
pub(super) fn largest_square(sheet: &Sheet<'_>) -> f64 {
    let scale = sheet.size.width.min(sheet.size.height) / 540.0;
    sheet
        .options
        .square_size
        .unwrap_or((40.0 * scale.max(1.0)).min(sheet.largest_square))
}

/// What is to go on the page with the grid.
pub(super) struct WorksheetParts<'a> {
    pub face: GridFace,
    pub list: &'a ClueColumns,
    pub bank: Option<&'a Bank>,
    pub right_to_left: bool,
}

pub(super) struct WorksheetPlan {
    body: Rect,
    size: f64,
    square: f64,
    clues: Columns,
    /// Whether the clues are beside the grid, not under it.
    is_beside: bool,
}

/// The clues measured in columns.
struct Columns {
    count: usize,
    size: Size,
    pieces: Vec<Piece>,
    /// Where the second list starts, if each of two has a column to itself.
    divide: Option<usize>,
}

impl WorksheetPlan {
    fn merit(&self) -> f64 {
        let (square, size) = (
            self.square / COMFORTABLE_SQUARE,
            self.size / COMFORTABLE_TYPE,
        );
        let merit = square.min(size) + 0.2 * (square + size);
        // Pupils find a clue soonest when each list has its own column.
        merit
            + if self.clues.divide.is_some() {
                0.3
            } else {
                -0.02 * self.clues.count as f64
            }
    }
}

impl WorksheetParts<'_> {
    /// The best plan, if any keeps the squares large enough.
    pub fn plan(&self, sheet: &Sheet<'_>, body: Rect) -> Option<WorksheetPlan> {
        let alone = sheet.square_for(body.size()).min(largest_square(sheet));
        let least = if alone >= LEAST_SQUARE {
            LEAST_SQUARE
        } else {
            0.9 * alone
        };
        let is_puzzle = self.face == GridFace::Puzzle;
        let least = sheet
            .options
            .square_size
            .filter(|_| is_puzzle)
            .unwrap_or(least);
        let has_its_columns = |plan: &WorksheetPlan| {
            !is_puzzle
                || sheet
                    .options
                    .columns
                    .is_none_or(|count| count == plan.clues.count)
        };
        let sizes: Vec<f64> = match sheet.options.clue_size.filter(|_| is_puzzle) {
            Some(size) => vec![size],
            None => HALF_POINTS.map(|halves| f64::from(halves) / 2.0).collect(),
        };
        let plans = sizes
            .into_iter()
            .flat_map(|size| self.plans(sheet, body, size));
        plans
            .filter(|plan| plan.square >= least && has_its_columns(plan))
            .max_by(|a, b| a.merit().total_cmp(&b.merit()))
    }

    fn plans(&self, sheet: &Sheet<'_>, body: Rect, size: f64) -> Vec<WorksheetPlan> {
        let height = body.height - self.bank_room(body.width, size);
        let mut plans = Vec::new();
        let shares = SHARES_BESIDE
            .into_iter()
            .filter(|_| self.list.len() > 0 && body.width > body.height);
        for share in shares.chain([1.0]) {
            let room = Size::new(share * body.width, height);
            for clues in (1..=MOST_COLUMNS).filter_map(|count| self.columns(room, count, size)) {
                let is_beside = share < 1.0;
                let for_grid = match is_beside {
                    true => Size::new(body.width - room.width - GAP, height),
                    false => Size::new(body.width, height - with_gap(clues.size.height)),
                };
                let square = sheet.square_for(for_grid).min(largest_square(sheet));
                plans.push(WorksheetPlan {
                    body,
                    size,
                    square,
                    clues,
                    is_beside,
                });
            }
        }
        plans
    }

    fn bank_room(&self, width: f64, size: f64) -> f64 {
        self.bank
            .map_or(0.0, |bank| with_gap(bank.height(width, size)))
    }

    /// The clues in `count` columns, if they fit in `room`.
    fn columns(&self, room: Size, count: usize, size: f64) -> Option<Columns> {
        let list = self.list;
        let width = (room.width + GAP) / count as f64 - GAP;
        let has_the_lines = list.len() as f64 * size <= count as f64 * room.height;
        if !has_the_lines || width < size * list.narrowest_column(20.0).max(NARROWEST_MEASURE) {
            return None;
        }
        let pieces: Vec<Piece> = (0..list.len())
            .map(|index| list.piece(index, width, size))
            .collect();
        let headings: Vec<usize> = (0..list.len())
            .filter(|&index| list.is_heading(index))
            .collect();
        let divide = match headings[..] {
            [0, second] if count == 2 => Some(second),
            _ => None,
        };
        let fits = |height: f64| {
            let block = |_, index: usize| Some(pieces.get(index)?.block);
            let ranges = flow::fill(0, std::iter::repeat_n(height, count), block);
            ranges.last().is_some_and(|last| last.end == pieces.len())
        };
        let height = match divide {
            Some(second) => height_of(&pieces[..second]).max(height_of(&pieces[second..])),
            None if pieces.is_empty() => 0.0,
            None => fits(room.height).then(|| least_height(room.height, fits))?,
        };
        let size = Size::new(room.width, height);
        (height <= room.height).then_some(Columns {
            count,
            size,
            pieces,
            divide,
        })
    }

    pub fn write(
        &self,
        sheet: &mut Sheet<'_>,
        mut frame: Frame,
        plan: &WorksheetPlan,
    ) -> Result<Filled> {
        let WorksheetPlan {
            body, size, square, ..
        } = *plan;
        let (grid, clues) = (sheet.grid_size(square), plan.clues.size);
        let upper = match plan.is_beside {
            true => grid.height.max(clues.height),
            false => grid.height + with_gap(clues.height),
        };
        let spare = body.height - upper - self.bank_room(body.width, size);
        let air = (spare / 3.0).min(GAP);
        let top = body.y + air;
        let (mut grid, mut clues) = match plan.is_beside {
            true => (
                grid.at(
                    body.x + (body.width - clues.width - GAP - grid.width) / 2.0,
                    top,
                ),
                clues.at(body.right() - clues.width, top),
            ),
            false => (
                grid.at(body.x + (body.width - grid.width) / 2.0, top),
                clues.at(body.x, top + upper - clues.height + air),
            ),
        };
        if self.right_to_left {
            (grid, clues) = (grid.mirrored_in(body), clues.mirrored_in(body));
        }
        sheet.add_grid(&mut frame, self.face, square, grid.x, grid.y)?;
        self.write_clues(&mut frame, &plan.clues, clues, size)?;
        if let Some(bank) = self.bank {
            let top = grid.bottom().max(clues.bottom()) + PART_GAP + air;
            bank.write(&mut frame, body.below(top), size);
        }
        Ok(Filled {
            clue_size: Some(size),
            clue_columns: sheet.options.columns,
            ..Filled::page(frame, square)
        })
    }

    fn write_clues(&self, frame: &mut Frame, clues: &Columns, area: Rect, size: f64) -> Result<()> {
        let mut columns: Vec<Rect> = area.columns(clues.count, GAP).collect();
        if self.right_to_left {
            columns.reverse();
        }
        let all: Range<usize> = 0..clues.pieces.len();
        let Some(second) = clues.divide else {
            return write_balanced(frame, self.list, size, &columns, all, |_, index| {
                clues.pieces[index].clone()
            });
        };
        let (across, down) = clues.pieces.split_at(second);
        self.list.write(frame, across, columns[0], size);
        self.list.write(frame, down, columns[1], size);
        Ok(())
    }
}

/// A part's height with the space above it, which a part that is absent doesn't need.
fn with_gap(height: f64) -> f64 {
    if height > 0.0 { height + PART_GAP } else { 0.0 }
}

fn height_of(pieces: &[Piece]) -> f64 {
    let gaps: f64 = pieces.iter().skip(1).map(|piece| piece.block.gap).sum();
    gaps + pieces.iter().map(|piece| piece.block.height).sum::<f64>()
}
