//! A puzzle on exactly one page of a given size.

use super::sheet::LEAST_TYPE;
use super::{pages, press};
use crate::choices::Solution;
use crate::document::{Document, Size};
use crate::error::{Error, ErrorKind, Result};
use crate::options::{PageOptions, Paper};
use crate::puzzle::Puzzle;

/// The largest page that PDF readers accept, in points.
const LARGEST_SIDE: f64 = 14_400.0;

/// Under this no solver can write in a square.
pub(super) const LEAST_SQUARE: f64 = 10.0;

/// An app may enlarge its box, but squares under this are specks beside even the smallest clues.
const LEAST_SQUARE_BESIDE_CLUES: f64 = 5.0;

/// Lays a puzzle out on exactly one page of `width` by `height` points, such as a widget's box.
///
/// There is no margin unless the options give one, and their paper is ignored. The page holds the
/// puzzle, with its solution too for [`Solution::Corner`], or with [`Solution::Only`] the solution.
/// A grid alone shrinks much further than one beside clues, whose squares are at least 5 pt.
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
    let puzzle = &*options.edited(puzzle);
    let mut options = options.clone().with_one_page(true);
    options.margin.get_or_insert(0.0);
    if !matches!(options.solution, Solution::Only | Solution::Corner) {
        options.solution = Solution::None;
    }
    let set = |size: Size| {
        pages::set(
            puzzle,
            options.previous.as_deref(),
            &options.clone().with_paper(Paper(size)),
        )
    };
    let hint = "give it that room, or choose a smaller clue size or another layout";
    let fits = |pages: &Document| {
        let square = pages.square_size.filter(|_| pages.clue_size.is_some());
        pages.page_count() == 1 && square.is_none_or(|square| square >= LEAST_SQUARE_BESIDE_CLUES)
    };
    let mut document = fit(Size::new(width, height), set, fits, hint)
        .map_err(|error| error.about_file(&puzzle.details.origin))?;
    document.pages[0].crop = None;
    if options.is_for_print {
        press::prepare(&mut document);
    }
    Ok(document)
}

/// The puzzle on one legible page of the options' paper, and any solution page after it.
pub(super) fn set_legibly(
    puzzle: &Puzzle,
    previous: Option<&Puzzle>,
    options: &PageOptions,
) -> Result<Document> {
    let set = |size: Size| pages::set(puzzle, previous, &options.clone().with_paper(Paper(size)));
    let shows_answers = options.layout_for(puzzle).design().shows_answers();
    let has_solution_page = options.solution == Solution::Page
        && options.previous.is_none()
        && puzzle.has_solution()
        && !shows_answers;
    let fits = |pages: &Document| {
        let square = pages
            .square_size
            .filter(|_| options.solution != Solution::Only);
        pages.page_count() == 1 + usize::from(has_solution_page)
            && is_legible(pages.clue_size, square, options)
    };
    fit(options.paper().0, set, fits, hint(options))
}

/// The puzzle with the squares or columns that were asked for, or else an error with the paper that they need.
pub(super) fn set_with_fixed_measures(
    puzzle: &Puzzle,
    previous: Option<&Puzzle>,
    options: &PageOptions,
) -> Result<Document> {
    let set = |size: Size| pages::set(puzzle, previous, &options.clone().with_paper(Paper(size)));
    fit(
        options.paper().0,
        set,
        |_| true,
        "choose paper of that size, smaller squares or fewer columns",
    )
}

/// Whether clues and squares of these sizes can be used. A size that was asked for always can.
pub(crate) fn is_legible(
    clue_size: Option<f64>,
    square: Option<f64>,
    options: &PageOptions,
) -> bool {
    let is_readable =
        options.clue_size.is_some() || clue_size.is_none_or(|size| size >= LEAST_TYPE);
    is_readable && square.is_none_or(|square| square >= LEAST_SQUARE)
}

fn hint(options: &PageOptions) -> &'static str {
    match options.per_page() {
        1 if options.square_size.is_some() => "choose paper of that size, or smaller squares",
        1 => "choose paper of that size, or a smaller margin or clue size",
        _ => "put fewer puzzles on a page, or choose larger paper",
    }
}

/// What `set` makes of `size` if that `fits`, or else an error that says what size would.
fn fit(
    size: Size,
    set: impl Fn(Size) -> Result<Document>,
    fits: impl Fn(&Document) -> bool,
    hint: &str,
) -> Result<Document> {
    if let Some(document) = set(size).ok().filter(&fits) {
        return Ok(document);
    }
    let needed = room_needed(size, |size| set(size).is_ok_and(|pages| fits(&pages)));
    if needed.is_none() {
        // No room would help, so the fault may be another, which a lack of room would hide.
        set(Size::new(LARGEST_SIDE, LARGEST_SIDE))?;
    }
    Err(too_small(size, needed, hint))
}

/// The error for a puzzle that these options keep to `size`, and that `fits` only a larger one.
pub(crate) fn does_not_fit(
    size: Size,
    options: &PageOptions,
    fits: impl Fn(Size) -> bool,
) -> Error {
    too_small(size, room_needed(size, fits), hint(options))
}

fn too_small(given: Size, needed: Option<Size>, hint: &str) -> Error {
    let cause = format!(
        "the puzzle doesn't fit in {:.0} x {:.0} pt",
        given.width, given.height
    );
    let too_large = |cause| Error::new(ErrorKind::TooLarge, cause);
    match needed {
        Some(Size { width, height }) => {
            let [across, down] = [width, height].map(|side| (side / 7.2).ceil() / 10.0);
            too_large(format!(
                "{cause}: it needs {width} x {height} pt ({across}x{down}in)"
            ))
            .with_hint(hint)
        }
        None => {
            too_large(format!("{cause}, nor on any one page")).with_hint("choose another layout")
        }
    }
}

/// A box a little larger than `given`, in whole points, that `fits`. `given` does not.
fn room_needed(given: Size, fits: impl Fn(Size) -> bool) -> Option<Size> {
    // From less than a point, the scale could overflow before anything fits.
    let given = Size::new(given.width.max(1.0), given.height.max(1.0));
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
    // A strip has a fixed width, and a column a fixed depth.
    let both = grown(high);
    [
        Size::new(given.width.ceil(), both.height),
        Size::new(both.width, given.height.ceil()),
    ]
    .into_iter()
    .find(|&size| fits(size))
    .or(Some(both))
}
