//! One puzzle in the rectangle that a book gives it.

use super::fonts::{cut_to, shape};
use super::margins::Margins;
use super::{Book, BookPuzzle};
use crate::document::{Frame, Role, Size};
use crate::error::{Result, Warning};
use crate::layouts::newspaper::spread;
use crate::layouts::sheet::{Filled, Sheet};
use crate::layouts::{Layout, PageOptions, puzzle_pages};
use crate::typeset::{Pen, SANS};

/// What a book tells a design.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Setting {
    /// `None` leaves the size of the clues to the design.
    pub clue_size: Option<f64>,
    /// Asks the newspaper design for a grid page and a clue page.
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
        let layout = book.layout();
        let options = PageOptions {
            layout: Some(layout),
            clue_size: self.clue_size,
            ..book.options.clone()
        };
        // These designs print no title, and in a book a puzzle needs its number.
        let lacks_title = matches!(layout, Layout::Classic | Layout::Grid);
        let pen = Pen::new(1.4 * margins.text_size);
        let top = if lacks_title { 1.7 * pen.size } else { 0.0 };
        let body = margins.body_size();
        let size = Size::new(body.width, body.height - top);

        let mut sheet = Sheet::new(&entry.puzzle, &options, size)?;
        sheet.largest_square = self.largest_square;
        let mut filled = match self.clue_size {
            Some(size) if self.is_spread && layout == Layout::Newspaper => {
                spread::pages(&mut sheet, size)?
            }
            _ => puzzle_pages(&mut sheet)?,
        };
        if lacks_title {
            let bold = sheet.setter.shaper(SANS, true)?;
            let title = cut_to(body.width / pen.size, &entry.heading(), |t| shape(&bold, t));
            let x = match layout {
                Layout::Grid => (body.width - title.width() * pen.size) / 2.0,
                _ => 0.0,
            };
            for frame in &mut filled.frames {
                let design = std::mem::take(frame);
                frame.tagged(Role::Title, |frame: &mut Frame| {
                    pen.write(frame, &title, x, pen.baseline(1.2));
                });
                frame.place(0.0, top, design);
            }
        }
        Ok((filled, sheet.setter.finish()))
    }
}
