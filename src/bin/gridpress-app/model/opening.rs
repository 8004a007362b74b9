//! Working out what a file or a folder holds.

use std::path::Path;

use gridpress::internal::has_extension;
use gridpress::{CrissCross, Decoding, Puzzle, Result};

use super::names::{LIST_EXTENSIONS, WORKSHEET_EXTENSION};
use super::open_puzzle::OpenPuzzle;
use super::watch::Watch;
use super::worksheet::{OpenWorksheet, Worksheet};
use crate::common::WRITER;

pub enum Opened {
    Puzzle(OpenPuzzle),
    Worksheet(Box<OpenWorksheet>),
}

/// A file's puzzle or list, or every puzzle of a folder.
pub fn open(path: &Path, decoding: Decoding) -> Vec<Result<Opened>> {
    match path.is_dir().then(|| Puzzle::paths_in(path)) {
        None => vec![open_file(path, decoding)],
        Some(Ok(paths)) => paths.iter().map(|path| puzzle(path, decoding)).collect(),
        Some(Err(error)) => vec![Err(error)],
    }
}

pub fn open_file(path: &Path, decoding: Decoding) -> Result<Opened> {
    if has_extension(path, &[WORKSHEET_EXTENSION]) {
        return worksheet(path, || Worksheet::load(path));
    }
    let words = || {
        let list = CrissCross::open_with(path, decoding)?;
        (list.picture_files().chain([path])).for_each(|input| WRITER.protect(input));
        Ok(Worksheet::of_list(&list))
    };
    let list = || worksheet(path, words);
    if has_extension(path, &LIST_EXTENSIONS) {
        return list();
    }
    let may_be_list =
        path.is_file() && (path.extension().is_none() || has_extension(path, &["txt"]));
    match puzzle(path, decoding) {
        // An error with a place comes from a format that was recognised.
        Err(error) if may_be_list && error.place().is_none() => list().or(Err(error)),
        opened => opened,
    }
}

fn puzzle(path: &Path, decoding: Decoding) -> Result<Opened> {
    WRITER.protect(path);
    // Made first, so that a change during the reading is noticed.
    let watch = Some(Watch::new(path.into()));
    let open = OpenPuzzle::without_file(Puzzle::open_with(path, decoding)?);
    Ok(Opened::Puzzle(OpenPuzzle { watch, ..open }))
}

fn worksheet(path: &Path, read: impl Fn() -> Result<Worksheet>) -> Result<Opened> {
    let watch = Watch::new(path.into());
    Ok(Opened::Worksheet(Box::new(OpenWorksheet::new(
        read()?,
        Some(watch),
    ))))
}
