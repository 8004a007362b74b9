//! A small solution, upside down in a bottom corner of a puzzle's first page.

use super::design::Design;
use super::masthead::caption;
use super::sheet::{Filled, ILLEGIBLE_SQUARE, Sheet};
use crate::choices::GridPosition;
use crate::document::{Frame, Rect, Size};
use crate::error::Result;
use crate::puzzle::{Puzzle, StyledText};
use crate::typeset::GridFace;

/// Between the solution and whatever is near it.
const CLEARANCE: f64 = 6.0;
/// A small grid grows towards this side, up to twice the usual square.
const WANTED_SIDE: f64 = 60.0;
/// The most of the page's width or height that the grid takes.
const MOST_OF_PAGE: f64 = 0.45;
const LABEL_SIZE: f64 = 7.5;
/// A title that would take more height than this, in ems, is left out of the label.
const TALLEST_LABEL: f64 = 4.0;

/// Whose solution stands in the corner.
#[derive(Clone, Copy)]
pub(crate) enum Inset<'a> {
    Own,
    Previous(&'a Puzzle),
}

impl Inset<'_> {
    /// What `pages` makes of the sheet, with the solution on the first of them.
    pub fn fill(
        self,
        sheet: &mut Sheet<'_>,
        design: &'static Design,
        pages: impl FnOnce(&mut Sheet<'_>) -> Result<Filled>,
    ) -> Result<Filled> {
        sheet.inset = Some(self.frame(sheet, design)?);
        if sheet.style.places_inset {
            return pages(sheet);
        }
        // Any other design is given a shorter page.
        let page = sheet.area();
        sheet.size = sheet.above_inset(page).size();
        let filled = pages(sheet);
        sheet.size = page.size();
        let mut filled = filled?;
        sheet.add_inset(&mut filled.frames[0], page);
        Ok(Filled {
            crop: None,
            ..filled
        })
    }

    /// The label the right way up, over the grid upside down.
    fn frame(self, sheet: &mut Sheet<'_>, design: &'static Design) -> Result<(Size, Frame)> {
        let puzzle = match self {
            Self::Own => sheet.puzzle,
            Self::Previous(puzzle) => puzzle,
        };
        let style = match self {
            Self::Previous(_) if sheet.options.layout.is_none() => {
                &sheet.options.layout_for(puzzle).design().style
            }
            _ => &design.style,
        };
        let mut small = Sheet::new(puzzle, sheet.options, style, sheet.size)?;
        let least = design.book.solution_squares.least;
        let usual = if sheet.options.is_for_print {
            least
        } else {
            0.85 * least
        };
        let side = small.extent.width.max(small.extent.height);
        let room = Size::new(
            MOST_OF_PAGE * sheet.size.width,
            MOST_OF_PAGE * sheet.size.height,
        );
        let square = (WANTED_SIDE / side)
            .clamp(usual, 2.0 * usual)
            .min(small.square_for(room));
        let (size, mut grid) = (small.grid_size(square), Frame::default());
        small.add_grid(&mut grid, GridFace::Solution, square, 0.0, 0.0)?;
        if square < ILLEGIBLE_SQUARE {
            small
                .setter
                .warn("the solution's letters are under 5 pt; larger paper would help");
        }

        let width = size.width.max(WANTED_SIDE);
        let label_size = design.book.large_type.map_or(LABEL_SIZE, |size| 0.7 * size);
        let label = |text: &StyledText| caption(&small, text, label_size, width);
        let (mut frame, mut top) = label(&"Solution".into())?;
        if let Self::Previous(_) = self {
            let after = |lead: &str| {
                let mut text = StyledText::from(lead);
                text.append(&puzzle.details.title);
                label(&text)
            };
            // A title starts its own line if that costs none, so that it isn't divided in vain.
            let (run_in, apart) = (after("Solution: ")?, after("Solution:\n")?);
            let shorter = if apart.1 <= run_in.1 { apart } else { run_in };
            (frame, top) = match shorter {
                titled if titled.1 <= TALLEST_LABEL * label_size && !puzzle.title().is_empty() => {
                    titled
                }
                _ => label(&"Previous solution".into())?,
            };
            grid.forget_regions();
        }
        frame.place_turned(size.width, top + size.height, 180.0, grid);
        sheet.setter.adopt_warnings(small.setter);
        Ok((Size::new(width, top + size.height), frame))
    }
}

impl Sheet<'_> {
    /// Where the solution stands at the foot of `body`, if there is one.
    pub(super) fn inset_rect(&self, body: Rect) -> Option<Rect> {
        let (size, _) = self.inset.as_ref()?;
        let at_left = match self.options.grid_position {
            Some(GridPosition::BottomRight) => true,
            Some(GridPosition::BottomLeft) => false,
            // A variety puzzle's grid may reach down past the solution.
            Some(top) if self.variety.is_some() => top == GridPosition::TopRight,
            _ => self.setter.right_to_left,
        };
        let x = if at_left {
            0.0
        } else {
            self.size.width - size.width
        };
        Some(size.at(x, body.bottom() - size.height).outset(CLEARANCE))
    }

    /// The part of `body` that is wholly above the solution.
    pub(super) fn above_inset(&self, body: Rect) -> Rect {
        self.inset_rect(body)
            .map_or(body, |inset| body.above(inset.y))
    }

    /// The largest square with which the grid fits in `body`, above the solution or beside it.
    pub(super) fn square_clear_of_inset(&self, body: Rect) -> f64 {
        let taken = self.inset_rect(body).map_or(0.0, |inset| inset.width);
        let beside = self.square_for(Size::new(body.width - taken, body.height));
        self.square_for(self.above_inset(body).size()).max(beside)
    }

    pub(super) fn add_inset(&self, frame: &mut Frame, body: Rect) {
        if let (Some(rect), Some((_, inset))) = (self.inset_rect(body), &self.inset) {
            frame.place(rect.x + CLEARANCE, rect.y + CLEARANCE, inset.clone());
        }
    }
}

/// The part of `column` that the solution leaves.
pub(super) fn clear_of(inset: Option<Rect>, column: Rect) -> Rect {
    let inset = inset.filter(|inset| inset.overlaps(column));
    inset.map_or(column, |inset| column.above(inset.y))
}
