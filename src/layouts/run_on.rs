//! A grid with clues that start under or beside it, and run on over further pages. The grid gives
//! way to keep those pages few.

use super::clue_pages::CluePages;
use super::inset::clear_of;
use super::masthead::PlacedMasthead;
use super::sheet::{Filled, Sheet};
use crate::choices::GridPosition;
use crate::document::Rect;
use crate::error::Result;
use crate::typeset::largest_size;

const SQUARE_STEP: f64 = 0.25;
/// Between the grid and the clues under it, in ems.
const CLEARANCE: f64 = 0.7;
/// A column with less room than this, in ems, is left empty, since a lone line is easily missed:
/// where the room may save a page, and where it can't.
const LEAST_ROOM: f64 = 3.5;
const ROOM_WORTH_USING: f64 = 8.0;

/// One way to set the clues around the grid.
pub(super) struct RunOn<'a> {
    pages: &'a CluePages<'a>,
    body: Rect,
    /// Whether the grid stands to one side, so that a column may run beside it.
    is_aside: bool,
    least_room: f64,
}

impl<'a> RunOn<'a> {
    /// With the grid in the middle, for when no goal can be met.
    pub fn centered(pages: &'a CluePages<'a>, body: Rect) -> Self {
        Self {
            pages,
            body,
            is_aside: false,
            least_room: ROOM_WORTH_USING,
        }
    }

    /// The first of `ways` to meet the first goal that any can, with the largest square, up to
    /// `largest`, that still meets it. A goal is the most pages and the least square.
    pub fn best(
        sheet: &Sheet<'_>,
        ways: &'a [CluePages<'a>],
        body: Rect,
        goals: &[(usize, f64)],
        largest: f64,
    ) -> Option<(Self, f64)> {
        let fixed = sheet.options.square_size;
        let largest = fixed.unwrap_or(largest).min(sheet.square_for(body.size()));
        goals.iter().find_map(|&(most_pages, least)| {
            let least = fixed.unwrap_or(least).min(largest);
            let fits = |way: &Self, square| {
                way.page_count(sheet, square)
                    .is_some_and(|count| count <= most_pages)
            };
            let way = Self::placings(sheet, ways, body).find(|way| fits(way, least))?;
            let square = match fits(&way, largest) {
                true => largest,
                false => largest_size(least, largest, SQUARE_STEP, |square| fits(&way, square)),
            };
            Some((way, square))
        })
    }

    /// The fewest pages that any of `ways` takes with squares of this side.
    pub fn fewest_pages(
        sheet: &Sheet<'_>,
        ways: &'a [CluePages<'a>],
        body: Rect,
        square: f64,
    ) -> Option<usize> {
        Self::placings(sheet, ways, body)
            .filter_map(|way| way.page_count(sheet, square))
            .min()
    }

    /// Each of `ways` with the grid in its usual place, and then aside.
    fn placings(
        sheet: &Sheet<'_>,
        ways: &'a [CluePages<'a>],
        body: Rect,
    ) -> impl Iterator<Item = Self> {
        ways.iter().flat_map(move |pages| {
            [is_in_corner(sheet), true].map(|is_aside| Self {
                pages,
                body,
                is_aside,
                least_room: LEAST_ROOM,
            })
        })
    }

    /// `None` if the grid runs into the solution, or a clue fits no page.
    fn page_count(&self, sheet: &Sheet<'_>, square: f64) -> Option<usize> {
        let (grid, columns) = self.arrange(sheet, square);
        match sheet.inset_rect(self.body) {
            Some(inset) if inset.overlaps(grid) => None,
            _ => self.pages.count(&columns).checked_add(1),
        }
    }

    pub fn grid_rect(&self, sheet: &Sheet<'_>, square: f64) -> Rect {
        self.arrange(sheet, square).0
    }

    /// The grid's rectangle, and the columns of its page.
    fn arrange(&self, sheet: &Sheet<'_>, square: f64) -> (Rect, Vec<Rect>) {
        let (body, size, grid) = (self.body, self.pages.size, sheet.grid_size(square));
        let at_left = match sheet.options.grid_position {
            Some(position) => matches!(position, GridPosition::TopLeft | GridPosition::BottomLeft),
            None => sheet.setter.right_to_left,
        };
        let share = match (self.is_aside, at_left) {
            (false, _) => 0.5,
            (true, true) => 0.0,
            (true, false) => 1.0,
        };
        let inset = sheet.inset_rect(body);
        let at_bottom = is_in_corner(sheet)
            && matches!(
                sheet.options.grid_position,
                Some(GridPosition::BottomLeft | GridPosition::BottomRight)
            );
        let y = if at_bottom {
            (sheet.above_inset(body).bottom() - grid.height).max(body.y)
        } else {
            body.y
        };
        let mut grid = grid.at(body.x + share * (body.width - grid.width), y);
        // A shape that is too tall to stand over the solution takes the other side of the page.
        if sheet.variety.is_some() && inset.is_some_and(|inset| inset.overlaps(grid)) {
            grid = grid.mirrored_in(body);
        }
        let usable = |column: Rect| {
            let is_beside = self.is_aside && !column.overlaps(grid.outset(0.5 * size));
            let column = clear_of(
                inset,
                match (is_beside, at_bottom) {
                    (true, _) => column,
                    (false, true) => column.above(grid.y - CLEARANCE * size),
                    (false, false) => column.below(grid.bottom() + CLEARANCE * size),
                },
            );
            if column.height < self.least_room * size {
                column.above(column.y)
            } else {
                column
            }
        };
        (
            grid,
            self.pages.columns(body).into_iter().map(usable).collect(),
        )
    }

    pub fn write(
        &self,
        sheet: &mut Sheet<'_>,
        placed: PlacedMasthead,
        square: f64,
    ) -> Result<Filled> {
        let square = sheet
            .options
            .square_size
            .map_or(square, |fixed| fixed.min(square));
        let (grid, columns) = self.arrange(sheet, square);
        let mut frames = vec![placed.head];
        sheet.add_grid(&mut frames[0], sheet.style.face, square, grid.x, grid.y)?;
        self.pages.write_from(&mut frames, &columns)?;
        sheet.add_inset(&mut frames[0], self.body);
        frames[0].items.extend(placed.foot.items);
        Ok(self.pages.filled(frames, square))
    }
}

/// A variety puzzle's grid goes to the very corner that is asked for. Any other only leans that way.
fn is_in_corner(sheet: &Sheet<'_>) -> bool {
    sheet.variety.is_some() && sheet.options.grid_position.is_some()
}
