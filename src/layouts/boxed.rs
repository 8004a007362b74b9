//! A puzzle on exactly one page of a given size.

use super::{PageOptions, Paper, Solution, typeset};
use crate::document::{Document, Size};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

/// The largest page that PDF readers accept, in points.
const LARGEST_SIDE: f64 = 14_400.0;

/// Lays a puzzle out on exactly one page of `width` by `height` points, such as a widget's box.
///
/// There is no margin unless the options give one, and their paper is ignored. The page holds the
/// puzzle, or with [`Solution::Only`] its solution.
///
/// ```
/// use gridpress::{Layout, PageOptions, Puzzle, typeset_in};
///
/// let options = PageOptions::new().with_layout(Layout::Grid);
/// let document = typeset_in(&Puzzle::sample(), 300.0, 300.0, &options)?;
/// assert_eq!((document.page_count(), document.page_size(0)), (1, Some((300.0, 300.0))));
/// # Ok::<(), gridpress::Error>(())
/// ```
///
/// # Errors
/// If it doesn't fit, with the room that it needs; if a side is not above 0 and at most 14,400;
/// and as for [`typeset`](crate::typeset()).
pub fn typeset_in(
    puzzle: &Puzzle,
    width: f64,
    height: f64,
    options: &PageOptions,
) -> Result<Document> {
    if !(width > 0.0 && height > 0.0 && width.max(height) <= LARGEST_SIDE) {
        return Err(Error::usage(format!(
            "the box is {width} x {height} pt, but each side must be above 0 and at most {LARGEST_SIDE}"
        )));
    }
    let mut options = options.clone();
    options.margin.get_or_insert(0.0);
    if options.solution != Solution::Only {
        options.solution = Solution::None;
    }
    let set = |size: Size| typeset(puzzle, &options.clone().with_paper(Paper(size)));
    let size = Size::new(width, height);
    let failure = match set(size) {
        Ok(mut document) if document.page_count() == 1 => {
            document.pages[0].crop = None;
            return Ok(document);
        }
        other => other.err(),
    };
    let cause = format!("the puzzle doesn't fit in {width:.0} x {height:.0} pt");
    match room_needed(size, |size| {
        set(size).is_ok_and(|pages| pages.page_count() == 1)
    }) {
        Some(Size { width, height }) => Err(Error::input(format!(
            "{cause}: it needs {width} x {height} pt"
        ))
        .with_hint("give it that room, or choose a smaller clue size or another layout")),
        // No room would help, so the fault is another.
        None => {
            Err(failure.unwrap_or_else(|| Error::input(format!("{cause}, nor on any one page"))))
        }
    }
}

/// The least box of the same shape as `given`, in whole points, that `fits`. `given` does not.
fn room_needed(given: Size, fits: impl Fn(Size) -> bool) -> Option<Size> {
    let grown = |scale: f64| {
        let side = |length: f64| (length * scale).ceil().min(LARGEST_SIDE);
        Size::new(side(given.width), side(given.height))
    };
    let (mut low, mut high) = (1.0, 1.5);
    while !fits(grown(high)) {
        if high * given.width.min(given.height) >= LARGEST_SIDE {
            return None;
        }
        (low, high) = (high, 2.0 * high);
    }
    while high > 1.01 * low {
        let middle = f64::midpoint(low, high);
        *(if fits(grown(middle)) {
            &mut high
        } else {
            &mut low
        }) = middle;
    }
    Some(grown(high))
}
