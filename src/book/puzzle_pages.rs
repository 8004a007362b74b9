//! One puzzle in the rectangle that a book gives it.

use super::fonts::{cut_to, shape};
use super::margins::Margins;
use super::{Book, BookPuzzle};
use crate::document::{Frame, Role, Size};
use crate::error::{Result, Warning};
use crate::layouts::PageOptions;
use crate::layouts::sheet::{Filled, Sheet};
use crate::typeset::{Align, Pen, SANS};

/// What a book tells a design.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Setting {
    /// `None` leaves the size of the clues to the design.
    pub clue_size: Option<f64>,
    /// Asks for a grid page and a clue page, if the design has such a form.
    pub is_spread: bool,
    pub largest_square: f64,
}

impl Setting {
    /// The puzzle as its design would set it alone.
    pub const NATURAL: Self = Self {
        clue_size: None,
        is_spread: false,
        largest_square: f64::INFINITY,
    };

    /// A frame the size of the body for each of the puzzle's pages.
    pub fn pages(
        self,
        book: &Book,
        entry: &BookPuzzle,
        margins: &Margins,
    ) -> Result<(Filled, Vec<Warning>)> {
        let pages = self.fill(book, entry, margins);
        pages.map_err(|error| error.in_file(&entry.name))
    }

    fn fill(
        self,
        book: &Book,
        entry: &BookPuzzle,
        margins: &Margins,
    ) -> Result<(Filled, Vec<Warning>)> {
        let design = book.design();
        let options = PageOptions {
            clue_size: self.clue_size,
            ..book.options.clone()
        };
        let pen = Pen::new(1.4 * margins.text_size);
        let top = design.book.added_title.map_or(0.0, |_| 1.7 * pen.size);
        let body = margins.body_size();
        let size = Size::new(body.width, body.height - top);

        let mut sheet = Sheet::new(&entry.puzzle, &options, &design.style, size)?;
        sheet.largest_square = self.largest_square;
        let mut filled = match (design.book.spread, self.clue_size) {
            (Some(spread), Some(size)) if self.is_spread => spread(&mut sheet, size)?,
            _ => (design.puzzle_pages)(&mut sheet)?,
        };
        if let Some(align) = design.book.added_title {
            let bold = sheet.setter.shaper(SANS, true)?;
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
        Ok((filled, sheet.setter.finish()))
    }
}
