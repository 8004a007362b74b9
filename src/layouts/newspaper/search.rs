//! Finding the plan that takes the largest type, and writing it.

use super::TYPE_STEP;
use super::plan::{NewspaperPlan, TIGHT_GAP};
use crate::choices::GridPosition;
use crate::document::Rect;
use crate::error::Result;
use crate::layouts::clue_pages::write_balanced;
use crate::layouts::inset::clear_of;
use crate::layouts::masthead::{Masthead, PlacedMasthead};
use crate::layouts::sheet::{Filled, Sheet};
use crate::typeset::{ClueColumns, GridFace, flow, largest_size, least_height};

/// Between the columns of a centred block.
const CENTERED_GAP: f64 = 16.0;

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub list: &'a ClueColumns,
    pub position: GridPosition,
    pub right_to_left: bool,
    /// The smallest and largest type allowed.
    pub sizes: (f64, f64),
    /// The narrowest column allowed, in ems.
    pub measure: f64,
    /// The only number of columns allowed, if there is one.
    pub columns: Option<usize>,
    /// The corner that a solution takes.
    pub inset: Option<Rect>,
    /// The room at the end of the copyright's line, which the last columns may take.
    pub beside_foot: Option<Rect>,
}

impl Search<'_> {
    fn arrange(&self, plan: &NewspaperPlan, size: f64, height: f64) -> (Rect, Vec<Rect>) {
        let (grid, mut columns) = plan.arrange(height, self.position, self.right_to_left);
        for column in &mut columns {
            let reaches = |room: &Rect| {
                column.bottom() > room.y - 0.01
                    && column.x >= room.x
                    && column.right() < room.right() + 0.01
            };
            column.height += self
                .beside_foot
                .filter(reaches)
                .map_or(0.0, |room| room.height);
            *column = clear_of(self.inset, *column);
        }
        self.list.align(&mut columns, size);
        (grid, columns)
    }

    pub fn fits(&self, plan: &NewspaperPlan, size: f64, height: f64) -> bool {
        let has_other_count = self
            .columns
            .is_some_and(|count| count != plan.under + plan.beside);
        if has_other_count || plan.narrowest() < self.measure * size {
            return false;
        }
        let (grid, columns) = self.arrange(plan, size, height);
        if self.inset.is_some_and(|inset| inset.overlaps(grid)) {
            return false;
        }
        let count = self.list.len();
        let block = |column: usize, index: usize| {
            (index < count).then(|| self.list.piece(index, columns[column].width, size).block)
        };
        let ranges = flow::fill(0, columns.iter().map(|column| column.height), block);
        ranges.last().is_some_and(|last| last.end == count)
    }

    /// The plan that takes the largest type, with that size.
    pub fn best(&self, plans: &[NewspaperPlan]) -> Option<(NewspaperPlan, f64)> {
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

    /// A small puzzle as one centred block: heading, grid, and clues under it, in `strip`.
    pub fn centered(
        &self,
        sheet: &Sheet<'_>,
        masthead: &Masthead,
        (square, size): (f64, f64),
        strip: Rect,
    ) -> Option<(PlacedMasthead, NewspaperPlan)> {
        let grid = sheet.grid_size(square);
        if sheet.options.grid_position.is_some() || grid.width > strip.width {
            return None;
        }
        let placed = masthead.place(strip);
        let plan = |(under, gap)| NewspaperPlan {
            body: placed.body,
            square,
            grid,
            gap,
            under,
            beside: 0,
        };
        let height = placed.body.height;
        let search = Self {
            inset: sheet.inset_rect(placed.body),
            ..*self
        };
        let fits = |plan: &NewspaperPlan| grid.height <= height && search.fits(plan, size, height);
        let tight = sheet.options.is_boxed().then_some((2, TIGHT_GAP));
        let columns = [(2, CENTERED_GAP), (1, CENTERED_GAP)]
            .into_iter()
            .chain(tight);
        let found = columns.map(plan).find(fits)?;
        Some((placed, found))
    }

    pub fn write(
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
            ..
        } = placed;
        let search = Self {
            inset: sheet.inset_rect(body),
            ..*self
        };
        let least_for = |plan: &NewspaperPlan| {
            least_height(body.height, |height| search.fits(plan, size, height))
        };
        // A stub of a line or two under the grid is easily missed, so it goes beside it instead.
        let bare = NewspaperPlan { under: 0, ..*plan };
        let has_stubs = least_for(plan) < plan.grid.height + 6.0 * size;
        let plan = if has_stubs && search.fits(&bare, size, body.height) {
            &bare
        } else {
            plan
        };
        // A page that is nearly full is filled; any other gets some room in which to balance.
        let height = Some((1.04 * least_for(plan) + 2.5 * size).min(body.height));
        let height = height
            .filter(|&height| search.fits(plan, size, height))
            .unwrap_or(body.height);
        let (grid, columns) = search.arrange(plan, size, height);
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
        sheet.add_inset(&mut frame, body);
        frame.items.extend(foot.items);
        Ok(Filled {
            clue_size: Some(size),
            clue_columns: Some(columns.len()),
            ..Filled::page(frame, plan.square)
        })
    }
}
