//! Laying pages out and painting them, off the main thread.

use std::ops::Range;
use std::sync::Arc;

use gridpress::{Document, Error, ErrorKind, Result, draw};

use super::book::OpenBook;
use super::page_job::PageJob;
use super::{background, book_pages};

pub struct Renderer {
    document: Arc<Document>,
    /// Of each page, in points.
    pub sizes: Vec<(f64, f64)>,
    /// The page on which each puzzle starts, if there are several.
    starts: Vec<usize>,
    pub warnings: Vec<String>,
}

impl Renderer {
    pub async fn start(job: PageJob) -> Result<Self> {
        let lay_out = move |_| {
            let document = job.document()?;
            // The outline may end with the gathered solutions, which count as the last puzzle's.
            let starts = document.outline().map(|(_, page)| page);
            let (starts, warnings) = (
                starts.take(job.sources().len()).collect(),
                job.warnings(&document),
            );
            Ok(Self::new(document, starts, warnings))
        };
        background::run(lay_out).await
    }

    pub async fn of_book(book: OpenBook) -> Result<Self> {
        let (document, warnings) = background::run(move |_| book_pages::spreads(&book)).await?;
        Ok(Self::new(document, Vec::new(), warnings))
    }

    fn new(document: Document, starts: Vec<usize>, warnings: Vec<String>) -> Self {
        Self {
            sizes: (0..).map_while(|page| document.page_size(page)).collect(),
            starts,
            warnings,
            document: document.into(),
        }
    }

    /// The pages of one of several puzzles. Puzzles that share a page have the same ones.
    pub fn pages_of(&self, puzzle: usize) -> Option<Range<usize>> {
        let start = *self.starts.get(puzzle)?;
        let next = self.starts.iter().find(|&&other| other > start);
        Some(start..next.copied().unwrap_or(self.sizes.len()))
    }

    /// The first of several puzzles that a page belongs to.
    pub fn puzzle_on(&self, page: usize) -> Option<usize> {
        let start = self.starts.iter().rfind(|&&start| start <= page)?;
        self.starts.iter().position(|other| other == start)
    }

    /// A page on white, in Cairo's ARGB format.
    pub async fn pixels(&self, page: usize, size: (i32, i32)) -> Result<Vec<u8>> {
        let document = self.document.clone();
        background::run(move |_| paint(&document, page, size)).await
    }
}

fn paint(document: &Document, page: usize, (width, height): (i32, i32)) -> Result<Vec<u8>> {
    let surface =
        gridpress::cairo::ImageSurface::create(gridpress::cairo::Format::ARgb32, width, height)?;
    let context = gridpress::cairo::Context::new(&surface)?;
    context.set_source_rgb(1.0, 1.0, 1.0);
    context.paint()?;
    let paper = document.page_size(page).unwrap_or((1.0, 1.0));
    context.scale(f64::from(width) / paper.0, f64::from(height) / paper.1);
    draw(document, page, &context)?;
    let mut pixels = Vec::new();
    let copied = surface.with_data(|data| pixels.extend_from_slice(data));
    copied.map_err(|error| Error::new(ErrorKind::Output, error.to_string()))?;
    Ok(pixels)
}
