//! Puzzles bound into a book. The single-page designs fill its pages; it chooses their rectangles
//! and adds running heads and page numbers.
//!
//! A book is planned, then written. The plan measures every puzzle and keeps only numbers, so any
//! page can then be made alone, in any order, and forgotten once it is in the file.

mod booklet;
mod contents;
mod cover;
mod duplicates;
mod fit;
mod fonts;
mod front;
mod manifest;
mod margins;
mod markdown;
mod matching;
mod page_edges;
mod phrases;
mod plan;
mod preview;
mod prose;
mod puzzle_pages;
mod setters;
mod solutions;
mod summary;
mod trim;
mod write;

use std::ops::Range;

pub use manifest::Manifest;
pub use plan::BookPlan;

use phrases::BookPhrases;

use crate::choices::{Layout, PaperColor, Solution};
use crate::error::{Error, Result, Warning, counted};
use crate::layouts::Design;
use crate::options::PageOptions;
use crate::puzzle::{Color, Picture, Puzzle, StyledText};

const USUAL_TITLE: &str = "Crosswords";

/// Puzzles to be bound, with a title page, contents and solutions. Text that is empty is left out.
///
/// ```
/// use gridpress::{Book, PageOptions, Puzzle};
///
/// let book = Book::new([Puzzle::sample()]) // or Book::open("book.toml")?
///     .with_title("Rainy Day Crosswords")
///     .with_options(PageOptions::new().with_paper("6x9in".parse()?))
///     .with_for_print(true);
/// assert_eq!(book.page_count()?, 24);
///
/// let (mut pages, mut cover) = (Vec::new(), Vec::new());
/// for warning in book.write_pdf(&mut pages)? {
///     eprintln!("warning: {warning}");
/// }
/// book.write_cover(&mut cover)?;
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Book {
    title: String,
    subtitle: String,
    author: String,
    copyright: String,
    introduction: String,
    /// For the title page and the cover, with what messages call it.
    picture: Option<(String, Picture)>,
    entries: Vec<BookPuzzle>,
    /// They cover the entries, in order.
    sections: Vec<BookSection>,
    options: PageOptions,
    /// The inside margin, if the usual one won't do.
    gutter: Option<f64>,
    solutions_per_page: Option<usize>,
    booklet: bool,
    paper_color: PaperColor,
    cover_color: Option<Color>,
    cover_image: Option<(String, Picture)>,
    back_text: String,
    phrases: BookPhrases,
    /// From reading its files.
    warnings: Vec<Warning>,
}

impl Book {
    /// The puzzles in order, on Letter paper in the newspaper layout.
    pub fn new(puzzles: impl IntoIterator<Item = Puzzle>) -> Self {
        let phrases = BookPhrases::default();
        let entry = |(number, puzzle)| BookPuzzle::new(number, puzzle, &phrases);
        let entries: Vec<BookPuzzle> = (1..).zip(puzzles).map(entry).collect();
        Self {
            title: USUAL_TITLE.into(),
            subtitle: String::new(),
            author: String::new(),
            copyright: String::new(),
            introduction: String::new(),
            picture: None,
            sections: vec![BookSection {
                entries: 0..entries.len(),
                ..BookSection::default()
            }],
            entries,
            options: PageOptions::new(),
            gutter: None,
            solutions_per_page: None,
            booklet: false,
            paper_color: PaperColor::White,
            cover_color: None,
            cover_image: None,
            back_text: String::new(),
            phrases,
            warnings: Vec::new(),
        }
    }

    /// The choices for its pages.
    pub fn options(&self) -> &PageOptions {
        &self.options
    }

    /// Doubts about its files and puzzles, such as one that is bound twice. Those about its pages
    /// come from [`write_pdf`](Self::write_pdf).
    pub fn warnings(&self) -> Vec<Warning> {
        let own = |entry: &BookPuzzle| {
            let warnings = entry.puzzle.warnings().into_iter();
            Vec::from_iter(warnings.map(|warning| warning.in_file(&entry.name)))
        };
        (self.warnings.iter().cloned())
            .chain(self.entries.iter().flat_map(own))
            .chain(duplicates::warnings(&self.entries))
            .collect()
    }

    /// One layout serves the whole book, whatever files its puzzles came from.
    fn layout(&self) -> Layout {
        self.options.layout.unwrap_or(Layout::Variety)
    }

    fn design(&self) -> &'static Design {
        self.layout().design()
    }

    fn byline(&self) -> &str {
        if self.options.anonymous {
            ""
        } else {
            &self.author
        }
    }

    /// Where the solutions go. A layout that shows the answers needs none.
    fn solution(&self) -> Solution {
        match self.options.solution {
            _ if self.design().shows_answers() => Solution::None,
            Solution::Page => Solution::End,
            other => other,
        }
    }

    /// Refuses the choices that suit no puzzles.
    fn check(&self) -> Result<()> {
        check_solution(self.options.solution)?;
        if self.options.previous.is_some() {
            return Err(Error::usage("a book takes no previous puzzle")
                .with_hint("use solution = \"previous\""));
        }
        if self
            .gutter
            .is_some_and(|gutter| !(gutter.is_finite() && gutter >= 0.0))
        {
            return Err(Error::usage("the gutter must be a length from 0 up"));
        }
        if self.booklet && self.options.is_for_print {
            return Err(
                Error::usage("a press takes single pages, not a booklet's sheets")
                    .with_hint("make the booklet and the book for print one at a time"),
            );
        }
        if let Some(count) = self.solutions_per_page {
            solutions::solutions_per_page(&count.to_string())?;
        }
        if self.options.is_for_print {
            trim::check_size(self.options.paper())?;
        }
        self.options.check()
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct BookSection {
    pub title: String,
    pub introduction: String,
    pub entries: Range<usize>,
}

/// A puzzle with its number.
#[derive(Debug, Clone)]
pub(crate) struct BookPuzzle {
    /// Its place in the book, from 1.
    number: usize,
    /// What messages call it.
    name: String,
    /// Its title starts with the number.
    puzzle: Puzzle,
    /// The bytes of that title that the number takes, if it stands before a title of its own.
    number_length: usize,
}

impl BookPuzzle {
    pub fn new(number: usize, mut puzzle: Puzzle, phrases: &BookPhrases) -> Self {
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
            number,
            name: puzzle.details.origin.name_or(number),
            puzzle,
            number_length,
        }
    }

    /// Its number and title on one line.
    fn heading(&self) -> String {
        self.puzzle.title().replace('\n', " ")
    }
}

fn check_solution(solution: Solution) -> Result<()> {
    match solution {
        Solution::Only => Err(Error::usage("a book can't hold only solutions")
            .with_hint(r#"use "page", "none", "end", "corner" or "previous""#)),
        _ => Ok(()),
    }
}

/// Text without its control characters, which the outline and the metadata can't hold.
fn cleaned(text: &str) -> String {
    StyledText::from(text).as_str().trim().into()
}

/// The first of several errors, which says how many others there were.
pub fn first_of(errors: Vec<Error>) -> Error {
    let (others, mut errors) = (errors.len().saturating_sub(1), errors.into_iter());
    let first = errors
        .next()
        .unwrap_or_else(|| Error::input("the book can't be made"));
    if others == 0 {
        return first;
    }
    let more = format!("the book has {}", counted(others, "other fault"));
    let hint = first
        .hint()
        .map_or(more.clone(), |hint| format!("{hint}; {more}"));
    first.with_hint(hint)
}
