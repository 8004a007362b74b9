//! Working out what a file or a folder holds.

use std::path::Path;

use gridpress::internal::{FILE_BYTES, has_extension, read_file};
use gridpress::{ListOptions, Puzzle, Result};

use super::book::OpenBook;
use super::names::{LIST_EXTENSIONS, WORKSHEET_EXTENSION};
use super::open_puzzle::OpenPuzzle;
use super::watch::Watch;
use super::worksheet::{OpenWorksheet, Worksheet};
use crate::common::WRITER;

pub enum Opened {
    Puzzle(Box<OpenPuzzle>),
    Worksheet(Box<OpenWorksheet>),
    Book(Box<OpenBook>),
}

/// A file's puzzle or list, or every puzzle of a folder.
pub fn open(path: &Path, options: &ListOptions) -> Vec<Result<Opened>> {
    match path.is_dir().then(|| Puzzle::paths_in(path)) {
        None => vec![open_file(path, options)],
        Some(Ok(paths)) => paths.iter().map(|path| puzzle(path, options)).collect(),
        Some(Err(error)) => vec![Err(error)],
    }
}

pub fn open_file(path: &Path, options: &ListOptions) -> Result<Opened> {
    if has_extension(path, &["toml"]) {
        return Ok(Opened::Book(OpenBook::open(path)?.into()));
    }
    if has_extension(path, &[WORKSHEET_EXTENSION]) {
        return worksheet(path, || Worksheet::load(path));
    }
    let words = || {
        WRITER.protect(path);
        let options = options.clone().with_folder(path.parent().unwrap_or(path));
        let sheet = Worksheet::read(read_file(path, FILE_BYTES)?.into(), options);
        sheet.map_err(|error| error.in_file(path.display()))
    };
    let list = || worksheet(path, words);
    if has_extension(path, &LIST_EXTENSIONS) {
        return list();
    }
    let may_be_list =
        path.is_file() && (path.extension().is_none() || has_extension(path, &["txt"]));
    match puzzle(path, options) {
        // An error with a place comes from a format that was recognised.
        Err(error) if may_be_list && error.place().is_none() => list().or(Err(error)),
        opened => opened,
    }
}

fn puzzle(path: &Path, options: &ListOptions) -> Result<Opened> {
    WRITER.protect(path);
    // Made first, so that a change during the reading is noticed.
    let watch = Some(Watch::new(path.into()));
    let open = OpenPuzzle::without_file(Puzzle::open_with(path, options.decoding())?);
    Ok(Opened::Puzzle(Box::new(OpenPuzzle { watch, ..open })))
}

fn worksheet(path: &Path, read: impl Fn() -> Result<Worksheet>) -> Result<Opened> {
    let watch = Watch::new(path.into());
    Ok(Opened::Worksheet(Box::new(OpenWorksheet::new(
        read()?,
        Some(watch),
    ))))
}
