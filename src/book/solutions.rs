//! The solutions at the back, each with the page of its puzzle.

use super::fonts::BookFonts;
use super::margins::Margins;
use super::{Book, BookPuzzle};
use crate::choices::Solution;
use crate::document::{Frame, Rect, Role, Size};
use crate::error::{Error, Result, Warning};
use crate::layouts::press;
use crate::layouts::sheet::Sheet;
use crate::layouts::solutions::{SOLUTIONS_PER_PAGE, SolutionPages, SolutionRoom};
use crate::options::values;
use crate::puzzle::Puzzle;
use crate::typeset::{GridFace, Pen};

/// Reads how many solutions share a page.
pub(super) fn solutions_per_page(text: &str) -> Result<usize> {
    values::count(text, "solutions", &SOLUTIONS_PER_PAGE)
}

pub(super) struct Solutions {
    pub layout: SolutionPages,
    heading: Frame,
}

impl Solutions {
    pub fn new(book: &Book, fonts: &BookFonts, margins: &Margins) -> Self {
        let count = book.entries.len();
        let at_the_back = match book.solution() {
            Solution::End => 0..count,
            Solution::Previous => count.saturating_sub(1)..count,
            _ => 0..0,
        };
        let solved = at_the_back.map(|index| (index, &book.entries[index].puzzle));
        let solved: Vec<_> = solved.filter(|(_, puzzle)| puzzle.has_solution()).collect();
        let mut heading = Frame::default();
        let room = SolutionRoom {
            body: margins.body_size(),
            heading_height: fonts.write_heading(&mut heading, &book.phrases.solutions, margins),
            label_size: margins.small_size,
            label_height: 1.5 * margins.small_size,
        };
        let options = book.options.clone().with_layout(book.layout());
        let is_too_small =
            |puzzle: &Puzzle, square| options.is_for_print && !suits_press(book, puzzle, square);
        let layout = SolutionPages::new(
            &solved,
            &options,
            room,
            book.solutions_per_page,
            is_too_small,
        );
        Self { layout, heading }
    }

    /// `page_of` gives the page of an entry's puzzle, from 0. `faults` gains the solutions that
    /// a press would refuse.
    pub fn page(
        &self,
        index: usize,
        (book, fonts, margins): (&Book, &BookFonts, &Margins),
        page_of: impl Fn(usize) -> usize,
        (warnings, faults): (&mut Vec<Warning>, &mut Vec<Error>),
    ) -> Result<Frame> {
        let mut frame = match index {
            0 => self.heading.clone(),
            _ => Frame::default(),
        };
        for cell in self.layout.cells(index) {
            let (entry, page) = (&book.entries[cell.0], page_of(cell.0));
            let placed = self.layout.place(&entry.puzzle, cell);
            let placed = placed.map_err(|error| error.at("the solution").in_file(&entry.name))?;
            let reference = (book.phrases.page(page), page);
            write_label(
                &mut frame,
                fonts,
                entry,
                reference,
                placed.label,
                margins.small_size,
            );
            if book.options.is_for_print
                && let Some(error) = press::small_type(&placed.grid)
            {
                let hint = match suits_press(book, &entry.puzzle, placed.square_alone) {
                    true => {
                        "leave the number of solutions to a page unset, and this one gets its own"
                    }
                    false => {
                        "the solution needs larger paper, so choose that or leave the puzzle out"
                    }
                };
                faults.push(error.with_hint(hint).in_file(&entry.name));
            }
            frame.items.extend(placed.grid.items);
            warnings.extend(placed.warnings.into_iter().map(|w| w.in_file(&entry.name)));
        }
        Ok(frame)
    }
}

/// The puzzle's number and title, and at the other end of the line, its page.
fn write_label(
    frame: &mut Frame,
    fonts: &BookFonts,
    entry: &BookPuzzle,
    (reference, page): (String, usize),
    strip: Rect,
    size: f64,
) {
    /// The room that a title must keep, in ems, for the page to stand beside it.
    const LEAST_TITLE: f64 = 7.0;
    let pen = Pen::new(size);
    let (width, y) = (strip.width / pen.size, strip.y + pen.baseline(1.2));
    let reference = fonts.aside(&reference, width);
    let beside = width - reference.width() - 0.8;
    let has_reference = beside >= LEAST_TITLE;
    let title = fonts.label(&entry.heading(), if has_reference { beside } else { width });
    let area = Rect {
        height: 1.2 * pen.size,
        ..strip
    };
    frame.tagged(Role::Heading, |frame| {
        frame.linked(area, page, |frame| {
            pen.write(frame, &title, strip.x, y);
            if has_reference {
                pen.write(
                    frame,
                    &reference,
                    strip.right() - reference.width() * pen.size,
                    y,
                );
            }
        })
    });
}

/// Whether a solution with squares of this side has no letter too small for a press.
fn suits_press(book: &Book, puzzle: &Puzzle, square: f64) -> bool {
    let mut frame = Frame::default();
    let sheet = Sheet::new(puzzle, &book.options, &book.design().style, Size::default());
    let drawn = sheet
        .and_then(|mut sheet| sheet.add_grid(&mut frame, GridFace::Solution, square, 0.0, 0.0));
    drawn.is_ok() && press::small_type(&frame).is_none()
}
