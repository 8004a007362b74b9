//! What goes on which page.
//!
//! The inside margin depends on the count of pages, and the count on the margin. So a book is
//! planned for the fewest pages that it could have, and again if it comes out thicker than its
//! margin allows. The margin only grows, so this ends.

use std::collections::HashMap;
use std::ops::Range;

use super::contents::{Contents, ContentsTarget};
use super::fit::{Fit, Fitter};
use super::fonts::BookFonts;
use super::front::FrontMatter;
use super::margins::{Margins, is_right_hand};
use super::puzzle_pages::Setting;
use super::solutions::Solutions;
use super::{Book, BookSection, matching, trim};
use crate::choices::Solution;
use crate::document::{Bookmark, Frame};
use crate::error::{Checked, Error, Result};

pub(super) enum PageContent {
    Blank,
    /// Text that is already set.
    Set(Frame),
    Contents(usize),
    Puzzle {
        entry: usize,
        part: usize,
    },
    /// Entries that share the page.
    Puzzles(Range<usize>),
    Solutions(usize),
    /// Ruled lines, which bring a thin book up to what a press binds.
    Notes,
}

/// What a page carries at its edges.
#[derive(Clone, Copy)]
pub(super) enum Edges<'a> {
    Bare,
    /// A page that opens with a heading needs no running head.
    Number,
    /// The number, and a running head: the name of this part on the right, the book's on the left.
    Full(&'a str),
}

pub(super) struct PlannedPage<'a> {
    pub content: PageContent,
    pub edges: Edges<'a>,
    pub bookmarks: Vec<Bookmark>,
}

/// A book with every page decided and none yet made.
pub struct BookPlan<'a> {
    pub(super) book: &'a Book,
    pub(super) margins: Margins,
    pub(super) fonts: BookFonts,
    pub(super) contents: Contents,
    pub(super) solutions: Solutions,
    pub(super) fits: Vec<Fit>,
    /// The square that each puzzle should have, to match its like.
    pub(super) squares: Vec<f64>,
    pub(super) pages: Vec<PlannedPage<'a>>,
    /// The page on which each thing starts.
    pub(super) starts: HashMap<ContentsTarget, usize>,
    /// The page of each entry's solution.
    pub(super) solution_pages: HashMap<usize, usize>,
}

impl<'a> BookPlan<'a> {
    /// How often, over planning and writing, a book reports progress for each puzzle.
    pub const STEPS_PER_PUZZLE: usize = 3;

    /// Calls `step` twice for each puzzle. Fails with every puzzle that can't be set.
    pub fn new(book: &'a Book, threads: usize, mut step: &(dyn Fn() + Sync)) -> Checked<Self> {
        book.check().map_err(|error| vec![error])?;
        if book.entries.is_empty() {
            return Err(vec![Error::usage("a book needs at least one puzzle")]);
        }
        let margins_for = |pages| Margins::new(book, pages).map_err(|error| vec![error]);
        let mut margins = margins_for(book.entries.len() / book.options.per_page())?;
        loop {
            let fitter = Fitter { book, margins };
            let mut fits = fitter.fit_all(threads, step)?;
            matching::share_columns(&fitter, &mut fits, threads);
            let plan = Self::with_fits(book, margins, fits).map_err(|error| vec![error])?;
            let needed = margins_for(plan.page_count())?;
            if needed.inside <= margins.inside {
                return Ok(plan);
            }
            (margins, step) = (needed, &|| {});
        }
    }

    /// The number of pages, blank ones included.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The inside margin.
    pub fn gutter(&self) -> f64 {
        self.margins.inside
    }

    /// The size of the listed clues, if there are any.
    pub fn clue_size(&self) -> Option<f64> {
        self.fits.iter().find_map(|fit| fit.clue_size)
    }

    fn with_fits(book: &'a Book, margins: Margins, fits: Vec<Fit>) -> Result<Self> {
        let fonts = BookFonts::new(book)?;
        let solutions = Solutions::new(book, &fonts, &margins);
        let mut plan = Self {
            contents: Contents::new(book, &fonts, &margins, !solutions.layout.pages.is_empty()),
            book,
            margins,
            fonts,
            solutions,
            fits,
            squares: Vec::new(),
            pages: Vec::new(),
            starts: HashMap::new(),
            solution_pages: HashMap::new(),
        };
        plan.add_front_matter()?;
        for (index, section) in book.sections.iter().enumerate() {
            plan.add_section(index, section);
        }
        plan.add_solutions();
        if book.options.is_for_print {
            // The last page may be the blank one that makes the count even.
            while plan.page_count() + 1 < trim::FEWEST_PAGES {
                plan.add(PageContent::Notes, Edges::Number);
            }
        }
        plan.turn_to_right_hand_page();
        if book.options.is_for_print {
            trim::check_page_count(plan.page_count(), book.options.paper(), book.paper_color)?;
        }
        while book.booklet && !plan.page_count().is_multiple_of(4) {
            plan.add(PageContent::Blank, Edges::Bare);
        }
        plan.squares = matching::shared_squares(&book.entries, &plan.fits);
        Ok(plan)
    }

    pub(super) fn front(&self) -> FrontMatter<'_> {
        FrontMatter {
            book: self.book,
            fonts: &self.fonts,
            margins: &self.margins,
        }
    }

    fn add(&mut self, content: PageContent, edges: Edges<'a>) {
        self.pages.push(PlannedPage {
            content,
            edges,
            bookmarks: Vec::new(),
        });
    }

    fn turn_to_right_hand_page(&mut self) {
        if !is_right_hand(self.page_count()) {
            self.add(PageContent::Blank, Edges::Bare);
        }
    }

    /// Adds pages from a right-hand one on, with an entry in the outline. Returns the first.
    fn add_part(
        &mut self,
        title: &'a str,
        opening: Edges<'a>,
        pages: impl IntoIterator<Item = PageContent>,
    ) -> usize {
        self.turn_to_right_hand_page();
        let first = self.page_count();
        for content in pages {
            self.add(content, Edges::Full(title));
        }
        if let Some(planned) = self.pages.get_mut(first) {
            let (title, nested) = (title.replace('\n', " "), false);
            (planned.edges, planned.bookmarks) = (opening, vec![Bookmark { title, nested }]);
        }
        first
    }

    fn add_front_matter(&mut self) -> Result<()> {
        let book = self.book;
        self.add(PageContent::Set(self.front().title_page()?), Edges::Bare);
        if !book.copyright.is_empty() && !book.options.anonymous {
            for frame in self.front().copyright_pages() {
                self.add(PageContent::Set(frame), Edges::Bare);
            }
        }
        let pages = (0..self.contents.page_count()).map(PageContent::Contents);
        self.add_part(&book.phrases.contents, Edges::Number, pages);
        if !book.introduction.is_empty() {
            let pages = self.front().introduction_pages().into_iter();
            let title = &book.phrases.introduction;
            let first = self.add_part(title, Edges::Number, pages.map(PageContent::Set));
            self.starts.insert(ContentsTarget::Introduction, first);
        }
        Ok(())
    }

    fn add_section(&mut self, index: usize, section: &'a BookSection) {
        let book = self.book;
        let first_fit = self.fits.get(section.entries.start);
        // A spread starts on the left, so something else must open the section on the right.
        let title = match section.title.as_str() {
            "" if first_fit.is_some_and(|fit| fit.pages > 1) => &book.phrases.puzzles,
            title => title,
        };
        self.turn_to_right_hand_page();
        if !title.is_empty() {
            let pages = self.front().divider_pages(title, &section.introduction);
            let first = self.add_part(title, Edges::Bare, pages.into_iter().map(PageContent::Set));
            self.starts
                .insert(ContentsTarget::BookSection(index), first);
        }
        let edges = Edges::Full(match section.title.as_str() {
            "" => &book.phrases.puzzles,
            title => title,
        });
        let per_page = book.options.per_page();
        for entry in section.entries.clone().step_by(per_page) {
            let pages = self.fits[entry].pages;
            if pages > 1 && is_right_hand(self.page_count()) {
                self.fill_right_hand_page(edges);
            }
            let first = self.page_count();
            let sharing = entry..(entry + per_page).min(section.entries.end);
            match per_page {
                1 => {
                    (0..pages).for_each(|part| self.add(PageContent::Puzzle { entry, part }, edges))
                }
                _ => self.add(PageContent::Puzzles(sharing.clone()), edges),
            }
            for entry in sharing {
                self.starts.insert(ContentsTarget::Puzzle(entry), first);
                self.pages[first].bookmarks.push(Bookmark {
                    title: book.entries[entry].heading(),
                    nested: !title.is_empty(),
                });
            }
        }
    }

    /// Rather than leave the page before a spread blank, spreads the puzzle opposite across it.
    fn fill_right_hand_page(&mut self, edges: Edges<'a>) {
        if let Some(&PageContent::Puzzle { entry, part: 0 }) = self.pages.last().map(|l| &l.content)
            && let Some(spread) = self.as_spread(entry)
        {
            self.fits[entry] = spread;
            return self.add(PageContent::Puzzle { entry, part: 1 }, edges);
        }
        self.add(PageContent::Blank, Edges::Bare);
    }

    fn as_spread(&self, entry: usize) -> Option<Fit> {
        let (book, margins, fit) = (self.book, self.margins, self.fits[entry]);
        if !fit.is_crowded || book.options.is_boxed() || book.design().book.spread.is_none() {
            return None;
        }
        let setting = Setting {
            is_spread: true,
            clue_columns: fit.clue_columns,
            ..fit.setting
        };
        let spread = Fitter { book, margins }.measure(&book.entries[entry], setting);
        spread.ok().filter(|spread| spread.pages == 2)
    }

    fn add_solutions(&mut self) {
        let pages = (0..self.solutions.layout.pages.len()).map(PageContent::Solutions);
        let first = self.add_part(&self.book.phrases.solutions, Edges::Number, pages);
        self.starts.insert(ContentsTarget::Solutions, first);
        for (page, entries) in (first..).zip(&self.solutions.layout.pages) {
            (self.solution_pages).extend(entries.iter().map(|&entry| (entry, page)));
        }
        if self.book.solution() == Solution::Previous {
            for next in 1..self.book.entries.len() {
                if self.book.entries[next - 1].puzzle.has_solution() {
                    let page = self.starts[&ContentsTarget::Puzzle(next)];
                    self.solution_pages.insert(next - 1, page);
                }
            }
        }
    }
}
