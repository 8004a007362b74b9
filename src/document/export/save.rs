//! Saving a document in the format that a file's name asks for.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::document::Document;
use crate::error::{Error, Result};
use crate::files;

pub(crate) const USUAL_DPI: f64 = 150.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum PageFormat {
    Pdf,
    Html,
    Svg,
    Png { dpi: f64 },
}

impl PageFormat {
    pub fn of_path(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("pdf") => Ok(Self::Pdf),
            Some("html" | "htm") => Ok(Self::Html),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png { dpi: USUAL_DPI }),
            _ => Err(Error::usage("the name doesn't say which format to write")
                .in_file(path.display())
                .with_hint("end it in .pdf, .svg, .png or .html")),
        }
    }

    pub fn holds_one_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png { .. })
    }
}

impl Document {
    /// Saves it as PDF, SVG, PNG (at 150 dpi) or HTML, by the extension of `path`, and returns
    /// the files written.
    ///
    /// SVG and PNG hold one page each, so `out.png` becomes `out-1.png` and `out-2.png` if there
    /// are two. Each file is written whole or not at all.
    ///
    /// # Errors
    /// If the extension is none of those, or a file can't be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let format = PageFormat::of_path(path.as_ref())?;
        let paths = self.paths(path.as_ref(), format);
        self.save_as(&paths, format)?;
        Ok(paths)
    }

    /// The files that it takes in `format`.
    pub(crate) fn paths(&self, path: &Path, format: PageFormat) -> Vec<PathBuf> {
        let count = if format.holds_one_page() {
            self.page_count()
        } else {
            1
        };
        files::numbered(path, count)
    }

    pub(crate) fn save_as(&self, paths: &[PathBuf], format: PageFormat) -> Result<()> {
        paths
            .iter()
            .try_for_each(|path| files::check_writable(path))?;
        (paths.iter().enumerate()).try_for_each(|(page, path)| {
            files::write_whole(path, |out| self.write_as(format, page, out))
        })
    }

    /// Writes every page, or `page` alone if the format holds only one.
    pub(crate) fn write_as(
        &self,
        format: PageFormat,
        page: usize,
        out: &mut dyn Write,
    ) -> Result<()> {
        match format {
            PageFormat::Pdf => self.write_pdf(out),
            PageFormat::Html => self.write_html(out),
            PageFormat::Svg => self.write_svg(page, out),
            PageFormat::Png { dpi } => self.write_png(page, dpi, out),
        }
    }
}
