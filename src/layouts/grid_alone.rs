//! The grid and nothing else, for placing in another publication.

use super::sheet::{Filled, Sheet};
use crate::document::{Frame, Rect};
use crate::error::Result;
use crate::typeset::GridFace;

const LARGEST_SQUARE: f64 = 48.0;
/// Keeps the outline whole in a cropped picture.
const BLEED: f64 = 1.0;

pub(super) fn page(sheet: &mut Sheet<'_>, face: GridFace) -> Result<Filled> {
    let mut frame = Frame::default();
    let (square, grid) = sheet.fit_grid(&mut frame, face, sheet.area(), LARGEST_SQUARE)?;
    let (width, height) = (grid.width + 2.0 * BLEED, grid.height + 2.0 * BLEED);
    Ok(Filled {
        crop: Some(Rect::new(grid.x - BLEED, grid.y - BLEED, width, height)),
        ..Filled::page(frame, square)
    })
}
