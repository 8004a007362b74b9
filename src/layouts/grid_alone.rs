//! The grid and nothing else, for placing in another publication.

use super::design::{Design, InBook, USUAL_MARGIN};
use super::sheet::{Filled, Sheet, SheetStyle};
use super::variety::{add_block_clues, block_clues};
use crate::document::{Frame, Rect};
use crate::error::Result;
use crate::puzzle::Variety;
use crate::typeset::{Align, GridFace};

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle {
        draws_variety: true,
        ..SheetStyle::USUAL
    },
    puzzle_pages: |sheet| page(sheet, GridFace::Puzzle),
    solution_page: |sheet| page(sheet, GridFace::Solution),
    book: InBook {
        added_title: Some(Align::Center),
        clue_sizes: |text_size, _| (text_size, text_size),
        ..InBook::USUAL
    },
};

const LARGEST_SQUARE: f64 = 48.0;
/// Keeps the outline whole in a cropped picture.
const BLEED: f64 = 1.0;

fn page(sheet: &mut Sheet<'_>, face: GridFace) -> Result<Filled> {
    let mut frame = Frame::default();
    // A box was given that size for the grid to fill.
    let largest = match sheet.options.one_page {
        true => f64::INFINITY,
        false => LARGEST_SQUARE,
    };
    sheet
        .variety
        .clone()
        .into_iter()
        .for_each(|shape| sheet.set_variety(shape.alone(face)));
    let (square, grid) = sheet.fit_grid(&mut frame, face, sheet.area(), largest)?;
    if face == GridFace::Puzzle
        && sheet
            .variety
            .as_ref()
            .is_some_and(|shape| matches!(shape.kind, Variety::Arrowword))
    {
        let clues = block_clues(sheet)?;
        add_block_clues(sheet, &mut frame, &clues, square, grid);
    }
    let (width, height) = (grid.width + 2.0 * BLEED, grid.height + 2.0 * BLEED);
    Ok(Filled {
        crop: Some(Rect::new(grid.x - BLEED, grid.y - BLEED, width, height)),
        ..Filled::page(frame, square)
    })
}
