//! Finished pages, the routine that draws them, and their export to files.

mod draw;
mod export;
mod figure;
mod frame;
mod geometry;
mod grid_geometry;
mod image;
mod marks;
mod palette;
mod printable;
mod regions;

pub use draw::draw;
pub use export::PdfWriter;
pub(crate) use export::html::inline_svg;
pub use marks::Marks;
pub use palette::Palette;

#[cfg(feature = "gui")]
pub(crate) use draw::draw_frame;
pub(crate) use draw::{Target, draw_for, font_options};
pub(crate) use figure::Figure;
pub(crate) use frame::{
    Font, Frame, GlyphRun, GridRegion, Item, LetterSpot, Region, Role, SetMarks, Shape,
};
pub(crate) use geometry::{Point, Rect, Size};
pub(crate) use grid_geometry::{GridGeometry, SquareLattice};
pub(crate) use image::Image;
pub(crate) use marks::SquareMarks;
pub(crate) use palette::Ink;
pub(crate) use regions::SquareShape;

use std::sync::Arc;

use crate::error::{Error, Result, Warning, counted};

/// Pages on which everything is already placed, ready for [`draw`] or for a file.
///
/// It can be typeset on one thread and drawn on others.
#[derive(Debug, Clone, Default)]
pub struct Document {
    pub(crate) pages: Vec<Page>,
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) clue_size: Option<f64>,
    pub(crate) square_size: Option<f64>,
    /// The resolution at which it is saved as a PNG, if the options gave one.
    pub(crate) dpi: Option<f64>,
    /// If it is for a press, how far the ink of its pages runs past where they are cut.
    pub(crate) bleed: Option<f64>,
    /// With none, the ink is black and the paper is left to the surface.
    pub(crate) palette: Option<Palette>,
}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    pub size: Size,
    pub frame: Frame,
    /// The part that files show, if not the whole.
    pub crop: Option<Rect>,
    /// Its entries in a PDF's outline.
    pub bookmarks: Vec<Bookmark>,
    /// Kept with the page, so that they stay with their puzzle when documents are joined.
    pub marks: Option<Arc<Marks>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Bookmark {
    pub title: String,
    /// Whether it goes under the last entry that isn't nested.
    pub nested: bool,
}

impl Page {
    pub fn new(size: Size, frame: Frame) -> Self {
        Self {
            size,
            frame,
            crop: None,
            bookmarks: Vec::new(),
            marks: None,
        }
    }

    /// The paper, unless it is transparent.
    pub fn paper_frame(&self, palette: Palette) -> Frame {
        let mut frame = Frame::default();
        if let Some(color) = palette.paper() {
            // Cairo takes one rectangle over the whole page for a fresh start, and forgets a PDF's tags.
            frame.fill(
                Ink::Fixed(color),
                vec![Figure::Rect(self.size.at(0.0, 0.0)); 2],
            );
        }
        frame
    }

    pub fn cropped(&self) -> Rect {
        self.crop.unwrap_or(self.size.at(0.0, 0.0))
    }
}

impl Document {
    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The width and height of a page in points. Pages count from 0.
    pub fn page_size(&self, page: usize) -> Option<(f64, f64)> {
        let size = self.pages.get(page)?.size;
        Some((size.width, size.height))
    }

    /// The title that files and print jobs carry.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The title and first page of each of several joined puzzles, as a PDF's outline lists them.
    pub fn outline(&self) -> impl Iterator<Item = (&str, usize)> {
        self.pages.iter().enumerate().flat_map(|(index, page)| {
            (page.bookmarks.iter()).map(move |bookmark| (bookmark.title.as_str(), index))
        })
    }

    /// What had to give way to make the pages, such as the size of the squares.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }

    /// The size of the listed clues in points, if there are any.
    pub fn clue_size(&self) -> Option<f64> {
        self.clue_size
    }

    /// The side of a square of the first grid in points, if there is one.
    pub fn square_size(&self) -> Option<f64> {
        self.square_size
    }

    /// Replaces the title that files and print jobs carry. The pages don't change.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.title = crate::puzzle::clean_label(title).unwrap_or_default();
        self
    }

    /// Replaces the marks over its grid and clues. Every way of drawing, saving or printing it
    /// then shows them. Nothing is typeset again.
    ///
    /// Every puzzle in it gets the same marks. To give each its own, mark their documents and then
    /// [`append`](Self::append) them.
    pub fn set_marks(&mut self, marks: Marks) {
        let marks = Arc::new(marks);
        self.pages
            .iter_mut()
            .for_each(|page| page.marks = Some(marks.clone()));
    }

    /// Sets the colours in which it is drawn, saved and printed. [`draw`] then paints the paper
    /// too, unless that is transparent.
    pub fn set_palette(&mut self, palette: Palette) {
        self.palette = Some(palette);
    }

    /// Adds the pages and warnings of another document after its own. The pages keep their marks,
    /// and take this one's palette.
    pub fn append(&mut self, mut other: Self) {
        self.clue_size = self.clue_size.or(other.clue_size);
        self.square_size = self.square_size.or(other.square_size);
        self.dpi = self.dpi.or(other.dpi);
        self.bleed = self.bleed.or(other.bleed);
        self.pages.append(&mut other.pages);
        self.warnings.append(&mut other.warnings);
    }

    /// Gives the first page an outline entry with the title, as a part of a longer file needs.
    pub(crate) fn bookmarked(mut self) -> Self {
        if let Some(first) = self.pages.first_mut() {
            let (title, nested) = (self.title.clone(), false);
            first.bookmarks.push(Bookmark { title, nested });
        }
        self
    }

    /// Adds a blank page if the count is odd, so that what follows starts on a fresh sheet.
    pub(crate) fn pad_to_whole_sheets(&mut self) {
        if let Some(last) = self.pages.last().filter(|_| self.pages.len() % 2 == 1) {
            self.pages.push(Page::new(last.size, Frame::default()));
        }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn only_page(&self, index: usize) -> Result<Self> {
        Ok(Self {
            pages: vec![self.page(index)?.clone()],
            palette: self.palette,
            ..Self::default()
        })
    }

    pub(crate) fn page(&self, index: usize) -> Result<&Page> {
        self.pages.get(index).ok_or_else(|| {
            let pages = counted(self.pages.len(), "page");
            Error::usage(format!(
                "there is no page {index}: the document has {pages}, from 0"
            ))
        })
    }
}

#[doc(hidden)]
impl From<cairo::Error> for Error {
    fn from(error: cairo::Error) -> Self {
        Self::output(format!("Cairo failed: {error}")).with_source(error)
    }
}
