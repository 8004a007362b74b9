//! Mirrored margins, and the inside one that a book's thickness calls for.

use super::Book;
use crate::document::{Rect, Size};
use crate::error::{Error, Result, Warning};

const INCH: f64 = 72.0;
const USUAL_MARGIN: f64 = 0.5 * INCH;
/// Nearer than this to a cut edge, printers refuse a page.
const LEAST_MARGIN: f64 = 0.25 * INCH;
/// The least inside margin up to each count of pages. `docs/books.md` gives the source.
const GUTTERS: [(usize, f64); 4] = [
    (300, 0.5 * INCH),
    (500, 0.625 * INCH),
    (700, 0.75 * INCH),
    (usize::MAX, 0.875 * INCH),
];
/// Added to the least, since a solver has to write near the spine as well as read there.
const ROOM_TO_WRITE: f64 = 0.125 * INCH;
/// A body with a shorter side can't hold a heading and a line of the contents.
const SMALLEST_BODY_EMS: f64 = 11.0;

/// Where things stand on every page. Pages count from 0, so an even one is a right-hand page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Margins {
    pub page: Size,
    pub inside: f64,
    outside: f64,
    /// The size of the book's own text, such as the introduction.
    pub text_size: f64,
    /// The size of running heads and page numbers.
    pub small_size: f64,
    /// Large print gives their room to the clues, to keep a puzzle within its spread.
    pub has_running_heads: bool,
}

impl Margins {
    /// For a book of `pages` pages.
    pub fn new(book: &Book, pages: usize) -> Result<Self> {
        let paper = book.options.paper();
        let outside = book.options.margin.unwrap_or(USUAL_MARGIN);
        let outside = if book.options.is_for_print {
            outside.max(LEAST_MARGIN)
        } else {
            outside
        };
        let least = least_gutter(pages);
        let usual = (least + ROOM_TO_WRITE).max(outside);
        let (text_size, small_size) = match book.design().book.large_type {
            Some(usual) => {
                let size = book.options.clue_size.unwrap_or(usual);
                (size, 0.9 * size)
            }
            _ if paper.width() < 7.0 * INCH => (10.5, 8.5),
            _ => (12.0, 9.5),
        };
        let margins = Self {
            page: paper.0,
            inside: book.gutter.map_or(usual, |wanted| wanted.max(least)),
            outside,
            text_size,
            small_size,
            has_running_heads: book.design().book.large_type.is_none(),
        };
        let body = margins.body_size();
        if body.width.min(body.height) < SMALLEST_BODY_EMS * text_size {
            return Err(Error::usage(format!(
                "the margins leave too little of {paper} paper for a book in {text_size} pt type"
            ))
            .with_hint("choose larger paper or a smaller margin"));
        }
        Ok(margins)
    }

    /// All that is inside the margins.
    pub fn area(&self, index: usize) -> Rect {
        let Size { width, height } = self.page;
        let left = match is_right_hand(index) {
            true => self.inside,
            false => self.outside,
        };
        let width = width - self.inside - self.outside;
        Rect::new(left, self.outside, width, height - 2.0 * self.outside)
    }

    /// What is left between the running head and the page number.
    pub fn body(&self, index: usize) -> Rect {
        let area = self.area(index);
        let band = 1.2 * self.small_size + 8.0;
        let top = if self.has_running_heads { band } else { 0.0 };
        Rect::new(area.x, area.y + top, area.width, area.height - top - band)
    }

    pub fn body_size(&self) -> Size {
        self.body(0).size()
    }

    pub fn warnings(&self, book: &Book) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if book
            .gutter
            .is_some_and(|wanted| wanted + 0.01 < self.inside)
        {
            let least = inches(self.inside);
            warnings.push(Warning::new(format!(
                "the gutter was widened to {least}, the least for a book of this length"
            )));
        }
        let least = inches(LEAST_MARGIN);
        if book
            .options
            .margin
            .is_some_and(|wanted| wanted < self.outside)
        {
            warnings.push(Warning::new(format!(
                "the margin was widened to {least}, the least that a press takes"
            )));
        }
        if self.outside < LEAST_MARGIN && !book.booklet {
            warnings.push(Warning::new(format!(
                "print-on-demand services refuse a margin under {least}"
            )));
        }
        warnings
    }
}

pub(super) fn is_right_hand(index: usize) -> bool {
    index.is_multiple_of(2)
}

fn least_gutter(pages: usize) -> f64 {
    let row = GUTTERS.iter().find(|&&(most, _)| pages <= most);
    row.map_or(INCH, |&(_, gutter)| gutter)
}

/// A length as it would be typed: `0.625in`.
pub(super) fn inches(points: f64) -> String {
    format!("{}in", (points / INCH * 1000.0).round() / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gutter_steps_up_just_past_each_count_of_pages() {
        let gutter = |pages| inches(Margins::new(&Book::new([]), pages).unwrap().inside);
        assert_eq!(
            [2, 300, 302, 500, 502, 700, 702, 5000].map(gutter),
            [
                "0.625in", "0.625in", "0.75in", "0.75in", "0.875in", "0.875in", "1in", "1in"
            ]
        );
    }
}
