//! Making a book's pages, on any thread.

use std::path::{Path, PathBuf};

use gridpress::internal::{BookPlan, cores, first_of};
use gridpress::{Book, Document, Error, ErrorKind, Puzzle, Result, Warning};

use super::book::{BookItem, OpenBook};
use super::names;
use crate::common::WRITER;

fn load(open: &OpenBook) -> Result<Book> {
    let items = open.items();
    for (row, item) in items.iter().enumerate() {
        if let (BookItem::Section(section), None | Some(BookItem::Section(_))) =
            (item, items.get(row + 1))
        {
            let title = section
                .get("title")
                .and_then(toml_edit::Item::as_str)
                .unwrap_or("");
            return Err(Error::new(
                ErrorKind::Input,
                format!("the section “{title}” has no puzzles"),
            )
            .with_hint("move some under it, or remove it"));
        }
    }
    let manifest = open.manifest().map_err(first_of)?;
    manifest
        .files()
        .iter()
        .for_each(|path| WRITER.protect(path));
    manifest
        .load(cores(), &|path| Puzzle::open_with(path, manifest.decoding))
        .map_err(first_of)
}

fn worded(warnings: impl IntoIterator<Item = Warning>) -> Vec<String> {
    warnings
        .into_iter()
        .map(|warning| warning.to_string())
        .collect()
}

/// The cover and the spreads, with every warning.
pub fn spreads(open: &OpenBook) -> Result<(Document, Vec<String>)> {
    let book = load(open)?;
    let document = BookPlan::new(&book, cores(), &|| {})
        .map_err(first_of)?
        .spreads()?;
    let warnings = worded(book.warnings().into_iter().chain(document.warnings()));
    Ok((document, warnings))
}

/// The file of the pages, and unless it is a booklet that of the cover.
pub fn paths(open: &OpenBook, path: &Path) -> Vec<PathBuf> {
    let is_booklet = open.file.get("booklet").and_then(toml_edit::Item::as_bool) == Some(true);
    let cover = format!(
        "{}-cover.pdf",
        path.file_stem().unwrap_or_default().to_string_lossy()
    );
    [path.into()]
        .into_iter()
        .chain((!is_booklet).then(|| path.with_file_name(cover)))
        .collect()
}

/// Writes those files. Returns what was done with the figures that a printer asks for, and the warnings.
pub fn export(
    open: &OpenBook,
    mut paths: Vec<PathBuf>,
    is_wanted: &dyn Fn() -> bool,
) -> Result<(String, Vec<String>)> {
    let book = load(open)?;
    let plan = BookPlan::new(&book, cores(), &|| {}).map_err(first_of)?;
    let (mut summary, mut warnings, cover) = (
        plan.summary(),
        Vec::new(),
        paths.get(1).map(|path| (path.clone(), plan.cover())),
    );
    WRITER.write(&paths[0], |out| {
        warnings = plan.write_pdf(out, &|| {})?;
        is_wanted()
            .then_some(())
            .ok_or_else(|| Error::new(ErrorKind::Cancelled, "the export was cancelled"))
    })?;
    match cover {
        Some((path, Ok(cover))) => {
            WRITER.write(&path, |out| cover.write_pdf(out))?;
            summary.push(cover.summary());
            warnings.extend(cover.warnings);
        }
        Some((_, Err(error))) => {
            paths.pop();
            warnings.insert(0, Warning::new(format!("no cover was written: {error}")));
        }

        None => {}
    }
    let done = format!(
        "Exported {}: {}.",
        names::quoted_in_folder(&paths),
        summary.join("; ")
    );
    Ok((done, worded(warnings)))
}
