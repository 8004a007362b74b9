//! A solver's letters, kept in the user's state folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridpress::{Marks, Puzzle, Result};
use gtk4::glib;
use serde::{Deserialize, Serialize};

use super::versioned;

/// What one window did to a puzzle's letters.
pub struct LetterChange {
    pub puzzle: Arc<Puzzle>,
    pub before: Marks,
    pub after: Marks,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ProgressFile {
    /// Only for whoever looks in the folder.
    title: String,
    squares: Vec<SavedSquare>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedSquare {
    row: usize,
    col: usize,
    letter: String,
    pencil: bool,
    wrong: bool,
}

/// The changes that are not on disk yet, oldest first.
static QUEUED: Mutex<Vec<LetterChange>> = Mutex::new(Vec::new());
/// Keeps the changes in order when several threads save.
static SAVING: Mutex<()> = Mutex::new(());

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Named after the grid, so that the letters survive moving the file or mending a clue.
fn path(puzzle: &Puzzle) -> PathBuf {
    let mut identity = format!("{} {}", puzzle.rows(), puzzle.cols());
    for row in 0..puzzle.rows() {
        for square in (0..puzzle.cols()).filter_map(|col| puzzle.square(row, col)) {
            let blank = if square.is_light() { "-" } else { "#" };
            identity.extend([" ", square.answer().unwrap_or(blank)]);
        }
    }
    // Many puzzles share a pattern of blocks.
    if !puzzle.has_solution() {
        let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
        identity.extend(clues.map(|clue| clue.text()));
    }
    let name = glib::compute_checksum_for_data(glib::ChecksumType::Sha256, identity.as_bytes());
    versioned::state_folder().join(format!("progress/{}.json", name.unwrap_or_default()))
}

/// Whether two puzzles share their letters.
pub fn is_shared(one: &Puzzle, other: &Puzzle) -> bool {
    path(one) == path(other)
}

/// The letters that were entered here, or else those that the puzzle's file holds.
pub fn load(puzzle: &Puzzle) -> Marks {
    // Whoever queued a change reports its failure.
    let _ = save_queued();
    read(&path(puzzle), puzzle)
}

fn read(path: &Path, puzzle: &Puzzle) -> Marks {
    let Some(ProgressFile { squares, .. }) = versioned::read_or_set_aside(path) else {
        return Marks::saved(puzzle);
    };
    let mut marks = Marks::new();
    for square in squares {
        marks.set_letter(square.row, square.col, &square.letter);
        marks.set_pencilled(square.row, square.col, square.pencil);
        marks.set_wrong(square.row, square.col, square.wrong);
    }
    marks
}

/// Notes a change for [`save_queued`], without waiting for the disk.
pub fn queue(change: LetterChange) {
    let mut queued = locked(&QUEUED);
    match queued.last_mut() {
        Some(last) if Arc::ptr_eq(&last.puzzle, &change.puzzle) => last.after = change.after,
        _ => queued.push(change),
    }
}

/// Changes that can't be written stay queued, to be tried again.
pub fn save_queued() -> Result<()> {
    let _saving = locked(&SAVING);
    let mut changes = std::mem::take(&mut *locked(&QUEUED));
    while let Some(change) = changes.first() {
        if let Err(error) = change.save() {
            locked(&QUEUED).splice(0..0, changes);
            return Err(error);
        }
        changes.remove(0);
    }
    Ok(())
}

impl LetterChange {
    /// Another window may have entered letters meanwhile, so the file is read again.
    fn save(&self) -> Result<()> {
        let path = path(&self.puzzle);
        let _others_wait = path.parent().and_then(lock_folder);
        let mut marks = read(&path, &self.puzzle);
        self.apply_to(&mut marks);
        write(&path, &self.puzzle, &marks)
    }

    fn apply_to(&self, marks: &mut Marks) {
        let (before, after) = (&self.before, &self.after);
        let lettered = before.letters().chain(after.letters());
        for (row, col) in BTreeSet::from_iter(lettered.map(|(at, _)| at)) {
            let look = |marks: &Marks| (marks.is_pencilled(row, col), marks.is_wrong(row, col));
            let letter = after.letter(row, col);
            // Checking an outdated letter must not bring it back.
            let is_remarked = look(before) != look(after) && marks.letter(row, col) == letter;
            if before.letter(row, col) != letter || is_remarked {
                marks.set_letter(row, col, letter.unwrap_or(""));
                marks.set_pencilled(row, col, after.is_pencilled(row, col));
                marks.set_wrong(row, col, after.is_wrong(row, col));
            }
        }
    }
}

/// `None` on a file system that has no locks, which is no reason not to save.
fn lock_folder(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    File::open(folder).ok().filter(|open| open.lock().is_ok())
}

fn write(path: &Path, puzzle: &Puzzle, marks: &Marks) -> Result<()> {
    let square = |((row, col), letter): (_, &str)| SavedSquare {
        row,
        col,
        letter: letter.into(),
        pencil: marks.is_pencilled(row, col),
        wrong: marks.is_wrong(row, col),
    };
    let (title, squares) = (puzzle.title().into(), marks.letters().map(square).collect());
    versioned::write(path, ProgressFile { title, squares })
}
