//! Copies of unsaved work, which outlive a crash.
//!
//! Each window keeps its copies in a folder of its own, and holds a lock on it. A folder that nobody
//! has locked was left by a window that never closed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gridpress::internal::{FILE_BYTES, has_extension, read_file, write_error};
use gridpress::{Format, Puzzle, Result};
use gtk4::glib;

use super::book::OpenBook;
use super::names::WORKSHEET_EXTENSION;
use super::open_puzzle::OpenPuzzle;
use super::opening::Opened;
use super::versioned;
use super::worksheet::{OpenWorksheet, Worksheet};
use crate::common::WRITER;

/// All that closing would lose.
#[derive(Clone, Default)]
pub struct UnsavedWork {
    pub puzzles: Vec<OpenPuzzle>,
    pub worksheet: Option<Worksheet>,
    /// The text of a `book.toml`.
    pub book: Option<String>,
}

impl PartialEq for UnsavedWork {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&OpenPuzzle, &OpenPuzzle)| a.is_same_version(b);
        self.worksheet == other.worksheet
            && self.book == other.book
            && self.puzzles.len() == other.puzzles.len()
            && self.puzzles.iter().zip(&other.puzzles).all(is_same)
    }
}

/// A folder of copies, which is this window's for as long as the value lives.
pub struct RecoveryFolder {
    path: PathBuf,
    _lock: File,
}

fn root() -> PathBuf {
    versioned::state_folder().join("recovery")
}

fn listed(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    paths
}

impl RecoveryFolder {
    fn locked(path: PathBuf) -> Option<Self> {
        let _lock = File::open(&path)
            .ok()
            .filter(|open| open.try_lock().is_ok())?;
        Some(Self { path, _lock })
    }

    /// `None` if there is nowhere to write.
    pub fn create() -> Option<Self> {
        let path = root().join(glib::uuid_string_random());
        fs::create_dir_all(&path).ok()?;
        Self::locked(path)
    }

    /// One that a window left, with its work. Any others wait for the next window, since this one
    /// can show only one worksheet.
    pub fn abandoned() -> Option<(Self, Vec<Opened>)> {
        listed(&root())
            .into_iter()
            .filter_map(Self::locked)
            .find_map(|folder| {
                let work = Vec::from_iter(
                    listed(&folder.path)
                        .iter()
                        .filter_map(|path| read(path).ok()),
                );
                if work.is_empty() {
                    // This fails, as it should, if it holds what can't be read.
                    let _ = fs::remove_dir(&folder.path);
                }
                (!work.is_empty()).then_some((folder, work))
            })
    }

    /// Makes it hold just this work.
    pub fn keep(&self, work: &UnsavedWork) -> Result<()> {
        let mut written = Vec::new();
        for (index, open) in work.puzzles.iter().enumerate() {
            written.push(
                self.path
                    .join(format!("{index:05}.{}", Format::Ipuz.extension())),
            );
            open.edited().save(&written[index])?;
        }
        if let Some(sheet) = &work.worksheet {
            written.push(self.path.join(format!("words.{WORKSHEET_EXTENSION}")));
            sheet.save(&written[written.len() - 1])?;
        }
        if let Some(text) = &work.book {
            written.push(self.path.join("book.toml"));
            WRITER.write(&written[written.len() - 1], |out| {
                out.write_all(text.as_bytes()).map_err(write_error)
            })?;
        }
        let outdated = listed(&self.path)
            .into_iter()
            .filter(|path| !written.contains(path));
        outdated.for_each(|path| _ = fs::remove_file(path));
        Ok(())
    }

    pub fn remove(&self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// A copy as unsaved work, with no file of its own.
fn read(path: &Path) -> Result<Opened> {
    if has_extension(path, &["toml"]) {
        return Ok(Opened::Book(OpenBook::open(path)?.without_file().into()));
    }
    if Format::of_path(path).is_some() {
        let puzzle = Puzzle::from_bytes(&read_file(path, FILE_BYTES)?)?;
        return Ok(Opened::Puzzle(Box::new(OpenPuzzle {
            is_unsaved: true,
            ..OpenPuzzle::without_file(puzzle)
        })));
    }
    Ok(Opened::Worksheet(Box::new(OpenWorksheet {
        sheet: Worksheet::load(path)?,
        ..OpenWorksheet::new(Worksheet::default(), None)
    })))
}
