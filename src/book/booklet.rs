//! Pages two-up, in the order that reads right once the sheets are stacked and folded.

use crate::document::{Frame, Page, Size};
use crate::options::Paper;

/// Two A5 pages are a millimetre short of an A4 sheet.
const SLACK: f64 = 4.0;

/// The sheet that holds two pages side by side.
pub(super) fn sheet_for(page: Paper) -> Paper {
    let needed = Size::new(2.0 * page.width(), page.height());
    let near = |side: f64, needed: f64| (-0.01..SLACK).contains(&(side - needed));
    let mut named = Paper::NAMED.iter().map(|(_, paper)| paper.landscape());
    named
        .find(|sheet| near(sheet.width(), needed.width) && near(sheet.height(), needed.height))
        .unwrap_or(Paper(needed))
}

/// The left and right page of each side of each sheet. `pages` is a multiple of four.
pub(super) fn sides(pages: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..pages / 2).map(move |side| match side % 2 {
        0 => [pages - 1 - side, side],
        _ => [side, pages - 1 - side],
    })
}

/// Two pages that meet at the middle of a sheet.
pub(super) fn impose([left, right]: [Page; 2]) -> Page {
    let sheet = sheet_for(Paper(left.size)).0;
    let (fold, top) = (sheet.width / 2.0, (sheet.height - left.size.height) / 2.0);
    let mut frame = Frame::default();
    frame.place(fold - left.size.width, top, left.frame);
    frame.place(fold, top, right.frame);
    Page::new(sheet, frame)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outer_sheet_comes_first() {
        let order: Vec<_> = sides(8).map(|side| side.map(|index| index + 1)).collect();
        assert_eq!(order, [[8, 1], [2, 7], [6, 3], [4, 5]]);
    }

    #[test]
    fn halves_of_a_named_paper_make_that_paper() {
        assert_eq!(sheet_for(Paper::A5), Paper::A4.landscape());
        assert_eq!(sheet_for("6x9in".parse().unwrap()).to_string(), "12x9in");
    }
}
