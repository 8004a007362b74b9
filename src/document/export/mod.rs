//! Documents as files. Each format makes a surface and has `draw` paint on it.

pub(super) mod html;
mod pdf;
#[cfg(feature = "press")]
mod press;
mod xref;

use std::io::Write;

pub use pdf::PdfWriter;

use super::{Document, draw};
use crate::error::{Error, Result};
use crate::files::write_error;
use crate::limits;

impl Document {
    /// Writes every page as a PDF with selectable text and embedded fonts.
    ///
    /// If `SOURCE_DATE_EPOCH` is set it gives the creation date, and the bytes are always the same.
    ///
    /// # Errors
    /// If `out` can't be written.
    pub fn write_pdf(&self, mut out: impl Write) -> Result<()> {
        let mut pdf = PdfWriter::new(&mut out, &self.title, &self.author)?;
        pdf.add(self)?;
        pdf.finish()
    }

    /// Writes one page, counted from 0, as SVG.
    ///
    /// # Errors
    /// If there is no such page, or `out` can't be written.
    pub fn write_svg(&self, page: usize, mut out: impl Write) -> Result<()> {
        out.write_all(&self.svg(page)?).map_err(write_error)
    }

    /// Writes one page, counted from 0, as Encapsulated PostScript.
    ///
    /// # Errors
    /// If there is no such page, or `out` can't be written.
    pub fn write_eps(&self, page: usize, mut out: impl Write) -> Result<()> {
        let area = self.page(page)?.cropped();
        let surface = cairo::PsSurface::for_stream(area.width, area.height, Vec::<u8>::new())?;
        surface.set_eps(true);
        let context = cairo::Context::new(&surface)?;
        context.translate(-area.x, -area.y);
        draw(self, page, &context)?;
        out.write_all(&finished(&surface)?).map_err(write_error)
    }

    /// Writes one page, counted from 0, as a PNG at `dpi` pixels to the inch.
    ///
    /// # Errors
    /// If there is no such page, it would pass 100 megapixels, or `out` can't be written.
    pub fn write_png(&self, page: usize, dpi: f64, mut out: impl Write) -> Result<()> {
        let area = self.page(page)?.cropped();
        let scale = dpi / 72.0;
        let [width, height] = [area.width, area.height].map(|side| (side * scale).round());
        let allowed = width.min(height) >= 1.0
            && width.max(height) <= f64::from(i16::MAX)
            && width * height <= limits::PICTURE_PIXELS as f64;
        if !allowed {
            return Err(Error::usage(format!(
                "at {dpi} dpi the page is {width} x {height} pixels, \
                 outside the limit of 100 megapixels and 32767 a side"
            ))
            .with_hint("choose another resolution"));
        }
        let format = match self.palette.unwrap_or_default().paper() {
            Some(_) => cairo::Format::Rgb24,
            None => cairo::Format::ARgb32,
        };
        let surface = cairo::ImageSurface::create(format, width as i32, height as i32)?;
        let context = self.on_paper(&surface)?;
        context.scale(scale, scale);
        context.translate(-area.x, -area.y);
        draw(self, page, &context)?;
        surface.write_to_png(&mut out).map_err(|error| match error {
            cairo::IoError::Io(error) => write_error(error),
            cairo::IoError::Cairo(error) => error.into(),
        })
    }

    /// Writes every page into one self-contained web page.
    ///
    /// # Errors
    /// If `out` can't be written.
    pub fn write_html(&self, mut out: impl Write) -> Result<()> {
        html::write(self, &mut out)
    }

    fn svg(&self, page: usize) -> Result<Vec<u8>> {
        let area = self.page(page)?.cropped();
        let mut surface = cairo::SvgSurface::for_stream(area.width, area.height, Vec::<u8>::new())?;
        surface.set_document_unit(cairo::SvgUnit::Pt);
        let context = self.on_paper(&surface)?;
        context.translate(-area.x, -area.y);
        draw(self, page, &context)?;
        finished(&surface)
    }

    /// A context on a surface that is paper to its edges, so that the page reads on any background.
    pub(crate) fn on_paper(&self, surface: &cairo::Surface) -> Result<cairo::Context> {
        let context = cairo::Context::new(surface)?;
        if let Some(color) = self.palette.unwrap_or_default().paper() {
            let [red, green, blue] = color.to_rgb().map(|level| f64::from(level) / 255.0);
            context.set_source_rgb(red, green, blue);
            context.paint()?;
        }
        Ok(context)
    }
}

/// The bytes of a surface that writes to a `Vec`.
fn finished(surface: &cairo::Surface) -> Result<Vec<u8>> {
    let stream = surface
        .finish_output_stream()
        .map_err(|failure| write_error(failure.error))?;
    surface.status()?;
    Ok(stream.downcast().map(|bytes| *bytes).unwrap_or_default())
}
