//! Laying pages out and painting them, off the main thread.
//!
//! A [`Document`] stays on the thread that made it. So each has a thread of its own, which paints
//! pages on request until its [`Renderer`] is dropped.

use std::sync::mpsc;

use futures_channel::oneshot;

use super::page_job::PageJob;
use crate::{Document, Error, Result, draw};

/// A page, its width and height in pixels, and where to send them.
type PaintRequest = (usize, (i32, i32), oneshot::Sender<Result<Vec<u8>>>);

pub struct Renderer {
    requests: mpsc::Sender<PaintRequest>,
    /// Of each page, in points.
    pub sizes: Vec<(f64, f64)>,
    /// The page on which each puzzle starts, if there are several.
    pub starts: Vec<usize>,
    pub warnings: Vec<String>,
}

fn lost<T>(_: oneshot::Canceled) -> Result<T> {
    Err(Error::output("the pages could not be drawn"))
}

impl Renderer {
    pub async fn start(job: PageJob) -> Result<Self> {
        let (reply, renderer) = oneshot::channel();
        std::thread::spawn(move || {
            let document = match job.document() {
                Ok(document) => document,
                Err(error) => return drop(reply.send(Err(error))),
            };
            let (requests, queue) = mpsc::channel();
            let _ = reply.send(Ok(Self {
                requests,
                sizes: (0..).map_while(|page| document.page_size(page)).collect(),
                starts: document.outline().map(|(_, page)| page).collect(),
                warnings: job.warnings(&document),
            }));
            for (page, size, reply) in queue {
                let _ = reply.send(paint(&document, page, size));
            }
        });
        renderer.await.unwrap_or_else(lost)
    }

    /// A page on white, in Cairo's ARGB format.
    pub async fn pixels(&self, page: usize, size: (i32, i32)) -> Result<Vec<u8>> {
        let (reply, pixels) = oneshot::channel();
        let _ = self.requests.send((page, size, reply));
        pixels.await.unwrap_or_else(lost)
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
    copied.map_err(|error| Error::output(error.to_string()))?;
    Ok(pixels)
}
