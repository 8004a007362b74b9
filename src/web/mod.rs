//! A web page on which a puzzle can be solved. Its script and style are in `data/web`.

mod data;
mod index;
mod markup;
mod svg;

use base64::prelude::*;
use cairo::glib::{Checksum, ChecksumType};

pub use index::{index_of_pages, is_index};

use crate::choices::{Layout, Solution};
use crate::document::{Document, Size};
use crate::error::{Result, Warning};
use crate::layouts::typeset;
use crate::options::{PageOptions, Paper};
use crate::puzzle::{Puzzle, Variety};
use crate::solve::Board;

/// One self-contained web page on which a puzzle can be solved, on a phone too. It makes no request.
///
/// The options shape the page that it prints. With [`Solution::None`] the answers are not in the file.
///
/// ```
/// use gridpress::{PageOptions, Puzzle, SolvablePage};
///
/// let page = SolvablePage::new(&Puzzle::sample(), &PageOptions::new())?;
/// assert!(page.html().starts_with("<!DOCTYPE html>"));
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct SolvablePage {
    html: String,
    warnings: Vec<Warning>,
}

/// What the markup and the script's data are made from.
struct Parts<'a> {
    puzzle: &'a Puzzle,
    options: &'a PageOptions,
    board: Board,
    /// The grid alone.
    grid: Document,
    printed: Document,
    has_answers: bool,
    phrases: toml::Table,
}

impl SolvablePage {
    /// Makes the page.
    ///
    /// # Errors
    /// As for [`typeset`](crate::typeset()).
    pub fn new(puzzle: &Puzzle, options: &PageOptions) -> Result<Self> {
        let mut unsolved = PageOptions {
            solution: Solution::None,
            per_page: None,
            ..options.clone()
        };
        unsolved
            .layout
            .take_if(|layout| layout.design().shows_answers());
        let printed = typeset(puzzle, &unsolved)?;
        let puzzle = &options.applied_to(puzzle);
        // Small squares get large numbers, which a phone needs. A variety puzzle needs room for its own shape.
        let squares = puzzle.rows().max(puzzle.cols()) as f64;
        let side = if Variety::of(puzzle).is_some() {
            (48.0 * squares).max(900.0)
        } else {
            (20.0 * squares).max(100.0)
        };
        let alone = PageOptions {
            grid_font: options.grid_font.clone(),
            ink_saver: options.ink_saver,
            margin: Some(2.0),
            ..PageOptions::new()
                .with_layout(Layout::Grid)
                .with_solution(Solution::None)
                .with_paper(Paper(Size::new(side, side)))
        };
        let parts = Parts {
            board: Board::of(puzzle),
            grid: typeset(puzzle, &alone)?,
            has_answers: options.solution != Solution::None && puzzle.has_solution(),
            phrases: markup::phrases(puzzle.language()),
            puzzle,
            options,
            printed,
        };
        Ok(Self {
            html: parts.page()?,
            warnings: parts.printed.warnings,
        })
    }

    /// The whole file.
    pub fn html(&self) -> &str {
        &self.html
    }

    /// What had to give way on the page that it prints.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }
}

/// In Base64, as a Content-Security-Policy names a script.
fn sha256(text: &str) -> String {
    let digest = Checksum::new(ChecksumType::Sha256).map(|mut sum| {
        sum.update(text.as_bytes());
        sum.digest()
    });
    BASE64_STANDARD.encode(digest.unwrap_or_default())
}
