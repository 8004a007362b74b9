//! The one way from a document or from puzzles to files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::choices::Format;
use crate::document::Document;
use crate::error::{Error, Result, Warning, listed};
use crate::files::{FileWriter, OutputKind, write_error};
use crate::options::PageOptions;
use crate::puzzle::Puzzle;
use crate::web::SolvablePage;

const USUAL_DPI: f64 = 150.0;

/// What is to be written, and in which format.
#[derive(Clone, Copy)]
pub enum Export<'a> {
    /// A document, in a format that holds pages.
    Pages(&'a Document, Format),
    /// Puzzles, in a format that holds one each.
    Puzzles(&'a [Puzzle], Format),
    /// Puzzles, each as a web page on which to solve it.
    Solvable(&'a [Puzzle], &'a PageOptions),
}

impl Export<'_> {
    /// One, or one for each page or puzzle if the format holds no more.
    pub fn file_count(self) -> usize {
        match self {
            Self::Pages(document, format) if format.holds_one_page() => document.page_count(),
            Self::Pages(..) => 1,
            Self::Puzzles(puzzles, _) | Self::Solvable(puzzles, _) => puzzles.len(),
        }
    }

    /// The names of its files: `path` itself, or else `out-1.png`, `out-2.png` and so on.
    pub fn paths(self, path: &Path) -> Vec<PathBuf> {
        OutputKind::numbered(path, self.file_count())
    }

    /// Warns of files at `path` that look like more of its own, such as an old solution page.
    pub fn left_by_earlier_run(self, path: &Path) -> Option<Warning> {
        if !matches!(self, Self::Pages(_, format) if format.holds_one_page()) {
            return None;
        }
        let count = self.file_count();
        let further = (if count > 1 { count + 1 } else { 1 }..).map(|n| OutputKind::nth(path, n));
        let found = further.take_while(|other| other.is_file());
        let unnumbered = (count > 1 && path.is_file()).then(|| path.to_owned());
        let names = unnumbered
            .into_iter()
            .chain(found)
            .map(|path| path.display().to_string());
        let names = Vec::from_iter(names);
        let warning = Warning::new(format!("not from this run: {}", listed(&names)));
        (!names.is_empty()).then(|| {
            warning.with_hint("remove what an earlier run left, since it may show the answers")
        })
    }

    /// Writes the contents of one of its files, and returns what the format can't hold.
    pub fn write(self, file: usize, out: &mut dyn Write) -> Result<Vec<Warning>> {
        match self {
            Self::Pages(document, Format::Pdf) => document.write_pdf(out)?,
            Self::Pages(document, Format::Html) => document.write_html(out)?,
            Self::Pages(document, Format::Svg) => document.write_svg(file, out)?,
            Self::Pages(document, Format::Eps) => document.write_eps(file, out)?,
            Self::Pages(document, Format::Png) => {
                document.write_png(file, document.dpi.unwrap_or(USUAL_DPI), out)?
            }
            Self::Pages(_, format) => {
                let extension = format.extension();
                let cause = format!("this is no puzzle, so it can't be written as .{extension}");
                return Err(Error::usage(cause).with_hint("write .pdf, .svg, .eps, .png or .html"));
            }
            Self::Solvable(puzzles, options) => {
                let page = SolvablePage::new(&puzzles[file], options)?;
                return out
                    .write_all(page.html().as_bytes())
                    .map(|()| page.warnings())
                    .map_err(write_error);
            }
            Self::Puzzles(puzzles, format) => {
                let (bytes, losses) = puzzles[file].to_bytes(format)?;
                return out.write_all(&bytes).map(|()| losses).map_err(write_error);
            }
        }
        Ok(Vec::new())
    }

    /// Writes each of its files whole or not at all, and returns what the format can't hold.
    /// `go_on` is told how many files are done, and stops the work by returning false.
    pub fn save(
        self,
        writer: &FileWriter,
        paths: &[PathBuf],
        go_on: &dyn Fn(usize) -> bool,
    ) -> Result<Vec<Warning>> {
        paths.iter().try_for_each(|path| writer.check(path))?;
        let mut losses = Vec::new();
        for (file, path) in paths.iter().enumerate() {
            writer.write(path, |out| {
                let go_on = &|| go_on(file);
                let mut out = Stoppable { out, go_on };
                losses.extend(self.write(file, &mut out)?);
                out.flush().map_err(write_error)
            })?;
        }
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

fn format_of(path: &Path, extensions: &str) -> Result<Format> {
    Format::of_path(path).ok_or_else(|| {
        Error::usage("the name doesn't say which format to write")
            .in_file(path.display())
            .with_hint(format!("end it in {extensions}"))
    })
}

impl Document {
    /// Saves it as PDF, SVG, EPS, PNG or HTML, by the extension of `path`, and returns the files written.
    ///
    /// SVG, EPS and PNG hold one page each, so `out.png` becomes `out-1.png` and `out-2.png` if there
    /// are two. A PNG has 150 dpi, unless the options gave a `dpi`. Each file is written whole or
    /// not at all.
    ///
    /// # Errors
    /// If the extension is none of those, or a file can't be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let export = Export::Pages(
            self,
            format_of(path.as_ref(), ".pdf, .svg, .eps, .png or .html")?,
        );
        let paths = export.paths(path.as_ref());
        export.save(&FileWriter::unprotected(), &paths, &|_| true)?;
        Ok(paths)
    }
}

impl Puzzle {
    /// Saves it, whole or not at all, in the format that the extension of `path` names. Returns a
    /// warning for each thing that the format can't hold.
    ///
    /// # Errors
    /// If the extension is no puzzle format's, the file can't be written, and as for
    /// [`to_bytes`](Self::to_bytes).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<Warning>> {
        let format = format_of(path.as_ref(), ".ipuz, .puz, .jpz, .xd or .zip")?;
        let export = Export::Puzzles(std::slice::from_ref(self), format);
        export.save(&FileWriter::unprotected(), &[path.as_ref().into()], &|_| {
            true
        })
    }
}
