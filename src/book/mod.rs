//! Puzzles bound into a book. The single-page designs fill its pages; it chooses their rectangles
//! and adds running heads and page numbers.
//!
//! A book is planned, then written. The plan measures every puzzle and keeps only numbers, so any
//! page can then be made alone, in any order, and forgotten once it is in the file.

mod booklet;
mod contents;
mod fit;
mod fonts;
mod front;
mod manifest;
mod margins;
mod page_edges;
mod phrases;
mod plan;
mod prose;
mod puzzle_pages;
mod solutions;
mod summary;
mod write;

use std::ops::Range;

pub(crate) use manifest::{Manifest, Text};
pub(crate) use plan::BookPlan;

use phrases::BookPhrases;
use solutions::check_solutions_per_page;

use crate::error::Warning;
use crate::layouts::{Design, Layout, PageOptions};
use crate::puzzle::{Picture, Puzzle, StyledText};

/// How often, over planning and writing, a book reports progress for each puzzle.
pub(crate) const STEPS_PER_PUZZLE: usize = 3;

/// Everything that goes into a book. Text that is empty is left out.
#[derive(Debug, Default)]
pub(crate) struct Book {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub introduction: String,
    /// For the title page, with what messages call it.
    pub picture: Option<(String, Picture)>,
    pub entries: Vec<BookPuzzle>,
    /// They cover the entries, in order.
    pub sections: Vec<BookSection>,
    pub options: PageOptions,
    /// The inside margin, if the usual one won't do.
    pub gutter: Option<f64>,
    pub solutions_per_page: Option<usize>,
    pub booklet: bool,
    pub phrases: BookPhrases,
    /// From reading its files.
    pub warnings: Vec<Warning>,
}

impl Book {
    /// One layout serves the whole book, whatever files its puzzles came from.
    fn design(&self) -> &'static Design {
        self.options.layout.unwrap_or(Layout::Newspaper).design()
    }
}

#[derive(Debug, Default)]
pub(crate) struct BookSection {
    pub title: String,
    pub introduction: String,
    pub entries: Range<usize>,
}

/// A puzzle with its number.
#[derive(Debug)]
pub(crate) struct BookPuzzle {
    /// What messages call it.
    name: String,
    /// Its title starts with the number.
    puzzle: Puzzle,
    /// The bytes of that title that the number takes, if it stands before a title of its own.
    number_length: usize,
}

impl BookPuzzle {
    pub fn new(number: usize, name: String, mut puzzle: Puzzle, phrases: &BookPhrases) -> Self {
        let untitled = phrases.puzzle(number);
        let mut number_length = 0;
        if puzzle.title().is_empty() || puzzle.title() == untitled {
            puzzle = puzzle.with_title(&untitled);
        } else {
            let mut title = StyledText::from(format!("{number}. ").as_str());
            number_length = title.as_str().len();
            title.append(&puzzle.details.title);
            puzzle.details.title = title;
        }
        Self {
            name,
            puzzle,
            number_length,
        }
    }

    /// Its number and title on one line.
    fn heading(&self) -> String {
        self.puzzle.title().replace('\n', " ")
    }
}
