//! The sizes and thicknesses of book that a print-on-demand press binds. `docs/books.md` gives
//! the sources.

use std::ops::RangeInclusive;

use crate::choices::PaperColor;
use crate::error::{Error, Result};
use crate::options::Paper;

const INCH: f64 = 72.0;
pub(super) const FEWEST_PAGES: usize = 24;

impl PaperColor {
    /// The width in points of the spine of so many pages.
    pub(super) fn spine(self, pages: usize) -> f64 {
        let thickness = match self {
            Self::White => 0.002252,
            Self::Cream => 0.0025,
        };
        pages as f64 * thickness * INCH
    }
}

/// The counts of pages that can be bound. Wider books must be thinner.
pub(super) fn page_range(paper: Paper, color: PaperColor) -> RangeInclusive<usize> {
    let (white, cream) = match (paper.width() / INCH, paper.height() / INCH) {
        (8.3.., _) => (590, 550),
        (8.2.., 11.0..) => (780, 730),
        (8.2.., _) => (800, 750),
        _ => (828, 776),
    };
    FEWEST_PAGES..=if color == PaperColor::Cream {
        cream
    } else {
        white
    }
}

pub(super) fn check_size(paper: Paper) -> Result<()> {
    let (width, height) = (paper.width() / INCH, paper.height() / INCH);
    match (3.99..=8.51).contains(&width) && (5.99..=11.7).contains(&height) {
        true => Ok(()),
        false => Err(
            Error::usage(format!("a press can't trim a book to {paper}"))
                .with_hint("choose paper from 4 to 8.5 inches wide and from 6 to 11.69 high"),
        ),
    }
}

pub(super) fn check_page_count(pages: usize, paper: Paper, color: PaperColor) -> Result<()> {
    let most = *page_range(paper, color).end();
    if pages <= most {
        return Ok(());
    }
    let cause = format!(
        "the book has {pages} pages, and a press binds at most {most} of {paper} on this paper"
    );
    Err(Error::input(cause)
        .at(format_args!("page {}", most + 1))
        .with_hint("divide it into volumes, or choose a smaller clue size"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_pages_depend_on_the_trim_and_the_paper() {
        let most = |paper: &str| {
            [PaperColor::White, PaperColor::Cream]
                .map(|color| *page_range(paper.parse().unwrap(), color).end())
        };
        assert_eq!(
            ["6x9in", "8.25x8.25in", "a4", "letter"].map(most),
            [[828, 776], [800, 750], [780, 730], [590, 550]]
        );
        assert!(check_page_count(590, Paper::LETTER, PaperColor::White).is_ok());
        let error = check_page_count(592, Paper::LETTER, PaperColor::White).unwrap_err();
        assert_eq!(error.place(), Some("page 591"));
    }
}
