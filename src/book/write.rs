//! Making the pages of a plan, one at a time, into a PDF.

use std::collections::HashMap;
use std::io::Write;

use super::contents::ContentsTarget;
use super::margins::is_right_hand;
use super::page_edges::PageEdges;
use super::plan::{BookPlan, Edges, PageContent};
use super::puzzle_pages::Setting;
use super::{booklet, summary};
use crate::document::{Document, Frame, Item, Page, PdfWriter};
use crate::error::{Error, Result, Warning};
use crate::layouts::Solution;

/// What print-on-demand services ask of a picture.
const LEAST_DPI: f64 = 300.0;

impl BookPlan<'_> {
    /// Writes the book, calling `step` once for each puzzle. Returns the warnings.
    pub fn write_pdf(self, out: &mut dyn Write, step: &dyn Fn()) -> Result<Vec<Warning>> {
        let book = self.book;
        let mut pdf = PdfWriter::new(out, &book.title, &book.author)?;
        let mut add = |page| {
            pdf.add(&Document {
                pages: vec![page],
                ..Document::default()
            })
        };
        let mut maker = PageMaker {
            plan: &self,
            step,
            waiting: HashMap::new(),
            warnings: self.warnings(),
        };
        if book.booklet {
            for [left, right] in booklet::sides(self.page_count()) {
                add(booklet::impose([maker.page(left)?, maker.page(right)?]))?;
            }
        } else {
            (0..self.page_count()).try_for_each(|index| add(maker.page(index)?))?;
        }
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
            if fit.pages > 2 {
                warn(
                    "the clues run past the facing page, so the solver has to turn over; \
                     larger paper or a smaller clue size would help",
                );
            }
            if !entry.puzzle.has_solution() && book.options.solution != Solution::None {
                warn("the puzzle has no answers, so the book has no solution for it");
            }
        }
        if let (Some((name, _)), PageContent::Set(title)) = (&book.picture, &self.pages[0].content)
        {
            let warning = coarse_picture(std::slice::from_ref(title));
            warnings.extend(warning.map(|warning| warning.in_file(name)));
        }
        warnings
    }
}

struct PageMaker<'a> {
    plan: &'a BookPlan<'a>,
    step: &'a dyn Fn(),
    /// The other pages of puzzles that have been begun, by entry and part.
    waiting: HashMap<(usize, usize), Frame>,
    warnings: Vec<Warning>,
}

impl PageMaker<'_> {
    fn page(&mut self, index: usize) -> Result<Page> {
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
        if let Edges::Full(part) = planned.edges {
            let head = if is_right_hand(index) {
                part
            } else {
                &book.title
            };
            edges.write_running_head(&mut frame, head);
        }
        let body = plan.margins.body(index);
        frame.place(body.x, body.y, self.body(&planned.content)?);
        if let PageContent::Puzzle { entry, part: 0 } = planned.content
            && let Some(&page) = plan.solution_pages.get(&entry)
        {
            edges.write_reference(&mut frame, &book.phrases.solution_on_page(page), page);
        }
        if !matches!(planned.edges, Edges::Bare) {
            edges.write_page_number(&mut frame);
        }
        Ok(Page {
            bookmarks: planned.bookmark.iter().cloned().collect(),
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
                &mut self.warnings,
            ),
            PageContent::Puzzle { entry, part } => {
                if !self.waiting.contains_key(&(entry, part)) {
                    self.set_puzzle(entry)?;
                }
                let frame = self.waiting.remove(&(entry, part));
                frame.ok_or_else(|| Error::output("a puzzle lost a page since it was measured"))
            }
        }
    }

    fn set_puzzle(&mut self, index: usize) -> Result<()> {
        let plan = self.plan;
        let (entry, fit) = (&plan.book.entries[index], plan.fits[index]);
        let set = |setting: Setting| setting.pages(plan.book, entry, &plan.margins);
        let matching = Setting {
            largest_square: plan.squares[index],
            ..fit.setting
        };
        // Matching grids are worth having only if they leave the page numbers true.
        let (filled, mut warnings) =
            match (fit.square > matching.largest_square).then(|| set(matching)) {
                Some(Ok(pages)) if pages.0.frames.len() == fit.pages => pages,
                _ => set(fit.setting)?,
            };
        warnings.extend(coarse_picture(&filled.frames));
        let named = |warning: Warning| warning.in_file(&entry.name);
        self.warnings.extend(warnings.into_iter().map(named));
        let parts = filled.frames.into_iter().enumerate();
        (self.waiting).extend(parts.map(|(part, frame)| ((index, part), frame)));
        (self.step)();
        Ok(())
    }
}

/// A warning about the coarsest picture in these frames, if it would print badly.
fn coarse_picture(frames: &[Frame]) -> Option<Warning> {
    let dpi = frames.iter().map(least_dpi).fold(f64::INFINITY, f64::min);
    (dpi.round() < LEAST_DPI).then(|| {
        Warning::new(format!(
            "a picture is only {dpi:.0} dpi at its printed size, and under {LEAST_DPI} dpi it \
             may look blurred; use one with more pixels"
        ))
    })
}

fn least_dpi(frame: &Frame) -> f64 {
    let dpi = |item: &Item| match item {
        Item::Placed { scale, frame, .. } => least_dpi(frame) / scale,
        Item::Tagged(_, frame) => least_dpi(frame),
        Item::Image(rect, image) => {
            let pixels = image.size();
            72.0 * (pixels.width / rect.width).min(pixels.height / rect.height)
        }
        _ => f64::INFINITY,
    };
    frame.items.iter().map(dpi).fold(f64::INFINITY, f64::min)
}
