//! A solver's letters, kept in the user's state folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridpress::{Marks, Puzzle, Result, Solver, Standing};
use gtk4::glib;
use serde::{Deserialize, Serialize};

use super::versioned;

/// What one window did to a puzzle's letters.
pub struct LetterChange {
    puzzle: Arc<Puzzle>,
    before: Marks,
    pub after: Marks,
    time: Duration,
    summary: Summary,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ProgressFile {
    #[serde(flatten)]
    summary: Summary,
    seconds: u64,
    squares: Vec<SavedSquare>,
}

/// What the start page says of a puzzle.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub title: String,
    pub file: Option<PathBuf>,
    pub filled: usize,
    pub to_fill: usize,
    solved: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedSquare {
    row: usize,
    col: usize,
    letter: String,
    pencil: bool,
    wrong: bool,
    revealed: bool,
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
    folder().join(format!("{}.json", name.unwrap_or_default()))
}

fn folder() -> PathBuf {
    versioned::state_folder().join("progress")
}

/// The puzzles that are begun and not solved, and whose files are still there, the latest first.
pub fn under_way() -> Vec<Summary> {
    const MOST_READ: usize = 50;
    const MOST_LISTED: usize = 5;
    let _ = save_queued();
    let mut files = Vec::from_iter(folder().read_dir().into_iter().flatten().flatten());
    files.sort_by_cached_key(|file| {
        std::cmp::Reverse(file.metadata().and_then(|about| about.modified()).ok())
    });
    let summaries = files
        .iter()
        .take(MOST_READ)
        .filter_map(|file| versioned::read::<Summary>(&file.path()).ok());
    let is_under_way = |summary: &Summary| {
        summary.filled > 0
            && !summary.solved
            && summary.file.as_ref().is_some_and(|file| file.exists())
    };
    summaries.filter(is_under_way).take(MOST_LISTED).collect()
}

/// Whether two puzzles share their letters.
pub fn is_shared(one: &Puzzle, other: &Puzzle) -> bool {
    path(one) == path(other)
}

/// A puzzle's letters, and the time taken.
pub struct Progress {
    /// Those that were entered here, or else those that the puzzle's file holds.
    pub kept: Marks,
    /// The same, with any that its file has gained elsewhere.
    pub marks: Marks,
    pub time: Duration,
}

pub fn load(puzzle: &Puzzle, file: Option<&Path>) -> Progress {
    // Whoever queued a change reports its failure.
    let _ = save_queued();
    let path = path(puzzle);
    let (kept, time, last_file) = read(&path, puzzle);
    let mut progress = Progress {
        marks: kept.clone(),
        kept,
        time,
    };
    if file.is_some_and(|file| is_news(file, last_file, &path)) {
        let (saved, is_further) = (Marks::saved(puzzle), puzzle.solving_time() > time);
        for ((row, col), _) in saved.letters() {
            if is_further || progress.kept.letter(row, col).is_none() {
                copy_square(&saved, &mut progress.marks, row, col);
            }
        }
        progress.time = time.max(puzzle.solving_time());
    }
    progress
}

/// Whether a puzzle's file is another copy than the last letters were typed into, or is newer than they are.
fn is_news(file: &Path, last: Option<PathBuf>, kept: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    modified(file) > modified(kept)
        || last.is_some_and(|last| std::path::absolute(file).ok() != Some(last))
}

fn copy_square(from: &Marks, to: &mut Marks, row: usize, col: usize) {
    to.set_letter(row, col, from.letter(row, col).unwrap_or(""));
    to.set_pencilled(row, col, from.is_pencilled(row, col));
    to.set_wrong(row, col, from.is_wrong(row, col));
    to.set_revealed(row, col, from.is_revealed(row, col));
}

/// The letters, the time, and the puzzle file that they were last typed into.
fn read(path: &Path, puzzle: &Puzzle) -> (Marks, Duration, Option<PathBuf>) {
    let Some(ProgressFile {
        squares,
        seconds,
        summary,
    }) = versioned::read_or_set_aside(path)
    else {
        return (Marks::saved(puzzle), puzzle.solving_time(), None);
    };
    let mut marks = Marks::new();
    for square in squares {
        marks.set_letter(square.row, square.col, &square.letter);
        marks.set_pencilled(square.row, square.col, square.pencil);
        marks.set_wrong(square.row, square.col, square.wrong);
        marks.set_revealed(square.row, square.col, square.revealed);
    }
    (marks, Duration::from_secs(seconds), summary.file)
}

/// Notes a change for [`save_queued`], without waiting for the disk.
pub fn queue(change: LetterChange) {
    let mut queued = locked(&QUEUED);
    match queued.last_mut() {
        Some(last) if Arc::ptr_eq(&last.puzzle, &change.puzzle) => {
            *last = LetterChange {
                before: std::mem::take(&mut last.before),
                ..change
            }
        }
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
    pub fn new(solver: &Solver, before: Marks, file: Option<PathBuf>) -> Self {
        let (puzzle, (filled, to_fill)) = (solver.puzzle().clone(), solver.progress());
        let summary = Summary {
            title: puzzle.title().into(),
            // JSON can hold no other name.
            file: file
                .and_then(|file| std::path::absolute(file).ok())
                .filter(|file| file.to_str().is_some()),
            filled,
            to_fill,
            solved: matches!(solver.standing(), Standing::Solved | Standing::Revealed),
        };
        Self {
            puzzle,
            before,
            after: solver.marks().clone().letters_only(),
            time: solver.elapsed(),
            summary,
        }
    }

    pub fn has_letters(&self) -> bool {
        self.before
            .letters()
            .chain(self.after.letters())
            .next()
            .is_some()
    }

    /// Another window may have entered letters meanwhile, so the file is read again.
    fn save(&self) -> Result<()> {
        let path = path(&self.puzzle);
        let _others_wait = path.parent().and_then(lock_folder);
        let (mut marks, time, _) = read(&path, &self.puzzle);
        self.apply_to(&mut marks);
        let square = |((row, col), letter): (_, &str)| SavedSquare {
            row,
            col,
            letter: letter.into(),
            pencil: marks.is_pencilled(row, col),
            wrong: marks.is_wrong(row, col),
            revealed: marks.is_revealed(row, col),
        };
        let (seconds, squares) = (
            time.max(self.time).as_secs(),
            marks.letters().map(square).collect(),
        );
        versioned::write(
            &path,
            ProgressFile {
                summary: self.summary.clone(),
                seconds,
                squares,
            },
        )
    }

    fn apply_to(&self, marks: &mut Marks) {
        let (before, after) = (&self.before, &self.after);
        let lettered = before.letters().chain(after.letters());
        for (row, col) in BTreeSet::from_iter(lettered.map(|(at, _)| at)) {
            let look = |marks: &Marks| {
                (
                    marks.is_pencilled(row, col),
                    marks.is_wrong(row, col),
                    marks.is_revealed(row, col),
                )
            };
            let letter = after.letter(row, col);
            // Checking an outdated letter must not bring it back.
            let is_remarked = look(before) != look(after) && marks.letter(row, col) == letter;
            if before.letter(row, col) != letter || is_remarked {
                copy_square(after, marks, row, col);
            }
        }
    }
}

/// `None` on a file system that has no locks, which is no reason not to save.
fn lock_folder(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    File::open(folder).ok().filter(|open| open.lock().is_ok())
}
