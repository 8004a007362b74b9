//! The ways that a grid and columns can share a page.

use crate::choices::GridPosition;
use crate::document::{Rect, Size};
use crate::layouts::sheet::{OUTLINE, Sheet};

/// Space between columns: the usual, and a tight one that can buy a larger grid.
const GAPS: [f64; 2] = [13.0, TIGHT_GAP];
pub(super) const TIGHT_GAP: f64 = 8.5;
/// How much wider the columns beside a grid may be than those under it, or the other way round.
const MOST_UNEVEN: f64 = 1.3;
/// No column is narrower than this at any size of type.
const NARROWEST_COLUMN: f64 = 60.0;
const MOST_COLUMNS: usize = 16;

/// A grid in a corner, with columns under it that line up with its edges, and others beside it.
#[derive(Debug, Clone, Copy)]
pub(super) struct NewspaperPlan {
    /// What the grid and columns share.
    pub body: Rect,
    pub square: f64,
    pub grid: Size,
    pub gap: f64,
    pub under: usize,
    pub beside: usize,
}

impl NewspaperPlan {
    /// The width of the strip that holds the grid.
    fn strip(&self) -> f64 {
        if self.beside == 0 {
            self.body.width
        } else {
            self.grid.width
        }
    }

    /// The widths of a column under the grid and of one beside it, where there are any.
    fn widths(&self) -> impl Iterator<Item = f64> + use<> {
        let gap = self.gap;
        [
            (self.under, self.strip()),
            (self.beside, self.body.width - self.strip() - gap),
        ]
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(move |(count, width)| (width + gap) / count as f64 - gap)
    }

    pub fn narrowest(&self) -> f64 {
        self.widths().fold(f64::INFINITY, f64::min)
    }

    fn widest(&self) -> f64 {
        self.widths().fold(0.0, f64::max)
    }

    /// Whether its columns are all one width, and end where the grid does.
    pub fn is_tidy(&self) -> bool {
        self.widest() - self.narrowest() < 0.1 && self.strip() - self.grid.width < 0.1
    }

    /// The grid's rectangle and the columns in reading order, in the top `height` of the body.
    pub fn arrange(
        &self,
        height: f64,
        position: GridPosition,
        right_to_left: bool,
    ) -> (Rect, Vec<Rect>) {
        let body = Rect {
            height: height.max(self.grid.height),
            ..self.body
        };
        let at_top = matches!(position, GridPosition::TopLeft | GridPosition::TopRight);
        let at_left = matches!(position, GridPosition::TopLeft | GridPosition::BottomLeft);
        let taken = self.grid.height + self.gap.max(10.0);
        let (grid_y, under_y) = match at_top {
            true => (body.y, body.y + taken),
            false => (body.bottom() - self.grid.height, body.y),
        };
        let strip = self.strip();
        let grid = self
            .grid
            .at(body.x + (strip - self.grid.width) / 2.0, grid_y);
        let under = Rect::new(body.x, under_y, strip, body.height - taken);
        let beside = Rect::new(
            body.x + strip + self.gap,
            body.y,
            body.width - strip - self.gap,
            height,
        );
        let mut columns: Vec<Rect> = under.columns(self.under, self.gap).collect();
        columns.extend(beside.columns(self.beside, self.gap));

        let placed = |rect: Rect| {
            if at_left {
                rect
            } else {
                rect.mirrored_in(body)
            }
        };
        columns
            .iter_mut()
            .for_each(|column| *column = placed(*column));
        if at_left == right_to_left {
            columns.reverse();
        }
        (placed(grid), columns)
    }
}

/// Every plan worth trying whose squares are from `least` to `most`.
pub(super) fn plans(sheet: &Sheet<'_>, body: Rect, least: f64, most: f64) -> Vec<NewspaperPlan> {
    let most = most.min(sheet.square_for(body.size()));
    let square_across = |width: f64| (width - OUTLINE) / sheet.puzzle.cols() as f64;
    let count = ((body.width / NARROWEST_COLUMN) as usize).clamp(1, MOST_COLUMNS);
    // Fixed squares leave the columns whatever width remains.
    let uneven = if sheet.options.square_size.is_some() {
        2.0
    } else {
        MOST_UNEVEN
    };
    let mut plans = Vec::new();
    for gap in GAPS {
        for (under, beside) in
            (0..=count).flat_map(|under| (0..=count - under).map(move |b| (under, b)))
        {
            // The square with which a column beside the grid is `ratio` times one under it.
            let square_at = |ratio: f64| {
                let shares = under as f64 + ratio * beside as f64;
                let column = (body.width - (under + beside - 1) as f64 * gap) / shares;
                square_across(under as f64 * (column + gap) - gap)
            };
            let squares = match (under, beside) {
                (0, 0) => continue,
                (0, _) => [least, most],
                (_, 0) => [most, f64::NAN],
                _ => {
                    let smallest = least.max(square_at(uneven));
                    let is_possible = smallest <= square_at(1.0 / uneven);
                    [
                        square_at(1.0),
                        if is_possible { smallest } else { f64::NAN },
                    ]
                }
            };
            for square in squares
                .into_iter()
                .filter(|s| (least - 1e-9..=most + 1e-9).contains(s))
            {
                let grid = sheet.grid_size(square);
                let plan = NewspaperPlan {
                    body,
                    square,
                    grid,
                    gap,
                    under,
                    beside,
                };
                // Columns may leave the room under a grid bare only if there is little of it, or
                // if a book asks for so few.
                let wastes_room = under == 0
                    && body.height - grid.height > 0.25 * body.height
                    && sheet.clue_columns != Some(beside)
                    && sheet.options.square_size.is_none();
                // Columns wider than the grid over them are for a grid too tall to be any wider.
                let is_adrift = beside == 0
                    && !plan.is_tidy()
                    && grid.height < 0.5 * body.height
                    && sheet.options.square_size.is_none();
                if plan.narrowest() >= NARROWEST_COLUMN && !wastes_room && !is_adrift {
                    plans.push(plan);
                }
            }
        }
    }
    plans
}
