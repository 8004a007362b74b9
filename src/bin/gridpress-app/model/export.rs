//! Which files an export makes, and writing them.

use std::path::{Path, PathBuf};

use gridpress::internal::Export;
use gridpress::{Document, Format, PageOptions, Puzzle, Result};

use super::page_job::PageJob;
use crate::common::WRITER;

/// What the dialog calls the second kind of web page.
pub const SOLVABLE: &str = "Web page to solve";

/// Each format with what the dialog calls it.
pub const FORMATS: [(Format, &str); 11] = [
    (Format::Pdf, "PDF document"),
    (Format::Png, "PNG pictures"),
    (Format::Svg, "SVG drawings"),
    (Format::Eps, "EPS drawings"),
    (Format::Html, "Web page"),
    (Format::Html, SOLVABLE),
    (Format::Ipuz, "ipuz puzzle"),
    (Format::Puz, "Across Lite puzzle (.puz)"),
    (Format::Jpz, "Crossword Compiler puzzle (.jpz)"),
    (Format::Xd, "xd puzzle"),
    (Format::Archive, "Gridpress archive (.zip)"),
];

/// An export that is laid out and named, and waits only for leave to replace files.
pub struct ReadyExport {
    format: Format,
    pages: Option<Document>,
    /// The options of web pages to solve.
    solvable: Option<PageOptions>,
    puzzles: Vec<Puzzle>,
    /// The name that was chosen, and the files that it comes to.
    path: PathBuf,
    pub paths: Vec<PathBuf>,
}

impl ReadyExport {
    pub fn new(job: &PageJob, format: Format, is_solvable: bool, path: &Path) -> Result<Self> {
        let mut ready = Self {
            format,
            pages: (format.holds_pages() && !is_solvable)
                .then(|| job.document())
                .transpose()?,
            solvable: is_solvable.then(|| job.choices.options()).transpose()?,
            puzzles: job.puzzles()?,
            path: path.into(),
            paths: Vec::new(),
        };
        ready.paths = ready.export().paths(path);
        ready.paths.iter().try_for_each(|path| WRITER.check(path))?;
        Ok(ready)
    }

    fn export(&self) -> Export<'_> {
        match (&self.pages, &self.solvable) {
            (Some(document), _) => Export::Pages(document, self.format),
            (_, Some(options)) => Export::Solvable(&self.puzzles, options),
            _ => Export::Puzzles(&self.puzzles, self.format),
        }
    }

    /// Returns what the format can't hold. `go_on` is as for [`Export::save`].
    pub fn write(&self, go_on: &dyn Fn(usize) -> bool) -> Result<Vec<String>> {
        let losses = self.export().save(&WRITER, &self.paths, go_on)?;
        let stale = self.export().left_by_earlier_run(&self.path);
        let mut losses = Vec::from_iter(losses.iter().chain(&stale).map(ToString::to_string));
        losses.sort();
        losses.dedup();
        Ok(losses)
    }
}
