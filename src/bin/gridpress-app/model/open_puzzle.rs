//! A puzzle in the sidebar.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gridpress::{Error, Format, Puzzle};

use super::names;
use super::watch::Watch;
use crate::model::edits::PuzzleEdits;

#[derive(Clone)]
pub struct OpenPuzzle {
    /// It stays the same when the puzzle is edited or read again.
    pub id: u64,
    pub puzzle: Arc<Puzzle>,
    /// They outlast reloading the file.
    pub edits: PuzzleEdits,
    pub watch: Option<Watch>,
    /// Why the file on disk is not the one shown.
    pub stale: Option<Error>,
    /// It was made or changed here, and closing would lose that.
    pub is_unsaved: bool,
    /// Where Save last wrote it.
    pub saved_as: Option<PathBuf>,
    /// What its file held when it was last read or saved, once the editor has changed it.
    pub on_disk: Option<Arc<Puzzle>>,
}

impl OpenPuzzle {
    pub fn without_file(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        Self {
            id: OPENED.fetch_add(1, Relaxed),
            on_disk: None,
            puzzle: puzzle.into(),
            edits: PuzzleEdits::default(),
            watch: None,
            stale: None,
            is_unsaved: false,
            saved_as: None,
        }
    }

    /// The puzzle with its edits.
    pub fn edited(&self) -> Puzzle {
        self.edits.applied_to(Puzzle::clone(&self.puzzle))
    }

    pub fn is_same_version(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.puzzle, &other.puzzle) && self.edits == other.edits
    }

    /// Takes the editor's version, which Save then writes to its own file. An archive may hold other
    /// files too, so that is never replaced.
    pub fn take_draft(&mut self, puzzle: Puzzle) {
        let is_writable = |path: &&Path| {
            matches!(
                Format::of_path(path),
                Some(Format::Ipuz | Format::Puz | Format::Jpz | Format::Xd)
            )
        };
        self.saved_as = self
            .saved_as
            .take()
            .or(self.path().filter(is_writable).map(Into::into));
        self.on_disk
            .get_or_insert(std::mem::replace(&mut self.puzzle, puzzle.into()));
        (self.edits, self.is_unsaved) = (PuzzleEdits::default(), true);
    }

    /// Notes that a `version` of it was saved, which opens as `reread`.
    pub fn note_saved(&mut self, version: &Self, path: &Path, reread: &Puzzle) {
        self.is_unsaved &= !self.is_same_version(version);
        self.saved_as = Some(path.into());
        if self.on_disk.is_some() {
            (self.on_disk, self.stale, self.watch) = (
                Some(reread.clone().into()),
                None,
                Some(Watch::new(path.into())),
            );
        }
    }

    /// Takes what its file now holds, unless that would lose edits.
    pub fn take_reloaded(&mut self, new: Arc<Puzzle>) -> bool {
        match &self.on_disk {
            Some(known) if *known == new => {}
            Some(_) if self.is_unsaved => return false,
            _ => (self.puzzle, self.on_disk) = (new, None),
        }
        true
    }

    /// The file that Save may replace unasked.
    pub fn own_file(&self) -> Option<&Path> {
        self.saved_as.as_deref().filter(|_| self.stale.is_none())
    }

    pub fn path(&self) -> Option<&Path> {
        self.watch.as_ref().map(Watch::path)
    }

    pub fn title(&self) -> &str {
        self.edits.title.as_deref().unwrap_or(self.puzzle.title())
    }

    pub fn author(&self) -> &str {
        self.edits.author.as_deref().unwrap_or(self.puzzle.author())
    }

    /// What the window and its messages call it.
    pub fn name(&self) -> String {
        (self.path()).map_or_else(|| names::stem_of_title(self.title()), names::file_name)
    }

    /// What its exports are named after.
    pub fn stem(&self) -> String {
        (self.path()).map_or_else(|| names::stem_of_title(self.title()), names::stem)
    }
}
