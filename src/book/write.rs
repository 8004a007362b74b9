//! Making the pages of a plan, one at a time, into a PDF.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::path::Path;

use super::contents::ContentsTarget;
use super::margins::is_right_hand;
use super::page_edges::PageEdges;
use super::plan::{BookPlan, Edges, PageContent};
use super::puzzle_pages::Setting;
use super::{Book, booklet, first_of, summary};
use crate::choices::Solution;
use crate::document::{Document, Frame, Item, Page, PdfWriter};
use crate::error::{Error, Result, Warning, counted};
use crate::layouts::cells;
use crate::layouts::press;
use crate::{files, parallel};

impl Book {
    fn plan(&self) -> Result<BookPlan<'_>> {
        BookPlan::new(self, parallel::cores(), &|| {}).map_err(first_of)
    }

    /// Measures every puzzle, and gives the number of pages.
    ///
    /// # Errors
    /// If an option is out of range, or a puzzle doesn't fit the page.
    pub fn page_count(&self) -> Result<usize> {
        Ok(self.plan()?.page_count())
    }

    /// Writes its pages as a PDF, and returns what had to give way to make them.
    ///
    /// # Errors
    /// As for [`page_count`](Self::page_count), or if `out` can't be written, or a page of a book
    /// for print breaks a rule of the press. Part of the file may have been written by then.
    pub fn write_pdf(&self, mut out: impl Write) -> Result<Vec<Warning>> {
        self.plan()?.write_pdf(&mut out, &|| {})
    }

    /// Writes its pages to a PDF file, whole or not at all, and returns the same warnings.
    ///
    /// # Errors
    /// As for [`write_pdf`](Self::write_pdf).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<Warning>> {
        let (plan, mut warnings) = (self.plan()?, Vec::new());
        files::FileWriter::unprotected().write(path.as_ref(), |out| {
            plan.write_pdf(out, &|| {}).map(|found| warnings = found)
        })?;
        Ok(warnings)
    }

    /// Writes the wrap-around cover as a PDF of one page, and returns its warnings.
    ///
    /// # Errors
    /// As for [`page_count`](Self::page_count), or if the text doesn't fit on the cover, or `out`
    /// can't be written.
    pub fn write_cover(&self, out: impl Write) -> Result<Vec<Warning>> {
        let cover = self.plan()?.cover()?;
        cover.write_pdf(out).map(|()| cover.warnings)
    }
}

impl BookPlan<'_> {
    /// Writes the book, calling `step` once for each puzzle. Returns the warnings.
    pub fn write_pdf(self, out: &mut dyn Write, step: &dyn Fn()) -> Result<Vec<Warning>> {
        let book = self.book;
        let mut pdf = PdfWriter::new(out, &book.title, book.byline())?;
        let mut add = |page| {
            pdf.add(&Document {
                pages: vec![page],
                bleed: book.options.is_for_print.then_some(0.0),
                ..Document::default()
            })
        };
        let mut maker = PageMaker::new(&self, step);
        if book.booklet {
            for [left, right] in booklet::sides(self.page_count()) {
                add(booklet::impose([maker.page(left)?, maker.page(right)?]))?;
            }
        } else {
            (0..self.page_count()).try_for_each(|index| add(maker.page(index)?))?;
        }
        press::refuse(&maker.small_type)?;
        pdf.finish()?;
        let mut warnings = maker.warnings;
        warnings.extend(self.fonts.finish());
        Ok(summary::merged(warnings))
    }

    /// What is known to be amiss before any page is made.
    fn warnings(&self) -> Vec<Warning> {
        let book = self.book;
        let mut warnings = self.margins.warnings(book);
        for (entry, fit) in book.entries.iter().zip(&self.fits) {
            let mut warn = |text| warnings.push(Warning::new(text).in_file(&entry.name));
            if fit.pages > 2 && !book.design().shows_answers() {
                warn(
                    "the clues run past the facing page, so the solver has to turn over; \
                     larger paper or a smaller clue size would help",
                );
            }
            if !entry.puzzle.has_solution() && book.solution() != Solution::None {
                warn("the puzzle has no answers, so the book has no solution for it");
            }
        }
        let notes = self
            .pages
            .iter()
            .filter(|page| matches!(page.content, PageContent::Notes));
        if let added @ 1.. = notes.count() {
            let (added, pages) = (counted(added, "page"), self.page_count());
            warnings.push(Warning::new(format!(
                "a press binds no fewer than {pages} pages, so the book ends with {added} for notes"
            )));
        }
        if let (Some((name, _)), PageContent::Set(title)) = (&book.picture, &self.pages[0].content)
        {
            let warning = press::coarse_picture(std::slice::from_ref(title));
            warnings.extend(warning.map(|warning| warning.in_file(name)));
        }
        warnings
    }
}

pub(super) struct PageMaker<'a> {
    plan: &'a BookPlan<'a>,
    step: &'a dyn Fn(),
    /// The other pages of puzzles that have been begun, by entry and part.
    waiting: HashMap<(usize, usize), Frame>,
    pub warnings: Vec<Warning>,
    /// The puzzles and solutions on the page in hand whose type is too small for a press.
    faults: Vec<Error>,
    /// The pages of a book for print whose type is too small, from 0.
    small_type: Vec<(usize, Error)>,
}

impl<'a> PageMaker<'a> {
    pub fn new(plan: &'a BookPlan<'a>, step: &'a dyn Fn()) -> Self {
        Self {
            plan,
            step,
            waiting: HashMap::new(),
            warnings: plan.warnings(),
            faults: Vec::new(),
            small_type: Vec::new(),
        }
    }

    pub fn page(&mut self, index: usize) -> Result<Page> {
        let plan = self.plan;
        let (book, planned) = (plan.book, &plan.pages[index]);
        let edges = PageEdges {
            fonts: &plan.fonts,
            margins: &plan.margins,
            index,
        };
        let mut frame = Frame::default();
        // A link leads to the anchor that has its page's index.
        frame.push(Item::Anchor(index));
        if let Edges::Full(part) = planned.edges
            && plan.margins.has_running_heads
        {
            let head = if is_right_hand(index) {
                part
            } else {
                &book.title
            };
            edges.write_running_head(&mut frame, head);
        }
        let body = plan.margins.body(index);
        frame.place(body.x, body.y, self.body(&planned.content)?);
        let begun = match planned.content {
            PageContent::Puzzle { entry, part: 0 } => entry..entry + 1,
            PageContent::Puzzles(ref entries) => entries.clone(),
            _ => 0..0,
        };
        let solutions = begun.filter_map(|entry| plan.solution_pages.get(&entry));
        let solutions: BTreeSet<usize> = solutions.copied().collect();
        if let Some(&first) = solutions.first() {
            edges.write_reference(
                &mut frame,
                &book.phrases.solution_on_page(&solutions),
                first,
            );
        }
        if let PageContent::Puzzle { entry, part: 1.. } = planned.content
            && !plan.margins.has_running_heads
        {
            edges.write_title(&mut frame, &book.entries[entry].heading());
        }
        if !matches!(planned.edges, Edges::Bare) {
            edges.write_page_number(&mut frame);
        }
        if book.options.is_for_print {
            press::mend(&mut frame, press::Inks::Black);
            let named = std::mem::take(&mut self.faults).into_iter().next();
            let fault = named.or_else(|| {
                Some(
                    press::small_type(&frame)?
                        .with_hint("choose larger paper or a larger clue size"),
                )
            });
            self.small_type.extend(fault.map(|error| (index, error)));
            return Ok(Page::new(plan.margins.page, frame));
        }
        Ok(Page {
            bookmarks: planned.bookmarks.clone(),
            ..Page::new(plan.margins.page, frame)
        })
    }

    fn body(&mut self, content: &PageContent) -> Result<Frame> {
        let plan = self.plan;
        let page_of = |target| plan.starts[&target];
        match *content {
            PageContent::Blank => Ok(Frame::default()),
            PageContent::Set(ref frame) => Ok(frame.clone()),
            PageContent::Contents(page) => Ok(plan.contents.page(page, &plan.fonts, page_of)),
            PageContent::Solutions(page) => plan.solutions.page(
                page,
                (plan.book, &plan.fonts, &plan.margins),
                |entry| page_of(ContentsTarget::Puzzle(entry)),
                (&mut self.warnings, &mut self.faults),
            ),
            PageContent::Notes => Ok(plan.front().notes_page()),
            PageContent::Puzzles(ref entries) => {
                let set = |entry| self.body(&PageContent::Puzzle { entry, part: 0 });
                let frames = entries.clone().map(set).collect::<Result<_>>()?;
                let body = plan.margins.body_size().at(0.0, 0.0);
                Ok(cells::share_with_rules(
                    body,
                    plan.book.options.per_page(),
                    frames,
                ))
            }
            PageContent::Puzzle { entry, part } => {
                if !self.waiting.contains_key(&(entry, part)) {
                    self.set_puzzle(entry)?;
                }
                let mut frame = self.waiting.remove(&(entry, part)).unwrap_or_default();
                if plan.book.options.is_for_print {
                    press::mend(&mut frame, press::Inks::Black);
                    self.check_puzzle(entry, &frame);
                }
                Ok(frame)
            }
        }
    }

    fn check_puzzle(&mut self, entry: usize, frame: &Frame) {
        let book = self.plan.book;
        let hint = match book.solution() {
            Solution::Corner | Solution::Previous => {
                "choose solutions at the end, a larger clue size, larger paper or another layout"
            }
            _ => "choose larger paper, a larger clue size or another layout",
        };
        let named = |error: Error| error.with_hint(hint).in_file(&book.entries[entry].name);
        self.faults.extend(press::small_type(frame).map(named));
    }

    fn set_puzzle(&mut self, index: usize) -> Result<()> {
        let plan = self.plan;
        let (entry, fit) = (&plan.book.entries[index], plan.fits[index]);
        let set = |setting: Setting| setting.pages(plan.book, entry, &plan.margins);
        let matching = Setting {
            largest_square: plan.squares[index],
            clue_columns: fit.clue_columns,
            ..fit.setting
        };
        // Matching grids are worth having only if they leave the page numbers true, and never
        // to a reader of large print.
        let shrinks =
            fit.square > matching.largest_square && plan.book.design().book.large_type.is_none();
        let (filled, mut warnings) = match shrinks.then(|| set(matching)) {
            Some(Ok(pages)) if pages.0.frames.len() == fit.pages => pages,
            _ => set(fit.setting)?,
        };
        if filled.frames.len() != fit.pages {
            return Err(
                Error::output("its count of pages changed since it was measured")
                    .in_file(&entry.name),
            );
        }
        warnings.extend(press::coarse_picture(&filled.frames));
        let named = |warning: Warning| warning.in_file(&entry.name);
        self.warnings.extend(warnings.into_iter().map(named));
        let parts = filled.frames.into_iter().enumerate();
        (self.waiting).extend(parts.map(|(part, frame)| ((index, part), frame)));
        (self.step)();
        Ok(())
    }
}
