//! A puzzle in the sidebar.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridpress::{Error, Puzzle};

use super::names;
use super::watch::Watch;
use crate::model::edits::PuzzleEdits;

#[derive(Clone)]
pub struct OpenPuzzle {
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
}

impl OpenPuzzle {
    pub fn without_file(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        Self {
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

    /// Whether both are the same entry of the sidebar.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.puzzle, &other.puzzle)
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
