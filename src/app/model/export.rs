//! Which files an export makes, and writing them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::page_job::PageJob;
use crate::files::{self, has_extension};
use crate::{Format, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Pdf,
    Png,
    Svg,
    Html,
    Puzzle(Format),
}

impl ExportFormat {
    /// Each with what the dialog calls it.
    pub const ALL: [(Self, &str); 9] = [
        (Self::Pdf, "PDF document"),
        (Self::Png, "PNG pictures"),
        (Self::Svg, "SVG drawings"),
        (Self::Html, "Web page"),
        (Self::Puzzle(Format::Ipuz), "ipuz puzzle"),
        (Self::Puzzle(Format::Puz), "Across Lite puzzle (.puz)"),
        (
            Self::Puzzle(Format::Jpz),
            "Crossword Compiler puzzle (.jpz)",
        ),
        (Self::Puzzle(Format::Xd), "xd puzzle"),
        (Self::Puzzle(Format::Archive), "Gridpress archive (.zip)"),
    ];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Html => "html",
            Self::Puzzle(format) => format.extension(),
        }
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        let mut all = Self::ALL.into_iter().map(|(format, _)| format);
        all.find(|format| has_extension(path, &[format.extension()]))
            .or(has_extension(path, &["htm"]).then_some(Self::Html))
    }

    /// One file, or one for each page or puzzle if the format holds no more.
    pub fn paths(self, job: &PageJob, path: &Path) -> Result<Vec<PathBuf>> {
        let count = match self {
            Self::Pdf | Self::Html => 1,
            Self::Png | Self::Svg => job.document()?.page_count(),
            Self::Puzzle(_) => job.sources().len(),
        };
        let paths = files::numbered(path, count);
        paths
            .iter()
            .try_for_each(|path| files::check_writable(path))?;
        Ok(paths)
    }

    /// Writes each file whole or not at all, and returns what the format can't hold. `go_on` is
    /// told how many files are done, and stops the work by returning false.
    pub fn write(
        self,
        job: &PageJob,
        paths: &[PathBuf],
        go_on: &dyn Fn(usize) -> bool,
    ) -> Result<Vec<String>> {
        let each = |write: &mut dyn FnMut(usize, &mut dyn Write) -> Result<()>| {
            paths.iter().enumerate().try_for_each(|(index, path)| {
                files::write_whole(path, |out| {
                    let mut out = Stoppable {
                        out,
                        go_on: &|| go_on(index),
                    };
                    write(index, &mut out)?;
                    out.flush().map_err(files::write_error)
                })
            })
        };
        let mut losses = Vec::new();
        if let Self::Puzzle(format) = self {
            let puzzles = job.puzzles()?;
            each(&mut |index, out| {
                let (puzzle, is_named) = match job.choices.is_on("anonymous") {
                    true => puzzles[index].anonymized(),
                    false => (puzzles[index].clone(), None),
                };
                let (bytes, lost) = puzzle.to_bytes(format)?;
                losses.extend(lost.iter().chain(&is_named).map(ToString::to_string));
                out.write_all(&bytes).map_err(files::write_error)
            })?;
        } else {
            let (document, dpi) = (job.document()?, job.choices.dpi()?);
            each(&mut |page, out| match self {
                Self::Png => document.write_png(page, dpi, out),
                Self::Svg => document.write_svg(page, out),
                Self::Html => document.write_html(out),
                _ => document.write_pdf(out),
            })?;
        }
        losses.sort();
        losses.dedup();
        Ok(losses)
    }
}

/// Fails once the user has cancelled, which ends the writing and discards the file.
struct Stoppable<'a> {
    out: &'a mut dyn Write,
    go_on: &'a dyn Fn() -> bool,
}

impl Stoppable<'_> {
    fn check(&self) -> io::Result<()> {
        (self.go_on)()
            .then_some(())
            .ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.check().and_then(|()| self.out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.check().and_then(|()| self.out.flush())
    }
}
