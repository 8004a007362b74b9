//! The newspaper design across the two facing pages of a book.

use super::{LIST, MEASURE_OVERLEAF, NARROWEST_MEASURE, largest_square, masthead_style};
use crate::document::Rect;
use crate::error::Result;
use crate::layouts::clue_pages::{CluePages, clue_list};
use crate::layouts::inset::clear_of;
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
    let (room, largest) = (sheet.above_inset(body), largest_square(sheet));
    let (square_size, grid) = sheet.fit_grid(&mut first, GridFace::Puzzle, room, largest)?;
    let under_grid = Some(body.below(grid.bottom() + 1.2 * size))
        .filter(|room| room.height >= ROOM_WORTH_USING * size);

    let inset = sheet.inset_rect(body);
    let attempt = |measure, room: Option<Rect>| -> Result<_> {
        let pages = CluePages::new(sheet, &list, size, measure)?;
        let columns = room.into_iter().flat_map(|room| pages.columns(room));
        let columns: Vec<Rect> = columns.map(|column| clear_of(inset, column)).collect();
        Ok((pages.count(&columns), pages, columns))
    };
    let mut best = attempt(MEASURE_OVERLEAF, None)?;
    for measure in [MEASURE_OVERLEAF, NARROWEST_MEASURE] {
        if best.0 > 1 {
            let tighter = attempt(measure, under_grid).ok();
            best = tighter.filter(|tighter| tighter.0 < best.0).unwrap_or(best);
        }
    }
    let ((_, pages, columns), mut frames) = (best, vec![first]);
    pages.write_from(&mut frames, &columns)?;
    sheet.add_inset(&mut frames[0], body);
    frames[0].items.extend(placed.foot.items);
    Ok(pages.filled(frames, square_size))
}
