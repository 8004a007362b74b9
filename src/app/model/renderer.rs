//! Laying pages out and painting them, off the main thread.

use std::sync::Arc;

use super::background;
use super::page_job::PageJob;
use crate::{Document, Error, ErrorKind, Result, draw};

pub struct Renderer {
    document: Arc<Document>,
    /// Of each page, in points.
    pub sizes: Vec<(f64, f64)>,
    /// The page on which each puzzle starts, if there are several.
    pub starts: Vec<usize>,
    pub warnings: Vec<String>,
}

impl Renderer {
    pub async fn start(job: PageJob) -> Result<Self> {
        let lay_out = move |_| {
            let document = job.document()?;
            Ok(Self {
                sizes: (0..).map_while(|page| document.page_size(page)).collect(),
                starts: document.outline().map(|(_, page)| page).collect(),
                warnings: job.warnings(&document),
                document: document.into(),
            })
        };
        background::run(lay_out).await
    }

    /// A page on white, in Cairo's ARGB format.
    pub async fn pixels(&self, page: usize, size: (i32, i32)) -> Result<Vec<u8>> {
        let document = self.document.clone();
        background::run(move |_| paint(&document, page, size)).await
    }
}

fn paint(document: &Document, page: usize, (width, height): (i32, i32)) -> Result<Vec<u8>> {
    let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height)?;
    let context = cairo::Context::new(&surface)?;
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
