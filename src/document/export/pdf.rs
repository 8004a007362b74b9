//! A PDF written a page at a time, so that a long one needn't be held in memory.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, Write};
use std::rc::Rc;

use cairo::{Context, PdfMetadata, PdfOutline, PdfSurface, PdfVersion};
use memchr::memmem;

#[cfg(feature = "press")]
use super::press::rewritten as for_press;
use super::xref::WrittenObjects;
use crate::document::draw::knows_artifacts;
use crate::document::{Document, Target, draw_for};
use crate::error::Result;
use crate::files::write_error;
use crate::puzzle::clean_label;

/// Everything must be inside this tag, or Cairo damages the file at the first link.
const ROOT_TAG: &str = "Document";
const OUTLINE_ROOT: i32 = 0;

/// Cairo must own its stream, so it writes here and the caller's writer is fed from here.
#[derive(Clone, Default)]
struct Pending(Rc<RefCell<Vec<u8>>>);

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Takes documents one after another, and writes their pages as one file.
pub struct PdfWriter<'a> {
    out: &'a mut dyn Write,
    pending: Pending,
    surface: PdfSurface,
    context: Context,
    pages: usize,
    /// The last outline entry that isn't nested.
    section: i32,
    /// That of the first document. A file for a press is held until it can be rewritten whole.
    bleed: Option<f64>,
    /// Kept only for a Cairo that needs them.
    written: Option<WrittenObjects>,
}

impl<'a> PdfWriter<'a> {
    /// Starts a file with this metadata.
    pub fn new(out: &'a mut dyn Write, title: &str, author: &str) -> Result<Self> {
        let pending = Pending::default();
        let surface = PdfSurface::for_stream(1.0, 1.0, pending.clone())?;
        let date = source_date().unwrap_or_default();
        for (field, value) in [
            (PdfMetadata::Title, title),
            (PdfMetadata::Author, author),
            (
                PdfMetadata::Creator,
                concat!("Gridpress ", env!("CARGO_PKG_VERSION")),
            ),
            (PdfMetadata::CreateDate, &date),
        ] {
            if let Some(value) = clean_label(value) {
                surface.set_metadata(field, &value)?;
            }
        }
        let context = Context::new(&surface)?;
        Ok(Self {
            out,
            pending,
            surface,
            context,
            pages: 0,
            section: OUTLINE_ROOT,
            bleed: None,
            written: knows_artifacts().then(WrittenObjects::default),
        })
    }

    /// Writes the pages of a document, with their entries in the outline.
    pub fn add(&mut self, document: &Document) -> Result<()> {
        if self.pages == 0 && document.bleed.is_some() {
            // Presses ask for an old version.
            self.surface.restrict(PdfVersion::_1_4)?;
            self.bleed = document.bleed;
        }
        for (index, page) in document.pages.iter().enumerate() {
            // A page is closed only now, since the last must also hold the end of the root tag.
            if self.pages > 0 {
                self.context.show_page()?;
            }
            let area = page.cropped();
            self.surface.set_size(area.width, area.height)?;
            self.context.identity_matrix();
            self.context.translate(-area.x, -area.y);
            if self.pages == 0 {
                self.context.tag_begin(ROOT_TAG, "");
            }
            self.pages += 1;
            draw_for(Target::Pdf, document, index, &self.context)?;
            for bookmark in &page.bookmarks {
                let parent = if bookmark.nested {
                    self.section
                } else {
                    OUTLINE_ROOT
                };
                let target = format!("page={}", self.pages);
                let id = (self.surface).add_outline(
                    parent,
                    &clean_label(&bookmark.title).unwrap_or_default(),
                    &target,
                    PdfOutline::OPEN,
                )?;
                if !bookmark.nested {
                    self.section = id;
                }
            }
            self.drain()?;
        }
        Ok(())
    }

    /// Writes the end of the file, without which it can't be read.
    pub fn finish(mut self) -> Result<()> {
        if self.pages > 0 {
            self.context.tag_end(ROOT_TAG);
        }
        self.context.show_page()?;
        self.surface.finish();
        self.surface.status()?;
        match self.bleed {
            Some(bleed) => self
                .out
                .write_all(&for_press(&self.pending.0.take(), bleed)?)
                .map_err(write_error)?,
            None => self.drain()?,
        }
        self.out.flush().map_err(write_error)
    }

    fn drain(&mut self) -> Result<()> {
        if self.bleed.is_some() {
            return Ok(());
        }
        let mut bytes = self.pending.0.take();
        blank_repeated_pictures(&mut bytes);

        if let Some(written) = &mut self.written {
            written.pass(&mut bytes);
        }
        self.out.write_all(&bytes).map_err(write_error)
    }
}

#[cfg(not(feature = "press"))]
fn for_press(_: &[u8], _: f64) -> Result<Vec<u8>> {
    Err(crate::Error::usage(
        "a PDF for a press needs Gridpress's feature press",
    ))
}

/// Cairo 1.16 lists a picture among a page's resources once for each use, and a dictionary may not
/// repeat a key. The repeats become spaces, so that every offset in the file stays true
/// and the file can still be written a page at a time.
fn blank_repeated_pictures(pdf: &mut [u8]) {
    const OPENING: &[u8] = b"\n   /XObject <<";
    let starts: Vec<usize> = memmem::find_iter(pdf, OPENING).collect();
    for start in starts {
        let (mut rest, mut seen) = (&mut pdf[start + OPENING.len()..], HashSet::new());
        // Each entry reads " /x5 5 0 R".
        while rest.starts_with(b" /x")
            && let Some(end) = rest.iter().take(32).position(|&byte| byte == b'R')
        {
            let entry;
            (entry, rest) = rest.split_at_mut(end + 1);
            if !seen.insert(entry.to_vec()) {
                entry.fill(b' ');
            }
        }
    }
}

/// The date that reproducible builds ask for.
fn source_date() -> Option<String> {
    let seconds = std::env::var("SOURCE_DATE_EPOCH")
        .ok()?
        .trim()
        .parse()
        .ok()?;
    Some(jiff::Timestamp::from_second(seconds).ok()?.to_string())
}
