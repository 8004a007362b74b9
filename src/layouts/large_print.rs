//! Large print: big clues that start on the grid's page, and end on the next if they can.

use super::clue_pages::{CluePages, clue_list};
use super::design::{Design, InBook, SolutionSquares, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle, PlacedMasthead};
use super::run_on::RunOn;
use super::sheet::{Filled, Sheet, SheetStyle, clues_do_not_fit};
use crate::document::Frame;
use crate::error::Result;
use crate::puzzle::Variety;
use crate::typeset::{GridFace, ListStyle, SANS};

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle {
        clue_family: SANS,
        number_size: |square| 0.25 * square,
        places_inset: true,
        least_numbered_solution: f64::INFINITY,
        ..SheetStyle::USUAL
    },
    puzzle_pages,
    solution_page,
    book: InBook {
        large_type: Some(CLUE_SIZE),
        clue_sizes: |text_size, _| (text_size, text_size),
        least_square: LEAST_SQUARE,
        solution_squares: SolutionSquares {
            wanted: 20.0,
            least: 16.0,
            largest: 40.0,
        },
        ..InBook::USUAL
    },
};

const CLUE_SIZE: f64 = 18.0;
/// The narrowest column in ems: the one wanted, and the one that may save a page.
const MEASURES: [f64; 2] = [13.0, 8.5];
/// The most pages and the least square, best first. Failing all, the solver has to turn over
/// anyway, so nothing is cramped.
const GOALS: [(usize, f64); 5] = [
    (1, 30.0),
    (2, 30.0),
    (2, 26.0),
    (2, 22.0),
    (2, LEAST_SQUARE),
];
const LEAST_SQUARE: f64 = 20.0;
/// The side of the largest square and the size of its number, against the clues.
const LARGEST_SQUARE: f64 = 3.6;
const NUMBER: f64 = 2.0 / 3.0;
/// Leading and the gap between clues, in ems, where the usual ones would cost a page.
const CLOSE: (f64, f64) = (1.15, 0.25);
const CLOSEST: (f64, f64) = (1.1, 0.14);
const LIST: ListStyle = ListStyle {
    leading: 1.2,
    clue_gap: 0.4,
    heading_gap: 0.9,
    refined: true,
};

fn clue_size(sheet: &Sheet<'_>) -> f64 {
    sheet.options.clue_size.unwrap_or(CLUE_SIZE)
}

fn masthead_style(size: f64) -> MastheadStyle {
    MastheadStyle {
        title: 1.45 * size,
        byline: size,
        note: size,
        copyright: 0.7 * size,
    }
}

fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let size = clue_size(sheet);
    let masthead = Masthead::for_puzzle(sheet, masthead_style(size))?;
    let placed = masthead.place(sheet.area());
    let largest = (LARGEST_SQUARE * size.max(CLUE_SIZE)).min(sheet.largest_square);
    sheet.least_number = NUMBER * size;
    // An arrowword's blocks can't hold large type, so its lists serve better than its own shape.
    if let Some(kind) = Variety::of(sheet.puzzle).filter(|kind| !matches!(kind, Variety::Arrowword))
    {
        sheet.setter.warn(format!(
            "large print shows only the rectangle of this {}; for its own page in large type, choose the variety layout with a clue size of {size}",
            kind.name()
        ));
    }

    let roomy = clue_list(sheet, &masthead, LIST)?;
    let [close, closest] = [CLOSE, CLOSEST].map(|spacing| roomy.tightened(spacing));
    let hyphenated = closest.hyphenated();
    // From the easiest to read. The last resorts do without the title over the second page.
    let titled = [&roomy, &close, &closest]
        .into_iter()
        .flat_map(|list| MEASURES.map(|measure| CluePages::new(sheet, list, size, measure)));
    let untitled = [&closest, &hyphenated]
        .into_iter()
        .skip(sheet.is_named_elsewhere.into())
        .flat_map(|list| {
            let head = || (Frame::default(), sheet.area());
            MEASURES.map(|measure| CluePages::under(head(), sheet, list, size, measure))
        });
    let ways: Vec<CluePages<'_>> = titled.chain(untitled).flatten().collect();
    let (way, square) = match RunOn::best(sheet, &ways, placed.body, &GOALS, largest) {
        Some(found) => found,
        None => {
            let roomiest = ways.first().ok_or_else(|| clues_do_not_fit(size))?;
            let square = sheet.square_for(sheet.above_inset(placed.body).size());
            (RunOn::centered(roomiest, placed.body), square.min(largest))
        }
    };
    way.write(sheet, placed, square)
}

fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let masthead = Masthead::for_solution(sheet, masthead_style(clue_size(sheet)))?;
    let PlacedMasthead {
        head: mut frame,
        body,
        ..
    } = masthead.place(sheet.area());
    let (square, _) = sheet.fit_grid(&mut frame, GridFace::Solution, body, f64::INFINITY)?;
    Ok(Filled::page(frame, square))
}
