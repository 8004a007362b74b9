//! One puzzle in the rectangle that a book gives it.

use super::fonts::shape;
use super::margins::Margins;
use super::{Book, BookPuzzle};
use crate::choices::Solution;
use crate::document::{Frame, Role, Size};
use crate::error::{Result, Warning};
use crate::layouts::sheet::{Filled, SMALL_SQUARE, Sheet};
use crate::layouts::{Inset, cells, does_not_fit, is_legible};
use crate::options::PageOptions;
use crate::typeset::{Align, Pen, cut_to};

/// A puzzle takes a spread rather than have smaller squares than a 15 x 15 of this side has.
const LEAST_SQUARE: f64 = 18.01;
const LEAST_GRID: f64 = 15.0 * LEAST_SQUARE;

/// What a book tells a design.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Setting {
    /// `None` leaves the size of the clues to the design.
    pub clue_size: Option<f64>,
    /// Asks for a grid page and a clue page, if the design has such a form.
    pub is_spread: bool,
    pub largest_square: f64,
    /// `None` leaves the number of columns to the design.
    pub clue_columns: Option<usize>,
}

impl Setting {
    /// The puzzle as its design would set it alone.
    pub const NATURAL: Self = Self {
        clue_size: None,
        is_spread: false,
        largest_square: f64::INFINITY,
        clue_columns: None,
    };

    /// A frame the size of the body, or of its share of it, for each of the puzzle's pages.
    pub fn pages(
        self,
        book: &Book,
        entry: &BookPuzzle,
        margins: &Margins,
    ) -> Result<(Filled, Vec<Warning>)> {
        let pages = self.fill(book, entry, margins, room(book, margins));
        pages.map_err(|error| error.in_file(&entry.name))
    }

    /// Refuses a puzzle that the book keeps to one rectangle, and that needs a larger one.
    pub fn check_boxed(self, book: &Book, entry: &BookPuzzle, margins: &Margins) -> Result<()> {
        let fits = |room| {
            self.fill(book, entry, margins, room)
                .is_ok_and(|(filled, _)| {
                    filled.frames.len() == 1
                        && is_legible(filled.clue_size, Some(filled.square_size), &book.options)
                })
        };
        let room = room(book, margins);
        match !book.options.is_boxed() || fits(room) {
            true => Ok(()),
            false => Err(does_not_fit(room, &book.options, fits).in_file(&entry.name)),
        }
    }

    fn fill(
        self,
        book: &Book,
        entry: &BookPuzzle,
        margins: &Margins,
        body: Size,
    ) -> Result<(Filled, Vec<Warning>)> {
        let design = book.design();
        let options = PageOptions {
            clue_size: self.clue_size,
            ..book.options.clone()
        };
        let pen = Pen::new(1.4 * margins.text_size);
        let top = design.book.added_title.map_or(0.0, |_| 1.7 * pen.size);
        let size = Size::new(body.width, body.height - top);

        let (puzzle, is_named) = options.anonymized(&entry.puzzle);
        let mut sheet = Sheet::new(&puzzle, &options, &design.style, size)?;
        sheet.largest_square = self.largest_square;
        sheet.clue_columns = self.clue_columns.or(options.columns);
        sheet.is_named_elsewhere = !margins.has_running_heads;
        if !options.is_boxed() {
            let side = sheet.extent.width.max(sheet.extent.height);
            sheet.least_square = (LEAST_GRID / side)
                .clamp(SMALL_SQUARE, LEAST_SQUARE)
                .min(self.largest_square);
        }
        let pages = |sheet: &mut Sheet<'_>| match (design.book.spread, self.clue_size) {
            (Some(spread), Some(size)) if self.is_spread => spread(sheet, size),
            _ => (design.puzzle_pages)(sheet),
        };
        let mut filled = match inset(book, entry) {
            Some(inset) => inset.fill(&mut sheet, design, pages)?,
            None => pages(&mut sheet)?,
        };
        sheet.check_fixed_measures(&filled)?;
        sheet.warn_of_missing_clues(&filled);
        if let Some(align) = design.book.added_title {
            let bold = sheet.setter.shaper(&sheet.heading_family, true)?;
            let title = cut_to(body.width / pen.size, &entry.heading(), |t| shape(&bold, t));
            let x = match align {
                Align::Center => (body.width - title.width() * pen.size) / 2.0,
                Align::Start => 0.0,
            };
            for frame in &mut filled.frames {
                let content = std::mem::take(frame);
                frame.tagged(Role::Title, |frame: &mut Frame| {
                    pen.write(frame, &title, x, pen.baseline(1.2));
                });
                frame.place(0.0, top, content);
            }
        }
        Ok((
            filled,
            sheet.setter.finish().into_iter().chain(is_named).collect(),
        ))
    }
}

/// The body of a page, or one puzzle's share of it.
fn room(book: &Book, margins: &Margins) -> Size {
    cells::divide(margins.body(0), book.options.per_page())[0].size()
}

/// The solution that goes in the corner of a puzzle's first page.
fn inset<'a>(book: &'a Book, entry: &BookPuzzle) -> Option<Inset<'a>> {
    match book.solution() {
        Solution::Corner => entry.puzzle.has_solution().then_some(Inset::Own),
        Solution::Previous => {
            let previous = &book.entries[..entry.number - 1].last()?.puzzle;
            previous.has_solution().then_some(Inset::Previous(previous))
        }
        _ => None,
    }
}
