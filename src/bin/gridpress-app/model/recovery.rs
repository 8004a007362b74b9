//! Copies of unsaved work, which outlive a crash.
//!
//! Each window keeps its copies in a folder of its own, and holds a lock on it. A folder that nobody
//! has locked was left by a window that never closed. Beside a copy, `NAME.origin` names the file that
//! Save would write it to.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gridpress::internal::{FILE_BYTES, has_extension, read_file, write_error};
use gridpress::{Format, ListOptions, Puzzle, Result};
use gtk4::glib;
use serde::{Deserialize, Serialize};

use super::book::OpenBook;
use super::names::WORKSHEET_EXTENSION;
use super::open_puzzle::OpenPuzzle;
use super::opening::{self, Opened};
use super::versioned;
use super::worksheet::{OpenWorksheet, Worksheet};
use crate::common::WRITER;

const ORIGIN: &str = "origin";

#[derive(Serialize, Deserialize)]
struct Origin {
    file: PathBuf,
}

/// All that closing would lose.
#[derive(Clone, Default)]
pub struct UnsavedWork {
    pub puzzles: Vec<OpenPuzzle>,
    /// With its own file.
    pub worksheet: Option<(Worksheet, Option<PathBuf>)>,
    /// The text of a `book.toml` that names its files in full, and its own file.
    pub book: Option<(String, Option<PathBuf>)>,
}

impl PartialEq for UnsavedWork {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&OpenPuzzle, &OpenPuzzle)| {
            a.is_same_version(b) && a.own_file() == b.own_file()
        };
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
                        .filter(|path| !has_extension(path, &[ORIGIN]))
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
        let mut place = |name: String, file: Option<&Path>| {
            let copy = self.path.join(name);
            let origin = copy.with_added_extension(ORIGIN);
            let file = file.and_then(|file| std::path::absolute(file).ok());
            // A name that JSON can't hold is no reason to lose the copy.
            if file.is_some_and(|file| versioned::write(&origin, Origin { file }).is_ok()) {
                written.push(origin);
            } else {
                let _ = fs::remove_file(origin);
            }
            written.push_mut(copy).clone()
        };
        for (index, open) in work.puzzles.iter().enumerate() {
            let name = format!("{index:05}.{}", Format::Ipuz.extension());
            open.edited().save(place(name, open.own_file()))?;
        }
        if let Some((sheet, file)) = &work.worksheet {
            sheet.save(&place(
                format!("words.{WORKSHEET_EXTENSION}"),
                file.as_deref(),
            ))?;
        }
        if let Some((text, file)) = &work.book {
            WRITER.write(&place("book.toml".into(), file.as_deref()), |out| {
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

/// The file that a copy was to be saved to, unless that has changed since. Save would then lose the change.
fn original(copy: &Path) -> Option<Opened> {
    let Origin { file } = versioned::read(&copy.with_added_extension(ORIGIN)).ok()?;
    let modified = |path: &Path| path.metadata().ok()?.modified().ok();
    (modified(&file)? <= modified(copy)?)
        .then(|| opening::open_file(&file, &ListOptions::new()).ok())?
}

/// A copy as unsaved work.
fn read(path: &Path) -> Result<Opened> {
    let original = original(path);
    if has_extension(path, &["toml"]) {
        let copy = OpenBook::open(path)?.without_file();
        return Ok(Opened::Book(Box::new(match original {
            Some(Opened::Book(saved)) => copy.as_edit_of(&saved),
            _ => copy,
        })));
    }
    if Format::of_path(path).is_some() {
        let puzzle = Puzzle::from_bytes(&read_file(path, FILE_BYTES)?)?;
        return Ok(Opened::Puzzle(match original {
            Some(Opened::Puzzle(mut open)) => {
                open.take_draft(puzzle);
                open
            }
            _ => Box::new(OpenPuzzle {
                is_unsaved: true,
                ..OpenPuzzle::without_file(puzzle)
            }),
        }));
    }
    let saved = match original {
        Some(Opened::Worksheet(open)) => *open,
        _ => OpenWorksheet::new(Worksheet::default(), None),
    };
    Ok(Opened::Worksheet(Box::new(OpenWorksheet {
        sheet: Worksheet::load(path)?,
        ..saved
    })))
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn a_copy_belongs_to_its_file_until_that_changes() {
        let (folder, copies) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let [book, sheet] = ["book.toml", "pets.worksheet"].map(|name| folder.path().join(name));
        fs::write(&book, "puzzles = [\"a.puz\"]").unwrap();
        Worksheet::default().save(&sheet).unwrap();
        let text = format!(
            "title = \"New\"\npuzzles = [{:?}]",
            folder.path().join("a.puz")
        );
        let work = UnsavedWork {
            book: Some((text, Some(book.clone()))),
            worksheet: Some((
                Worksheet {
                    word_bank: true,
                    ..Worksheet::default()
                },
                Some(sheet.clone()),
            )),
            ..UnsavedWork::default()
        };
        RecoveryFolder::locked(copies.path().into())
            .unwrap()
            .keep(&work)
            .unwrap();
        let files = || {
            ["book.toml", "words.worksheet"].map(|name| {
                match read(&copies.path().join(name)).unwrap() {
                    Opened::Book(open) => open.is_unsaved().then_some(open.path).unwrap(),
                    Opened::Worksheet(open) => open
                        .is_unsaved()
                        .then(|| open.own_file().map(Into::into))
                        .unwrap(),
                    Opened::Puzzle(_) => unreachable!(),
                }
            })
        };
        assert_eq!(files(), [Some(book.clone()), Some(sheet.clone())]);
        let later = SystemTime::now() + Duration::from_secs(60);
        File::open(&sheet).unwrap().set_modified(later).unwrap();
        assert_eq!(files(), [Some(book), None]);
    }
}
