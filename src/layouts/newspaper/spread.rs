//! The newspaper design across the two facing pages of a book.

use super::{LIST, MEASURE_OVERLEAF, NARROWEST_MEASURE, largest_square, masthead_style};
use crate::document::Frame;
use crate::error::Result;
use crate::layouts::clue_pages::{CluePages, clue_list};
use crate::layouts::masthead::Masthead;
use crate::layouts::sheet::{Filled, Sheet};
use crate::typeset::GridFace;

/// Clues start under the grid only if there is room for this many ems of them.
const ROOM_WORTH_USING: f64 = 5.0;

/// The grid on one page and clues of `size` on the next. Rather than take a third page, the clues
/// start under the grid, and then take narrower columns.
pub(super) fn pages(sheet: &mut Sheet<'_>, size: f64) -> Result<Filled> {
    let masthead = Masthead::for_puzzle(sheet, masthead_style(sheet))?;
    let list = clue_list(sheet, &masthead, LIST)?;
    let placed = masthead.place(sheet.area());
    let (mut first, body) = (placed.head, placed.body);
    let (square_size, grid) =
        sheet.fit_grid(&mut first, GridFace::Puzzle, body, largest_square(sheet))?;
    let under_grid = Some(body.below(grid.bottom() + 1.2 * size))
        .filter(|room| room.height >= ROOM_WORTH_USING * size);

    let attempt = |measure, room| -> Result<Vec<Frame>> {
        let mut frames = vec![Frame::default()];
        CluePages::new(sheet, &list, LIST, size, measure)?.write(sheet, &mut frames, room)?;
        Ok(frames)
    };
    let mut frames = attempt(MEASURE_OVERLEAF, None)?;
    for measure in [MEASURE_OVERLEAF, NARROWEST_MEASURE] {
        if frames.len() > 2 {
            let tighter = attempt(measure, under_grid).ok();
            frames = tighter.filter(|t| t.len() < frames.len()).unwrap_or(frames);
        }
    }
    first.items.append(&mut frames[0].items);
    first.items.extend(placed.foot.items);
    frames[0] = first;
    Ok(Filled {
        frames,
        clue_size: Some(size),
        square_size,
        crop: None,
    })
}
