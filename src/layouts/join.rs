//! Several puzzles as one document.

use std::borrow::Cow;
use std::sync::Arc;

use super::design::USUAL_MARGIN;
use super::{boxed, cells, classic, pages, press, solutions};
use crate::choices::{Layout, Solution};
use crate::document::{Bookmark, Document, Frame, Page, Size};
use crate::error::{Error, Result};
use crate::options::{PageOptions, Paper};
use crate::puzzle::Puzzle;

/// Lays puzzles out in order as one document, with an entry in a PDF's outline for each.
///
/// Here several puzzles can share a page, and solutions can follow at the end or with the next
/// puzzle. Errors and warnings name their puzzle, by its file or else as `puzzle 3`.
///
/// ```
/// use gridpress::{PageOptions, Puzzle, Solution, typeset_all};
///
/// let week = vec![Puzzle::sample(); 4];
/// let document = typeset_all(&week, &PageOptions::new().with_solution(Solution::End))?;
/// assert_eq!(document.page_count(), 5);
/// # Ok::<(), gridpress::Error>(())
/// ```
///
/// # Errors
/// If there are no puzzles, and as for [`typeset`](crate::typeset()) with the first that fails.
pub fn typeset_all(puzzles: &[Puzzle], options: &PageOptions) -> Result<Document> {
    let named = |name: &str, part: Result<Document>| {
        let mut part = part.map_err(|error| error.in_file(name))?;
        part.warnings = part.warnings.into_iter().map(|w| w.in_file(name)).collect();
        Result::Ok(part)
    };
    match puzzles {
        [] => return Err(Error::usage("there are no puzzles to lay out")),
        [only] => return named(&only.details.origin.name_or(1), typeset_one(only, options)),
        _ => {}
    }
    let mut joiner = Joiner::new(options);
    let mut all = Document::default().with_title("Crosswords");
    for (number, puzzle) in (1..).zip(puzzles) {
        let name = puzzle.details.origin.name_or(number);
        all.append(named(&name, joiner.push(puzzle, &name))?);
    }
    all.append(joiner.finish()?);
    Ok(all)
}

/// A puzzle that is joined to no other, so it needs no outline and no blank page.
pub(super) fn typeset_one(puzzle: &Puzzle, options: &PageOptions) -> Result<Document> {
    let mut joiner = Joiner {
        is_alone: true,
        ..Joiner::new(options)
    };
    let about_file = |error: Error| error.about_file(&puzzle.details.origin);
    let mut document = joiner.push(puzzle, "").map_err(about_file)?;
    document.append(joiner.finish().map_err(about_file)?);
    Ok(document)
}

/// Takes puzzles one at a time and hands back pages as they fill, so that a long file needn't be
/// held in memory.
pub struct Joiner<'a> {
    options: &'a PageOptions,
    is_alone: bool,
    count: usize,
    /// The puzzles on the page that isn't full yet, each set on pages the size of its cell.
    sharing: Vec<Document>,
    /// The puzzles whose solutions are still to come.
    unsolved: Vec<Puzzle>,
    /// The puzzle before this one, if the options gave one for the first.
    last: Option<Arc<Puzzle>>,
}

impl<'a> Joiner<'a> {
    /// Starts with no puzzles.
    pub fn new(options: &'a PageOptions) -> Self {
        Self {
            options,
            is_alone: false,
            count: 0,
            sharing: Vec::new(),
            unsolved: Vec::new(),
            last: options.previous.clone(),
        }
    }

    /// Whether a puzzle's page depends on the one before it, even in a file of its own.
    pub fn needs_order(options: &PageOptions) -> bool {
        options.previous.is_some()
    }

    /// The options for a puzzle in a file of its own, after this one.
    pub fn options_after(puzzle: &Puzzle, options: &PageOptions) -> PageOptions {
        let previous = puzzle.has_solution().then(|| Arc::new(puzzle.clone()));
        let solution = previous
            .as_ref()
            .map_or(Solution::None, |_| options.solution);
        PageOptions {
            previous,
            solution,
            one_page: true,
            ..options.clone()
        }
    }

    /// Returns the puzzle's warnings, and the pages that are now complete. `name` stands for it in
    /// the outline if it has no title. After an error, the puzzle has simply been left out.
    pub fn push(&mut self, puzzle: &Puzzle, name: &str) -> Result<Document> {
        let options = self.options;
        options.check_numbers()?;
        let mut puzzle = options.edited(puzzle);
        let is_solved_later = (options.solution == Solution::End
            || options.solution == Solution::Previous && options.previous.is_none())
            && puzzle.has_solution()
            && !options.layout_for(&puzzle).design().shows_answers();
        let lost = (options.layout_for(&puzzle) == Layout::Classic
            && options.solution != Solution::Only)
            .then(|| classic::lost_credits(&options.anonymized(&puzzle).0));
        // A solution that stands elsewhere is found by its title.
        if is_solved_later && puzzle.title().is_empty() && !self.is_alone {
            puzzle = Cow::Owned(
                puzzle
                    .into_owned()
                    .with_title(&format!("Puzzle {}", self.count + 1)),
            );
        }
        let mut part = self.set(&puzzle)?;
        let origin = &puzzle.details.origin;
        (part.warnings).extend(lost.flatten().map(|warning| warning.about_file(origin)));
        self.count += 1;
        self.last = (options.previous.is_some() && puzzle.has_solution())
            .then(|| Arc::new(Puzzle::clone(&puzzle)));
        if options.solution == Solution::Previous {
            self.unsolved.clear();
        }
        if puzzle.title().is_empty() && !self.is_alone && !options.anonymous {
            part = part.with_title(name);
        }
        self.unsolved
            .extend(is_solved_later.then(|| puzzle.into_owned()));
        if !self.is_alone {
            part = part.bookmarked();
        }
        if options.per_page() > 1 {
            let pages = std::mem::take(&mut part.pages);
            self.sharing.push(Document {
                pages,
                ..Document::default()
            });
            if self.sharing.len() == options.per_page() {
                part.pages = self.shared_pages()?;
            }
        }
        Ok(self.finished(part))
    }

    /// The last page of puzzles if it wasn't full, and the solutions that are left.
    pub fn finish(mut self) -> Result<Document> {
        let pages = self.shared_pages()?;
        let mut rest = self.finished(Document {
            pages,
            ..Document::default()
        });
        let mut solutions = solutions::document(&self.unsolved, self.options)?;
        if !self.is_alone {
            solutions = solutions.bookmarked();
        }
        rest.append(self.finished(solutions));
        Ok(rest)
    }

    fn set(&self, puzzle: &Puzzle) -> Result<Document> {
        let options = self.options;
        let previous = self
            .unsolved
            .last()
            .filter(|_| options.solution == Solution::Previous);
        let previous = previous.or(self.last.as_deref());
        if !options.is_boxed() {
            let set = if options.has_fixed_measures() {
                boxed::set_with_fixed_measures
            } else {
                pages::set
            };
            return set(puzzle, previous, options);
        }
        if options.per_page() == 1 {
            return boxed::set_legibly(puzzle, previous, options);
        }
        let cell = cells::divide(options.area(USUAL_MARGIN)?, options.per_page())[0];
        let in_cell = PageOptions {
            margin: Some(0.0),
            unprintable: Size::default(),
            ..options.clone().with_paper(Paper(cell.size()))
        };
        let mut part = boxed::set_legibly(puzzle, previous, &in_cell)?;
        part.warnings.extend(
            options
                .widened_margins(USUAL_MARGIN)
                .filter(|_| self.count == 0),
        );
        Ok(part)
    }

    /// A page of the puzzles that share one, and then one with their solutions in the same cells.
    fn shared_pages(&mut self) -> Result<Vec<Page>> {
        let options = self.options;
        let mut parts: Vec<_> = self
            .sharing
            .drain(..)
            .map(|part| part.pages.into_iter())
            .collect();
        let mut pages = Vec::new();
        while parts.iter().any(|pages| pages.len() > 0) {
            let mut bookmarks: Vec<Bookmark> = Vec::new();
            let frames = parts.iter_mut().map(Iterator::next).map(|cell| {
                cell.map_or(Frame::default(), |cell| {
                    bookmarks.extend(cell.bookmarks);
                    cell.frame
                })
            });
            let frame = cells::share_with_rules(
                options.area(USUAL_MARGIN)?,
                options.per_page(),
                frames.collect(),
            );
            pages.push(Page {
                bookmarks,
                ..Page::new(options.paper().0, frame)
            });
        }
        Ok(pages)
    }

    fn finished(&self, mut part: Document) -> Document {
        if self.options.duplex && !self.is_alone {
            part.pad_to_whole_sheets();
        }
        if self.options.is_for_print {
            press::prepare(&mut part);
        }
        part
    }
}
